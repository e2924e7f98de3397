/* What the search has settled of a journey, and how it settles one more leg.
 *
 * A journey grows from the start, and may also grow backwards from the teleporter:
 *
 *     start --- a --- b      the items left      y --- z --- teleporter
 *                     ^at                        ^goal
 *                     the panda has `energy`     it must arrive with `reserve`
 *
 * The bounds see what the middle costs in all, but not where on the way the panda would starve, nor
 * that bamboo eaten near the teleporter comes too late to pay for anything. Both happen where
 * energy is low, which is at the two ends; settling those first lets the bounds cut sharply. */
#ifndef KJ_SOLVER_STATE_H
#define KJ_SOLVER_STATE_H

#include "solver/legs.h"

typedef enum { KJ_FRONT, KJ_BACK } kj_end;

typedef struct {
  /* The items not yet in the journey, and those settled at its back. */
  kj_item_set left, ending;
  int at, goal;
  kj_energy energy, reserve;
} kj_state;

static inline int kj_stop_at(const kj_state *state, kj_end end) {
  return end == KJ_FRONT ? state->at : state->goal;
}

/* The steps of the leg from `at` to the stop `to`, or KJ_NO_WAY if there is none within `limit`. */
static inline int kj_front_leg(const kj_map *map, const kj_state *state, int to, int limit) {
  return kj_leg_steps(map, state->at, to, state->left | state->ending, limit);
}

/* The steps of a leg that joins the two ends into a win, or KJ_NO_WAY. */
static inline int kj_closing_leg(const kj_map *map, const kj_state *state) {
  if (state->left & map->jewels)
    return KJ_NO_WAY;
  return kj_front_leg(map, state, state->goal, state->energy - state->reserve);
}

/* Moves `item` from those left to one end, leaving the energy and the reserve as they are. */
static inline void kj_place_item(kj_state *state, kj_end end, int item) {
  state->left ^= kj_only(item);
  if (end == KJ_FRONT) {
    state->at = item;
  } else {
    state->goal = item;
    state->ending |= kj_only(item);
  }
}

/* Adds `item` to one end of the journey. Returns the steps of the new leg, or KJ_NO_WAY, with the
 * state spoilt, if there is no leg or the panda would not survive it. Adds the effort to `work`.
 *
 * A leg at the back passes freely over the items left: each will have been collected by then, or is
 * bamboo, which it does no harm to eat. So use the back only when no multiplier is left. */
int kj_extend(const kj_map *map, kj_state *state, kj_end end, int item, uint64_t *work);

#endif
