#include "generator/workbench/thin.h"
#include "cli/jewels/editing.h"
#include "solver/analysis/analysis.h"
#include "support/budget.h"
#include "support/text.h"

static kj_thin_options settings;

static const kj_option options[] = {
    {.name = "keep-items",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(kj_thin_options, keep_items),
     .help = "Remove only blocked squares and barriers."},
    {.name = "keep-walls",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(kj_thin_options, keep_walls),
     .help = "Remove only items, so that a maze keeps its shape."},
    {.name = "keep-decoys",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(kj_thin_options, keep_decoys),
     .help = "Leave the bamboo that tempts the player off the solution."},
    {0}};

static GString *next_in_list(GString *list) {
  return g_string_append(list, list->len ? ", " : "removed ");
}

static void list_removals(GPtrArray *changes, const kj_level *before, const kj_level *after) {
  g_autoptr(GString) list = g_string_new(NULL);
  for (int i = 0; i < before->item_count; i++)
    if (kj_item_at(after, before->items[i].at) < 0)
      kj_append_item(next_in_list(list), before->items[i]);
  int blocked = kj_count_blocked(before) - kj_count_blocked(after);
  int barriers = kj_count_barriers(before) - kj_count_barriers(after);
  if (blocked)
    g_string_append_printf(next_in_list(list), "%d blocked square%s", blocked, kj_plural(blocked));
  if (barriers)
    g_string_append_printf(next_in_list(list), "%d barrier%s", barriers, kj_plural(barriers));
  if (list->len)
    g_ptr_array_add(changes, g_strdup(list->str));
}

static exit_status thin_level(level_job *job) {
  kj_meter meter = kj_meter_start(job->budget);
  kj_solution solution;
  exit_status status = solve_before_editing(job, &solution);
  if (status != STATUS_YES)
    return status;
  kj_level level = job->record->level;
  level.energy = level.energy ? level.energy : solution.upper_bound;
  if (level.energy < solution.upper_bound)
    return job_complain(job, STATUS_NO,
                        "left as it was: cannot be won with energy %d; it needs %d, which "
                        "`solve --update` gives it",
                        level.energy, solution.upper_bound);
  g_autofree char *moves = g_strdup(kj_solution_to_keep(job->record, &level, solution.moves));
  bool is_done = kj_thin(job->solver, &level, moves, settings, kj_meter_remaining(&meter));
  g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(g_free);
  list_removals(changes, &job->record->level, &level);
  if (!is_done && !changes->len)
    return leave_for_lack_of_time(job);
  status = finish_edit(job, (kj_edit){"thin", &level, moves}, changes, "nothing can go");
  if (is_done || status != STATUS_YES)
    return status;
  return job_complain(job, STATUS_GAVE_UP, "gave up, and more may go; try a longer --timeout");
}

static exit_status run_thin(const invocation *call) {
  if (settings.keep_items && settings.keep_walls)
    return complain("--keep-items and --keep-walls together leave nothing to remove");
  return run_edits(call, thin_level);
}

const command thin_command = {
    .name = "thin",
    .operands = "[FILE...]",
    .summary = "remove the items and walls that a level can do without",
    .description = "Removes items, barriers and blocked squares for as long as the solution, the "
                   "least energy and the difficulty tier stay, no more journeys win, and "
                   "nearest-first still loses if it did. Prints the levels, and says on standard "
                   "error what went.",
    .options = {{options, &settings}, TIMEOUT_OPTION},
    .takes = TAKES_OUTPUT | TAKES_JOBS,
    .run = run_thin};
