#include "cli/jewels/series.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/jewels/progress_bar.h"
#include "cli/results.h"
#include "generator/generator.h"
#include "generator/origin.h"
#include "levels/formats/writer.h"
#include "support/parallel.h"

/* A small raw level takes so little time that threads take several at once. */
enum { RAW_BUNDLE = 16, SMALL_LEVEL_ITEMS = 16 };

typedef struct {
  /* Counted from the series' first. */
  int64_t offset;
  int wanted, made;
  GString *lines;
  kj_error error;
} bundle;

typedef struct {
  const invocation *call;
  const kj_plan *plan;
  const level_series *series;
  kj_solver **solvers;
  int64_t handed_out, written;
  atomic_bool ended;
  exit_status status;
  /* The levels go to the partial file if it is open, and otherwise straight to the results. */
  partial_file partial;
  results results;
  progress_bar bar;
} series_run;

static atomic_int interruption;

static void note_interruption(int signal_number) {
  interruption = signal_number;
}

/* Swaps one way of handling the polite signals for another. What nohup ignores stays ignored. */
static void handle_interruptions(void (*from)(int), void (*to)(int)) {
  static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
  for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
    struct sigaction old, action = {.sa_handler = to, .sa_flags = SA_RESTART};
    if (sigaction(endings[i], NULL, &old) == 0 && old.sa_handler == from)
      sigaction(endings[i], &action, NULL);
  }
}

static bool is_over(void *context) {
  series_run *run = context;
  return run->ended || interruption;
}

static void *next_bundle(void *context) {
  series_run *run = context;
  const kj_recipe *recipe = &run->plan->recipe;
  int size = recipe->raw && kj_recipe_items(recipe) <= SMALL_LEVEL_ITEMS ? RAW_BUNDLE : 1;
  int wanted = (int)MIN(size, run->series->count - run->handed_out);
  if (wanted == 0 || is_over(run))
    return NULL;
  bundle *self = g_new(bundle, 1);
  *self = (bundle){.offset = run->handed_out, .wanted = wanted, .lines = g_string_new(NULL)};
  run->handed_out += wanted;
  return self;
}

static bool finds_level(series_run *run, kj_solver *solver, int64_t index, int effort,
                        kj_generated *made, kj_error *error) {
  kj_budget budget = {.work = run->plan->work * effort, .cancelled = is_over, .context = run};
  return kj_follow_plan(solver, run->plan, index, budget, made, error) == KJ_SOLVED;
}

/* Level 1 gets little work, so that a hopeless recipe ends soon, and once it is found no other
 * should fail by bad luck. A shard must make whatever the whole batch does, so if its own first
 * level is not found as quickly, it asks level 1 whether to persist. */
static bool make_level(series_run *run, kj_solver *solver, int64_t index, kj_generated *made,
                       kj_error *error) {
  if (index == run->series->first) {
    if (finds_level(run, solver, index, 1, made, error))
      return true;
    if (index == 1 || !finds_level(run, solver, 1, 1, made, NULL))
      return false;
  }
  return finds_level(run, solver, index, PROVEN_RECIPE_EFFORT, made, error);
}

static void make_bundle(void *context, void *job, int worker) {
  series_run *run = context;
  const level_series *series = run->series;
  bundle *self = job;
  if (!run->solvers[worker])
    run->solvers[worker] = kj_solver_new(run->call->pool);
  for (; self->made < self->wanted; self->made++) {
    int64_t index = series->first + self->offset + self->made;
    kj_generated made;
    if (!make_level(run, run->solvers[worker], index, &made, &self->error))
      return;
    g_autoptr(kj_record) record = kj_generated_record(series->recipe, index, &made);
    kj_append_level(self->lines, record, KJ_SHAPE_LINES);
  }
}

static bool write_bundle(void *context, void *job) {
  series_run *run = context;
  bundle *self = job;
  if (!(run->partial.stream ? partial_add(&run->partial, self->lines, self->made)
                            : results_write(&run->results, self->lines))) {
    run->status = STATUS_BAD_INPUT;
  } else if (self->made < self->wanted) {
    run->status = STATUS_GAVE_UP;
    progress_bar_end(&run->bar);
    if (!interruption)
      complain("%s (a higher --effort searches longer)", self->error.message);
  } else {
    progress_bar_update(&run->bar, run->written += self->made);
  }
  run->ended = run->status != STATUS_YES;
  return !run->ended;
}

static void free_bundle(void *job) {
  bundle *self = job;
  g_string_free(self->lines, TRUE);
  g_free(self);
}

static void make_levels(series_run *run, bool shows_progress) {
  int threads = kj_pool_size(run->call->pool);
  run->solvers = g_new0(kj_solver *, threads);
  run->bar = progress_bar_begin(shows_progress, run->written, run->series->count);
  kj_parallel_map(run->call->pool,
                  &(kj_batch){run, next_bundle, make_bundle, write_bundle, free_bundle});
  progress_bar_end(&run->bar);
  for (int i = 0; i < threads; i++)
    kj_solver_free(run->solvers[i]);
  g_free(run->solvers);
}

/* At the other end of a pipe there may be a program that draws on the same terminal. */
static bool has_terminal_to_itself(FILE *results_stream) {
  struct stat status;
  return fstat(fileno(results_stream), &status) == 0 && !S_ISFIFO(status.st_mode) &&
         !S_ISSOCK(status.st_mode) && !isatty(fileno(results_stream));
}

static exit_status stream_series(series_run *run) {
  if (!results_open(&run->results, run->call))
    return STATUS_BAD_INPUT;
  make_levels(run, has_terminal_to_itself(run->results.stream));
  return results_close(&run->results, run->status);
}

exit_status make_series(const invocation *call, const kj_plan *plan, const level_series *series,
                        bool resume) {
  series_run run = {.call = call, .plan = plan, .series = series};
  if (!takes_partial_file(call->output))
    return resume ? complain("--resume needs -o with the name of a file") : stream_series(&run);
  if (!partial_open(&run.partial, call->output, series, resume))
    return STATUS_BAD_INPUT;
  run.handed_out = run.written = run.partial.levels;
  handle_interruptions(SIG_DFL, note_interruption);
  make_levels(&run, true);
  handle_interruptions(note_interruption, SIG_DFL);
  if (run.status == STATUS_YES && !interruption)
    return partial_publish(&run.partial, call);
  partial_leave(&run.partial);
  if (interruption)
    raise(interruption);
  return run.status;
}
