/* A journey as a player meets it: a string of forks, each with the legs that might be taken. */
#ifndef KJ_SOLVER_ANALYSIS_ROUTE_H
#define KJ_SOLVER_ANALYSIS_ROUTE_H

#include <killerjewels/analysis.h>

#include "solver/legs.h"

typedef struct {
  /* The items still on the board, and the panda's stop and energy. */
  kj_item_set left;
  int at;
  kj_energy energy;
  /* The items whose leg it survives, the steps to each of those, and the fewest of them. */
  kj_item_set choices;
  uint16_t steps[KJ_MAX_ITEMS];
  int nearest;
} kj_fork;

void kj_first_fork(const kj_map *map, kj_energy energy, kj_fork *out);

/* The fork after taking `item`, one of the choices. `out` may be `fork`. */
void kj_next_fork(const kj_map *map, const kj_fork *fork, int item, kj_fork *out);

/* The forks of a journey that wins with `energy`: one before each item, and one after the last. */
typedef kj_fork kj_forks[KJ_MAX_ITEMS + 1];
void kj_follow(const kj_map *map, const kj_journey *journey, kj_energy energy, kj_forks out);

/* The part of a review that needs no forks: the close calls, and the energy left. */
kj_route kj_review_energy(const kj_map *map, const kj_journey *journey, kj_energy energy);

kj_route kj_review_route(const kj_map *map, const kj_journey *journey, const kj_forks forks);

#endif
