#include <stdio.h>
#include <sys/wait.h>

#include "tests/test.h"

bool cancel_at_once(void *context G_GNUC_UNUSED) {
  return true;
}

void *keep_until_exit(void *memory) {
  static GPtrArray *kept;
  if (!kept)
    kept = g_ptr_array_new();
  g_ptr_array_add(kept, memory);
  return memory;
}

static shell_result run_bash(const char *line) {
  const char *arguments[] = {"bash", "-o", "pipefail", "-c", line, NULL};
  char *out = NULL, *err = NULL;
  int status = 0;
  ck_assert(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out,
                         &err, &status, NULL));
  /* A sanitizer's exit status could pass for the "no" that a test expects. */
  ck_assert_msg(!strstr(err, "Sanitizer") && !strstr(err, "runtime error:"), "%s\n%.3000s", line,
                err);
  return (shell_result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                        keep_until_exit(out), keep_until_exit(err)};
}

shell_result shell(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return run_bash(line);
}

const char *shell_ok(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  shell_result result = run_bash(line);
  ck_assert_msg(result.status == 0, "status %d from %.500s\n%.1000s%.1000s", result.status, line,
                result.err, result.out);
  return result.out;
}

const char *repo_path(const char *relative) {
  return keep_until_exit(g_build_filename(g_getenv("REPO"), relative, NULL));
}

const char *read_text(const char *path) {
  char *text = NULL;
  ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
  return keep_until_exit(text);
}

void write_text(const char *path, const char *text) {
  FILE *file = fopen(path, "w");
  ck_assert_msg(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

bool has_package(const char *package, const char *probe) {
  if (shell("%s", probe).status == 0)
    return true;
  ck_assert_msg(!g_getenv("CI"), "CI needs the package %s", package);
  fprintf(stderr, "skipped a test that needs the package %s\n", package);
  return false;
}
