/* The nearest-first player, whom a good level must defeat. */
#ifndef KJ_SOLVER_NEAREST_H
#define KJ_SOLVER_NEAREST_H

#include "solver/search.h"

/* Plays from `state`, whose estimate is `before`, trying every way of breaking ties. */
kj_verdict kj_play_nearest_first(kj_search *search, const kj_state *state,
                                 const kj_estimate *before);

#endif
