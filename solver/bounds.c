#include "solver/bounds.h"

#include <glib.h>
#include <string.h>

#include "solver/multipliers.h"

enum {
  /* Up to this many items the table costs no more than the trees of a typical search. */
  QUICK_TABLE_ITEMS = 14,
  /* Of adjusting tolls, with more for more items. */
  ROUNDS = 6,
  ITEMS_A_ROUND = 16,
  PAIRS_A_ROUND = 24,
};

static void estimate_by_table(const kj_bounds *bounds, const kj_state *state, kj_estimate *out) {
  out->need = kj_table_need(&bounds->table, state->at, state->left, out->through);
  KJ_EACH_ITEM (item, state->left)
    out->through[item] *= KJ_PARTS;
}

/* Without multipliers, energy must cover the reserve and all that the walk to the goal costs. That
 * cost is the same in either direction. */
static void estimate_by_tree(const kj_bounds *bounds, const kj_state *state, int rounds,
                             bool thorough, kj_estimate *out, uint64_t *work) {
  const kj_map *map = bounds->map;
  if (state->left & map->multipliers) {
    kj_estimate_with_multipliers(&bounds->detours, state, rounds, thorough, out, work);
    return;
  }
  kj_end other_end = out->end == KJ_FRONT ? KJ_BACK : KJ_FRONT;
  kj_errand errand = {kj_stop_at(state, out->end), kj_stop_at(state, other_end),
                      state->left & map->jewels, state->left & map->bamboo};
  kj_energy spare = MIN(state->energy - state->reserve, KJ_MAX_ENERGY);
  kj_tree_effort effort = {rounds, thorough ? KJ_THOROUGH : spare * KJ_PARTS};
  int32_t cost = kj_tree_bound(&bounds->detours, errand, effort, &out->tour, out->through, work);
  out->need = state->reserve + kj_whole_units(cost) / KJ_PARTS;
  KJ_EACH_ITEM (item, state->left)
    out->through[item] += state->reserve * KJ_PARTS;
}

static void try_table(kj_bounds *bounds, size_t memory, uint64_t *work) {
  const kj_state *first = &bounds->first;
  int count = kj_count(first->left);
  bounds->tabled =
      count <= KJ_TABLE_ITEMS && first->reserve <= KJ_TABLE_RESERVE &&
      kj_table_bytes(count) <= memory &&
      kj_table_fill(&bounds->table, bounds->map, first->left, first->goal, first->reserve);
  if (bounds->tabled) {
    *work += kj_table_work(count);
    estimate_by_table(bounds, first, &bounds->outset);
  }
}

void kj_bounds_prepare(kj_bounds *bounds, const kj_map *map, kj_state first, size_t memory,
                       uint64_t *work) {
  int count = kj_count(first.left);
  bounds->map = map;
  bounds->first = first;
  bounds->outset.end = KJ_FRONT;
  bounds->tabled = false;
  /* The table is exact about multipliers, where the trees are loose. */
  if (count <= QUICK_TABLE_ITEMS || first.left & map->multipliers)
    try_table(bounds, memory, work);
  if (bounds->tabled)
    return;
  kj_detours_find(&bounds->detours, map);
  bounds->outset = (kj_estimate){.end = KJ_FRONT};
  /* These tolls start from nothing, and the whole search inherits them. */
  estimate_by_tree(bounds, &first, ROUNDS + count * count / PAIRS_A_ROUND, true, &bounds->outset,
                   work);
}

void kj_bounds_reconsider(kj_bounds *bounds, uint64_t spent, size_t memory, uint64_t *work) {
  int count = kj_count(bounds->first.left);
  if (!bounds->tabled && count <= KJ_TABLE_ITEMS && spent > kj_table_work(count) / 2)
    try_table(bounds, memory, work);
}

bool kj_bounds_cover_back(const kj_bounds *bounds, const kj_state *state) {
  return !bounds->tabled && !(state->left & bounds->map->multipliers);
}

void kj_bounds_estimate(const kj_bounds *bounds, const kj_state *state, kj_end end,
                        const kj_estimate *before, kj_estimate *out, uint64_t *work) {
  out->end = end;
  if (bounds->tabled) {
    estimate_by_table(bounds, state, out);
    return;
  }
  out->tour = before->tour;
  if (state->left & bounds->map->multipliers)
    memcpy(out->approach, before->approach, sizeof out->approach);
  estimate_by_tree(bounds, state, ROUNDS + kj_count(state->left) / ITEMS_A_ROUND, false, out, work);
}

void kj_bounds_free(kj_bounds *bounds) {
  kj_table_free(&bounds->table);
}
