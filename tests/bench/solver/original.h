/* The method that the game was first solved with, as the baseline: legs by breadth-first search,
 * plain recursion over them, and the energy raised by one until a journey wins. */
#ifndef KJ_BENCH_ORIGINAL_H
#define KJ_BENCH_ORIGINAL_H

#include <killerjewels/level.h>

/* The level must be solvable. */
kj_energy original_least_energy(const kj_level *level);

#endif
