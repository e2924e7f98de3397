#include "solver/cheapest.h"

#include <glib.h>

#include "solver/solver.h"
#include "solver/table.h"

/* More than all the bamboo of a table gives, so that a panda who must keep it never starves. */
enum { RESERVE = 16000 };

static kj_energy price(kj_item item) {
  return item.kind == KJ_JEWEL ? item.value : item.kind == KJ_BAMBOO ? -item.value : 0;
}

kj_energy kj_tour_cost(const kj_map *map, const kj_journey *journey) {
  kj_energy cost = journey->steps[journey->length];
  for (int leg = 0; leg < journey->length; leg++)
    cost += journey->steps[leg] + price(map->items[journey->items[leg]]);
  return cost;
}

static bool has_tour(const kj_table *table, int at, kj_item_set left, kj_energy cost) {
  const kj_map *map = table->map;
  kj_energy through[KJ_MAX_ITEMS];
  if (kj_table_need(table, at, left, through) - RESERVE > cost)
    return false;
  if (!(left & map->jewels) && kj_leg_steps(map, at, KJ_TELEPORTER_STOP, left, cost) != KJ_NO_WAY)
    return true;
  KJ_EACH_ITEM (item, left) {
    int spare = cost - (through[item] - RESERVE);
    int steps = kj_leg_steps(map, at, item, left, map->distance[at][item] + spare);
    if (steps != KJ_NO_WAY &&
        has_tour(table, item, left ^ kj_only(item), cost - steps - price(map->items[item])))
      return true;
  }
  return false;
}

kj_verdict kj_cheapest_cost(kj_solver *solver, kj_budget budget G_GNUC_UNUSED, kj_energy *cost) {
  const kj_map *map = kj_solver_map(solver);
  kj_item_set items = map->reachable & ~map->multipliers;
  kj_table table = {0};
  if (kj_count(items) > KJ_TABLE_ITEMS ||
      !kj_table_fill(&table, map, items, KJ_TELEPORTER_STOP, RESERVE))
    return KJ_GAVE_UP;
  *cost = kj_table_need(&table, KJ_START_STOP, items, NULL) - RESERVE;
  while (!has_tour(&table, KJ_START_STOP, items, *cost))
    ++*cost;
  kj_table_free(&table);
  return KJ_SOLVED;
}
