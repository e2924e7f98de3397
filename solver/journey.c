#include "solver/journey.h"

#include <limits.h>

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

/* The next stop on the way from `at` to `target`: the target itself, unless the shortest way
 * crosses the bamboo `spare`, or there is no way but over some other item or the teleporter. */
static int next_stop(const kj_map *map, int at, int target, kj_item_set left, kj_item_set spare) {
  int shortest = kj_leg_steps(map, at, target, left & ~spare, KJ_NO_WAY);
  if (shortest != KJ_NO_WAY) {
    if (!spare || kj_leg_steps(map, at, target, left, shortest) != KJ_NO_WAY)
      return target;
    KJ_EACH_ITEM (bamboo, spare) {
      int onward = shortest - kj_leg_steps(map, at, bamboo, left, shortest);
      if (kj_leg_steps(map, bamboo, target, left & ~spare, onward) != KJ_NO_WAY)
        return bamboo;
    }
  }
  if (!(left & map->jewels) &&
      kj_leg_steps(map, at, KJ_TELEPORTER_STOP, left, KJ_NO_WAY) != KJ_NO_WAY)
    return KJ_TELEPORTER_STOP;
  int best = target, fewest = INT_MAX;
  KJ_EACH_ITEM (item, left) {
    int steps = kj_leg_steps(map, at, item, left, KJ_NO_WAY);
    if (steps != KJ_NO_WAY && steps + map->distance[item][target] < fewest) {
      fewest = steps + map->distance[item][target];
      best = item;
    }
  }
  return best;
}

void kj_journey_through(const kj_map *map, kj_item_set left, const uint8_t *order, int count,
                        kj_journey *out) {
  kj_item_set unplanned = map->bamboo;
  for (int i = 0; i < count; i++)
    unplanned &= ~kj_only(order[i]);
  int at = KJ_START_STOP, reached = 0;
  for (out->length = 0;; out->length++) {
    while (reached < count && !kj_has(left, order[reached]))
      reached++;
    int target = reached < count ? order[reached] : KJ_TELEPORTER_STOP;
    int next = next_stop(map, at, target, left, left & unplanned);
    out->steps[out->length] = kj_leg_steps(map, at, next, left, KJ_NO_WAY);
    if (next == KJ_TELEPORTER_STOP)
      return;
    at = out->items[out->length] = next;
    left ^= kj_only(at);
  }
}
