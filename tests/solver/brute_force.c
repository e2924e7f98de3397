#include "tests/solver/brute_force.h"

#include <glib.h>

#include "levels/level.h"

/* Each way that walking on can end, short of death: on an item, or on the open teleporter. */
typedef struct {
  int count;
  kj_position end[KJ_MAX_ITEMS + 1];
  int steps[KJ_MAX_ITEMS + 1];
} endings;

/* Breadth first, so each square is reached with the most energy that it can be. */
static void find_endings(const kj_level *level, kj_position from, endings *out) {
  struct {
    kj_position position;
    int steps;
  } queue[KJ_MAX_SIDE * KJ_MAX_SIDE];
  uint64_t seen[KJ_MAX_SIDE] = {0};
  kj_rows_add(seen, from.at);
  queue[0].position = from;
  queue[0].steps = out->count = 0;
  for (int head = 0, tail = 1; head < tail; head++)
    for (const char *move = KJ_MOVES; *move; move++) {
      kj_position next = queue[head].position;
      if (!kj_step(level, &next, (kj_move)*move) || kj_rows_have(seen, next.at))
        continue;
      kj_rows_add(seen, next.at);
      if (next.outcome == KJ_LOST)
        continue;
      if (next.outcome == KJ_WON || next.collected != from.collected) {
        out->end[out->count] = next;
        out->steps[out->count++] = queue[head].steps + 1;
      } else {
        queue[tail].position = next;
        queue[tail++].steps = queue[head].steps + 1;
      }
    }
}

typedef struct {
  const kj_level *level;
  /* For each set collected and item stood on (or none), the most energy that has lost. */
  kj_energy *lost_with;
  int found, limit;
} counting;

static void count_from(counting *count, kj_position from) {
  int ways = count->level->item_count + 1;
  kj_energy *lost_with =
      &count->lost_with[from.collected * ways + kj_item_at(count->level, from.at) + 1];
  if (from.energy <= *lost_with)
    return;
  int before = count->found;
  endings next;
  find_endings(count->level, from, &next);
  for (int i = 0; i < next.count && count->found < count->limit; i++) {
    if (next.end[i].outcome == KJ_WON)
      count->found++;
    else
      count_from(count, next.end[i]);
  }
  if (count->found == before)
    *lost_with = from.energy;
}

static counting start_counting(const kj_level *level, int limit) {
  size_t states = ((size_t)level->item_count + 1) << level->item_count;
  return (counting){level, g_new0(kj_energy, states), 0, limit};
}

int brute_count_journeys(const kj_level *level, kj_position from, int limit) {
  counting count = start_counting(level, limit);
  count_from(&count, from);
  g_free(count.lost_with);
  return count.found;
}

kj_energy brute_least_energy(const kj_level *level, kj_position from) {
  counting count = start_counting(level, 1);
  kj_energy loses = 0, wins = 0;
  while (loses + 1 != wins && loses < KJ_MAX_ENERGY) {
    from.energy = wins ? (loses + wins) / 2 : loses < 64 ? 2 * loses + 1 : KJ_MAX_ENERGY;
    count.found = 0;
    count_from(&count, from);
    *(count.found ? &wins : &loses) = from.energy;
  }
  g_free(count.lost_with);
  return wins;
}

bool brute_nearest_first_wins(const kj_level *level, kj_position from) {
  endings next;
  find_endings(level, from, &next);
  for (int i = 0; i < next.count; i++)
    if (next.end[i].outcome == KJ_WON)
      return true;
  for (int i = 0; i < next.count && next.steps[i] == next.steps[0]; i++)
    if (brute_nearest_first_wins(level, next.end[i]))
      return true;
  return false;
}
