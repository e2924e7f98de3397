/* What makes a level a puzzle, in one sentence. */
#ifndef KJ_SOLVER_ANALYSIS_TRICK_H
#define KJ_SOLVER_ANALYSIS_TRICK_H

#include "solver/analysis/route.h"
#include "support/budget.h"

/* Sets `analysis->trick`, given the rest of it and the solution's forks. It loads other positions
 * into the solver, to prove what it says. False if the time ran out first. */
bool kj_tell_trick(kj_solver *solver, const kj_level *level, const kj_forks forks,
                   const kj_meter *meter, kj_analysis *analysis);

#endif
