/* The journey search: can this state be won, and how? Everything else in the solver either asks
 * this question or helps to answer it sooner. */
#ifndef KJ_SOLVER_SEARCH_H
#define KJ_SOLVER_SEARCH_H

#include <killerjewels/solver.h>

#include "solver/bounds.h"
#include "solver/choices.h"
#include "solver/memo.h"
#include "support/budget.h"

typedef struct kj_search kj_search;

/* Goes through the choices from `state`, up to the first in their order that wins. */
typedef kj_verdict kj_choice_loop(kj_search *search, const kj_state *state,
                                  const kj_estimate *estimate, const kj_choices *choices);

/* One thread's search. */
struct kj_search {
  const kj_map *map;
  const kj_bounds *bounds;
  kj_memo *memo;
  kj_meter *meter;
  /* kj_try_in_turn, unless a team of threads has put its own loop here. */
  kj_choice_loop *try_choices;
  struct kj_team *team;

  /* After a win: the items that it added at each end, from the middle outwards. */
  int added[2];
  uint8_t items[2][KJ_MAX_ITEMS];
};

/* `before` is the estimate of `state`, or of the state one leg earlier. */
kj_verdict kj_search_from(kj_search *search, const kj_state *state, const kj_estimate *before);

/* After a win: writes the items that it added, in the order of collecting, and returns how many. */
int kj_winning_order(const kj_search *search, uint8_t *order);

kj_choice_loop kj_try_in_turn;

/* Adds `item` at the estimate's end, and searches on from there. */
kj_verdict kj_try_item(kj_search *search, const kj_state *state, const kj_estimate *estimate,
                       int item);

/* Sets `estimate`, and returns whether the memo and the bounds both leave room for a win. */
bool kj_worth_searching(kj_search *search, const kj_state *state, kj_end end,
                        const kj_estimate *before, kj_estimate *estimate);

#endif
