#include "solver/cheapest.h"

#include "solver/solver.h"

kj_energy kj_tour_cost(const kj_map *map, const kj_journey *journey) {
  kj_energy cost = journey->steps[journey->length];
  for (int leg = 0; leg < journey->length; leg++)
    cost += journey->steps[leg] + kj_item_price(map->items[journey->items[leg]]);
  return cost;
}

/* A panda that must arrive with more than all the bamboo gives cannot starve on the way. */
static kj_energy load_for_tours(kj_solver *solver, const kj_level *level) {
  kj_level plain = *level;
  kj_energy reserve = 1;
  plain.item_count = 0;
  for (int i = 0; i < level->item_count; i++) {
    kj_item item = level->items[i];
    if (item.kind != KJ_MULTIPLIER)
      plain.items[plain.item_count++] = item;
    reserve += item.kind == KJ_BAMBOO ? item.value : 0;
  }
  kj_solver_load(solver, &plain, NULL);
  kj_solver_require_reserve(solver, reserve);
  return reserve;
}

kj_verdict kj_cheapest_cost(kj_solver *solver, const kj_level *level, kj_budget budget,
                            kj_energy *cost) {
  kj_energy reserve = load_for_tours(solver, level);
  kj_solution tour;
  kj_verdict verdict = kj_least_energy(solver, budget, &tour);
  *cost = tour.upper_bound - reserve;
  return verdict;
}
