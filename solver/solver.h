/* What the rest of the library may see of a solver. */
#ifndef KJ_SOLVER_SOLVER_H
#define KJ_SOLVER_SOLVER_H

#include <killerjewels/solver.h>

#include "solver/legs.h"

/* The map of the loaded level, for finding legs. */
const kj_map *kj_solver_map(const kj_solver *solver);

/* The work that the solver has done since it was made. */
uint64_t kj_solver_work(const kj_solver *solver);

#endif
