#ifndef KJ_TESTS_ODD_LEVELS_H
#define KJ_TESTS_ODD_LEVELS_H

#include <killerjewels/level.h>

#include "support/random.h"

/* A small level of any shape, with up to `most_items`: corridors, mazes, crowded and unsolvable
 * boards, large values and several multipliers. It shares nothing with the generator. */
kj_level odd_level(kj_random *random, int most_items);

/* A square board with jewels that cost 1 to 5. */
typedef struct {
  int side, jewels, bamboo, multipliers, blocked, barriers;
  int gain[2];
} level_class;

/* Everything is scattered evenly, so walls may make the level unsolvable. */
kj_level level_of_class(kj_random *random, level_class shape);

#endif
