/* Input past each stated limit, through the programs. Where it has no end, only a program that
 * stops reading can pass. */
#include "tests/test.h"

static void assert_refused(const char *source, const char *command, const char *cause) {
  shell_result result = shell("{ %s; } | %s; exit ${PIPESTATUS[1]}", source, command);
  ck_assert_msg(result.status == 2 && strstr(result.err, cause), "%s: status %d, %.500s", command,
                result.status, result.err);
}

TEST(a_line_without_end_is_given_up) {
  assert_refused("printf '{\"name\": \"'; cat /dev/zero", "jewels check",
                 "the rest of the file is not read");
}

TEST(a_file_that_is_read_whole_has_a_limit) {
  shell_ok("truncate -s 1G huge");
  static const char *const cases[][2] = {{"courtier check huge", "limit of 200"},
                                         {"courtier encode --secrets huge", "limit of 64"},
                                         {"courtier encode --draft huge a", "limit of 1"},
                                         {"courtier encode --grammar - a", "limit of 2"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused("cat /dev/zero", cases[i][0], cases[i][1]);
}

TEST(a_save_past_its_limit_is_refused_and_left_alone) {
  shell_ok(
      "mkdir -p .local/share/killerjewels; truncate -s 1G .local/share/killerjewels/jewels.json");
  assert_refused("true", "jewels play --daily", "limit of 8");
  ck_assert_str_eq(shell_ok("cd .local/share/killerjewels; stat -c '%%n %%s' *"),
                   "jewels.json 1073741824\n");
}
