/* The table is filled from the end of the text backwards. Each cell that is not a dead end offers
 * its cost to the cells from which one arc reaches it, so dead ends, which most are, cost no time.
 */
#include "courtier/encoder/prospects.h"

#include <string.h>

enum { STEPS_PER_WORK = 16, SLACK = 20 };

/* The cheapest phrase of one length that fits just before the present position. */
typedef struct {
  uint16_t length, cost;
} match;

/* The matches of one list of phrases, which many arcs may share. */
typedef struct {
  int32_t position, first, count;
} match_range;

typedef struct {
  kj_prospects *table;
  const kj_task *task;
  size_t memory;
  int position;
  /* For a phrase of each length that ends at `position`. */
  kj_mark marks[KJ_MAX_PHRASE_LETTERS + 1];
  /* Indexed by a list's first phrase and the onset asked of it. */
  match_range *ranges;
  GArray *matches;
  uint64_t steps;
} filler;

static kj_prospect *row_at(filler *filling, int position) {
  kj_prospects *table = filling->table;
  if (!table->rows[position]) {
    size_t size = table->states * sizeof(kj_prospect);
    table->rows[position] = memset(g_malloc(size), 0xFF, size);
    filling->memory += size;
  }
  return table->rows[position];
}

/* Written without branches, which would be mispredicted half the time. */
static inline void lower(uint16_t *known, int ahead, int cost) {
  int offered = MIN(ahead + cost, KJ_DEAD_END - (ahead != KJ_DEAD_END));
  *known = (uint16_t)MIN(offered, *known);
}

static inline void offer(kj_prospect *cell, kj_prospect ahead, const kj_arc *arc, int cost) {
  if (!arc->is_ordinal)
    lower(&cell->cost[false], ahead.cost[false], cost);
  lower(&cell->cost[true], ahead.cost[!arc->is_ordinal], cost);
}

static const match_range *matches_of(filler *filling, const kj_arc *arc) {
  match_range *range = &filling->ranges[arc->first * KJ_ONSETS + arc->onset];
  if (range->position == filling->position)
    return range;
  *range = (match_range){filling->position, (int32_t)filling->matches->len, 0};
  const kj_task *task = filling->task;
  const kj_phrase *phrase = kj_phrase_at(task->grammar, arc->first), *end = phrase + arc->count;
  int room = filling->position - task->begin;
  for (int found = 0; phrase < end && phrase->length <= room; phrase++)
    if (phrase->length != found && kj_phrase_fits(task, phrase, filling->marks[phrase->length]) &&
        (!arc->onset || arc->onset == phrase->onset)) {
      g_array_append_vals(filling->matches, &(match){phrase->length, phrase->cost}, 1);
      range->count++;
      found = phrase->length;
    }
  filling->steps += arc->count;
  return range;
}

static void offer_through_words(filler *filling, kj_prospect ahead, const kj_arc *arc) {
  const match_range *range = matches_of(filling, arc);
  for (int i = 0; i < range->count; i++) {
    match found = g_array_index(filling->matches, match, range->first + i);
    offer(&row_at(filling, filling->position - found.length)[arc->from], ahead, arc,
          arc->cost + found.cost);
  }
  filling->steps += range->count;
}

/* With a letter in hand, an ending is given up once it costs well over its share of that one. */
static int dearest_of_interest(const kj_task *task, int position) {
  if (task->ceiling == INT32_MAX)
    return KJ_DEAD_END - 1;
  int64_t share =
      (int64_t)task->ceiling * (task->longest - position) / (task->longest - task->begin + 1);
  return (int)MIN(share + SLACK, KJ_DEAD_END - 1);
}

static void offer_row(filler *filling, kj_prospect *row, const kj_automaton *automaton) {
  for (int length = 1; length <= MIN(filling->position, KJ_MAX_PHRASE_LETTERS); length++)
    filling->marks[length] = kj_mark_from(filling->task, filling->position - length);
  g_array_set_size(filling->matches, 0);
  const kj_arc_index *entering = &automaton->entering;
  int dearest = dearest_of_interest(filling->task, filling->position);
  for (int32_t state = 0; state < automaton->states; state++) {
    kj_prospect ahead = row[state];
    if (MIN(ahead.cost[false], ahead.cost[true]) > dearest)
      continue;
    for (int32_t i = entering->begin[state]; i < entering->begin[state + 1]; i++) {
      const kj_arc *arc = &entering->arcs[i];
      if (arc->has_letters)
        offer_through_words(filling, ahead, arc);
      else if (kj_is_open(arc, filling->position))
        offer(&row[arc->from], ahead, arc, arc->cost);
    }
    filling->steps += 2 * (entering->begin[state + 1] - entering->begin[state]);
  }
  filling->steps += automaton->states / 4;
}

bool kj_prospects_fill(kj_prospects *table, const kj_task *task, const kj_automaton *automaton) {
  *table = (kj_prospects){automaton->states, g_new0(kj_prospect *, task->longest + 1),
                          task->longest + 1};
  g_autofree match_range *ranges = g_new0(match_range, task->grammar->phrases->len * KJ_ONSETS);
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(match));
  filler filling = {.table = table, .task = task, .ranges = ranges, .matches = matches};
  kj_meter_spend(task->meter, (task->longest + task->grammar->phrases->len / 16) / STEPS_PER_WORK);
  size_t memory = kj_memory_allowed(task) / 4 * 3;
  for (filling.position = task->longest; filling.position >= task->begin; filling.position--) {
    if (filling.position >= task->shortest)
      row_at(&filling, filling.position)[KJ_FINAL_STATE].cost[false] = 0;
    filling.steps = 0;
    if (table->rows[filling.position])
      offer_row(&filling, table->rows[filling.position], automaton);
    if (!kj_meter_spend(task->meter, filling.steps / STEPS_PER_WORK) || filling.memory > memory)
      return false;
  }
  return true;
}

void kj_prospects_clear(kj_prospects *table) {
  for (int position = 0; position < table->row_count; position++)
    g_free(table->rows[position]);
  g_free(table->rows);
}
