#include "cli/command.h"

#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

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

/* What getopt_long returns for an option without a letter: this plus its index. */
enum { LONG_ONLY = 256 };

static int code_of(const GArray *options, guint index) {
  char letter = g_array_index(options, bound_option, index).option->letter;
  return letter ? letter : LONG_ONLY + (int)index;
}

/* The options as getopt_long wants them, with --help. Appends their short forms to `letters`. */
static struct option *getopt_table(const GArray *options, GString *letters) {
  struct option *table = g_new0(struct option, options->len + 2);
  for (guint i = 0; i < options->len; i++) {
    const kj_option *option = g_array_index(options, bound_option, i).option;
    bool has_value = option->kind != KJ_OPTION_FLAG;
    table[i] = (struct option){option->name, has_value, NULL, code_of(options, i)};
    if (option->letter)
      g_string_append_printf(letters, "%c%s", option->letter, has_value ? ":" : "");
  }
  table[options->len] = (struct option){"help", no_argument, NULL, 'h'};
  return table;
}

static const bound_option *option_with_code(const GArray *options, int code) {
  for (guint i = 0; i < options->len; i++)
    if (code_of(options, i) == code)
      return &g_array_index(options, bound_option, i);
  return NULL;
}

/* `word` is the last that getopt_long finished with. */
static exit_status refuse_option(const command *chosen, const GArray *options, const char *word) {
  const bound_option *misused = option_with_code(options, optopt);
  if (misused)
    return complain("--%s %s", misused->option->name,
                    misused->option->kind == KJ_OPTION_FLAG ? "takes no value" : "needs a value");
  g_autofree char *typed =
      optopt ? g_strdup_printf("-%c", optopt) : g_strndup(word, strcspn(word, "="));
  g_autofree const char **names = g_new0(const char *, options->len + 1);
  for (guint i = 0; i < options->len; i++)
    names[i] = g_array_index(options, bound_option, i).option->name;
  const char *meant = optopt ? NULL : kj_closest_name(typed + strspn(typed, "-"), names);
  if (meant)
    return complain("%s has no option %s; did you mean --%s?", chosen->name, typed, meant);
  return complain("%s has no option %s; see \"%s %s --help\"", chosen->name, typed, g_get_prgname(),
                  chosen->name);
}

static exit_status run_command(const program *self, const command *chosen, int argc, char **argv) {
  invocation call = {0};
  g_autoptr(GArray) options = command_options(chosen, &call);
  /* The colon stops getopt_long from printing users' text itself. */
  g_autoptr(GString) letters = g_string_new(":h");
  g_autofree struct option *table = getopt_table(options, letters);
  for (int code; (code = getopt_long(argc, argv, letters->str, table, NULL)) != -1;) {
    if (code == 'h') {
      print_command_help(self, chosen, stdout);
      return STATUS_YES;
    }
    const bound_option *bound = option_with_code(options, code);
    if (!bound)
      return refuse_option(chosen, options, argv[optind - 1]);
    kj_error error;
    if (!kj_option_set(bound->option, bound->settings, optarg, &error))
      return complain("%s", error.message);
  }
  call.operands = (const char *const *)argv + optind;
  if (*call.operands && !chosen->operands)
    return complain("%s takes only options, not \"%s\"", chosen->name, *call.operands);
  if (g_strcmp0(call.output, "-") == 0)
    call.output = NULL;
  call.pool = kj_pool_new(call.jobs);
  exit_status status = chosen->run(&call);
  kj_pool_free(call.pool);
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

static void print_version(const program *self, FILE *stream) {
  fprintf(stream, "%s %s\n", self->name, KJ_VERSION);
}

static const struct {
  const char *name;
  void (*print)(const program *self, FILE *stream);
} program_options[] = {{"--version", print_version},
                       {"--man", print_man_page},
                       {"--completion", print_bash_completion}};

static exit_status dispatch(const program *self, int argc, char **argv) {
  if (argc < 2) {
    print_program_help(self, stderr);
    return STATUS_BAD_INPUT;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(program_options); i++)
    if (strcmp(argv[1], program_options[i].name) == 0) {
      program_options[i].print(self, stdout);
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

/* Otherwise an output file could be given the number of a closed standard error, and receive the
 * messages. Each is opened the wrong way round, so that using it still fails. */
static void hold_closed_streams(void) {
  for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int program_run(const program *self, int argc, char **argv) {
  g_set_prgname(self->name);
  hold_closed_streams();
  /* A file size limit then fails the write, which is reported, instead of killing the program. */
  signal(SIGXFSZ, SIG_IGN);
  exit_status status = dispatch(self, argc, argv);
  errno = 0;
  if (fflush(stdout) != 0 || ferror(stdout))
    status = complain("cannot write to standard output: %s", g_strerror(errno ? errno : EIO));
  return (int)status;
}
