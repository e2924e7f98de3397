#include "levels/level.h"

#include "support/error.h"

const char *kj_item_kind_name(kj_item_kind kind) {
  static const char *const names[] = {
      [KJ_JEWEL] = "jewel", [KJ_BAMBOO] = "bamboo", [KJ_MULTIPLIER] = "multiplier"};
  return names[kind];
}

int kj_item_at(const kj_level *level, kj_square square) {
  for (int i = 0; i < level->item_count; i++)
    if (kj_same_square(level->items[i].at, square))
      return i;
  return -1;
}

kj_item_set kj_items_of_kind(const kj_level *level, kj_item_kind kind) {
  kj_item_set items = 0;
  for (int i = 0; i < level->item_count; i++)
    if (level->items[i].kind == kind)
      items |= kj_only(i);
  return items;
}

static int item_rank(kj_item item) {
  return ((int)item.kind * KJ_MAX_SIDE + item.at.y) * KJ_MAX_SIDE + item.at.x;
}

void kj_sort_items(kj_level *level) {
  for (int i = 1; i < level->item_count; i++) {
    kj_item item = level->items[i];
    int place = i;
    for (; place > 0 && item_rank(level->items[place - 1]) > item_rank(item); place--)
      level->items[place] = level->items[place - 1];
    level->items[place] = item;
  }
}

int kj_count_kind(const kj_level *level, kj_item_kind kind) {
  return kj_count(kj_items_of_kind(level, kind));
}

static int count_squares(const uint64_t *rows) {
  int count = 0;
  for (int y = 0; y < KJ_MAX_SIDE; y++)
    count += kj_count(rows[y]);
  return count;
}

int kj_count_blocked(const kj_level *level) {
  return count_squares(level->blocked);
}

int kj_count_barriers(const kj_level *level) {
  return count_squares(level->barrier_right) + count_squares(level->barrier_below);
}

bool kj_add_barrier(kj_level *level, kj_square a, kj_square b) {
  if (kj_steps_apart(a, b) != 1)
    return false;
  kj_rows_add(a.y == b.y ? level->barrier_right : level->barrier_below,
              (kj_square){MIN(a.x, b.x), MIN(a.y, b.y)});
  return true;
}

/* Things are numbered: the start, the teleporter, and then the items. */
enum { FIRST_ITEM_THING = 2 };

static kj_square thing_square(const kj_level *level, int thing) {
  if (thing >= FIRST_ITEM_THING)
    return level->items[thing - FIRST_ITEM_THING].at;
  return thing ? level->teleporter : level->start;
}

static const char *thing_name(const kj_level *level, int thing) {
  if (thing >= FIRST_ITEM_THING)
    return kj_item_kind_name(level->items[thing - FIRST_ITEM_THING].kind);
  return thing ? "teleporter" : "start";
}

static bool validate_places(const kj_level *level, kj_error *error) {
  uint64_t taken[KJ_MAX_SIDE] = {0};
  for (int thing = 0; thing < FIRST_ITEM_THING + level->item_count; thing++) {
    kj_square at = thing_square(level, thing);
    const char *name = thing_name(level, thing);
    if (at.x >= level->width || at.y >= level->height)
      return kj_fail(error, "the %s at [%d, %d] is off the %dx%d board", name, at.x, at.y,
                     level->width, level->height);
    if (kj_rows_have(level->blocked, at))
      return kj_fail(error, "two things on square [%d, %d]: %s and blocked", at.x, at.y, name);
    for (int other = 0; kj_rows_have(taken, at) && other < thing; other++)
      if (kj_same_square(thing_square(level, other), at))
        return kj_fail(error, "two things on square [%d, %d]: %s and %s", at.x, at.y,
                       thing_name(level, other), name);
    kj_rows_add(taken, at);
  }
  return true;
}

static bool validate_items(const kj_level *level, kj_error *error) {
  if (level->item_count < 0 || level->item_count > KJ_MAX_ITEMS)
    return kj_fail(error, "%d items; the limit is %d", level->item_count, KJ_MAX_ITEMS);
  for (int i = 0; i < level->item_count; i++) {
    kj_item item = level->items[i];
    if ((unsigned)item.kind > KJ_MULTIPLIER)
      return kj_fail(error, "the item at [%d, %d] is of no known kind", item.at.x, item.at.y);
    if (item.kind != KJ_MULTIPLIER && (item.value < 1 || item.value > KJ_MAX_VALUE))
      return kj_fail(error, "the %s at [%d, %d] has %s %d; it must be 1 to %d",
                     kj_item_kind_name(item.kind), item.at.x, item.at.y,
                     item.kind == KJ_JEWEL ? "cost" : "gain", item.value, KJ_MAX_VALUE);
  }
  int multipliers = kj_count_kind(level, KJ_MULTIPLIER);
  return multipliers <= KJ_MAX_MULTIPLIERS ||
         kj_fail(error, "%d multipliers; the limit is %d", multipliers, KJ_MAX_MULTIPLIERS);
}

static bool validate_walls(const kj_level *level, kj_error *error) {
  uint64_t row = UINT64_MAX >> (KJ_MAX_SIDE - level->width), stray = 0;
  for (int y = 0; y < KJ_MAX_SIDE; y++) {
    stray |= level->blocked[y] & ~(y < level->height ? row : 0);
    stray |= level->barrier_right[y] & ~(y < level->height ? row >> 1 : 0);
    stray |= level->barrier_below[y] & ~(y + 1 < level->height ? row : 0);
  }
  return !stray || kj_fail(error, "a blocked square or barrier is off the %dx%d board",
                           level->width, level->height);
}

bool kj_level_validate(const kj_level *level, kj_error *error) {
  if (level->width < 1 || level->width > KJ_MAX_SIDE || level->height < 1 ||
      level->height > KJ_MAX_SIDE)
    return kj_fail(error, "the board is %dx%d; each side must be 1 to %d", level->width,
                   level->height, KJ_MAX_SIDE);
  if (level->energy < 0 || level->energy > KJ_MAX_ENERGY)
    return kj_fail(error, "energy is %d; it must be 1 to %d", level->energy, KJ_MAX_ENERGY);
  return validate_items(level, error) && validate_walls(level, error) &&
         validate_places(level, error);
}
