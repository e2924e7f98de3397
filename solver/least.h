/* The least energy, closed in on by searches with one energy after another. */
#ifndef KJ_SOLVER_LEAST_H
#define KJ_SOLVER_LEAST_H

#include "solver/search.h"

/* A loaded level, with all that is known of it. */
typedef struct {
  kj_memo memo;
  kj_bounds bounds;
  kj_map map;
  kj_meter meter;
  kj_pool *pool;
} kj_inquiry;

kj_search kj_inquiry_search(kj_inquiry *inquiry);

/* These three narrow the bounds in `out`, and keep there the journey of its upper bound. An upper
 * bound of zero stands for no journey yet. */

/* Searches with one energy. */
kj_verdict kj_probe(kj_inquiry *inquiry, kj_energy energy, kj_solution *out);

/* Searches until the bounds meet. */
kj_verdict kj_close_in(kj_inquiry *inquiry, kj_solution *out);

/* For when the budget has run out: finds a good journey, for a small fraction of the work spent. */
void kj_settle_for_less(kj_inquiry *inquiry, kj_solution *out);

#endif
