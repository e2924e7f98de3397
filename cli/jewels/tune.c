#include "generator/workbench/tune.h"
#include "cli/jewels/editing.h"
#include "levels/level.h"
#include "support/budget.h"

typedef struct {
  kj_tune_options tuning;
  bool keep_solution;
} tune_settings;

static tune_settings settings;

static const kj_option options[] = {
    {.name = "cost",
     .kind = KJ_OPTION_RANGE,
     .offset = offsetof(tune_settings, tuning.cost),
     .min = 1,
     .max = KJ_MAX_VALUE,
     .help = "What a changed jewel may cost (default: 1-9, or up to the level's dearest)."},
    {.name = "gain",
     .kind = KJ_OPTION_RANGE,
     .offset = offsetof(tune_settings, tuning.gain),
     .min = 1,
     .max = KJ_MAX_VALUE,
     .help = "What changed bamboo may give (default: 1-9, or up to the level's richest)."},
    {.name = "move",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(tune_settings, tuning.may_move),
     .help = "Where values will not do, also move one thing by one square."},
    {.name = "keep-solution",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(tune_settings, keep_solution),
     .help = "Make the journey of the level's stored solution the one that wins."},
    {0}};

static void list_move(GPtrArray *changes, const char *thing, kj_square from, kj_square to) {
  if (!kj_same_square(from, to))
    g_ptr_array_add(changes, g_strdup_printf("%s at [%d, %d] moves to [%d, %d]", thing, from.x,
                                             from.y, to.x, to.y));
}

static void list_changes(GPtrArray *changes, const kj_level *before, const kj_level *after) {
  list_move(changes, "start", before->start, after->start);
  list_move(changes, "teleporter", before->teleporter, after->teleporter);
  for (int i = 0; i < before->item_count; i++) {
    kj_item old = before->items[i], new = after->items[i];
    const char *name = kj_item_kind_name(old.kind);
    list_move(changes, name, old.at, new.at);
    if (old.value != new.value)
      g_ptr_array_add(changes, g_strdup_printf("%s at [%d, %d] %d -> %d", name, new.at.x, new.at.y,
                                               old.value, new.value));
  }
}

/* Appends the squares of a journey's items from `first` up to `end`. */
static void append_stretch(GString *out, const kj_level *level, const kj_journey *journey,
                           int first, int end) {
  for (int leg = first; leg < end; leg++) {
    kj_square at = level->items[journey->items[leg]].at;
    g_string_append_printf(out, "%s[%d, %d]", leg > first ? " then " : "", at.x, at.y);
  }
  if (first == end)
    g_string_append(out, "nothing");
}

/* Both walks, and the stretch in which they differ, which is where the layout needs a change. */
static exit_status report_tie(level_job *job, const kj_journey tie[2], bool is_thorough) {
  int first = 0, ends[2] = {tie[0].length, tie[1].length};
  while (first < MIN(ends[0], ends[1]) && tie[0].items[first] == tie[1].items[first])
    first++;
  while (first < MIN(ends[0], ends[1]) && tie[0].items[ends[0] - 1] == tie[1].items[ends[1] - 1]) {
    ends[0]--;
    ends[1]--;
  }
  g_autoptr(GString) text = g_string_new("left as it was: ");
  g_string_append(text, is_thorough ? "" : "as far as so large a level was searched, ");
  g_string_append(text, settings.keep_solution ? "the solution never beats a rival, "
                                               : "two journeys stay tied, ");
  g_string_append(text, kj_journey_moves(job->solver, &tie[0]));
  g_string_append_printf(text, " and %s: one takes ", kj_journey_moves(job->solver, &tie[1]));
  append_stretch(text, &job->record->level, &tie[0], first, ends[0]);
  g_string_append(text, " where the other takes ");
  append_stretch(text, &job->record->level, &tie[1], first, ends[1]);
  return job_complain(job, is_thorough ? STATUS_NO : STATUS_GAVE_UP, "%s%s", text->str,
                      settings.tuning.may_move ? "" : "; try --move");
}

static exit_status tune_level(level_job *job) {
  const kj_level *level = &job->record->level;
  kj_meter meter = kj_meter_start(job->budget);
  kj_tune_options asked = settings.tuning;
  if (settings.keep_solution) {
    asked.intended = kj_record_solution(job->record);
    if (!kj_wins_with(level, KJ_MAX_ENERGY, asked.intended))
      return job_complain(job, STATUS_BAD_INPUT,
                          "--keep-solution needs a solution that wins, given enough energy");
  }
  kj_solution solution;
  exit_status status = solve_before_editing(job, &solution);
  if (status != STATUS_YES)
    return status;
  kj_tuning tuning;
  kj_tune_result result = kj_tune(job->solver, level, &asked, kj_meter_remaining(&meter), &tuning);
  if (result == KJ_TUNE_GAVE_UP)
    return leave_for_lack_of_time(job);
  if (result != KJ_TUNED)
    return report_tie(job, tuning.journeys, result == KJ_TUNE_TIED);
  g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
  list_changes(changes, level, &tuning.level);
  kj_edit edit = {"tune", &tuning.level, kj_journey_moves(job->solver, &tuning.journeys[0])};
  return finish_edit(job, edit, changes, "unique already");
}

static exit_status run_tune(const invocation *call) {
  return run_edits(call, tune_level);
}

const command tune_command = {
    .name = "tune",
    .operands = "[FILE...]",
    .summary = "change a few values so that exactly one journey wins",
    .description = "Keeps each level's layout and changes as few costs and gains as it can, until "
                   "exactly one journey wins with the least energy. Prints the levels, and says on "
                   "standard error what changed. A level that it cannot tune is left as it was, "
                   "with two tied journeys named, and it then exits 1.",
    .options = {{options, &settings}, TIMEOUT_OPTION},
    .takes = TAKES_OUTPUT | TAKES_JOBS,
    .run = run_tune};
