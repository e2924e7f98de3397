#include "generator/aim.h"

#include <glib.h>

#include "solver/analysis/cheapest.h"
#include "solver/analysis/difficulty.h"
#include "solver/journey.h"
#include "solver/solver.h"

/* What falling short by one costs. These weights steer the search; they decide nothing about which
 * levels are good enough. */
enum {
  PER_ENERGY = 50,
  PER_MOVE = 50,
  PER_FAR_LEG = 100,
  PER_SPARE_ITEM = 100,
  PER_CLOSE_CALL = 150,
  PER_IDEA = 200,
  PER_STEP_FROM_DECOY = 400,
  /* More than a unique level misses by, in all but far-fetched requests. */
  NOT_UNIQUE = 1 << 24,
  /* Past this many journeys, counting on costs more than it guides. */
  JOURNEYS_COUNTED = 12,
};

static void add(kj_miss *miss, kj_aim aim, int shortfall, int weight) {
  enum { FAR_ENOUGH = 10000 };
  int by = CLAMP(shortfall, 0, FAR_ENOUGH) * weight;
  miss->total += by;
  if (by > miss->worst_by) {
    miss->worst = aim;
    miss->worst_by = by;
  }
}

static int outside(int value, const int *range) {
  return MAX(range[0] - value, value - range[1]);
}

/* Whether a multiplier is taken late, having been the nearer choice when it would have given less.
 */
static bool saves_a_multiplier(const kj_map *map, const kj_journey *journey, const kj_forks forks) {
  for (int leg = 0; leg < journey->length; leg++) {
    int item = journey->items[leg];
    for (int earlier = 0; kj_has(map->multipliers, item) && earlier < leg; earlier++) {
      const kj_fork *fork = &forks[earlier];
      if (kj_has(fork->choices, item) && fork->steps[item] < journey->steps[earlier] &&
          2 * (fork->energy - fork->steps[item]) < forks[leg + 1].energy)
        return true;
    }
  }
  return false;
}

/* How many steps nearer, or how much richer, some uneaten bamboo would have to be to be a decoy. */
static int distance_from_decoy(const kj_map *map, const kj_journey *journey, const kj_forks forks) {
  enum { FARTHEST = 5 };
  int least = FARTHEST;
  KJ_EACH_ITEM (bamboo, forks[journey->length].left & map->bamboo)
    for (int leg = 0; leg <= journey->length; leg++) {
      int steps = map->distance[forks[leg].at][bamboo];
      int too_far = steps - MIN(journey->steps[leg] + 1, forks[leg].energy);
      int too_poor = steps + 1 - map->items[bamboo].value;
      least = MIN(least, 1 + MAX(too_far, 0) + MAX(too_poor, 0));
    }
  return least;
}

static void measure_forks(const kj_plan *plan, const kj_map *map, const kj_journey *journey,
                          const kj_forks forks, kj_miss *miss) {
  const kj_tier_aims *aims = &plan->aims;
  const kj_recipe *recipe = &plan->recipe;
  kj_route route = kj_review_route(map, journey, forks);
  kj_item_set untouched = forks[journey->length].left;
  add(miss, KJ_AIM_TRICK, aims->far_legs - route.far_legs, PER_FAR_LEG);
  if (aims->has_decoy && !route.decoys)
    add(miss, KJ_AIM_TRAPS, distance_from_decoy(map, journey, forks), PER_STEP_FROM_DECOY);
  if (aims->is_lean)
    add(miss, KJ_AIM_TRAPS, kj_count(untouched ^ route.decoys) - recipe->bamboo / 7,
        PER_SPARE_ITEM);
  if (recipe->ringed_bamboo)
    add(miss, KJ_AIM_RING, kj_has(untouched, KJ_RINGED_ITEM), PER_IDEA);
  if (recipe->timed_multiplier)
    add(miss, KJ_AIM_TIMING, !saves_a_multiplier(map, journey, forks), PER_IDEA);
}

/* What follows from the journey's energy alone. */
static kj_miss measure_energy(const kj_plan *plan, const kj_map *map, const kj_solution *solution) {
  const kj_recipe *recipe = &plan->recipe;
  const kj_journey *journey = &solution->journey;
  kj_route route = kj_review_energy(map, journey, solution->upper_bound);
  kj_miss miss = {0};
  add(&miss, KJ_AIM_ENERGY, outside(solution->upper_bound, recipe->energy), PER_ENERGY);
  add(&miss, KJ_AIM_MOVES, outside(kj_journey_steps(journey), recipe->moves), PER_MOVE);
  add(&miss, KJ_AIM_TURNS, outside(kj_turns(solution->moves), recipe->turns), PER_MOVE);
  add(&miss, KJ_AIM_TRAPS, plan->aims.close_calls - kj_count(route.close_calls), PER_CLOSE_CALL);
  /* A multiplier whose gift is still unspent at the end was not needed. */
  if (plan->aims.has_trick || recipe->timed_multiplier)
    add(&miss, KJ_AIM_TRICK, route.energy_left - 1, PER_ENERGY);
  return miss;
}

static kj_budget budget_left(const kj_meter *meter) {
  kj_budget budget = kj_meter_remaining(meter);
  budget.work = budget.work > meter->work ? budget.work - meter->work : 1;
  return budget;
}

