#include "solver/analysis/analysis.h"

#include <string.h>

#include "levels/level.h"
#include "levels/pictures/scene.h"
#include "solver/analysis/cheapest.h"
#include "solver/analysis/difficulty.h"
#include "solver/analysis/trick.h"
#include "solver/solver.h"

static bool weigh_cheapest_tour(kj_solver *solver, const kj_level *level, const kj_meter *meter,
                                kj_analysis *out) {
  kj_energy least = out->solution.upper_bound, cost;
  if (kj_cheapest_cost(solver, level, kj_meter_remaining(meter), &cost) != KJ_SOLVED)
    return false;
  kj_verdict wins = kj_cheapest_wins(solver, level, cost, least, kj_meter_remaining(meter));
  out->cheapest_tour_wins = wins == KJ_SOLVED;
  out->detour = least - MAX(cost, 1);
  return wins != KJ_GAVE_UP;
}

static kj_energy own_energy(const kj_level *level, const kj_analysis *analysis) {
  return level->energy ? level->energy : analysis->solution.upper_bound;
}

/* The solution does without the item, so its removal can only lower the least energy. */
static bool test_idle(kj_solver *solver, const kj_level *level, int item, const kj_meter *meter,
                      kj_analysis *out) {
  kj_position without = kj_start(level, 0);
  without.collected = kj_only(item);
  kj_solver_load(solver, level, &without);
  int journeys = 0, cheaper = 0;
  kj_energy less = out->solution.upper_bound - 1;
  if (kj_count_journeys(solver, own_energy(level, out), MIN(out->journeys + 1, KJ_MOST_JOURNEYS),
                        kj_meter_remaining(meter), &journeys) == KJ_GAVE_UP ||
      (less > 0 &&
       kj_count_journeys(solver, less, 1, kj_meter_remaining(meter), &cheaper) == KJ_GAVE_UP))
    return false;
  if (journeys == out->journeys && !cheaper)
    out->idle |= kj_only(item);
  return true;
}

static bool find_idle(kj_solver *solver, const kj_level *level, const kj_meter *meter,
                      kj_analysis *out) {
  const kj_journey *journey = &out->solution.journey;
  kj_item_set used = out->route.decoys;
  for (int leg = 0; leg < journey->length; leg++)
    used |= kj_only(journey->items[leg]);
  for (int item = 0; item < level->item_count; item++)
    if (!kj_has(used, item) && !test_idle(solver, level, item, meter, out))
      return false;
  return true;
}

static bool rate_with_own_energy(kj_solver *solver, const kj_level *level, const kj_meter *meter,
                                 kj_analysis *out) {
  kj_energy energy = own_energy(level, out), enough = MAX(energy, out->solution.upper_bound);
  kj_rating rating;
  kj_verdict nearest = kj_nearest_first(solver, energy, kj_meter_remaining(meter));
  if (nearest == KJ_GAVE_UP ||
      kj_rate(solver, level, enough, kj_meter_remaining(meter), &rating) == KJ_GAVE_UP)
    return false;
  out->nearest_first_wins = nearest == KJ_SOLVED;
  out->journeys = energy == enough ? rating.journeys : 0;
  out->difficulty = rating.difficulty;
  return true;
}

kj_verdict kj_analyze(kj_solver *solver, const kj_level *level, kj_budget budget,
                      kj_analysis *out) {
  kj_meter meter = kj_meter_start(budget);
  *out = (kj_analysis){0};
  kj_verdict verdict = kj_solve(solver, level, budget, &out->solution);
  if (verdict != KJ_SOLVED)
    return verdict;
  const kj_journey *journey = &out->solution.journey;
  kj_forks forks;
  kj_follow(kj_solver_map(solver), journey, out->solution.upper_bound, forks);
  out->route = kj_review_route(kj_solver_map(solver), journey, forks);
  out->turns = kj_turns(out->solution.moves);

  bool rated = rate_with_own_energy(solver, level, &meter, out) &&
               kj_tell_trick(solver, level, forks, &meter, out);
  if (rated) {
    out->knows_idle = find_idle(solver, level, &meter, out);
    out->knows_tour = weigh_cheapest_tour(solver, level, &meter, out);
  }
  kj_solver_load(solver, level, NULL);
  out->solution.moves = kj_journey_moves(solver, journey);
  return rated ? KJ_SOLVED : KJ_GAVE_UP;
}

void kj_append_item(GString *out, kj_item item) {
  char label[KJ_LABEL_SIZE];
  kj_item_label(item, label);
  g_string_append_printf(out, "the %s at [%d, %d]", label, item.at.x, item.at.y);
}

void kj_append_difficulty(GString *out, int difficulty) {
  g_string_append_printf(out, "%d.%02d", difficulty / KJ_BIT, difficulty % KJ_BIT);
}

static json_t *squares_of(const kj_level *level, kj_item_set items) {
  json_t *squares = json_array();
  KJ_EACH_ITEM (item, items)
    json_array_append_new(squares,
                          json_pack("[ii]", level->items[item].at.x, level->items[item].at.y));
  return squares;
}

void kj_add_analysis(json_t *object, const kj_level *level, const kj_analysis *analysis) {
  const kj_route *route = &analysis->route;
  bool toured = analysis->knows_tour;
  const struct {
    const char *key;
    json_t *value;
  } fields[] = {
      {"journeys", json_integer(analysis->journeys)},
      {"nearest_first_wins", json_boolean(analysis->nearest_first_wins)},
      {"steps", json_integer((json_int_t)strlen(analysis->solution.moves))},
      {"turns", json_integer(analysis->turns)},
      {"energy_left", json_integer(route->energy_left)},
      {"difficulty", json_real((double)analysis->difficulty / KJ_BIT)},
      {"tier", json_string(kj_tier_name(kj_tier_of(analysis->difficulty)))},
      {"far_legs", json_integer(route->far_legs)},
      {"close_calls", squares_of(level, route->close_calls)},
      {"decoys", squares_of(level, route->decoys)},
      {"idle", analysis->knows_idle ? squares_of(level, analysis->idle) : json_null()},
      {"detour", toured ? json_integer(analysis->detour) : json_null()},
      {"cheapest_tour_wins", toured ? json_boolean(analysis->cheapest_tour_wins) : json_null()},
      {"trick", json_string(analysis->trick)},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
    json_object_set_new_nocheck(object, fields[i].key, fields[i].value);
}
