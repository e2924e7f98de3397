#include "courtier/encoder/automaton.h"

enum {
  /* How far the seed may tip the scales between two ways of saying something, and two plots. */
  FRAME_WHIM = 5,
  PLOT_WHIM = 20,
  /* For each `^` that an opening passes over before the grammar takes up the letter. */
  LATE_RESUME_COST = 60,
};

typedef struct {
  const kj_task *task;
  int32_t states;
  GArray *arcs;
  /* A set of made_state. */
  GHashTable *made;
  /* The states at each `^`, the last in the letter first. */
  GArray *resumes;
} builder;

/* A state on the way to `to`. Its purpose is a node's number, or minus a kj_onset. */
typedef struct {
  int32_t purpose, to, state;
} made_state;

static guint hash_made(const void *key) {
  const made_state *made = key;
  return (guint)kj_mix((uint64_t)made->purpose << 32 | (uint32_t)made->to);
}

static gboolean same_made(const void *left, const void *right) {
  const made_state *a = left, *b = right;
  return a->purpose == b->purpose && a->to == b->to;
}

/* Returns whether the state is new. */
static bool find_or_make(builder *making, int32_t purpose, int32_t to, int32_t *state) {
  made_state wanted = {purpose, to, making->states};
  const made_state *known = g_hash_table_lookup(making->made, &wanted);
  if (!known)
    g_hash_table_add(making->made, g_memdup2(&wanted, sizeof wanted));
  *state = known ? known->state : making->states++;
  return !known;
}

static void add_arc(builder *making, kj_arc arc) {
  g_array_append_val(making->arcs, arc);
}

static bool holds(const kj_task *task, const kj_node *node) {
  if (node->kind != KJ_NODE_IF_KEY && node->kind != KJ_NODE_IF_LETTERS)
    return true;
  int value = node->kind == KJ_NODE_IF_KEY ? task->key : task->longest;
  return value >= node->first && value < node->first + node->count;
}

static void join(builder *making, int32_t from, int32_t id, int32_t to, int cost);

/* A state from which a node leads to `to`. It is made once, so sentences share their endings. */
static int32_t state_before(builder *making, int32_t id, int32_t to) {
  int32_t state;
  if (!find_or_make(making, id, to, &state))
    return state;
  const kj_node *node = kj_node_at(making->task->grammar, id);
  if (node->kind == KJ_NODE_REPEAT) {
    add_arc(making, (kj_arc){.from = state, .to = to});
    join(making, state, node->first, state, 0);
  } else {
    join(making, state, id, to, 0);
  }
  return state;
}

static void join_sequence(builder *making, const kj_node *node, kj_arc arc) {
  const kj_grammar *grammar = making->task->grammar;
  if (!node->count) {
    add_arc(making, arc);
    return;
  }
  for (int i = 0; i < node->count; i++)
    if (!holds(making->task, kj_node_at(grammar, kj_child_of(grammar, node, i))))
      return;
  for (int i = node->count - 1; i > 0; i--)
    arc.to = state_before(making, kj_child_of(grammar, node, i), arc.to);
  join(making, arc.from, kj_child_of(grammar, node, 0), arc.to, arc.cost);
}

static void join_choice(builder *making, const kj_node *node, kj_arc arc) {
  for (int i = 0; i < node->count; i++) {
    int32_t child = kj_child_of(making->task->grammar, node, i);
    join(making, arc.from, child, arc.to, arc.cost + kj_whim(making->task, child, FRAME_WHIM));
  }
}

static void add_phrases(builder *making, const kj_node *node, kj_arc arc) {
  arc.first = node->first;
  arc.count = node->count;
  arc.has_letters = node->kind != KJ_NODE_SIGN;
  if (node->kind == KJ_NODE_BY_ONSET) {
    arc.count = 1;
    arc.next_onset = KJ_CONSONANT;
    add_arc(making, arc);
    arc.first++;
    arc.next_onset = KJ_VOWEL;
  }
  add_arc(making, arc);
}

/* Adds the arcs, and any states between, by which node `id` leads from one state to another. */
static void join(builder *making, int32_t from, int32_t id, int32_t to, int cost) {
  const kj_task *task = making->task;
  const kj_node *node = kj_node_at(task->grammar, id);
  kj_arc arc = {.from = from, .to = to, .cost = cost + node->cost};
  /* The parser's limits bound one plot, so it is enough that the next step heeds the meter. */
  kj_meter_spend(task->meter, 1);
  switch (node->kind) {
  case KJ_NODE_ORDINAL:
    arc.is_ordinal = true;
    add_phrases(making, kj_node_at(task->grammar, task->grammar->ordinals[task->key]), arc);
    break;
  case KJ_NODE_WORDS:
  case KJ_NODE_SIGN:
  case KJ_NODE_BY_ONSET:
    add_phrases(making, node, arc);
    break;
  case KJ_NODE_SEQUENCE:
    join_sequence(making, node, arc);
    break;
  case KJ_NODE_CHOICE:
    join_choice(making, node, arc);
    break;
  case KJ_NODE_REPEAT:
    arc.to = state_before(making, id, to);
    add_arc(making, arc);
    break;
  case KJ_NODE_RULE:
    join(making, from, node->first, to, arc.cost);
    break;
  case KJ_NODE_RESUME:
    g_array_append_val(making->resumes, to);
    add_arc(making, arc);
    break;
  case KJ_NODE_IF_AT:
    arc.first_position = (uint16_t)node->first;
    arc.positions = (uint16_t)node->count;
    add_arc(making, arc);
    break;
  case KJ_NODE_IF_KEY:
  case KJ_NODE_IF_LETTERS:
    if (holds(task, node))
      add_arc(making, arc);
    break;
  }
}

