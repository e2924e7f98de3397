/* What all commands share: options, help and mistakes in them. */
#include "tests/test.h"

static void expect_refusal(const char *line, const char *message) {
  shell_result result = shell("%s </dev/null", line);
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, message);
}

TEST(mistakes_on_the_command_line_are_named) {
  expect_refusal("jewels slove", "did you mean \"solve\"?");
  expect_refusal("jewels solve --timout=3", "no option --timout; did you mean --timeout?");
  expect_refusal("jewels solve -z", "no option -z; see \"jewels solve --help\"");
  expect_refusal("jewels solve -o", "--output needs a value");
  expect_refusal("jewels solve --json=yes", "--json takes no value");
  expect_refusal("jewels solve --jobs 0", "from 1 to 256");
  expect_refusal("jewels solve $'--\\e[2J'", "no option --\\x1b[2J");
}

TEST(values_may_be_joined_to_their_option_and_follow_the_files) {
  write_text("-level", "P . T\n");
  shell_ok("jewels solve ./-level -j1 -oone --timeout=5; jewels solve -o two -- -level");
  ASSERT_CONTAINS(read_text("one"), "RR");
  ASSERT_CONTAINS(read_text("two"), "RR");
}

TEST(help_that_cannot_be_written_is_a_failure) {
  ASSERT_CONTAINS(shell_ok("jewels help solve"), "--timeout");
  expect_refusal("jewels --help >/dev/full", "No space left");
}

TEST(messages_do_not_land_in_the_output_when_standard_error_is_closed) {
  shell_ok("echo 'P . T +1' | jewels thin -o thin.json 2>&-; jewels check thin.json");
}
