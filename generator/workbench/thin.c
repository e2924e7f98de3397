#include "generator/workbench/thin.h"

#include <string.h>

#include "generator/workbench/edit.h"
#include "solver/analysis/difficulty.h"
#include "solver/journey.h"
#include "solver/solver.h"
#include "support/budget.h"

/* What the promise is about. */
typedef struct {
  kj_energy least_energy;
  kj_rating rating;
  bool beats_nearest_first;
} figures;

typedef struct {
  kj_solver *solver;
  kj_level *level;
  const char *moves;
  kj_meter meter;
  bool gave_up;
  /* The squares of the items that must stay. */
  uint64_t kept[KJ_MAX_SIDE];
  /* The steps of the walk's journey, were every leg as short as can be. */
  int leg_steps;
  /* Those of the level as it stands now. */
  figures promised;
} thinner;

static kj_budget time_left(const thinner *self) {
  return kj_meter_remaining(&self->meter);
}

static bool is_answer(thinner *self, kj_verdict verdict) {
  self->gave_up |= verdict == KJ_GAVE_UP;
  return verdict != KJ_GAVE_UP;
}

/* Loads a level that the walk wins, and finds the walk's journey there. */
static kj_journey load(thinner *self, const kj_level *level) {
  kj_solver_load(self->solver, level, NULL);
  kj_journey journey;
  kj_journey_of_walk(level, self->moves, &journey);
  kj_measure_journey(kj_solver_map(self->solver), &journey);
  return journey;
}

static void keep_decoys(thinner *self, const kj_journey *journey) {
  const kj_map *map = kj_solver_map(self->solver);
  kj_forks forks;
  kj_follow(map, journey, self->level->energy, forks);
  KJ_EACH_ITEM (item, kj_review_route(map, journey, forks).decoys)
    kj_rows_add(self->kept, self->level->items[item].at);
}

/* Of the loaded level. False if the budget runs out. */
static bool find_figures(thinner *self, const kj_level *level, figures *out) {
  kj_solution solution;
  kj_verdict nearest = kj_nearest_first(self->solver, level->energy, time_left(self));
  if (!is_answer(self, nearest) ||
      !is_answer(self, kj_least_energy(self->solver, time_left(self), &solution)))
    return false;
  out->beats_nearest_first = nearest != KJ_SOLVED;
  out->least_energy = solution.upper_bound;
  return is_answer(self,
                   kj_rate(self->solver, level, level->energy, time_left(self), &out->rating));
}

/* Takes `thinned` for the level if it keeps the promise. */
static bool try_level(thinner *self, const kj_level *thinned) {
  self->gave_up |= !kj_meter_check(&self->meter);
  if (self->gave_up || !kj_wins_with(thinned, thinned->energy, self->moves))
    return false;
  kj_journey journey = load(self, thinned);
  figures now;
  const figures *promised = &self->promised;
  if (kj_journey_steps(&journey) < self->leg_steps || !find_figures(self, thinned, &now) ||
      now.least_energy != promised->least_energy ||
      now.rating.journeys > promised->rating.journeys ||
      kj_tier_of(now.rating.difficulty) != kj_tier_of(promised->rating.difficulty) ||
      (promised->beats_nearest_first && !now.beats_nearest_first))
    return false;
  *self->level = *thinned;
  self->leg_steps = kj_journey_steps(&journey);
  self->promised = now;
  return true;
}

static bool thin_items(thinner *self) {
  bool has_removed = false;
  for (int item = self->level->item_count - 1; item >= 0; item--) {
    if (kj_rows_have(self->kept, self->level->items[item].at))
      continue;
    kj_level thinned = *self->level;
    memmove(&thinned.items[item], &thinned.items[item + 1],
            (size_t)(--thinned.item_count - item) * sizeof *thinned.items);
    has_removed |= try_level(self, &thinned);
  }
  return has_removed;
}

static bool thin_walls(thinner *self) {
  bool has_removed = false;
  kj_level thinned = *self->level;
  uint64_t *const kinds[] = {thinned.barrier_right, thinned.barrier_below, thinned.blocked};
  for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
    for (int y = 0; y < thinned.height; y++)
      KJ_EACH_ITEM (x, kinds[kind][y]) {
        kj_rows_remove(kinds[kind], (kj_square){x, y});
        if (try_level(self, &thinned))
          has_removed = true;
        else
          kj_rows_add(kinds[kind], (kj_square){x, y});
      }
  return has_removed;
}

bool kj_thin(kj_solver *solver, kj_level *level, const char *moves, kj_thin_options options,
             kj_budget budget) {
  thinner self = {
      .solver = solver, .level = level, .moves = moves, .meter = kj_meter_start(budget)};
  kj_journey journey = load(&self, level);
  self.leg_steps = kj_journey_steps(&journey);
  if (options.keep_decoys)
    keep_decoys(&self, &journey);
  /* One removal can free another that was refused before it. */
  for (bool may_go_on = find_figures(&self, level, &self.promised); may_go_on;) {
    may_go_on = !options.keep_items && thin_items(&self);
    may_go_on |= !options.keep_walls && thin_walls(&self);
  }
  return !self.gave_up;
}
