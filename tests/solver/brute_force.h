/* The solver's judge: the game solved one step at a time, through kj_step alone. It knows nothing
 * of legs or bounds, and suits levels of up to about ten items. */
#ifndef KJ_TESTS_BRUTE_FORCE_H
#define KJ_TESTS_BRUTE_FORCE_H

#include <killerjewels/level.h>

/* The least energy that wins from `from`, or 0 if none does. */
kj_energy brute_least_energy(const kj_level *level, kj_position from);

/* The journeys that win from `from` with its energy, up to `limit`. */
int brute_count_journeys(const kj_level *level, kj_position from, int limit);

bool brute_nearest_first_wins(const kj_level *level, kj_position from);

#endif
