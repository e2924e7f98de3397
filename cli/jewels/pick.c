#include <inttypes.h>

#include "cli/jewels/batch.h"
#include "generator/workbench/pick.h"
#include "solver/analysis/analysis.h"
#include "solver/analysis/difficulty.h"
#include "support/text.h"

enum { DEFAULT_COUNT = 10, ANY_NUMBER = 1000000 };

typedef struct {
  int count;
  const char *title;
} pack_settings;

static pack_settings wanted = {.count = DEFAULT_COUNT};

static const kj_option pack_options[] = {{.name = "count",
                                          .kind = KJ_OPTION_NUMBER,
                                          .offset = offsetof(pack_settings, count),
                                          .min = 1,
                                          .max = ANY_NUMBER,
                                          .help = "How many levels to pick (default: 10)."},
                                         {.name = "title",
                                          .kind = KJ_OPTION_TEXT,
                                          .offset = offsetof(pack_settings, title),
                                          .help = "The pack's title (default: the input's)."},
                                         {0}};

typedef struct {
  kj_tier tier;
  bool unique, beats_nearest_first;
  int bits[2], energy[2], items[2], moves[2], turns[2];
  int far_legs, close_calls, decoys;
} filter_settings;

static filter_settings filters = {.bits = {0, ANY_NUMBER},
                                  .energy = {0, ANY_NUMBER},
                                  .items = {0, ANY_NUMBER},
                                  .moves = {0, ANY_NUMBER},
                                  .turns = {0, ANY_NUMBER}};

/* The rows of filter_options, and then the other reasons to leave a level out. */
typedef enum {
  BY_TIER,
  BY_BITS,
  BY_UNIQUE,
  BY_NEAREST_FIRST,
  BY_ENERGY,
  BY_ITEMS,
  BY_MOVES,
  BY_TURNS,
  BY_FAR_LEGS,
  BY_CLOSE_CALLS,
  BY_DECOYS,
  FILTERS,
  CANNOT_BE_WON = FILTERS,
  TOOK_TOO_LONG,
  ALIKE,
  NOT_LEFT_OUT,
} reason;

#define FILTER(option, type, field, text)                                                          \
  {                                                                                                \
    .name = (option), .kind = KJ_OPTION_##type, .offset = offsetof(filter_settings, field),        \
    .max = ANY_NUMBER, .help = (text)                                                              \
  }

static const kj_option filter_options[FILTERS + 1] = {
    [BY_TIER] = {.name = "difficulty",
                 .kind = KJ_OPTION_CHOICE,
                 .offset = offsetof(filter_settings, tier),
                 .choices = kj_tier_names,
                 .help = "Only levels of this tier."},
    [BY_BITS] = FILTER("bits", RANGE, bits, "Only this difficulty: 4-6 is from 4.00 to 6.99."),
    [BY_UNIQUE] = FILTER("unique", FLAG, unique, "Only levels that exactly one journey wins."),
    [BY_NEAREST_FIRST] = FILTER("beats-nearest-first", FLAG, beats_nearest_first,
                                "Only levels that nearest-first loses."),
    [BY_ENERGY] = FILTER("energy", RANGE, energy, "Only this least energy."),
    [BY_ITEMS] = FILTER("items", RANGE, items, "Only this many items."),
    [BY_MOVES] = FILTER("moves", RANGE, moves, "Only this many moves in the solution."),
    [BY_TURNS] = FILTER("turns", RANGE, turns, "Only this many turns in the solution."),
    [BY_FAR_LEGS] =
        FILTER("far-legs", NUMBER, far_legs, "At least N legs that pass up a nearer item."),
    [BY_CLOSE_CALLS] = FILTER("close-calls", NUMBER, close_calls, "At least N close calls."),
    [BY_DECOYS] = FILTER("decoys", NUMBER, decoys, "At least N decoys.")};

static bool within(int value, const int range[2]) {
  return value >= range[0] && value <= range[1];
}

static reason first_failed_filter(const kj_traits *level) {
  const bool passes[FILTERS] = {
      [BY_TIER] = !filters.tier || kj_tier_of(level->difficulty) == filters.tier,
      [BY_BITS] = within(level->difficulty / KJ_BIT, filters.bits),
      [BY_UNIQUE] = !filters.unique || level->journeys == 1,
      [BY_NEAREST_FIRST] = !filters.beats_nearest_first || !level->nearest_first_wins,
      [BY_ENERGY] = within(level->least_energy, filters.energy),
      [BY_ITEMS] = within(level->items, filters.items),
      [BY_MOVES] = within(level->moves, filters.moves),
      [BY_TURNS] = within(level->turns, filters.turns),
      [BY_FAR_LEGS] = level->far_legs >= filters.far_legs,
      [BY_CLOSE_CALLS] = level->close_calls >= filters.close_calls,
      [BY_DECOYS] = level->decoys >= filters.decoys};
  for (reason filter = 0; filter < FILTERS; filter++)
    if (!passes[filter])
      return filter;
  return NOT_LEFT_OUT;
}

