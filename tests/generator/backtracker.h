/* A second model player, which the generator knows nothing of. It never looks ahead, misjudges
 * distances a little, undoes a leg when it is stuck, and remembers where it was stuck before. */
#ifndef KJ_TESTS_BACKTRACKER_H
#define KJ_TESTS_BACKTRACKER_H

#include <killerjewels/level.h>

/* How many legs it walks until it wins with the level's energy: the median of a few games. For
 * levels of up to about 16 items. */
int backtracker_effort(const kj_level *level);

#endif
