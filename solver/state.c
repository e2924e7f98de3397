#include "solver/state.h"

/* Squares that finding a leg visits for one unit of work. */
enum { SQUARES_PER_WORK = 32 };

int kj_extend(const kj_map *map, kj_state *state, kj_end end, int item, uint64_t *work) {
  int straight = map->distance[kj_stop_at(state, end)][item], steps;
  if (end == KJ_FRONT) {
    steps = kj_front_leg(map, state, item, state->energy);
    state->energy = kj_energy_after(state->energy, steps, map->items[item]);
  } else {
    steps = kj_leg_steps(map, item, state->goal, state->ending, KJ_NO_WAY);
    state->reserve = kj_energy_before(state->reserve + steps, 0, map->items[item]);
  }
  kj_place_item(state, end, item);
  *work += 1 + (steps == straight ? steps : map->width * map->height) / SQUARES_PER_WORK;
  return state->energy ? steps : KJ_NO_WAY;
}
