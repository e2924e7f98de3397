/* What every test file includes: Check, tests that register themselves, and a shell. */
#ifndef KJ_TESTS_TEST_H
#define KJ_TESTS_TEST_H

#include <check.h>
#include <glib.h>
#include <stdbool.h>
#include <string.h>

void register_test(const TTest *test);

/* Defines a test, which runs in its own process and its own empty folder. The file names the
 * suite. HOME and the XDG folders point into that folder, the programs under test are first on
 * PATH, and $REPO is the checkout. */
#define TEST(name)                                                                                 \
  static void name(int iteration);                                                                 \
  __attribute__((constructor)) static void register_##name(void) {                                 \
    static const TTest test = {#name, name, __FILE__, __LINE__};                                   \
    register_test(&test);                                                                          \
  }                                                                                                \
  static void name(int iteration G_GNUC_UNUSED)

#define ASSERT_CONTAINS(text, part)                                                                \
  ck_assert_msg(strstr(text, part), "no \"%s\" in \"%.2000s\"", part, text)

/* For a budget's `cancelled`. */
bool cancel_at_once(void *context);

/* Returns `memory`, which the leak checker then leaves alone. */
void *keep_until_exit(void *memory);

/* The strings below last until the test ends. */

typedef struct {
  /* 128 + N if signal N ended it. */
  int status;
  const char *out, *err;
} shell_result;

/* Runs a command with bash, under `pipefail`. */
shell_result shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same, but fails the test unless it exits 0. Returns its standard output. */
const char *shell_ok(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Whether the command `probe` succeeds. If not, says that the test is skipped, or in CI fails it.
 */
bool has_package(const char *package, const char *probe);

const char *repo_path(const char *relative);
const char *read_text(const char *path);
void write_text(const char *path, const char *text);

#endif
