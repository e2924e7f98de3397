#include "tests/test.h"

TEST(a_letter_goes_through_check_and_decode) {
  ck_assert_str_eq(shell_ok("courtier encode Her Majesty dies --every 7 | courtier decode"),
                   "HERMAJESTYDIES\n");
  shell_ok("courtier encode 'Fly, at once!' --form verse -o l.txt && "
           "courtier check --secret flyatonce l.txt");
  ASSERT_CONTAINS(shell_ok("courtier encode 'Fly, at once!' --every 12 --plot love --json"),
                  "{\"secret\":\"Fly, at once!\",\"every\":12,\"plot\":\"love\",\"text\":\"");
}

TEST(each_failure_has_its_status) {
  static const struct {
    const char *arguments, *message;
    int status;
  } cases[] = {
      {"Fly at once --every 2", "would work", 1},
      {"Fly at once --effort 1", "the budget ran out", 3},
      {"Meet at 9", "9", 2},
      {"", "give either a secret", 2},
      {"fly --secrets -", "give either a secret", 2},
      {"--secrets /dev/null", "no secret in it", 2},
      {"fly --grammar missing", "missing: No such file", 2},
      {"fly --opening F --draft old", "not both", 2},
  };
  write_text("old", "kept");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_result run = shell("courtier encode %s -o new </dev/null", cases[i].arguments);
    ck_assert_int_eq(run.status, cases[i].status);
    ASSERT_CONTAINS(run.err, cases[i].message);
    ck_assert(!g_file_test("new", G_FILE_TEST_EXISTS));
  }
  ck_assert_int_eq(shell("courtier encode --secrets old -o old").status, 2);
  ck_assert_str_eq(read_text("old"), "kept");
}

TEST(a_file_of_secrets_gets_an_answer_a_line_whatever_the_jobs) {
  write_text("s.txt", "\xEF\xBB\xBFTrust nobody \r\n\r\nroom 101\r\ncaf\xE9\r\nBurn the letters");
  shell_result one = shell("courtier encode --secrets s.txt --count 2 --jobs 1");
  ck_assert_int_eq(one.status, 2);
  ck_assert_int_eq(shell("courtier encode --secrets s.txt --count 2 --jobs 4 -o out").status, 2);
  ck_assert_str_eq(read_text("out"), one.out);
  g_auto(GStrv) lines = g_strsplit(one.out, "\n", -1);
  ck_assert_int_eq(g_strv_length(lines), 7);
  ASSERT_CONTAINS(lines[1], "{\"secret\":\"Trust nobody\",");
  ASSERT_CONTAINS(lines[2], "\"error\":\"s.txt:3: ");
  ASSERT_CONTAINS(lines[3], "\"error\":\"s.txt:4:4: ");
  ASSERT_CONTAINS(lines[5], "\"text\":");
}

TEST(count_gives_different_letters_or_says_that_it_ran_out) {
  write_text("g", "format: 1\nplot p: (ant|ape|asp) <nth>");
  ck_assert_str_eq(shell_ok("courtier encode a --every 20 --grammar g --count 3 | grep A | sort"),
                   "Ant twentieth\nApe twentieth\nAsp twentieth\n");
  shell_result run = shell("courtier encode a --every 20 --grammar g --count 9");
  ck_assert_int_eq(run.status, 3);
  ck_assert_str_eq(run.err, "courtier: found only 3 different letters; a greater key gives more\n");
}

TEST(a_draft_brings_its_own_secret) {
  write_text("draft.md", "---\r\nsecret: Meet me at dawn\r\n---\r\nMadam,\r\n");
  ASSERT_CONTAINS(shell_ok("courtier encode --draft draft.md | tee done.md"), "---\nMadam,\n");
  shell_ok("courtier check done.md");
  ASSERT_CONTAINS(shell("courtier encode --draft draft.md Fly").err, "draft.md:4:1: ");
}

TEST(the_printed_grammar_writes_what_the_built_in_one_does) {
  ck_assert_str_eq(
      shell_ok("courtier encode --print-grammar | courtier encode --grammar - Trust nobody"),
      shell_ok("courtier encode Trust nobody"));
}
