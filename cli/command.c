#include "cli/command.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/help.h"
#include "support/text.h"

exit_status worse_status(exit_status a, exit_status b) {
  return a == STATUS_BAD_INPUT || b == STATUS_BAD_INPUT ? STATUS_BAD_INPUT : MAX(a, b);
}

exit_status complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *raw = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *message = kj_printable(raw);
  fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
  return STATUS_BAD_INPUT;
}

/* In the order of the bits of shared_options. */
static const kj_option shared_table[] = {
    {.name = "json",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(invocation, json),
     .help = "Print one JSON object a line."},
    {.name = "output",
     .letter = 'o',
     .kind = KJ_OPTION_FILE,
     .offset = offsetof(invocation, output),
     .help = "Write to FILE, which is replaced only once the new one is whole."},
    {.name = "jobs",
     .letter = 'j',
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(invocation, jobs),
     .min = 1,
     .max = 256,
     .help = "Use N threads (default: all cores). The output is the same."},
};

GArray *command_options(const command *chosen, invocation *call) {
  GArray *options = g_array_new(FALSE, FALSE, sizeof(bound_option));
  for (int i = 0; i < MAX_OPTION_GROUPS; i++)
    for (const kj_option *option = chosen->options[i].table; option && option->name; option++)
      g_array_append_vals(options, &(bound_option){option, chosen->options[i].settings}, 1);
  for (size_t i = 0; i < G_N_ELEMENTS(shared_table); i++)
    if (chosen->takes & 1U << i)
      g_array_append_vals(options, &(bound_option){&shared_table[i], call}, 1);
  return options;
}

/* What GOption found for one option. */
typedef struct {
  gboolean flag;
  char *text;
} typed_value;

typedef struct {
  typed_value *values;
  char **operands;
  gboolean help;
} typed_line;

/* Every value is taken as a file name, which GOption leaves alone: its own numbers read 010 as 8,
 * and its strings depend on the locale. */
static bool split_line(const GArray *options, int argc, char **argv, typed_line *line,
                       GError **error) {
  g_autofree GOptionEntry *entries = g_new0(GOptionEntry, options->len + 3);
  entries[0] = (GOptionEntry){.long_name = "help", .short_name = 'h', .arg_data = &line->help};
  entries[1] = (GOptionEntry){.long_name = G_OPTION_REMAINING,
                              .arg = G_OPTION_ARG_FILENAME_ARRAY,
                              .arg_data = &line->operands};
  for (guint i = 0; i < options->len; i++) {
    const kj_option *option = g_array_index(options, bound_option, i).option;
    bool is_flag = option->kind == KJ_OPTION_FLAG;
    entries[i + 2] = (GOptionEntry){.long_name = option->name,
                                    .short_name = option->letter,
                                    .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
                                    .arg_data = is_flag ? (void *)&line->values[i].flag
                                                        : (void *)&line->values[i].text};
  }
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_add_main_entries(context, entries, NULL);
  return g_option_context_parse(context, &argc, &argv, error);
}

static exit_status run_line(const command *chosen, const GArray *options, const typed_line *line,
                            invocation *call) {
  for (guint i = 0; i < options->len; i++) {
    bound_option bound = g_array_index(options, bound_option, i);
    typed_value value = line->values[i];
    kj_error error;
    if ((value.flag || value.text) &&
        !kj_option_set(bound.option, bound.settings, value.text, &error))
      return complain("%s", error.message);
  }
  if (line->operands && !chosen->operands)
    return complain("%s takes only options, not \"%s\"", chosen->name, line->operands[0]);
  static const char *const none[] = {NULL};
  call->operands = line->operands ? (const char *const *)line->operands : none;
  if (g_strcmp0(call->output, "-") == 0)
    call->output = NULL;
  call->pool = kj_pool_new(call->jobs);
  exit_status status = chosen->run(call);
  kj_pool_free(call->pool);
  return status;
}

static exit_status run_command(const program *self, const command *chosen, int argc, char **argv) {
  invocation call = {0};
  g_autoptr(GArray) options = command_options(chosen, &call);
  typed_line line = {.values = g_new0(typed_value, options->len + 1)};
  g_autoptr(GError) error = NULL;
  exit_status status = STATUS_YES;
  if (!split_line(options, argc, argv, &line, &error))
    status = complain("%s; see \"%s %s --help\"", error->message, self->name, chosen->name);
  else if (line.help)
    print_command_help(self, chosen, stdout);
  else
    status = run_line(chosen, options, &line, &call);
  for (guint i = 0; i < options->len; i++)
    g_free(line.values[i].text);
  g_free(line.values);
  g_strfreev(line.operands);
  return status;
}

/* Complains if there is none. */
static const command *find_command(const program *self, const char *name) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (const command *const *each = self->commands; *each; each++) {
    if (strcmp((*each)->name, name) == 0)
      return *each;
    g_ptr_array_add(names, (char *)(*each)->name);
  }
  g_ptr_array_add(names, NULL);
  const char *meant = kj_closest_name(name, (const char *const *)names->pdata);
  if (meant)
    complain("there is no command \"%s\"; did you mean \"%s\"?", name, meant);
  else
    complain("there is no command \"%s\"; see \"%s --help\"", name, self->name);
  return NULL;
}

static exit_status dispatch(const program *self, int argc, char **argv) {
  if (argc < 2) {
    print_program_help(self, stderr);
    return STATUS_BAD_INPUT;
  }
  if (strcmp(argv[1], "--version") == 0) {
    printf("%s %s\n", self->name, KJ_VERSION);
    return STATUS_YES;
  }
  bool wants_help = g_strv_contains((const char *[]){"help", "--help", "-h", NULL}, argv[1]);
  if (wants_help && argc == 2) {
    print_program_help(self, stdout);
    return STATUS_YES;
  }
  const command *chosen = find_command(self, argv[wants_help ? 2 : 1]);
  if (!chosen)
    return STATUS_BAD_INPUT;
  if (!wants_help)
    return run_command(self, chosen, argc - 1, argv + 1);
  print_command_help(self, chosen, stdout);
  return STATUS_YES;
}

int program_run(const program *self, int argc, char **argv) {
  g_set_prgname(self->name);
  /* A file size limit then fails the write, which is reported, instead of killing the program. */
  signal(SIGXFSZ, SIG_IGN);
  exit_status status = dispatch(self, argc, argv);
  errno = 0;
  if (fflush(stdout) != 0 || ferror(stdout))
    status = complain("cannot write to standard output: %s", g_strerror(errno ? errno : EIO));
  return (int)status;
}
