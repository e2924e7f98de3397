/* Lower bounds on the energy that the rest of a journey needs: the subset table on small levels,
 * and on larger ones the tree bound, with an allowance for multipliers. */
#ifndef KJ_SOLVER_BOUNDS_H
#define KJ_SOLVER_BOUNDS_H

#include "solver/table.h"
#include "solver/tree.h"

/* Where the panda is between legs. */
typedef struct {
  int at;
  kj_item_set left;
} kj_state;

/* Zero it before first use. It is only read once prepared, so threads may share it. */
typedef struct {
  const kj_map *map;
  bool tabled;
  kj_table table;
  kj_tree tree;
} kj_bounds;

typedef struct {
  /* No journey from the state wins with less energy than this. */
  kj_energy need;
  /* The same, in KJ_PARTS, for the journeys that take each item next. Not set if the state was
   * hopeless with the energy asked about. */
  int32_t through[KJ_MAX_ITEMS];
  /* Where the tree bounds of the next states start from. */
  kj_tolls tour, approach[KJ_MAX_MULTIPLIERS];
} kj_estimate;

/* Gets ready for a level and estimates its first state. Adds the effort to `work`. */
void kj_bounds_prepare(kj_bounds *bounds, const kj_map *map, kj_state first, size_t memory,
                       kj_estimate *out, uint64_t *work);

/* Estimates a state that is one leg on from `before`, trying hardest to show that `energy` is too
 * little. */
void kj_bounds_estimate(const kj_bounds *bounds, kj_state state, kj_energy energy,
                        const kj_estimate *before, kj_estimate *out, uint64_t *work);

void kj_bounds_free(kj_bounds *bounds);

#endif
