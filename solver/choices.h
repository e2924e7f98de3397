/* Which legs the search tries from a state, and in what order. These depend on nothing but their
 * arguments, so the first win is the same whatever the memo holds and however many threads run. */
#ifndef KJ_SOLVER_CHOICES_H
#define KJ_SOLVER_CHOICES_H

#include "solver/estimate.h"

typedef struct {
  int count;
  uint8_t items[KJ_MAX_ITEMS];
} kj_choices;

/* The end at which energy is scarcer. `before` is the estimate of the state before this one, which
 * had `slack` more energy than it was sure to need. */
kj_end kj_choose_end(const kj_state *state, const kj_estimate *before, kj_energy slack);

/* The items that the estimate leaves as possible next ones at its end, most promising first. */
void kj_rank_choices(const kj_map *map, const kj_state *state, const kj_estimate *estimate,
                     kj_choices *out);

#endif
