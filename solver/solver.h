/* What the rest of the library may see of a solver. */
#ifndef KJ_SOLVER_SOLVER_H
#define KJ_SOLVER_SOLVER_H

#include <killerjewels/solver.h>

#include "solver/legs.h"

/* More than 64 bamboo can give. */
enum { KJ_MAX_RESERVE = 1 << 16 };

/* The map of the loaded level, for finding legs. */
const kj_map *kj_solver_map(const kj_solver *solver);

/* After a load: from now on a journey wins only if it reaches the teleporter with `reserve`, at
 * most KJ_MAX_RESERVE, to spare. This is not for kj_nearest_first. */
void kj_solver_require_reserve(kj_solver *solver, kj_energy reserve);

/* The work that the solver has done since it was made. */
uint64_t kj_solver_work(const kj_solver *solver);

#endif
