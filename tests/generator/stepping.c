#include "tests/generator/stepping.h"

#include <glib.h>

#include "levels/level.h"

static bool ends_a_leg(kj_position from, kj_position now) {
  return now.collected != from.collected || now.outcome == KJ_WON;
}

static stepped_leg leg_ending(const kj_level *level, kj_position end, int steps) {
  return (stepped_leg){end.outcome == KJ_WON ? -1 : kj_item_at(level, end.at), steps, end};
}

leg_list legs_from(const kj_level *level, kj_position from) {
  leg_list found = {0};
  uint64_t seen[KJ_MAX_SIDE] = {0};
  g_autofree kj_position *queue = g_new(kj_position, level->width * level->height);
  queue[0] = from;
  kj_rows_add(seen, from.at);
  for (int head = 0, tail = 1; head < tail; head++)
    for (const char *move = "UDLR"; *move; move++) {
      kj_position next = queue[head];
      if (!kj_step(level, &next, (kj_move)*move) || kj_rows_have(seen, next.at))
        continue;
      kj_rows_add(seen, next.at);
      if (next.outcome != KJ_LOST && ends_a_leg(from, next))
        found.legs[found.count++] = leg_ending(level, next, from.energy - queue[head].energy + 1);
      else if (next.outcome != KJ_LOST)
        queue[tail++] = next;
    }
  return found;
}

leg_list legs_of_walk(const kj_level *level, const char *moves) {
  leg_list walk = {0};
  kj_position from = kj_start(level, level->energy), now = from;
  for (int steps = 1; *moves && kj_step(level, &now, (kj_move)*moves); moves++, steps++)
    if (ends_a_leg(from, now)) {
      walk.legs[walk.count++] = leg_ending(level, now, steps);
      from = now;
      steps = 0;
    }
  return walk;
}

kj_position before_leg(const kj_level *level, const leg_list *walk, int leg) {
  return leg ? walk->legs[leg - 1].end : kj_start(level, level->energy);
}

enum { UNKNOWN = INT_MIN, ENDLESS = 1 << 20 };

/* `known` has an entry for each set of collected items and each item to stand on, or the start. */
static int cheapest_from(const kj_level *level, kj_position from, int on, int *known) {
  int *cost = &known[from.collected * (level->item_count + 1) + on];
  if (*cost != UNKNOWN)
    return *cost;
  *cost = ENDLESS;
  from.energy = KJ_MAX_ENERGY;
  leg_list list = legs_from(level, from);
  for (const stepped_leg *leg = list.legs; leg < list.legs + list.count; leg++) {
    int total = leg->steps;
    if (leg->item >= 0) {
      total += kj_item_price(level->items[leg->item]);
      total += cheapest_from(level, leg->end, leg->item, known);
    }
    *cost = MIN(*cost, total);
  }
  return *cost;
}

int cheapest_tour_by_steps(const kj_level *level) {
  size_t entries = (size_t)(level->item_count + 1) << level->item_count;
  g_autofree int *known = g_new(int, entries);
  for (size_t i = 0; i < entries; i++)
    known[i] = UNKNOWN;
  return cheapest_from(level, kj_start(level, 0), level->item_count, known);
}
