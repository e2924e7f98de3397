/* Several threads on one hard search.
 *
 * Every thread runs the same search from the same state, and passes over a choice while another is
 * busy with it. The helpers' only product is the states that they note as lost in the shared memo;
 * the thread that leads finds the win, and so finds the one that it would have found alone. */
#ifndef KJ_SOLVER_TEAM_H
#define KJ_SOLVER_TEAM_H

#include "solver/search.h"

/* kj_search_from, taking in the idle cores of `pool`, which may be NULL, if it turns out long. */
kj_verdict kj_search_together(kj_pool *pool, kj_search *search, const kj_state *state,
                              const kj_estimate *before);

#endif
