/* The journeys that are known to compete on one layout. A journey's steps do not depend on the
 * values, so a set of values can be tried on the rivals far faster than it can be solved. Only the
 * values that pass are put to the solver, which either agrees or brings in new rivals. */
#ifndef KJ_GENERATOR_WORKBENCH_TUNE_RIVALS_H
#define KJ_GENERATOR_WORKBENCH_TUNE_RIVALS_H

#include <glib.h>

#include "solver/solver.h"
#include "support/budget.h"

typedef struct {
  kj_solver *solver;
  /* The layout, with the values being tried. Change them with kj_rivals_set_value. */
  kj_level level;
  kj_map *map;
  /* Of kj_journey. If there is an intended journey, it is the first. */
  GArray *journeys;
  bool has_intended;
  /* The clock, and the work done so far by the solver and on the rivals. */
  kj_meter meter;
  /* After kj_rivals_confirm has passed. */
  kj_journey winner;
} kj_rivals;

void kj_rivals_init(kj_rivals *self, kj_solver *solver, kj_budget budget);
void kj_rivals_clear(kj_rivals *self);

/* Forgets the rivals and starts on a solvable layout. `intended`, or NULL, need only have its items
 * right. False if they cannot be collected in that order here. */
bool kj_rivals_start(kj_rivals *self, const kj_level *level, const kj_journey *intended);

static inline void kj_rivals_set_value(kj_rivals *self, int item, int value) {
  self->level.items[item].value = self->map->items[item].value = (int16_t)value;
}

/* How many rivals need no more energy than the favourite, which is the intended journey or else
 * one that needs the least. It counts itself, so 1 is the goal. */
int kj_rivals_tied(kj_rivals *self);

/* Whether the solver finds the favourite to be the only winner. If so, sets the level's energy. */
bool kj_rivals_confirm(kj_rivals *self);

#endif
