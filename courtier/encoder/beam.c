#include "courtier/encoder/beam.h"

enum {
  /* Drafts kept at each position, and how far behind the best one a draft may fall. */
  WIDTH = 10,
  MARGIN = 100,
  WORD_WHIM = 3,
  /* At small keys few phrases fit, and it takes more to keep the cheapest from always winning. */
  SMALL_KEY = 5,
  SMALL_KEY_WORD_WHIM = 12,
  /* How many phrases back a draft remembers. */
  MEMORY = 1200,
  STEPS_PER_WORK = 8,
  NO_STEP = -1,
  /* Costs stop here, well short of overflow. */
  MAX_COST = 1 << 30,
};

/* One phrase of a draft. Drafts share the steps that they begin with. */
typedef struct {
  int32_t previous, phrase, arc, position;
} step;

typedef struct {
  int32_t state, last_step;
  /* What it has cost so far, and that with the table's cost to finish. */
  int32_t cost, outlook;
  /* What tags have added since its last word. The cutoff overlooks it, or all drafts might die. */
  int32_t grace;
  bool needs_ordinal;
} draft;

/* The drafts at one position, best first. */
typedef struct {
  int count;
  draft drafts[WIDTH];
} shelf;

/* When the draft in hand last used something. Entries of an earlier round are stale. */
typedef struct {
  int32_t round, value;
} note;

typedef struct {
  const kj_task *task;
  const kj_automaton *automaton;
  const kj_prospects *table;
  shelf *shelves;
  GArray *steps;
  draft best;

  /* About the draft in hand. */
  int position;
  int32_t round, cutoff;
  note *stems, *arcs, *states;
  GArray *pending;
  uint64_t effort;
} beam;

/* The price of using a stem again after `distance` letters. */
static int echo_cost(kj_stem_kind kind, int distance) {
  switch (kind) {
  case KJ_STEM_TAG:
    return distance < 600 ? 160 : 70;
  case KJ_STEM_COMMON:
    return distance < 12 ? 6 : distance < 40 ? 3 : 0;
  default:
    return distance < 60 ? 50 : distance < 250 ? 30 : distance < 800 ? 14 : 5;
  }
}

static void recall(beam *search, int32_t last_step) {
  const kj_grammar *grammar = search->task->grammar;
  int32_t round = ++search->round;
  for (int back = 0; last_step != NO_STEP && back < MEMORY; back++, search->effort++) {
    step taken = g_array_index(search->steps, step, last_step);
    const kj_phrase *phrase = kj_phrase_at(grammar, taken.phrase);
    for (int i = 0; i < phrase->stem_count; i++) {
      note *stem = &search->stems[kj_stem_of(grammar, phrase, i)];
      if (stem->round != round)
        *stem = (note){round, taken.position};
    }
    if (search->arcs[taken.arc].round != round)
      search->arcs[taken.arc] = (note){round, taken.position};
    last_step = taken.previous;
  }
}

static int repetition_cost(const beam *search, int32_t arc, const kj_phrase *phrase) {
  const kj_grammar *grammar = search->task->grammar;
  int cost = 0;
  for (int i = 0; i < phrase->stem_count; i++) {
    uint16_t stem = kj_stem_of(grammar, phrase, i);
    if (search->stems[stem].round == search->round)
      cost += echo_cost(grammar->stem_kinds[stem], search->position - search->stems[stem].value);
  }
  /* The same arc again is the same shape of sentence again, even with other words. */
  if (phrase->length && search->arcs[arc].round == search->round)
    cost += search->position - search->arcs[arc].value < 100 ? 8 : 4;
  return cost;
}

static int32_t add_step(beam *search, int32_t previous, int32_t phrase, int32_t arc) {
  g_array_append_vals(search->steps, &(step){previous, phrase, arc, search->position}, 1);
  return (int32_t)search->steps->len - 1;
}

