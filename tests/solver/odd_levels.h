#ifndef KJ_TESTS_ODD_LEVELS_H
#define KJ_TESTS_ODD_LEVELS_H

#include <killerjewels/level.h>

#include "support/random.h"

/* A small level of any shape, with up to `most_items`: corridors, mazes, crowded and unsolvable
 * boards, large values and several multipliers. It shares nothing with the generator. */
kj_level odd_level(kj_random *random, int most_items);

/* An open square board with jewels that cost up to 5, and as much bamboo. */
kj_level scattered_level(kj_random *random, int side, int items, int multipliers, int top_gain);

#endif
