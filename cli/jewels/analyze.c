#include <string.h>

#include "cli/jewels/answer.h"
#include "cli/jewels/batch.h"
#include "levels/level.h"
#include "solver/analysis/analysis.h"
#include "support/text.h"

static void begin_row(GString *out, const char *heading) {
  g_string_append_printf(out, "\n  %-12s ", heading);
}

/* Nothing for an empty set. */
static void append_items(GString *out, const char *heading, const kj_level *level,
                         kj_item_set items) {
  KJ_EACH_ITEM (item, items) {
    if ((int)item == kj_first(items))
      begin_row(out, heading);
    else
      g_string_append(out, ", ");
    kj_append_item(out, level->items[item]);
  }
}

static void append_report(GString *out, const kj_level *level, const kj_analysis *analysis) {
  int difficulty = analysis->difficulty, steps = (int)strlen(analysis->solution.moves);
  begin_row(out, "difficulty");
  kj_append_difficulty(out, difficulty);
  g_string_append_printf(out, " bits, %s", kj_tier_name(kj_tier_of(difficulty)));
  begin_row(out, "journeys");
  g_string_append_printf(out, "%d%s; nearest-first %s", analysis->journeys,
                         analysis->journeys == KJ_MOST_JOURNEYS ? " or more" : "",
                         analysis->nearest_first_wins ? "wins" : "loses");
  begin_row(out, "solution");
  g_string_append_printf(out, "%d move%s, %d turn%s, %d energy left", steps, kj_plural(steps),
                         analysis->turns, kj_plural(analysis->turns), analysis->route.energy_left);
  if (analysis->knows_tour) {
    begin_row(out, "detour");
    g_string_append_printf(out, "%d; the cheapest tour %s", analysis->detour,
                           analysis->cheapest_tour_wins ? "wins" : "loses");
  }
  append_items(out, "close calls", level, analysis->route.close_calls);
  append_items(out, "decoys", level, analysis->route.decoys);
  append_items(out, "idle", level, analysis->knows_idle ? analysis->idle : 0);
  begin_row(out, "trick");
  g_string_append(out, analysis->trick);
}

static exit_status report_level(level_job *job) {
  const kj_level *level = &job->record->level;
  kj_analysis analysis;
  kj_verdict verdict = kj_analyze(job->solver, level, job->budget, &analysis);
  if (job->call->json) {
    json_t *answer = answer_json(job->record, verdict, &analysis.solution);
    if (verdict == KJ_SOLVED)
      kj_add_analysis(answer, level, &analysis);
    else if (verdict == KJ_GAVE_UP &&
             analysis.solution.lower_bound == analysis.solution.upper_bound)
      json_object_set_new(answer, "least_energy", json_integer(analysis.solution.upper_bound));
    else if (verdict == KJ_UNSOLVABLE)
      json_object_update_new(answer, json_pack("{si,sb}", "journeys", 0, "nearest_first_wins", 0));
    kj_append_json_line(job->out, answer);
  } else {
    g_string_append(job->out, job->number > 1 ? "\n" : "");
    kj_append_label(job->out, job->record);
    append_answer(g_string_append(job->out, ": "), level, verdict, &analysis.solution);
    if (verdict == KJ_SOLVED)
      append_report(job->out, level, &analysis);
    g_string_append_c(job->out, '\n');
  }
  return answer_status(level, verdict, &analysis.solution);
}

static exit_status run_analyze(const invocation *call) {
  return run_batch(call, &(level_batch){.work = report_level});
}

const command analyze_command = {
    .name = "analyze",
    .operands = "[FILE...]",
    .summary = "say how hard levels are, and why",
    .description = "Solves each level and reports its difficulty, how many journeys win, whether "
                   "the obvious ways of playing do, its close calls, decoys and idle items, and "
                   "its trick. The exit status is that of solve.",
    .options = {TIMEOUT_OPTION},
    .takes = TAKES_JSON | TAKES_OUTPUT | TAKES_JOBS,
    .run = run_analyze};
