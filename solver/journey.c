#include "solver/journey.h"

kj_energy kj_journey_need(const kj_map *map, const kj_journey *journey) {
  kj_energy need = journey->steps[journey->length];
  for (int leg = journey->length - 1; leg >= 0; leg--)
    need = kj_energy_before(need, journey->steps[leg], map->items[journey->items[leg]]);
  return need;
}

int kj_journey_steps(const kj_journey *journey) {
  int steps = 0;
  for (int leg = 0; leg <= journey->length; leg++)
    steps += journey->steps[leg];
  return steps;
}

void kj_journey_write(const kj_map *map, kj_item_set left, const kj_journey *journey, char *moves) {
  int at = KJ_START_STOP;
  for (int leg = 0; leg < journey->length; leg++) {
    moves += kj_leg_moves(map, at, journey->items[leg], left, moves);
    at = journey->items[leg];
    left ^= kj_only(at);
  }
  moves += kj_leg_moves(map, at, KJ_TELEPORTER_STOP, left, moves);
  *moves = '\0';
}

void kj_journey_greedy(const kj_map *map, kj_item_set left, kj_journey *out) {
  int at = KJ_START_STOP;
  for (out->length = 0;; out->length++) {
    int nearest = KJ_TELEPORTER_STOP;
    int fewest = left & map->jewels ? KJ_NO_WAY : kj_leg_steps(map, at, nearest, left, KJ_NO_WAY);
    KJ_EACH_ITEM (item, left) {
      int steps = kj_leg_steps(map, at, item, left, fewest - 1);
      if (steps < fewest) {
        fewest = steps;
        nearest = item;
      }
    }
    out->steps[out->length] = fewest;
    if (nearest == KJ_TELEPORTER_STOP)
      return;
    at = out->items[out->length] = nearest;
    left ^= kj_only(at);
  }
}
