/* Which legs the search tries from a state, and in what order. */
#ifndef KJ_SOLVER_CHOICES_H
#define KJ_SOLVER_CHOICES_H

#include "solver/bounds.h"

/* Lists the items that the estimate leaves as possible next ones, most promising first. The order
 * depends on nothing but the arguments. Returns how many there are. */
int kj_rank_choices(const kj_map *map, kj_state state, kj_energy energy,
                    const kj_estimate *estimate, uint8_t *items);

/* Whether the panda could eat bamboo on the way to `item` and still arrive within `steps`.
 *
 * Energy is never worse for coming sooner, before a multiplier least of all, and eaten bamboo is in
 * nobody's way. So if a journey that takes this leg wins, so does one that goes by the bamboo, and
 * a search for any one win can skip the leg. A search for every win cannot. */
bool kj_passes_bamboo(const kj_map *map, kj_state state, int item, int steps);

#endif
