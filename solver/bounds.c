#include "solver/bounds.h"

#include <glib.h>
#include <string.h>

#include "solver/TUNE.h"

static int32_t divide_up(int32_t parts, int32_t by) {
  return parts > 0 ? (parts + by - 1) / by : parts / by;
}

static int32_t round_up(int32_t parts) {
  return divide_up(parts, KJ_PARTS) * KJ_PARTS;
}

static void estimate_by_table(const kj_bounds *bounds, kj_state state, kj_estimate *out) {
  out->need = kj_table_need(&bounds->table, state.at, state.left, out->through);
  KJ_EACH_ITEM (item, state.left)
    out->through[item] *= KJ_PARTS;
}

static kj_tree_question whole_tour(const kj_map *map, kj_state state, int32_t enough, int rounds) {
  return (kj_tree_question){.from = state.at,
                            .goal = KJ_TELEPORTER_STOP,
                            .required = state.left & ~map->bamboo,
                            .optional = state.left & map->bamboo,
                            .enough = enough,
                            .rounds = rounds};
}

/* Costs in parts. */
typedef struct {
  int count;
  int32_t approach[KJ_MAX_MULTIPLIERS];
  int32_t detour[KJ_MAX_MULTIPLIERS];
} multiplier_costs;

static void insert_sorted(int32_t *values, int count, int32_t value) {
  for (; count > 0 && values[count - 1] > value; count--)
    values[count] = values[count - 1];
  values[count] = value;
}

static int32_t weigh(const multiplier_costs *costs, int32_t tour) {
  int32_t least = INT32_MAX, saved = 0;
  for (int i = 0; i < costs->count; i++)
    saved += costs->detour[i];
  /* Scaled by 2^used. */
  int64_t approaches = 0;
  int32_t survival = INT32_MIN;
  for (int used = 0;; used++) {
    int32_t need = (int32_t)((approaches + tour - saved + (1 << used) - 1) >> used);
    least = MIN(least, MAX(need, survival));
    if (used == costs->count)
      return least;
    survival = MAX(survival, (int32_t)((approaches + costs->approach[used] + KJ_PARTS) >> used));
    approaches = 2 * approaches + costs->approach[used];
    saved -= costs->detour[used];
  }
}

static int32_t affordable_tour(const multiplier_costs *costs, kj_energy energy) {
  int32_t low = -(1 << 24), high = 1 << 28;
  if (energy > 1 << 20)
    return high;
  while (low < high) {
    int32_t middle = low + (high - low + 1) / 2;
    if (weigh(costs, middle) <= energy * KJ_PARTS)
      low = middle;
    else
      high = middle - 1;
  }
  return low & -KJ_PARTS;
}

static void estimate_with_multipliers(const kj_bounds *bounds, kj_state state, kj_energy energy,
                                      int rounds, kj_estimate *out, uint64_t *work) {
  const kj_map *map = bounds->map;
  multiplier_costs costs = {0};
  int32_t through[KJ_MAX_MULTIPLIERS][KJ_MAX_ITEMS];
  KJ_EACH_ITEM (multiplier, state.left & map->multipliers) {
    kj_tree_question question = {.from = state.at,
                                 .goal = multiplier,
                                 .optional = state.left & map->bamboo,
                                 .enough = INT32_MAX,
                                 .rounds = rounds > 30 ? rounds : T(10, 6)};
    kj_tolls *tolls = &out->approach[kj_count(map->multipliers & (kj_only(multiplier) - 1))];
    int32_t cost = kj_tree_bound(&bounds->tree, question, tolls, through[costs.count], work);
    KJ_EACH_ITEM (item, state.left & ~map->bamboo)
      through[costs.count][item] =
          item == multiplier
              ? map->distance[state.at][item] * KJ_PARTS
              : cost + (kj_has(map->jewels, item) ? map->items[item].value * KJ_PARTS : 0);
    int nearest = map->distance[multiplier][KJ_TELEPORTER_STOP];
    KJ_EACH_ITEM (jewel, state.left & map->jewels)
      nearest = MIN(nearest, map->distance[multiplier][jewel]);
    insert_sorted(costs.approach, costs.count, round_up(cost));
    insert_sorted(costs.detour, costs.count++, 2 * nearest * KJ_PARTS);
  }
  int32_t tour =
      kj_tree_bound(&bounds->tree, whole_tour(map, state, affordable_tour(&costs, energy), rounds),
                    &out->tour, out->through, work);
  out->need = divide_up(weigh(&costs, round_up(tour)), KJ_PARTS);
  KJ_EACH_ITEM (item, state.left) {
    for (int k = 0; k < costs.count; k++)
      insert_sorted(costs.approach, k, round_up(through[k][item]));
    out->through[item] = weigh(&costs, round_up(out->through[item]));
  }
}

static void estimate_by_tree(const kj_bounds *bounds, kj_state state, kj_energy energy, int rounds,
                             kj_estimate *out, uint64_t *work) {
  if (state.left & bounds->map->multipliers) {
    estimate_with_multipliers(bounds, state, energy, rounds, out, work);
    return;
  }
  kj_tree_question question =
      whole_tour(bounds->map, state, MIN(energy, KJ_MAX_ENERGY * 2) * KJ_PARTS, rounds);
  out->need =
      divide_up(kj_tree_bound(&bounds->tree, question, &out->tour, out->through, work), KJ_PARTS);
}

void kj_bounds_prepare(kj_bounds *bounds, const kj_map *map, kj_state first, size_t memory,
                       kj_estimate *out, uint64_t *work) {
  bounds->map = map;
  int count = kj_count(first.left);
  bounds->tabled = count <= (first.left & map->multipliers ? KJ_TABLE_ITEMS : T(7, 13)) &&
                   kj_table_bytes(count) <= memory &&
                   kj_table_fill(&bounds->table, map, first.left, KJ_TELEPORTER_STOP, 0);
  if (bounds->tabled) {
    *work += kj_table_work(count);
    estimate_by_table(bounds, first, out);
    return;
  }
  kj_tree_prepare(&bounds->tree, map);
  *out = (kj_estimate){0};
  estimate_by_tree(bounds, first, KJ_MAX_ENERGY * 2, count * count / T(8, 8), out, work);
}

void kj_bounds_estimate(const kj_bounds *bounds, kj_state state, kj_energy energy,
                        const kj_estimate *before, kj_estimate *out, uint64_t *work) {
  if (bounds->tabled) {
    estimate_by_table(bounds, state, out);
    return;
  }
  out->tour = before->tour;
  if (state.left & bounds->map->multipliers)
    memcpy(out->approach, before->approach, sizeof out->approach);
  estimate_by_tree(bounds, state, energy, T(9, 10), out, work);
}

void kj_bounds_free(kj_bounds *bounds) {
  kj_table_free(&bounds->table);
}
