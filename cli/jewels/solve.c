#include "cli/jewels/answer.h"
#include "cli/jewels/editing.h"
#include "levels/level.h"

enum { NO_SLACK_GIVEN = -1 };

typedef struct {
  bool update;
  int slack;
} solve_settings;

static solve_settings settings = {.slack = NO_SLACK_GIVEN};

static const kj_option options[] = {
    {.name = "update",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(solve_settings, update),
     .help = "Print the levels themselves, with their energy and solution renewed."},
    {.name = "slack",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(solve_settings, slack),
     .max = KJ_MAX_ENERGY - 1,
     .help = "With --update, give each level N more energy than it needs."},
    {0}};

static exit_status report_level(level_job *job) {
  const kj_level *level = &job->record->level;
  kj_solution solution;
  kj_verdict verdict = kj_solve(job->solver, level, job->budget, &solution);
  if (job->call->json) {
    kj_append_json_line(job->out, answer_json(job->record, verdict, &solution));
  } else {
    kj_append_label(job->out, job->record);
    g_string_append(job->out, ": ");
    append_answer(job->out, level, verdict, &solution);
    g_string_append_c(job->out, '\n');
  }
  return answer_status(level, verdict, &solution);
}

static exit_status update_level(level_job *job) {
  kj_level level = job->record->level;
  kj_solution solution;
  exit_status status = solve_before_editing(job, &solution);
  if (status != STATUS_YES)
    return status;
  level.energy = solution.upper_bound + MAX(settings.slack, 0);
  if (level.energy > KJ_MAX_ENERGY)
    return job_complain(job, STATUS_BAD_INPUT, "--slack makes the energy %d; the limit is %d",
                        level.energy, KJ_MAX_ENERGY);
  kj_record_set_level(job->record, &level);
  /* A stored walk that is still as good as any is the designer's choice. */
  if (!kj_wins_with(&level, solution.upper_bound, kj_record_solution(job->record)))
    kj_record_set(job->record, "solution", json_string(solution.moves));
  return STATUS_YES;
}

static exit_status run_solve(const invocation *call) {
  if (settings.update)
    return run_batch(call, &(level_batch){.writes = WRITES_EDITED_LEVELS, .work = update_level});
  if (settings.slack != NO_SLACK_GIVEN)
    return complain("--slack needs --update");
  return run_batch(call, &(level_batch){.work = report_level});
}

const command solve_command = {
    .name = "solve",
    .operands = "[FILE...]",
    .summary = "find the least energy of levels, and a winning walk",
    .description = "Finds the least starting energy with which each level can be won, and a walk "
                   "that wins with it. Exits 1 if a level is unsolvable or has too little energy, "
                   "and 3 if the time runs out.",
    .options = {{options, &settings}, TIMEOUT_OPTION},
    .takes = TAKES_JSON | TAKES_OUTPUT | TAKES_JOBS,
    .run = run_solve};
