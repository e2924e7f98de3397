#include "solver/polish.h"

#include <glib.h>
#include <string.h>

#include "solver/journey.h"
#include "support/random.h"

/* Every item left and the teleporter, in some order. What follows the teleporter is skipped. */
typedef struct {
  uint8_t stops[KJ_MAX_ITEMS + 1];
} plan;

enum {
  /* Scores are finer than energy, so that a saving behind every multiplier still shows. */
  UNIT = 1 << KJ_MAX_MULTIPLIERS,
  NEED_WEIGHT = 3,
};

static int length_of(const plan *order) {
  const uint8_t *end = memchr(order->stops, KJ_TELEPORTER_STOP, sizeof order->stops);
  return (int)(end - order->stops);
}

/* Mostly the energy that the plan needs if legs could pass over items. Many changes leave that the
 * same, so what the plan costs in all, as if the panda could run into debt, also counts. */
static int64_t score(const kj_map *map, const plan *order, int count) {
  int length = length_of(order), next = KJ_TELEPORTER_STOP;
  for (int i = length + 1; i <= count; i++)
    if (kj_has(map->jewels, order->stops[i]))
      return INT64_MAX;
  int64_t need = 0, cost = 0;
  for (int i = length - 1; i >= 0; i--) {
    int stop = order->stops[i], halvings = kj_has(map->multipliers, stop);
    int64_t change = (map->distance[stop][next] + kj_item_price(map->items[stop])) * UNIT;
    need = MAX(need + change, 0) >> halvings;
    cost = (cost + change) >> halvings;
    next = stop;
  }
  int64_t first_leg = map->distance[KJ_START_STOP][next] * UNIT;
  return NEED_WEIGHT * (need + first_leg) + cost + first_leg;
}

static plan nearest_each_time(const kj_map *map, kj_item_set left) {
  plan order = {0};
  int count = 0;
  for (int at = KJ_START_STOP; left; left ^= kj_only(at)) {
    int nearest = kj_first(left);
    KJ_EACH_ITEM (item, left)
      if (map->distance[at][item] < map->distance[at][nearest])
        nearest = item;
    at = order.stops[count++] = nearest;
  }
  order.stops[count] = KJ_TELEPORTER_STOP;
  return order;
}

static void reverse(plan *order, int from, int to) {
  for (; from < to; from++, to--) {
    uint8_t stop = order->stops[from];
    order->stops[from] = order->stops[to];
    order->stops[to] = stop;
  }
}

/* Reverses a stretch, or moves a few stops from one end of it to the other. */
static void change(plan *order, int count, kj_random *random) {
  int a = kj_random_below(random, count + 1);
  int b = kj_random_below(random, count + 1);
  int moved = kj_random_between(random, -3, 3);
  int from = MIN(a, b), to = MAX(a, b);
  reverse(order, from, to);
  if (moved)
    reverse(order, from + MAX(moved, 0), to + MIN(moved, 0));
}

/* Threshold accepting: a change may make the plan worse, by less and less as the changes run out.
 */
void kj_polish(const kj_map *map, const kj_state *first, int changes, kj_journey *out) {
  int count = kj_count(first->left);
  plan order = nearest_each_time(map, first->left), best = order;
  int64_t steps = map->distance[KJ_START_STOP][order.stops[0]];
  for (int i = 0; i < count; i++)
    steps += map->distance[order.stops[i]][order.stops[i + 1]];
  int64_t mean_leg = steps * UNIT * (NEED_WEIGHT + 1) / (count + 1);

  kj_random random = {0};
  int64_t present = score(map, &order, count), lowest = present;
  for (int left = changes; left > 0; left--) {
    plan changed = order;
    change(&changed, count, &random);
    int64_t tried = score(map, &changed, count);
    if (tried > present + mean_leg * left / changes)
      continue;
    order = changed;
    present = tried;
    if (present < lowest) {
      best = order;
      lowest = present;
    }
  }
  kj_journey_through(map, first->left, best.stops, length_of(&best), out);
}
