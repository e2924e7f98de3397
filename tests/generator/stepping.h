/* Legs and solutions worked out one step at a time through kj_step, so that the tests of the
 * generator share none of its reasoning. */
#ifndef KJ_TESTS_STEPPING_H
#define KJ_TESTS_STEPPING_H

#include <killerjewels/level.h>

typedef struct {
  /* -1 for the teleporter. */
  int item;
  int steps;
  kj_position end;
} stepped_leg;

typedef struct {
  int count;
  stepped_leg legs[KJ_MAX_ITEMS + 1];
} leg_list;

/* The legs from `from` that the panda survives, shortest first. */
leg_list legs_from(const kj_level *level, kj_position from);

/* The legs of a walk that wins with the level's energy, in order. */
leg_list legs_of_walk(const kj_level *level, const char *moves);

/* Where the panda stands before leg number `leg` of that walk. */
kj_position before_leg(const kj_level *level, const leg_list *walk, int leg);

/* The least of steps plus costs less gains over all journeys, with no starving and no doubling. */
int cheapest_tour_by_steps(const kj_level *level);

#endif
