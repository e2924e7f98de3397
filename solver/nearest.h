/* The nearest-first player, whom a good level must defeat. */
#ifndef KJ_SOLVER_NEAREST_H
#define KJ_SOLVER_NEAREST_H

#include "solver/search.h"

/* Plays from `state`, trying every way of breaking ties. `estimate` is that of `state`. */
kj_verdict kj_play_nearest_first(kj_search *search, kj_state state, kj_energy energy,
                                 const kj_estimate *estimate);

#endif
