/* The cheapest tour: the journey that a player would plan who only added up the totals, forgetting
 * that the panda can starve on the way. Multipliers count as floor. */
#ifndef KJ_SOLVER_ANALYSIS_CHEAPEST_H
#define KJ_SOLVER_ANALYSIS_CHEAPEST_H

#include <killerjewels/solver.h>

#include "solver/legs.h"

/* Steps, plus costs, less gains. */
kj_energy kj_tour_cost(const kj_map *map, const kj_journey *journey);

/* Finds the least cost of any tour of a level that can be won. It leaves another level loaded. */
kj_verdict kj_cheapest_cost(kj_solver *solver, const kj_level *level, kj_budget budget,
                            kj_energy *cost);

/* KJ_SOLVED if some tour of that least `cost` wins with the least `energy`. It loads as above. */
kj_verdict kj_cheapest_wins(kj_solver *solver, const kj_level *level, kj_energy cost,
                            kj_energy energy, kj_budget budget);

#endif