/* The draft that `candidate` would displace from a shelf: the worse of two in the same state, so
 * that one state cannot fill it, or else the last. It may be the empty place past the end. */
static int rival_on(const shelf *place, const draft *candidate) {
  for (int i = 0, alike = 0; i < place->count; i++)
    if (place->drafts[i].state == candidate->state && ++alike == 2)
      return i;
  return MIN(place->count, WIDTH - 1);
}

/* Returns where it was put, or NULL if it is not good enough. */
static draft *shelve(shelf *place, draft candidate) {
  int at = rival_on(place, &candidate);
  if (at < place->count && place->drafts[at].outlook <= candidate.outlook)
    return NULL;
  place->count = MAX(place->count, at + 1);
  for (; at > 0 && place->drafts[at - 1].outlook > candidate.outlook; at--)
    place->drafts[at] = place->drafts[at - 1];
  place->drafts[at] = candidate;
  return &place->drafts[at];
}

/* Moves `next` along an arc and `length` letters on. False if that is hopeless. */
static bool advance(const beam *search, draft *next, const kj_arc *arc, int length) {
  next->state = arc->to;
  next->cost = MIN(next->cost + arc->cost, MAX_COST);
  next->needs_ordinal &= !arc->is_ordinal;
  int ahead =
      kj_cost_to_finish(search->table, search->position + length, arc->to, next->needs_ordinal);
  next->outlook = next->cost + ahead;
  return ahead != KJ_DEAD_END;
}

static void charge(draft *next, int cost) {
  next->cost += cost;
  next->outlook += cost;
}

static void write_words(beam *search, draft from, int32_t arc_id) {
  const kj_task *task = search->task;
  const kj_arc *arc = &search->automaton->leaving.arcs[arc_id];
  kj_mark mark = kj_mark_from(task, search->position);
  int whim = task->key <= SMALL_KEY ? SMALL_KEY_WORD_WHIM : WORD_WHIM;
  int length = 0;
  draft moved = from;
  bool is_hopeful = false;
  for (int32_t id = arc->first; id < arc->first + arc->count; id++, search->effort++) {
    const kj_phrase *phrase = kj_phrase_at(task->grammar, id);
    if (phrase->length != length) {
      moved = from;
      is_hopeful = advance(search, &moved, arc, length = phrase->length);
    }
    if (!is_hopeful || moved.outlook - moved.grace + phrase->cost > search->cutoff ||
        !kj_phrase_fits(task, phrase, mark) || (arc->onset && arc->onset != phrase->onset))
      continue;
    draft next = moved;
    charge(&next, phrase->cost + repetition_cost(search, arc_id, phrase) +
                      kj_whim(task, ~(uint64_t)id, whim));
    draft *kept = shelve(&search->shelves[search->position + length], next);
    if (kept)
      kept->last_step = add_step(search, from.last_step, id, arc_id);
    search->effort += 4;
  }
}

static void write_sign(beam *search, draft next, int32_t arc_id) {
  const kj_arc *arc = &search->automaton->leaving.arcs[arc_id];
  if (!kj_is_open(arc, search->position) || !advance(search, &next, arc, 0) ||
      next.outlook - next.grace > search->cutoff)
    return;
  if (arc->count) {
    int cost = repetition_cost(search, arc_id, kj_phrase_at(search->task->grammar, arc->first));
    charge(&next, cost);
    next.grace += cost;
  }
  note *seen = &search->states[arc->to];
  if (seen->round == search->round && seen->value <= next.cost)
    return;
  *seen = (note){search->round, next.cost};
  if (arc->count)
    next.last_step = add_step(search, next.last_step, arc->first, arc_id);
  g_array_append_val(search->pending, next);
}

/* Hands the effort so far to the meter. Returns whether the search may go on. */
static bool may_go_on(beam *search) {
  uint64_t work = search->effort / STEPS_PER_WORK;
  search->effort %= STEPS_PER_WORK;
  return kj_meter_spend(search->task->meter, work) &&
         search->steps->len * sizeof(step) <= kj_memory_allowed(search->task) / 4;
}

