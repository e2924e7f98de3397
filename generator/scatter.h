/* Seeds a board at random, and changes one a little. Every board made here can be won. */
#ifndef KJ_GENERATOR_SCATTER_H
#define KJ_GENERATOR_SCATTER_H

#include "generator/aim.h"
#include "generator/walls.h"

enum { KJ_SMALLEST_RING = 3 };

/* `recipe` is settled. Returns KJ_NO_AIM, or the aim for which this try had no room. */
kj_aim kj_scatter(const kj_recipe *recipe, kj_random *random, kj_draft *draft);

/* Moves one thing, swaps two or changes a value, within the recipe and keeping its layout. False,
 * with the draft of no further use, if the change that it drew cannot be made. */
bool kj_mutate(const kj_recipe *recipe, kj_random *random, kj_draft *draft);

/* Adds bamboo beside the draft's journey that gives about `profit` more than the walk to it takes.
 * False likewise. */
bool kj_add_bait(const kj_recipe *recipe, int profit, kj_random *random, kj_draft *draft);

#endif
