/* The driver of every command that reads levels. It finds the files, works on their levels on all
 * cores, keeps the results in order, reports bad input and returns the worst status. */
#ifndef KJ_CLI_JEWELS_BATCH_H
#define KJ_CLI_JEWELS_BATCH_H

#include <killerjewels/solver.h>

#include "cli/command.h"
#include "levels/formats/writer.h"

/* One good level on its way through a batch. */
typedef struct {
  const invocation *call;
  void *context;
  kj_record *record;
  /* Its position among all the levels read, from 1. */
  int64_t number;
  /* For `work` alone: the thread's own solver, and the budget that --timeout gives one level. */
  kj_solver *solver;
  kj_budget budget;
  /* The output, which `work` and `collect` may only append to. */
  GString *out;
  /* Whether the report goes to a terminal whose user wants colour. */
  bool colour;
  /* What `work` hands on to `collect`. */
  void *result;
  /* See job_complain. */
  GString *complaint;
} level_job;

typedef enum {
  /* What `work` and `end` append. -o may not name one of the inputs. */
  WRITES_REPORT,
  /* In the rest, -o may name an input, and the file is left untouched if any input is bad or
   * no level is written. */

  /* Each record as `work` leaves it, in the input's shape. One file keeps its layout too. */
  WRITES_EDITED_LEVELS,
  /* Each record as `work` leaves it, in the batch's `shape`. */
  WRITES_CONVERTED_LEVELS,
  /* Levels that `work` and `end` append themselves, with a kj_writer. */
  WRITES_CHOSEN_LEVELS,
} batch_output;

/* Every field may be left zero. */
typedef struct {
  void *context;
  batch_output writes;
  kj_shape shape;
  /* Appends what goes before the first good level's output, if there is such a level. */
  void (*begin)(void *context, GString *out);
  /* Runs on any thread. */
  exit_status (*work)(level_job *job);
  /* Runs next, one level at a time and in input order. To keep `record` or `result`, it takes them
   * with g_steal_pointer. */
  void (*collect)(level_job *job);
  /* Releases a `result` that was not taken. */
  GDestroyNotify free_result;
  /* Runs last, if there was a good level: it may append to the output, and returns the command's
   * status given the worst so far. `title` is that of the first pack read, or NULL. */
  exit_status (*end)(void *context, exit_status status, const char *title, GString *out);
} level_batch;

/* The paths that the operands stand for. */
GPtrArray *list_level_files(const invocation *call);

exit_status run_batch(const invocation *call, const level_batch *batch);

/* From `work`: has "PLACE: MESSAGE" printed on standard error in its turn. Returns `status`. */
exit_status job_complain(level_job *job, exit_status status, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* --timeout. List TIMEOUT_OPTION among a command's option groups. */
extern const kj_option timeout_table[];
extern int timeout_milliseconds;
#define TIMEOUT_OPTION                                                                             \
  { timeout_table, &timeout_milliseconds }

#endif
