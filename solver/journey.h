/* Journeys that need no search. */
#ifndef KJ_SOLVER_JOURNEY_H
#define KJ_SOLVER_JOURNEY_H

#include <killerjewels/solver.h>

#include "solver/legs.h"

/* The least starting energy with which `journey` wins. */
kj_energy kj_journey_need(const kj_map *map, const kj_journey *journey);

int kj_journey_steps(const kj_journey *journey);

/* Writes the kj_journey_steps moves of a journey that begins with the items `left`, and a NUL. */
void kj_journey_write(const kj_map *map, kj_item_set left, const kj_journey *journey, char *moves);

/* A journey that wins with enough energy: to the nearest item, again and again, until the open
 * teleporter is nearer. No jewel, nor the teleporter, may be walled off. */
void kj_journey_greedy(const kj_map *map, kj_item_set left, kj_journey *out);

#endif
