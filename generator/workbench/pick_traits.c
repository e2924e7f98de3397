#include "generator/workbench/pick_traits.h"

#include <glib.h>

#include "levels/symmetry.h"
#include "solver/analysis/difficulty.h"
#include "solver/journey.h"
#include "solver/solver.h"
#include "support/budget.h"
#include "support/random.h"

static uint64_t shape_of(const char *moves) {
  uint64_t least = UINT64_MAX;
  for (int symmetry = 0; symmetry < KJ_SYMMETRIES; symmetry++) {
    uint64_t hash = 0;
    for (const char *move = moves; *move; move++)
      if (move[0] != move[1])
        hash = kj_mix(hash + kj_transformed_move(*move, symmetry));
    least = MIN(least, hash);
  }
  return least;
}

static uint64_t order_of(const kj_level *level, const kj_journey *journey) {
  uint64_t hash = 0;
  for (int leg = 0; leg < journey->length; leg++)
    hash = kj_mix(hash + 1 + level->items[journey->items[leg]].kind);
  return hash;
}

static kj_traits traits_of_solution(const kj_map *map, const kj_level *level,
                                    const kj_solution *solution) {
  kj_forks forks;
  kj_follow(map, &solution->journey, solution->upper_bound, forks);
  kj_route route = kj_review_route(map, &solution->journey, forks);
  return (kj_traits){.least_energy = solution->upper_bound,
                     .items = level->item_count,
                     .moves = kj_journey_steps(&solution->journey),
                     .turns = kj_turns(solution->moves),
                     .far_legs = route.far_legs,
                     .close_calls = kj_count(route.close_calls),
                     .decoys = kj_count(route.decoys),
                     .board = kj_fingerprint(level),
                     .shape = shape_of(solution->moves),
                     .order = order_of(level, &solution->journey),
                     .way_home = map->distance[KJ_START_STOP][KJ_TELEPORTER_STOP],
                     .walls = kj_count_blocked(level) + kj_count_barriers(level)};
}

kj_verdict kj_find_traits(kj_solver *solver, const kj_level *level, kj_budget budget,
                          kj_traits *out) {
  kj_meter meter = kj_meter_start(budget);
  kj_solution solution;
  kj_verdict verdict = kj_solve(solver, level, budget, &solution);
  if (verdict != KJ_SOLVED)
    return verdict;
  *out = traits_of_solution(kj_solver_map(solver), level, &solution);
  kj_energy energy = level->energy ? level->energy : solution.upper_bound;
  kj_verdict nearest = kj_nearest_first(solver, energy, kj_meter_remaining(&meter));
  if (nearest == KJ_GAVE_UP)
    return nearest;
  kj_rating rating;
  verdict = kj_rate(solver, level, energy, kj_meter_remaining(&meter), &rating);
  out->nearest_first_wins = nearest == KJ_SOLVED;
  out->journeys = rating.journeys;
  out->difficulty = rating.difficulty;
  return verdict;
}

/* No one difference counts for more than this, so that an oddity in one respect does not outweigh
 * being different in several. */
enum { LARGEST_DIFFERENCE = 12 };

static int difference(int a, int b, int weight) {
  return MIN(ABS(a - b) * weight, LARGEST_DIFFERENCE);
}

int kj_contrast(const kj_traits *a, const kj_traits *b) {
  return difference(a->least_energy, b->least_energy, 1) + difference(a->items, b->items, 4) +
         difference(a->moves, b->moves, 1) + difference(a->turns, b->turns, 2) +
         difference(a->far_legs, b->far_legs, 4) + difference(a->close_calls, b->close_calls, 4) +
         difference(a->decoys, b->decoys, 6) + difference(a->way_home, b->way_home, 2) +
         difference(a->walls, b->walls, 1);
}