typedef struct {
  kj_shape shape;
  kj_picker *picker;
  int64_t levels;
  _Atomic int64_t left_out[NOT_LEFT_OUT];
} picking;

static exit_status consider_level(level_job *job) {
  picking *self = job->context;
  kj_traits traits;
  kj_verdict verdict = kj_find_traits(job->solver, &job->record->level, job->budget, &traits);
  reason why = verdict == KJ_SOLVED       ? first_failed_filter(&traits)
               : verdict == KJ_UNSOLVABLE ? CANNOT_BE_WON
                                          : TOOK_TOO_LONG;
  if (why == NOT_LEFT_OUT) {
    g_autoptr(GString) text = g_string_new(NULL);
    kj_append_level(text, job->record, self->shape);
    job->result = g_memdup2(&(kj_candidate){traits, g_strdup(text->str)}, sizeof(kj_candidate));
  } else {
    self->left_out[why]++;
  }
  /* Here the cores share the work of freeing it. */
  g_clear_pointer(&job->record, kj_record_free);
  return verdict == KJ_GAVE_UP ? STATUS_GAVE_UP : STATUS_YES;
}

static void offer_level(level_job *job) {
  picking *self = job->context;
  self->levels++;
  if (job->result && !kj_picker_offer(self->picker, g_steal_pointer(&job->result)))
    self->left_out[ALIKE]++;
}

static void append_left_out(GString *out, const picking *self) {
  static const char *const others[] = {[CANNOT_BE_WON] = "that cannot be won",
                                       [TOOK_TOO_LONG] = "by --timeout",
                                       [ALIKE] = "alike to an earlier one"};
  const char *separator = "; left out ";
  for (reason why = 0; why < NOT_LEFT_OUT; why++)
    if (self->left_out[why]) {
      g_string_append_printf(out, "%s%" PRId64 " %s%s", separator, (int64_t)self->left_out[why],
                             why < FILTERS ? "by --" : "",
                             why < FILTERS ? filter_options[why].name : others[why]);
      separator = ", ";
    }
}

static void append_difficulty(GString *out, const char *before, const kj_candidate *level) {
  kj_append_difficulty(g_string_append(out, before), level->traits.difficulty);
}

static void sum_up(const picking *self, const GPtrArray *picked) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "picked %u of %" PRId64 " level%s", picked->len, self->levels,
                  kj_plural(self->levels));
  if (picked->len < (guint)wanted.count)
    g_string_append_printf(text, ", short of --count %d", wanted.count);
  if (picked->len > 0)
    append_difficulty(text, ", difficulty ", picked->pdata[0]);
  if (picked->len > 1)
    append_difficulty(text, " to ", picked->pdata[picked->len - 1]);
  append_left_out(text, self);
  complain("%s", text->str);
}

static exit_status write_pack(void *context, exit_status status, const char *title, GString *out) {
  const picking *self = context;
  g_autoptr(GPtrArray) picked = kj_picker_choose(self->picker);
  kj_writer writer = {.shape = self->shape, .title = wanted.title ? wanted.title : title};
  for (guint i = 0; i < picked->len; i++) {
    const kj_candidate *level = picked->pdata[i];
    kj_writer_add_text(&writer, out, level->text, strlen(level->text));
  }
  if (picked->len > 0)
    kj_writer_end(&writer, out);
  sum_up(self, picked);
  return worse_status(status, picked->len < (guint)wanted.count ? STATUS_NO : STATUS_YES);
}

static exit_status run_pick(const invocation *call) {
  kj_shape shape = kj_shape_of_collection(call->output, KJ_SHAPE_PACK);
  if (shape == KJ_SHAPE_TILED)
    return complain("a Tiled map holds one level; pick into a .json file, and convert that");
  if (shape == KJ_SHAPE_LINES && wanted.title)
    return complain("JSON Lines cannot hold a --title; pick into a .json file");
  g_autoptr(kj_picker) picker = kj_picker_new(wanted.count);
  picking self = {.shape = shape, .picker = picker};
  return run_batch(call, &(level_batch){.context = &self,
                                        .writes = WRITES_CHOSEN_LEVELS,
                                        .work = consider_level,
                                        .collect = offer_level,
                                        .free_result = kj_candidate_free,
                                        .end = write_pack});
}

const command pick_command = {
    .name = "pick",
    .operands = "[FILE...]",
    .summary = "choose a varied pack from a batch, in rising difficulty",
    .description = "Prints a pack of levels that pass the filters, climb evenly in difficulty and "
                   "differ from each other. No two are alike under rotation or reflection. If too "
                   "few pass, it prints those, says which filter stopped the rest, and exits 1.",
    .options = {{pack_options, &wanted}, {filter_options, &filters}, TIMEOUT_OPTION},
    .takes = TAKES_OUTPUT | TAKES_JOBS,
    .run = run_pick};