/* While a tour has energy over, journeys are too many for their count to show the way. */
static bool measure_glut(kj_solver *solver, const kj_level *level, kj_energy least,
                         kj_budget budget, kj_miss *miss) {
  kj_energy cheapest;
  if (kj_cheapest_cost(solver, level, budget, &cheapest) != KJ_SOLVED)
    return false;
  add(miss, KJ_AIM_UNIQUE, least - cheapest, PER_ENERGY);
  return true;
}

/* Cheap tests come first. False if the solver gave up. */
static bool measure(kj_solver *solver, const kj_plan *plan, kj_draft *draft, int bearable,
                    kj_budget budget, kj_miss *miss) {
  const kj_map *map = kj_solver_map(solver);
  const kj_journey *journey = &draft->journey;
  kj_solution solution;
  if (kj_solve(solver, &draft->level, budget, &solution) != KJ_SOLVED)
    return false;
  draft->journey = solution.journey;
  *miss = measure_energy(plan, map, &solution);
  /* It does not matter which of several journeys that was, if having several is unbearable too. */
  bool must_be_unique = bearable < NOT_UNIQUE;
  if (miss->total > bearable && must_be_unique)
    return true;
  int journeys, limit = must_be_unique ? 2 : JOURNEYS_COUNTED;
  if (kj_count_journeys(solver, solution.upper_bound, limit, budget, &journeys) != KJ_SOLVED)
    return false;
  if (journeys > 1) {
    *miss = (kj_miss){0};
    add(miss, KJ_AIM_UNIQUE, 1, NOT_UNIQUE + journeys * KJ_BIT);
    add(miss, KJ_AIM_ENERGY, outside(solution.upper_bound, plan->recipe.energy), PER_ENERGY);
    return !plan->aims.has_glut ||
           measure_glut(solver, &draft->level, solution.upper_bound, budget, miss);
  }
  kj_forks forks;
  kj_follow(map, journey, solution.upper_bound, forks);
  measure_forks(plan, map, journey, forks, miss);
  if (miss->total <= bearable && plan->recipe.difficulty) {
    int difficulty = kj_journey_difficulty(map, journey, forks);
    add(miss, KJ_AIM_HARDER, plan->aims.difficulty[0] - difficulty, 1);
    add(miss, KJ_AIM_EASIER, difficulty - plan->aims.difficulty[1], 1);
  }
  if (miss->total > bearable || !plan->aims.has_trick)
    return true;
  kj_energy cheapest, cost = kj_tour_cost(map, journey);
  if (kj_cheapest_cost(solver, &draft->level, budget, &cheapest) != KJ_SOLVED)
    return false;
  add(miss, KJ_AIM_TRICK, cost <= cheapest, PER_IDEA);
  return true;
}

kj_miss kj_measure(kj_solver *solver, const kj_plan *plan, kj_draft *draft, int bearable,
                   kj_meter *meter) {
  kj_miss miss = {0};
  uint64_t before = kj_solver_work(solver);
  bool measured = measure(solver, plan, draft, bearable, budget_left(meter), &miss);
  kj_meter_spend(meter, kj_solver_work(solver) - before);
  meter->spent |= !measured;
  return miss;
}

const char *kj_aim_advice(kj_aim aim) {
  static const char *const advice[KJ_AIMS] = {
      [KJ_NO_AIM] = "the solver could finish: lower --jewels, --bamboo or --multipliers",
      [KJ_AIM_WALLS] = "had room for the barriers: lower --barriers or --blocked, or raise --size",
      [KJ_AIM_MAZE] = "was a maze with loops and dead ends: raise --size, lower --blocked, or "
                      "leave out --barriers",
      [KJ_AIM_AWAY] = "had a jewel far from the teleporter, for --forced-away: raise --size",
      [KJ_AIM_RING] = "had bamboo in a ring that must be eaten, for --ringed-bamboo: raise --size "
                      "or --gain",
      [KJ_AIM_UNIQUE] =
          "had only one winning journey: lower --gain or --bamboo, raise --cost or --size, or "
          "use --raw",
      [KJ_AIM_ENERGY] = "needed an energy in range: widen --energy, or change --cost and --gain",
      [KJ_AIM_MOVES] = "took that many moves: widen --moves, or change --size and --jewels",
      [KJ_AIM_TURNS] = "took that many turns: widen --turns, or change --size and --jewels",
      [KJ_AIM_TIMING] = "made a multiplier wait, for --timed-multiplier: raise --bamboo or --gain",
      [KJ_AIM_HARDER] = "was hard enough: lower --difficulty, or raise --jewels, --bamboo and "
                        "--size",
      [KJ_AIM_EASIER] = "was easy enough: raise --difficulty, or lower --jewels and --bamboo",
      [KJ_AIM_TRICK] = "defeated the obvious routes: raise --size, --bamboo or --gain, or use "
                       "--difficulty easy or --raw",
      [KJ_AIM_TRAPS] = "had the tier's close calls and decoys: lower --difficulty, or change "
                       "--bamboo, --gain and --size",
  };
  return advice[aim];
}
