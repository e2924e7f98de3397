/* Journeys that need no search. */
#ifndef KJ_SOLVER_JOURNEY_H
#define KJ_SOLVER_JOURNEY_H

#include <killerjewels/solver.h>

#include "solver/legs.h"

/* The least starting energy with which `journey` wins with `reserve` to spare. */
kj_energy kj_journey_need_to_keep(const kj_map *map, const kj_journey *journey, kj_energy reserve);

static inline kj_energy kj_journey_need(const kj_map *map, const kj_journey *journey) {
  return kj_journey_need_to_keep(map, journey, 0);
}

int kj_journey_steps(const kj_journey *journey);

/* Writes the kj_journey_steps moves of a journey that begins with the items `left`, and a NUL. */
void kj_journey_write(const kj_map *map, kj_item_set left, const kj_journey *journey, char *moves);

/* The journey that collects `count` items in `order`, of those `left`, and with them other bamboo
 * that lies on its way and whatever else it cannot get round. `order` must hold every jewel left.
 */
void kj_journey_through(const kj_map *map, kj_item_set left, const uint8_t *order, int count,
                        kj_journey *out);

#endif