/* Follows arcs without letters as far as they go, and shelves each phrase that can come next.
 * False if the budget ran out. */
static bool extend(beam *search, draft start) {
  const kj_arc_index *leaving = &search->automaton->leaving;
  recall(search, start.last_step);
  start.grace = 0;
  g_array_append_val(search->pending, start);
  while (search->pending->len) {
    draft here = g_array_index(search->pending, draft, search->pending->len - 1);
    g_array_set_size(search->pending, search->pending->len - 1);
    if (here.state == KJ_FINAL_STATE && here.cost < search->best.cost)
      search->best = here;
    for (int32_t i = leaving->begin[here.state]; i < leaving->begin[here.state + 1]; i++) {
      if (!leaving->arcs[i].has_letters)
        write_sign(search, here, i);
      else if (here.needs_ordinal || !leaving->arcs[i].is_ordinal)
        write_words(search, here, i);
      search->effort += 2;
      if (!may_go_on(search))
        return false;
    }
  }
  return true;
}

/* The best outlook of the drafts that are still to be extended. */
static int32_t best_outlook(const beam *search) {
  int32_t best = MAX_COST + KJ_DEAD_END;
  int last = MIN(search->position + KJ_MAX_PHRASE_LETTERS, search->task->longest);
  for (int position = search->position; position <= last; position++)
    if (search->shelves[position].count)
      best = MIN(best, search->shelves[position].drafts[0].outlook);
  return best;
}

static bool extend_shelf(beam *search) {
  const shelf *place = &search->shelves[search->position];
  int32_t cutoff = MIN(best_outlook(search) + MARGIN, search->task->ceiling);
  for (int i = 0; i < place->count && place->drafts[i].outlook <= cutoff; i++) {
    draft next = place->drafts[i];
    /* Where the table's costs have run off its scale, it cannot say what to cut. */
    search->cutoff = next.outlook - next.cost >= KJ_DEAD_END - 1 ? INT32_MAX : cutoff;
    if (!extend(search, next))
      return false;
  }
  return true;
}

static GPtrArray *phrases_of(const beam *search, int32_t last_step) {
  guint count = 0;
  for (int32_t at = last_step; at != NO_STEP; at = g_array_index(search->steps, step, at).previous)
    count++;
  GPtrArray *texts = g_ptr_array_new();
  g_ptr_array_set_size(texts, (int)count);
  for (int32_t at = last_step; count;) {
    step taken = g_array_index(search->steps, step, at);
    texts->pdata[--count] = (char *)kj_phrase_at(search->task->grammar, taken.phrase)->text;
    at = taken.previous;
  }
  return texts;
}

GPtrArray *kj_choose_phrases(const kj_task *task, const kj_automaton *automaton,
                             const kj_prospects *table, int *cost) {
  g_autofree shelf *shelves = g_new0(shelf, task->longest + 1);
  g_autofree note *notes = g_new0(note, KJ_STEM_SLOTS + automaton->arcs + automaton->states);
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(step));
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(draft));
  beam search = {task,
                 automaton,
                 table,
                 shelves,
                 steps,
                 .best = {.last_step = NO_STEP, .cost = INT32_MAX},
                 .stems = notes,
                 .arcs = notes + KJ_STEM_SLOTS,
                 .states = notes + KJ_STEM_SLOTS + automaton->arcs,
                 .pending = pending};
  shelve(&shelves[task->begin],
         (draft){.state = automaton->start,
                 .last_step = NO_STEP,
                 .outlook =
                     kj_cost_to_finish(table, task->begin, automaton->start, task->needs_ordinal),
                 .needs_ordinal = task->needs_ordinal});
  for (search.position = task->begin; search.position <= task->longest; search.position++)
    if (!extend_shelf(&search))
      return NULL;
  *cost = search.best.cost;
  return phrases_of(&search, search.best.last_step);
}
