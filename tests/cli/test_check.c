#include "tests/test.h"

/* To add a regression test, drop a level with `expect` into that folder. */
TEST(the_levels_in_the_tests_folder_pass) {
  shell_result result = shell("jewels check \"$REPO/tests/levels\"");
  ck_assert_msg(result.status == 0, "%.3000s%.500s", result.out, result.err);
}

TEST(check_says_which_level_failed_and_why) {
  shell_ok("mkdir 'my levels'");
  write_text("my levels/é.txt", "name: fine\nP T\n\nname: short\nenergy: 1\nP . T\n");
  shell_result result = shell("jewels check 'my levels'");
  ck_assert_int_eq(result.status, 1);
  ck_assert_str_eq(result.out,
                   "my levels/é.txt:4: \"short\": cannot be won with energy 1; it needs 2\n"
                   "1 level passed, 1 failed\n");
  ck_assert_str_eq(shell("jewels check --json 'my levels'").out,
                   "{\"name\":\"fine\",\"status\":\"passed\"}\n"
                   "{\"name\":\"short\",\"status\":\"failed\",\"file\":\"my levels/é.txt\","
                   "\"line\":4,\"reasons\":[\"cannot be won with energy 1; it needs 2\"]}\n");
}

TEST(check_takes_tight_and_unique) {
  write_text("level", "energy: 2\nP +1\n. T\n");
  ck_assert_str_eq(shell_ok("jewels check level"), "1 level passed\n");
  ASSERT_CONTAINS(shell("jewels check --tight level").out, "not tight");
  ASSERT_CONTAINS(shell("jewels check --unique level").out, "not unique");
}

TEST(check_does_not_call_bad_input_a_pass) {
  shell_result result = shell("echo P T | jewels check - missing");
  ck_assert_int_eq(result.status, 2);
  ck_assert_str_eq(result.out, "1 level passed, and some input is bad\n");
}
