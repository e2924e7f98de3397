/* Holds the manual to what the programs do. PAGES="README.md ..." picks the pages.
 *
 * Each page's blocks run in order, in an empty folder, each command in a shell of its own:
 *
 *   ```text file=NAME   is written to NAME, whatever the language.
 *   ```console          holds `$ command` lines, each followed by its output and messages. A line
 *                       `...` stands for any lines. With no output shown, only the status counts.
 *                       A command that ends in \ or | goes on. `play` gets a terminal, and is quit.
 *
 * No other block may hold a command of the two programs. */
#include <stdio.h>
#include <unistd.h>

#include "tests/test.h"

/* Where a shell would take a program's name for a command: not in "jewels: ..." or "courtier/". */
#define COMMAND_START                                                                              \
  "(^\\s*|[$|;&(]\\s*|\\b(do|then|time|parallel.*)\\s+)(\\S*/)?(jewels|courtier) "

typedef struct {
  const char *path;
  char **lines;
  int faults;
} page;

static char **page_paths(void) {
  g_autofree char *paths =
      g_strdup(shell_ok("cd \"$REPO\"; shopt -s nullglob; echo ${PAGES:-*.md docs/*.md}"));
  ck_assert(*g_strstrip(paths));
  return g_strsplit(paths, " ", -1);
}

static void G_GNUC_PRINTF(3, 4) fault(page *self, char **line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  fprintf(stderr, "%s:%td: %s\n", self->path, line - self->lines + 1, message);
  self->faults++;
}

static bool is_fence(const char *line) {
  return g_str_has_prefix(line + strspn(line, " "), "```");
}

/* The lines from `first` up to `end`, each with its line end and less the block's indent. */
static char *joined(char **first, char **end, size_t indent) {
  GString *text = g_string_new(NULL);
  for (; first < end; first++)
    g_string_append_printf(text, "%s\n", *first + MIN(indent, strspn(*first, " ")));
  return g_string_free(text, FALSE);
}

static const char *next_line(const char *text) {
  text += strcspn(text, "\n");
  return *text ? text + 1 : text;
}

static bool output_matches(const char *shown, const char *printed) {
  if (!*shown)
    return !*printed;
  if (g_str_has_prefix(shown, "...\n"))
    return output_matches(next_line(shown), printed) ||
           (*printed && output_matches(shown, next_line(printed)));
  return strncmp(shown, printed, next_line(shown) - shown) == 0 &&
         output_matches(next_line(shown), next_line(printed));
}

static void run_command(page *self, char **line, const char *typed, const char *shown) {
  if (g_str_has_prefix(typed, "parallel ") && !has_package("parallel", "command -v parallel"))
    return;
  bool plays = g_regex_match_simple(COMMAND_START "play\\b(?!.*--help)", typed, 0, 0);
  g_autofree char *quoted = g_shell_quote(typed);
  shell_result result =
      shell("%s %s 2>&1", plays ? "sh \"$REPO/tests/in-terminal.sh\"" : "bash -c", quoted);
  if (strstr(result.out, "Sanitizer") || strstr(result.out, "runtime error:") || result.status != 0)
    fault(self, line, "status %d from %s%.3000s", result.status, typed, plays ? "" : result.out);
  else if (*shown && !output_matches(shown, result.out))
    fault(self, line, "%sprints instead:\n%.3000s", typed, result.out);
}

static void run_session(page *self, char **line, char **end, size_t indent) {
  while (line < end) {
    if (!g_regex_match_simple("^ *\\$ ", *line, 0, 0)) {
      fault(self, line, "a console block begins with \"$ \"");
      return;
    }
    char **output = line + 1;
    while (output < end && g_regex_match_simple("[\\\\|]$", output[-1], 0, 0))
      output++;
    char **next = output;
    while (next < end && !g_regex_match_simple("^ *\\$ ", *next, 0, 0))
      next++;
    g_autofree char *typed = joined(line, output, indent);
    g_autofree char *shown = joined(output, next, indent);
    run_command(self, line, strchr(typed, '$') + 2, shown);
    line = next;
  }
}

static void run_block(page *self, char **fence, char **end) {
  size_t indent = strspn(*fence, " ");
  const char *file = strstr(*fence, " file=");
  if (strcmp(*fence + indent, "```console") == 0) {
    run_session(self, fence + 1, end, indent);
  } else if (file) {
    g_autofree char *text = joined(fence + 1, end, indent);
    g_autofree char *folder = g_path_get_dirname(file + strlen(" file="));
    g_mkdir_with_parents(folder, 0700);
    write_text(file + strlen(" file="), text);
  } else {
    for (char **line = fence + 1; line < end; line++)
      if (g_regex_match_simple(COMMAND_START "[a-z-]", *line, 0, 0))
        fault(self, line, "a command outside a console block goes untested");
  }
}

