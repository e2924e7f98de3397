/* The night's post: who writes, what each has to hide, and letters from the encoder to hide it. */
#ifndef KJ_GAME_COURT_POST_H
#define KJ_GAME_COURT_POST_H

#include "game/court/intrigue.h"

/* The same seed, night and try give the same letters. NULL if the budget runs out. */
intrigue *post_deliver(const char *seed, int night, int try_number, kj_budget budget,
                       kj_error *error);

#endif
