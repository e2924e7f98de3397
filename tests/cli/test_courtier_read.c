/* courtier decode, scan and suggest. */
#include "tests/courtier/poem.h"

#define THE_POEM "\"$REPO/" POEM "\""

TEST(decode_prints_the_hidden_letters_alone) {
  ck_assert_str_eq(shell_ok("courtier decode " THE_POEM), POEM_SECRET "\n");
  ck_assert_str_eq(shell_ok("printf 'ab\\ncd' | courtier decode --rule line --every 2"), "BD\n");
  ck_assert_str_eq(shell_ok("echo abcde | courtier decode --every -2 --start 4"), "DB\n");
  ck_assert_str_eq(shell_ok("echo the 2nd | courtier decode --json"),
                   "{\"file\":\"<stdin>\",\"rule\":\"every\",\"every\":2,\"hidden\":\"TED\","
                   "\"keys\":[{\"number\":2,\"line\":1,\"column\":5}]}\n");
}

TEST(a_letter_reads_the_same_as_writers_save_it) {
  g_autoptr(GString) text = g_string_new(poem());
  static const char *const changes[][2] = {{"\n", "  \r\n"},
                                           {"'", "\u2019"},
                                           {"seventh", "_s\u00E9venth_"},
                                           {"How can", "\uFEFF# **How** ca\u0301n"}};
  for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
    g_string_replace(text, changes[i][0], changes[i][1], 0);
  write_text("my l\u00E9tter.md", text->str);
  ck_assert_str_eq(shell_ok("LC_ALL=C courtier decode my*"), POEM_SECRET "\n");
}

TEST(decode_shows_the_marks_and_keeps_escape_codes_as_text) {
  ck_assert_str_eq(
      shell_ok("printf 'e\\314\\201a\\033b\\r\\nc' | courtier decode --every 2 --show"),
      "[e\u0301]a\\x1b[b]\nc\nEB\n");
  ck_assert_str_eq(shell_ok("echo abcd | courtier decode --every -2 --show"), "a[b]c[d]\nDB\n");
  ASSERT_CONTAINS(shell_ok("TERM=xterm NO_COLOR= script -qec 'courtier decode --show " THE_POEM
                           "' /dev/null </dev/null"),
                  "\x1B[1;7mH\x1B[0mow can I \x1B[1;7me\x1B[0mver");
}

TEST(what_cannot_be_read_gets_its_cause_and_status) {
  static const struct {
    const char *command, *message;
    int status;
  } cases[] = {
      {"echo the first | courtier decode", "no key", 1},
      {"echo third 4th | courtier decode", "3 (line 1, column 1) and 4 (line 1, column 7)", 1},
      {"printf 'caf\\351' | courtier decode", "<stdin>:1:4: byte 0xE9", 2},
      {"courtier decode --every 0 </dev/null", "cannot be 0", 2},
      {"courtier decode --rule diagonal --every 2 </dev/null", "leave out --every", 2},
      {"mkdir none; courtier decode none", "no .txt or .md file", 2},
      {"courtier scan </dev/null", "too few letters", 1},
      {"echo Sir | courtier suggest --secret so", "give --every", 1},
      {"courtier suggest --secret " POEM_SECRET " " THE_POEM, "already hides", 0},
      {"echo a | courtier suggest --every 1 --secret a\u0436", "no common word fits", 1}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_result result = shell("%s", cases[i].command);
    ASSERT_CONTAINS(result.err, cases[i].message);
    ck_assert_int_eq(result.status, cases[i].status);
  }
}

TEST(an_old_output_outlives_a_run_with_no_answer) {
  write_text("out", "old");
  ck_assert_int_eq(shell("courtier decode missing.txt -o out").status, 2);
  ck_assert_str_eq(read_text("out"), "old");
}

TEST(scan_lists_readings_that_decode_repeats) {
  g_auto(GStrv) rows = g_strsplit(shell_ok("courtier scan --count 8 " THE_POEM), "\n", 0);
  ck_assert_uint_eq(g_strv_length(rows), 1 + 8 + 1);
  ASSERT_CONTAINS(rows[1], POEM_SECRET);
  for (int i = 1; i <= 8; i++) {
    const char *options = strstr(rows[i], "--"), *hidden = strrchr(rows[i], ' ') + 1;
    const char *decoded =
        shell_ok("courtier decode %.*s " THE_POEM, (int)(hidden - options), options);
    ck_assert_int_eq(strncmp(decoded, hidden, strcspn(hidden, ".")), 0);
  }
  ASSERT_CONTAINS(shell_ok("courtier scan --json --count 1 " THE_POEM),
                  "\"rule\":\"every\",\"every\":7,\"start\":1,\"hidden\":\"" POEM_SECRET
                  "\",\"score\":");
}

TEST(suggest_says_what_is_needed_and_where) {
  shell_ok("sed s/dream/thought/ " THE_POEM " >draft");
  ck_assert_str_eq(shell_ok("courtier suggest --count 1 --secret " POEM_SECRET " draft"),
                   "draft:5:3: in place of \"thought\", letter 1 must be D\n"
                   "    A {t}hought [t]o I\n"
                   "Try:\n"
                   "  [d]ream  (and the rest is right)\n");
  ck_assert_str_eq(shell_ok("courtier suggest --json --count 1 --secret " POEM_SECRET " draft"),
                   "{\"file\":\"draft\",\"words\":\"dream\",\"hides\":\"D\",\"mends\":true,"
                   "\"line\":5,\"column\":3,\"replaces\":\"thought\"}\n");
  ASSERT_CONTAINS(shell_ok("echo How | courtier suggest --every 7 --secret her"),
                  "must still name its key");
  ASSERT_CONTAINS(shell_ok("courtier suggest --secret HERMAJESTY " THE_POEM),
                  "the secret is whole");
}

TEST(suggest_steps_back_a_word_from_a_dead_end) {
  const char *out = shell_ok("echo 'Meet me at noon' | courtier suggest --every 8 --secret mx");
  ASSERT_CONTAINS(out, "1:9: in place of \"at noon\", letter 3 must be X");
  ASSERT_CONTAINS(out, "  ne[x]t\n");
}
