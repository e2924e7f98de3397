#include "solver/multipliers.h"

#include <glib.h>

/* Least costs, in parts, of the multipliers left. Each list is in rising order. */
typedef struct {
  int count;
  /* Of a walk to each. */
  int32_t approach[KJ_MAX_MULTIPLIERS];
  /* The tour is bounded with every multiplier on it. Leaving one out saves at most the walk to it
   * and back from a stop that the tour must make. */
  int32_t detour[KJ_MAX_MULTIPLIERS];
} multiplier_costs;

static void insert_in_order(int32_t *values, int count, int32_t value) {
  for (; count > 0 && values[count - 1] > value; count--)
    values[count] = values[count - 1];
  values[count] = value;
}

/* A journey that uses `used` multipliers needs (tour + extra) / 2^used, and needs `survival` to
 * reach each of them with energy to double. */
typedef struct {
  int64_t extra, survival;
} usage;

static void list_usages(const multiplier_costs *costs, usage *usages) {
  int64_t approaches = 0, saved = 0, survival = INT32_MIN;
  for (int i = 0; i < costs->count; i++)
    saved += costs->detour[i];
  for (int used = 0; used < costs->count; used++) {
    usages[used] = (usage){approaches - saved, survival};
    survival = MAX(survival, (approaches + costs->approach[used] + KJ_PARTS) >> used);
    approaches = 2 * approaches + costs->approach[used];
    saved -= costs->detour[used];
  }
  usages[costs->count] = (usage){approaches, survival};
}

static int32_t need_for_tour(const multiplier_costs *costs, int32_t tour) {
  usage usages[KJ_MAX_MULTIPLIERS + 1];
  list_usages(costs, usages);
  int64_t least = INT32_MAX;
  for (int used = 0; used <= costs->count; used++) {
    int64_t need = (tour + usages[used].extra + (1 << used) - 1) >> used;
    least = MIN(least, MAX(need, usages[used].survival));
  }
  return (int32_t)least;
}

/* The inverse: the dearest tour that `energy` could pay for. */
static int32_t affordable_tour(const multiplier_costs *costs, kj_energy energy) {
  usage usages[KJ_MAX_MULTIPLIERS + 1];
  list_usages(costs, usages);
  int64_t parts = (int64_t)energy * KJ_PARTS, dearest = 0 - (int64_t)KJ_THOROUGH;
  for (int used = 0; used <= costs->count && usages[used].survival <= parts; used++)
    dearest = MAX(dearest, (parts << used) - usages[used].extra);
  return (int32_t)MIN(dearest, KJ_THOROUGH / 2);
}

static int32_t detour_to(const kj_map *map, const kj_state *state, int multiplier) {
  int nearest = map->distance[multiplier][state->goal];
  KJ_EACH_ITEM (jewel, state->left & map->jewels)
    nearest = MIN(nearest, map->distance[multiplier][jewel]);
  return 2 * nearest * KJ_PARTS;
}

/* The least cost of a walk to `multiplier`, and in `through` of those with each first item. */
static int32_t approach_to(const kj_detours *detours, const kj_state *state, int multiplier,
                           int rounds, kj_tolls *tolls, int32_t *through, uint64_t *work) {
  const kj_map *map = detours->map;
  kj_errand errand = {state->at, multiplier, .optional = state->left & map->bamboo};
  int32_t cost =
      kj_tree_bound(detours, errand, (kj_tree_effort){rounds, KJ_THOROUGH}, tolls, through, work);
  KJ_EACH_ITEM (item, state->left & ~map->bamboo)
    through[item] = cost + kj_item_price(map->items[item]) * KJ_PARTS;
  through[multiplier] = map->distance[state->at][multiplier] * KJ_PARTS;
  return cost;
}

void kj_estimate_with_multipliers(const kj_detours *detours, const kj_state *state, int rounds,
                                  bool thorough, kj_estimate *out, uint64_t *work) {
  const kj_map *map = detours->map;
  multiplier_costs costs = {0};
  int32_t approach_through[KJ_MAX_MULTIPLIERS][KJ_MAX_ITEMS];
  KJ_EACH_ITEM (multiplier, state->left & map->multipliers) {
    kj_tolls *tolls = &out->approach[kj_count(map->multipliers & (kj_only(multiplier) - 1))];
    /* These tolls change little from one state to the next. */
    int32_t approach = approach_to(detours, state, multiplier, thorough ? rounds : rounds / 2,
                                   tolls, approach_through[costs.count], work);
    insert_in_order(costs.approach, costs.count, kj_whole_units(approach));
    insert_in_order(costs.detour, costs.count++, detour_to(map, state, multiplier));
  }

  kj_errand errand = {state->at, state->goal, state->left & ~map->bamboo,
                      state->left & map->bamboo};
  int32_t reserve = state->reserve * KJ_PARTS;
  kj_tree_effort effort = {rounds, thorough ? KJ_THOROUGH
                                            : affordable_tour(&costs, state->energy) - reserve};
  int32_t tour = kj_tree_bound(detours, errand, effort, &out->tour, out->through, work);
  out->need = kj_whole_units(need_for_tour(&costs, kj_whole_units(tour) + reserve)) / KJ_PARTS;

  /* The same sum again for each first item, with the approaches that begin at it. */
  KJ_EACH_ITEM (item, state->left) {
    for (int i = 0; i < costs.count; i++)
      insert_in_order(costs.approach, i, kj_whole_units(approach_through[i][item]));
    out->through[item] = need_for_tour(&costs, kj_whole_units(out->through[item]) + reserve);
  }
}
