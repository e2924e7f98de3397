/* Runs the tests whose file or name contains one of the arguments, or all of them. Start it from
 * the top of the checkout. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/test.h"

/* Far above what any test needs: it is there to end a hang. */
enum { TIMEOUT_SECONDS = 180 };

static GPtrArray *tests;
static char *scratch;

void register_test(const TTest *test) {
  if (!tests)
    tests = g_ptr_array_new();
  g_ptr_array_add(tests, (TTest *)test);
}

static void enter_empty_folder(void) {
  g_autofree char *folder = g_build_filename(scratch, "XXXXXX", NULL);
  ck_assert(g_mkdtemp(folder) && chdir(folder) == 0);
  g_setenv("HOME", folder, TRUE);
  g_setenv("PWD", folder, TRUE);
}

static void set_environment(const char *runner) {
  g_autofree char *repo = g_get_current_dir();
  g_autofree char *absolute = g_canonicalize_filename(runner, NULL);
  g_autofree char *programs = g_path_get_dirname(absolute);
  g_autofree char *path = g_strconcat(programs, ":", g_getenv("PATH"), NULL);
  g_setenv("REPO", repo, TRUE);
  g_setenv("PATH", path, TRUE);
  static const char *const personal[] = {"XDG_DATA_HOME",  "XDG_STATE_HOME", "XDG_CONFIG_HOME",
                                         "XDG_CACHE_HOME", "NO_COLOR",       "MAKEFLAGS"};
  for (size_t i = 0; i < G_N_ELEMENTS(personal); i++)
    g_unsetenv(personal[i]);
}

static bool is_wanted(const TTest *test, char **words) {
  bool wanted = !*words;
  for (; *words; words++)
    wanted = wanted || strstr(test->file, *words) || strstr(test->name, *words);
  return wanted;
}

static SRunner *gather(char **words) {
  SRunner *runner = srunner_create(NULL);
  TCase *current = NULL;
  const char *file = "";
  for (guint i = 0; i < tests->len; i++) {
    const TTest *test = tests->pdata[i];
    if (!is_wanted(test, words))
      continue;
    if (strcmp(test->file, file) != 0) {
      file = test->file;
      Suite *suite = suite_create(file);
      current = tcase_create("test");
      tcase_set_timeout(current, TIMEOUT_SECONDS);
      tcase_add_checked_fixture(current, enter_empty_folder, NULL);
      suite_add_tcase(suite, current);
      srunner_add_suite(runner, suite);
    }
    tcase_add_test(current, test);
  }
  return runner;
}

int main(int argc G_GNUC_UNUSED, char **argv) {
  set_environment(argv[0]);
  scratch = g_dir_make_tmp("killerjewels-tests-XXXXXX", NULL);
  SRunner *runner = gather(argv + 1);
  srunner_run_all(runner, CK_ENV);
  int run = srunner_ntests_run(runner), failed = srunner_ntests_failed(runner);
  srunner_free(runner);
  g_spawn_sync(NULL, (char *[]){"rm", "-rf", scratch, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
               NULL, NULL, NULL, NULL);
  printf("%d passed, %d failed\n", run - failed, failed);
  return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
