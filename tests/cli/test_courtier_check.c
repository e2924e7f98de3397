#include "tests/test.h"

static void write_letter(const char *path, const char *secret, const char *body) {
  g_autofree char *text = g_strdup_printf("---\r\nsecret: %s\r\n---\r\n%s", secret, body);
  write_text(path, text);
}

static const char good[] = "Friend,\r\n\u201CI lodge at Ely the seventh.\u201D\r\n";

TEST(check_shows_a_lone_text_with_its_marks) {
  write_letter("a", "flee", good);
  ck_assert_str_eq(shell_ok("courtier check a"),
                   "a: valid, hides FLEE with key 7\n"
                   "[F]riend,\n\u201CI [l]odge at [E]ly the s[e]venth.\u201D\n");
  shell_result result = shell("courtier check a --secret free");
  ck_assert_int_eq(result.status, 1);
  ASSERT_CONTAINS(result.out, "a:5:4: expected R, found L (letter 2 of the secret's 4)\n");
  ASSERT_CONTAINS(result.out, "I {l}odge");
}

TEST(check_reports_the_first_wrong_letter_as_json) {
  static const char *const cases[][2] = {
      {"flee", "\"valid\":true,\"rule\":\"every\",\"every\":7,\"hidden\":\"FLEE\""},
      {"fled", "\"first_wrong\":{\"line\":5,\"column\":22,\"expected\":\"D\",\"found\":\"E\"}"},
      {"fleet", "\"first_wrong\":{\"line\":5,\"column\":28,\"expected\":\"T\",\"found\":null}"},
      {"fle", "\"first_wrong\":{\"line\":5,\"column\":22,\"expected\":null,\"found\":\"E\"}"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_letter("a", cases[i][0], good);
    shell_result result = shell("courtier check --json a");
    ASSERT_CONTAINS(result.out, cases[i][1]);
    ck_assert_int_eq(result.status, i > 0);
  }
  shell_ok("courtier check --allow-trailing a");
}

TEST(check_names_the_likely_slip) {
  static const char *const cases[][2] = {{"axbxxc", "one letter more before this"},
                                         {"axxxbxxc", "one letter fewer before this"},
                                         {"xxaxxbxxc", "counted from letter 3"},
                                         {"axxbxxcxxxx", "--allow-trailing"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const char *out = shell("echo %s | courtier check --every 3 --secret abc", cases[i][0]).out;
    ASSERT_CONTAINS(out, cases[i][1]);
  }
}

TEST(one_bad_file_in_a_folder_does_not_cost_the_others_their_answers) {
  shell_ok("mkdir -p d/sub; echo no secret >d/c.txt; echo other >d/e.png");
  write_letter("d/a.txt", "flee", good);
  write_letter("d/b.md", "fled", good);
  write_letter("d/sub/d.txt", "flee", "Friend");
  shell_result result = shell("courtier check d");
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, "d/c.txt: no secret");
  ASSERT_CONTAINS(result.out, "key 7\nd/b.md:5:22: expected D, found E");
  ASSERT_CONTAINS(result.out,
                  "\n    \u201CI [l]odge at [E]ly the s{e}venth.\u201D\nd/sub/d.txt: no key");
  ASSERT_CONTAINS(result.out, "1 valid, 2 not valid, 1 could not be checked\n");
  const char *one_job = shell("courtier check --json --jobs 1 d").out;
  ASSERT_CONTAINS(one_job, "\n{\"file\":\"d/c.txt\",\"status\":\"error\",\"error\":");
  ck_assert_str_eq(shell("courtier check --json --jobs 4 d").out, one_job);
}

TEST(a_secret_that_cannot_be_hidden_is_bad_input) {
  write_letter("a", "flee at 9", good);
  shell_result stored = shell("courtier check a"), typed = shell("courtier check a --secret ...");
  ck_assert(stored.status == 2 && typed.status == 2);
  ASSERT_CONTAINS(stored.err, "a: the secret has the digit \"9\"");
  ASSERT_CONTAINS(typed.err, "no letters");
}

TEST(an_answer_never_replaces_its_letter) {
  write_letter("a.md", "flee", good);
  const char *letter = read_text("a.md");
  static const char *const commands[] = {"decode a.md", "check .", "scan < a.md", "suggest a.md"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    shell_result result = shell("courtier %s -o a.md", commands[i]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err, "a.md is an input");
    ck_assert_str_eq(read_text("a.md"), letter);
  }
}