/* The start of a letter that has an opening already. */
static int32_t state_after_opening(builder *making, int32_t start) {
  if (!making->resumes->len)
    g_array_append_val(making->resumes, start);
  int32_t state = making->states++, count = (int32_t)making->resumes->len;
  for (int i = 0; i < count; i++)
    add_arc(making, (kj_arc){.from = state,
                             .to = g_array_index(making->resumes, int32_t, i),
                             .cost = (count - 1 - i) * LATE_RESUME_COST});
  int32_t bridge = making->task->bridge;
  return bridge == KJ_NO_NODE ? state : state_before(making, bridge, state);
}

static kj_arc_index index_arcs(const builder *making, bool by_target) {
  const kj_arc *arcs = (const kj_arc *)making->arcs->data;
  kj_arc_index index = {g_new0(kj_arc, making->arcs->len), g_new0(int32_t, making->states + 2)};
  for (guint i = 0; i < making->arcs->len; i++)
    index.begin[(by_target ? arcs[i].to : arcs[i].from) + 2]++;
  for (int32_t state = 2; state < making->states + 2; state++)
    index.begin[state] += index.begin[state - 1];
  for (guint i = 0; i < making->arcs->len; i++)
    index.arcs[index.begin[(by_target ? arcs[i].to : arcs[i].from) + 1]++] = arcs[i];
  return index;
}

static void clear_index(kj_arc_index *index) {
  g_free(index->arcs);
  g_free(index->begin);
}

/* Points each arc that writes "a" at a copy of its target from which only a consonant can follow,
 * and likewise for "an". The search then need not remember what came before. */
static void settle_onsets(builder *making) {
  kj_arc_index leaving = index_arcs(making, false);
  for (guint i = 0; i < making->arcs->len; i++) {
    kj_arc arc = g_array_index(making->arcs, kj_arc, i);
    if (arc.next_onset == KJ_ANY_ONSET)
      continue;
    int32_t copy;
    bool is_new = find_or_make(making, -arc.next_onset, arc.to, &copy);
    g_array_index(making->arcs, kj_arc, i).to = copy;
    for (int32_t j = leaving.begin[arc.to]; is_new && j < leaving.begin[arc.to + 1]; j++) {
      kj_arc next = leaving.arcs[j];
      next.from = copy;
      *(next.has_letters ? &next.onset : &next.next_onset) = arc.next_onset;
      add_arc(making, next);
    }
  }
  clear_index(&leaving);
}

/* Renumbers the states so that arcs without letters lead downwards, which is possible since every
 * loop holds a letter. Returns the new number of `start`. */
static int32_t sort_states(builder *making, int32_t start) {
  kj_arc *arcs = (kj_arc *)making->arcs->data;
  g_autofree int32_t *waiting = g_new0(int32_t, making->states);
  g_autofree int32_t *order = g_new(int32_t, making->states);
  g_autofree int32_t *number = g_new0(int32_t, making->states);
  for (guint i = 0; i < making->arcs->len; i++)
    waiting[arcs[i].from] += !arcs[i].has_letters;
  int32_t sorted = 0;
  for (int32_t state = 0; state < making->states; state++)
    if (!waiting[state])
      order[sorted++] = state;
  kj_arc_index entering = index_arcs(making, true);
  for (int32_t i = 0; i < sorted; i++) {
    number[order[i]] = i;
    for (int32_t j = entering.begin[order[i]]; j < entering.begin[order[i] + 1]; j++)
      if (!entering.arcs[j].has_letters && !--waiting[entering.arcs[j].from])
        order[sorted++] = entering.arcs[j].from;
  }
  clear_index(&entering);
  for (guint i = 0; i < making->arcs->len; i++) {
    arcs[i].from = number[arcs[i].from];
    arcs[i].to = number[arcs[i].to];
  }
  return number[start];
}

void kj_automaton_build(kj_automaton *automaton, const kj_task *task, int32_t plot) {
  g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(kj_arc));
  g_autoptr(GArray) resumes = g_array_new(FALSE, FALSE, sizeof(int32_t));
  g_autoptr(GHashTable) made = g_hash_table_new_full(hash_made, same_made, g_free, NULL);
  builder making = {task, KJ_FINAL_STATE + 1, arcs, made, resumes};
  int32_t start = state_before(&making, plot, KJ_FINAL_STATE);
  if (task->resumes)
    start = state_after_opening(&making, start);
  add_arc(&making,
          (kj_arc){.from = making.states, .to = start, .cost = kj_whim(task, plot, PLOT_WHIM)});
  start = making.states++;
  settle_onsets(&making);
  automaton->start = sort_states(&making, start);
  automaton->states = making.states;
  automaton->arcs = (int32_t)arcs->len;
  automaton->leaving = index_arcs(&making, false);
  automaton->entering = index_arcs(&making, true);
}

void kj_automaton_clear(kj_automaton *automaton) {
  clear_index(&automaton->leaving);
  clear_index(&automaton->entering);
}
