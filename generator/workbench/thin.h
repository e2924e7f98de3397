/* Thinning: taking away every item and wall that a level can do without.
 *
 * The promise is that the solution's walk still wins and wastes no more steps, the least energy and
 * the tier are the same, no more journeys win, and nearest-first still loses if it did. */
#ifndef KJ_GENERATOR_WORKBENCH_THIN_H
#define KJ_GENERATOR_WORKBENCH_THIN_H

#include <killerjewels/solver.h>

typedef struct {
  bool keep_items, keep_walls;
  /* Those of the solution's journey, in the level as it comes. */
  bool keep_decoys;
} kj_thin_options;

/* Thins `level`, which `moves` wins with its energy, until no single removal keeps the promise.
 * `moves` may not be the solver's own. False if the budget ran out first; what was removed until
 * then keeps the promise too. */
bool kj_thin(kj_solver *solver, kj_level *level, const char *moves, kj_thin_options options,
             kj_budget budget);

#endif
