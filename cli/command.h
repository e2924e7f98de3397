/* A program is a list of commands, and a command is its options and a function. */
#ifndef KJ_CLI_COMMAND_H
#define KJ_CLI_COMMAND_H

#include <glib.h>

#include "support/option.h"

typedef enum {
  STATUS_YES = 0,
  STATUS_NO = 1,
  STATUS_BAD_INPUT = 2,
  STATUS_GAVE_UP = 3,
} exit_status;

/* The status of two answers together: bad input outranks giving up, which outranks no. */
exit_status worse_status(exit_status a, exit_status b);

/* What the user typed, beyond the command's own options. */
typedef struct {
  /* NULL-ended. */
  const char *const *operands;
  /* The shared options. */
  bool json;
  const char *output;
  int jobs;
  /* As many threads as `jobs` asks for. */
  kj_pool *pool;
} invocation;

typedef enum { TAKES_JSON = 1, TAKES_OUTPUT = 2, TAKES_JOBS = 4 } shared_options;

/* A table of options, and the struct that it fills in. */
typedef struct {
  const kj_option *table;
  void *settings;
} option_group;

enum { MAX_OPTION_GROUPS = 3 };

typedef struct {
  const char *name;
  /* As the usage line shows them, such as "[FILE...]". NULL if the command takes none. */
  const char *operands;
  /* A few words for the list of commands, and then whole sentences for the command's own help. */
  const char *summary, *description;
  option_group options[MAX_OPTION_GROUPS];
  shared_options takes;
  exit_status (*run)(const invocation *call);
} command;

typedef struct {
  const char *name, *summary;
  /* NULL-ended. */
  const command *const *commands;
} program;

/* An option with the struct that it sets. */
typedef struct {
  const kj_option *option;
  void *settings;
} bound_option;

/* Every option of `chosen`, as an array of bound_option. The shared ones set `call`. */
GArray *command_options(const command *chosen, invocation *call);

/* The whole of main(). */
int program_run(const program *self, int argc, char **argv);

/* Prints "PROGRAM: MESSAGE" on standard error, with users' text made printable. Returns
 * STATUS_BAD_INPUT, which is what most complaints are about. */
exit_status complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

#endif
