/* Every winning journey, where the search proper stops at the first. */
#ifndef KJ_SOLVER_LISTING_H
#define KJ_SOLVER_LISTING_H

#include "solver/search.h"

/* Visits the journeys that win from `state`, whose estimate is `before`. `pool` may be NULL. */
kj_verdict kj_list_journeys(kj_pool *pool, kj_search *search, const kj_state *state,
                            const kj_estimate *before, kj_journey_visitor *visit, void *context);

#endif
