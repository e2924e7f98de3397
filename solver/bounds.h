/* Lower bounds on the energy that the rest of a journey needs. This file picks between the subset
 * table (table.h), the tree bound (tree.h) and its form for multipliers (multipliers.h). */
#ifndef KJ_SOLVER_BOUNDS_H
#define KJ_SOLVER_BOUNDS_H

#include "solver/estimate.h"
#include "solver/table.h"

/* Zero it before first use. Estimates only read it, so threads may share it. */
typedef struct {
  const kj_map *map;
  /* The first state, with no energy, and what is known of it. */
  kj_state first;
  kj_estimate outset;
  bool tabled;
  kj_table table;
  kj_detours detours;
} kj_bounds;

/* Gets ready for a level, with at most `memory` bytes for the table. Adds the effort to `work`. */
void kj_bounds_prepare(kj_bounds *bounds, const kj_map *map, kj_state first, size_t memory,
                       uint64_t *work);

/* Changes over to the table, if the level fits one, once the trees have taken more work than it
 * would: `spent` so far. */
void kj_bounds_reconsider(kj_bounds *bounds, uint64_t spent, size_t memory, uint64_t *work);

/* Whether `state` can be estimated for its back as well as its front. */
bool kj_bounds_cover_back(const kj_bounds *bounds, const kj_state *state);

/* Estimates a state that is at most one leg on from that of `before`, trying just hard enough to
 * tell whether its energy is too little. */
void kj_bounds_estimate(const kj_bounds *bounds, const kj_state *state, kj_end end,
                        const kj_estimate *before, kj_estimate *out, uint64_t *work);

void kj_bounds_free(kj_bounds *bounds);

#endif
