#include "solver/journey.h"

#include <glib.h>

kj_energy kj_journey_need_to_keep(const kj_map *map, const kj_journey *journey, kj_energy reserve) {
  kj_energy need = reserve + journey->steps[journey->length];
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

/* The next stop on a shortest way from `at` to `target` that may cross the bamboo `spare`. */
static int next_stop(const kj_map *map, int at, int target, kj_item_set left, kj_item_set spare,
                     int *steps) {
  int shortest = kj_leg_steps(map, at, target, left & ~spare, KJ_NO_WAY);
  *steps = spare ? kj_leg_steps(map, at, target, left, shortest) : shortest;
  if (*steps != KJ_NO_WAY)
    return target;
  KJ_EACH_ITEM (bamboo, spare) {
    *steps = kj_leg_steps(map, at, bamboo, left, shortest);
    if (kj_leg_steps(map, bamboo, target, left & ~spare, shortest - *steps) != KJ_NO_WAY)
      return bamboo;
  }
  g_assert_not_reached();
}

void kj_journey_through(const kj_map *map, kj_item_set left, const uint8_t *order, int count,
                        kj_journey *out) {
  kj_item_set unplanned = map->bamboo;
  for (int i = 0; i < count; i++)
    unplanned &= ~kj_only(order[i]);
  int at = KJ_START_STOP, reached = 0, steps;
  for (out->length = 0;; out->length++) {
    int target = reached < count ? order[reached] : KJ_TELEPORTER_STOP;
    at = next_stop(map, at, target, left, left & unplanned, &steps);
    out->steps[out->length] = steps;
    if (at == KJ_TELEPORTER_STOP)
      return;
    out->items[out->length] = at;
    reached += at == target;
    left ^= kj_only(at);
  }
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
