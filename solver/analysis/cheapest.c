#include "solver/analysis/cheapest.h"

#include "solver/solver.h"

kj_energy kj_tour_cost(const kj_map *map, const kj_journey *journey) {
  kj_energy cost = journey->steps[journey->length];
  for (int leg = 0; leg < journey->length; leg++)
    cost += journey->steps[leg] + kj_item_price(map->items[journey->items[leg]]);
  return cost;
}

/* A panda that must arrive with more than all the bamboo gives cannot starve on the way. Each
 * multiplier becomes bamboo that gives nothing, so that tours are journeys of the level itself. */
static kj_energy load_for_tours(kj_solver *solver, const kj_level *level) {
  kj_level plain = *level;
  kj_energy reserve = 1;
  for (kj_item *item = plain.items; item < plain.items + plain.item_count; item++) {
    if (item->kind == KJ_MULTIPLIER)
      *item = (kj_item){item->at, 0, KJ_BAMBOO};
    reserve += item->kind == KJ_BAMBOO ? item->value : 0;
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

typedef struct {
  const kj_level *level;
  kj_energy energy;
  bool has_won;
} tour_trial;

static bool try_tour(void *context, const kj_journey *tour) {
  tour_trial *trial = context;
  kj_energy energy = trial->energy;
  for (int leg = 0; leg < tour->length && energy > 0; leg++)
    energy = kj_energy_after(energy, tour->steps[leg], trial->level->items[tour->items[leg]]);
  trial->has_won = energy >= tour->steps[tour->length];
  return !trial->has_won;
}

kj_verdict kj_cheapest_wins(kj_solver *solver, const kj_level *level, kj_energy cost,
                            kj_energy energy, kj_budget budget) {
  if (!kj_items_of_kind(level, KJ_MULTIPLIER)) {
    /* No other journey arrives with so much, and this spares listing the tours that tie. */
    kj_solution win;
    kj_solver_load(solver, level, NULL);
    kj_solver_require_reserve(solver, energy - cost);
    return kj_find_win(solver, energy, budget, &win);
  }
  tour_trial trial = {level, energy, false};
  kj_energy reserve = load_for_tours(solver, level);
  kj_verdict verdict = kj_visit_journeys(solver, cost + reserve, budget, try_tour, &trial);
  return trial.has_won ? KJ_SOLVED : verdict == KJ_GAVE_UP ? KJ_GAVE_UP : KJ_UNSOLVABLE;
}
