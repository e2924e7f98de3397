/* What every bound tells the search about a state. */
#ifndef KJ_SOLVER_ESTIMATE_H
#define KJ_SOLVER_ESTIMATE_H

#include "solver/state.h"
#include "solver/tree.h"

typedef struct {
  /* The end of the journey that `through` is about. */
  kj_end end;
  /* No journey from the state wins with less energy than this. */
  kj_energy need;
  /* The same, in KJ_PARTS, for the journeys that have each item left next at that end. */
  int32_t through[KJ_MAX_ITEMS];
  /* Where the tree bounds of the next states start from: of the whole tour, and of the way to each
   * multiplier. */
  kj_tolls tour, approach[KJ_MAX_MULTIPLIERS];
} kj_estimate;

/* Costs are whole units, so a bound in parts may be rounded up to one. */
static inline int32_t kj_whole_units(int32_t parts) {
  return (parts + KJ_PARTS - 1) & -KJ_PARTS;
}

#endif
