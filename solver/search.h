/* The journey search: does this much energy win, and how? */
#ifndef KJ_SOLVER_SEARCH_H
#define KJ_SOLVER_SEARCH_H

#include <killerjewels/solver.h>

#include "solver/memo.h"
#include "support/budget.h"

/* One thread's search. */
typedef struct {
  const kj_map *map;
  const kj_bounds *bounds;
  kj_memo *memo;
  kj_meter *meter;
  /* Called with every winning journey. If NULL, the search stops at its first win instead. */
  kj_journey_visitor *visit;
  void *context;
  /* The legs so far; at the end, the win that the search stopped at. */
  kj_journey journey;
} kj_search;

/* `estimate` is that of `state`. A win found, the same one whatever the memo holds, is KJ_SOLVED.
 */
kj_verdict kj_search_from(kj_search *search, kj_state state, kj_energy energy,
                          const kj_estimate *estimate);

#endif
