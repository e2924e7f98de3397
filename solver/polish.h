/* A good journey without proof, for when the exact search runs out of budget. */
#ifndef KJ_SOLVER_POLISH_H
#define KJ_SOLVER_POLISH_H

#include <killerjewels/solver.h>

#include "solver/state.h"

/* Starts from the nearest item each time, and tries `changes` to that order, each about one unit of
 * work. No jewel, nor the teleporter, may be walled off from `first`. */
void kj_polish(const kj_map *map, const kj_state *first, int changes, kj_journey *out);

#endif
