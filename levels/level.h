/* Small things about squares, items and energy that the library's modules share. */
#ifndef KJ_LEVELS_LEVEL_H
#define KJ_LEVELS_LEVEL_H

#include <killerjewels/level.h>
#include <stdlib.h>

/* Journeys are counted this far, so in `expect` it means this many or more. */
enum { KJ_MOST_JOURNEYS = 1000 };

/* The four moves, in the order in which ties between walks are broken. */
#define KJ_MOVES "UDLR"

static inline bool kj_same_square(kj_square a, kj_square b) {
  return a.x == b.x && a.y == b.y;
}

/* As if nothing were in the way. */
static inline int kj_steps_apart(kj_square a, kj_square b) {
  return abs(a.x - b.x) + abs(a.y - b.y);
}

/* For a level's `blocked`, `barrier_right` and `barrier_below`. */
static inline bool kj_rows_have(const uint64_t *rows, kj_square square) {
  return rows[square.y] >> square.x & 1;
}

static inline void kj_rows_add(uint64_t *rows, kj_square square) {
  rows[square.y] |= (uint64_t)1 << square.x;
}

static inline void kj_rows_remove(uint64_t *rows, kj_square square) {
  rows[square.y] &= ~((uint64_t)1 << square.x);
}

static inline kj_item_set kj_only(int item) {
  return (kj_item_set)1 << item;
}

static inline bool kj_has(kj_item_set set, int item) {
  return set >> item & 1;
}

static inline int kj_count(kj_item_set set) {
  return __builtin_popcountll(set);
}

/* The lowest item of a set that is not empty. */
static inline int kj_first(kj_item_set set) {
  return __builtin_ctzll(set);
}

/* A loop that declares `item` and runs it through `set`, lowest first. */
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name being declared.
#define KJ_EACH_ITEM(item, set)                                                                    \
  for (kj_item_set item##_rest = (set), item = 0;                                                  \
       item##_rest && (item = kj_first(item##_rest), true); item##_rest &= item##_rest - 1)
// NOLINTEND(bugprone-macro-parentheses)

/* What collecting `item` takes from the energy: less than nothing for bamboo, and nothing that can
 * be told in advance for a multiplier. */
static inline kj_energy kj_item_price(kj_item item) {
  return item.kind == KJ_JEWEL ? item.value : item.kind == KJ_BAMBOO ? -item.value : 0;
}

/* What is left of `energy` at the end of a leg of `steps` to `item`. Zero if the leg is fatal. */
static inline kj_energy kj_energy_after(kj_energy energy, int steps, kj_item item) {
  kj_energy left = energy - steps;
  if (left < 0)
    return 0;
  if (item.kind == KJ_JEWEL)
    return left > item.value ? left - item.value : 0;
  return item.kind == KJ_BAMBOO ? left + item.value : 2 * left;
}

/* The inverse: the least energy that leaves `after`, 1 or more, at the end of that leg. */
static inline kj_energy kj_energy_before(kj_energy after, int steps, kj_item item) {
  if (item.kind == KJ_JEWEL)
    return steps + after + item.value;
  if (item.kind == KJ_BAMBOO)
    return steps + (after > item.value ? after - item.value : 0);
  return steps + (after + 1) / 2;
}

/* Whether `moves`, which may be NULL, wins from the level's start with `energy`. */
static inline bool kj_wins_with(const kj_level *level, kj_energy energy, const char *moves) {
  return moves && kj_walk_wins(level, kj_start(level, energy), moves);
}

/* Orders the items by kind, and each kind as one reads. */
void kj_sort_items(kj_level *level);

int kj_count_kind(const kj_level *level, kj_item_kind kind);
int kj_count_blocked(const kj_level *level);
int kj_count_barriers(const kj_level *level);

/* "jewel", "bamboo" or "multiplier". */
const char *kj_item_kind_name(kj_item_kind kind);

/* False if the squares are not neighbours. Both must be on the board. */
bool kj_add_barrier(kj_level *level, kj_square a, kj_square b);

#endif