static char **closing_fence(char **fence) {
  do
    fence++;
  while (*fence && !is_fence(*fence));
  ck_assert_msg(*fence, "a block is never closed");
  return fence;
}

static void run_page(page *self) {
  g_autofree char *folder = g_build_filename(g_get_home_dir(), self->path, NULL);
  ck_assert(g_mkdir_with_parents(folder, 0700) == 0 && chdir(folder) == 0);
  for (char **line = self->lines; *line; line++)
    if (is_fence(*line)) {
      char **end = closing_fence(line);
      run_block(self, line, end);
      line = end;
    }
}

/* A heading's anchor is its words in lower case, joined by hyphens. */
static bool has_heading(const char *path, const char *anchor) {
  g_autofree char *quoted = g_shell_quote(path);
  g_auto(GStrv) anchors = g_strsplit(
      shell_ok("sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\\L&/p}' %s", quoted),
      "\n", -1);
  return g_strv_contains((const char *const *)anchors, anchor);
}

static void follow_link(page *self, char **line, const char *target) {
  g_auto(GStrv) parts = g_strsplit(target, "#", 2);
  g_autofree char *folder = g_path_get_dirname(repo_path(self->path));
  g_autofree char *path =
      *parts[0] ? g_build_filename(folder, parts[0], NULL) : g_strdup(repo_path(self->path));
  if (!g_file_test(path, G_FILE_TEST_EXISTS) || (parts[1] && !has_heading(path, parts[1])))
    fault(self, line, "the link to %s leads nowhere", target);
}

static void follow_links(page *self) {
  g_autoptr(GRegex) link = g_regex_new("(?:\\]\\(|src=\")([^)\": ]+)[)\" ]", 0, 0, NULL);
  for (char **line = self->lines; *line; line++) {
    if (is_fence(*line))
      line = closing_fence(line);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(link, *line, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
      g_autofree char *target = g_match_info_fetch(match, 1);
      follow_link(self, line, target);
    }
  }
}

static int faults_in(const char *path, const char *text, void (*examine)(page *self)) {
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  page self = {.path = path, .lines = lines};
  examine(&self);
  return self.faults;
}

static void examine_pages(void (*examine)(page *self)) {
  g_auto(GStrv) paths = page_paths();
  int faults = 0;
  for (char **path = paths; *path; path++)
    faults += faults_in(*path, read_text(repo_path(*path)), examine);
  ck_assert_msg(faults == 0, "%d faults in the manual, listed above", faults);
}

TEST(every_command_in_the_manual_does_as_shown) {
  examine_pages(run_page);
}

TEST(every_link_in_the_manual_leads_somewhere) {
  examine_pages(follow_links);
}

TEST(the_examples_in_the_man_pages_work) {
  const char *examples =
      shell_ok("echo '```console'; sed -n '/^\\.EX/,/^\\.EE/{/^\\./d; s/\\\\-/-/g; s/\\\\(aq/\"/g; "
               "s/^/$ /p}' \"$REPO\"/cli/packaging/*.man; echo '```'");
  ASSERT_CONTAINS(examples, "$ jewels play\n");
  ck_assert_int_eq(faults_in("the man pages' examples", examples, run_page), 0);
}

TEST(a_stale_page_is_noticed) {
  ck_assert(freopen("faults", "w", stderr));
  ck_assert_int_eq(faults_in("good", "```console\n$ seq 4 |\n  cat\n1\n...\n4\n```", run_page), 0);
  const char *const stale[] = {"```console\n$ seq 2\n1\n```",
                               "```console\n$ seq 2\n...\n1\n```",
                               "```console\n$ echo 12\n1\n```",
                               "```console\n$ false\n```",
                               "```console\n$ jewels play --no-such-option\n```",
                               "```console\njewels solve\n```",
                               "```sh\ncat level | build/jewels solve\n```"};
  for (size_t i = 0; i < G_N_ELEMENTS(stale); i++)
    ck_assert_msg(faults_in("stale", stale[i], run_page) == 1, "%s", stale[i]);
  const char *links = "[a](formats.md#limits) [b](formats.md#none) [c](none.md) [d](https://e.org)";
  ck_assert_int_eq(faults_in("docs/stale.md", links, follow_links), 2);
}
