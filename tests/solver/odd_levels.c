#include "tests/solver/odd_levels.h"

#include <glib.h>

#include "levels/level.h"

static kj_square any_square(kj_random *random, const kj_level *level) {
  int cell = kj_random_below(random, level->width * level->height);
  return (kj_square){cell % level->width, cell / level->width};
}

static kj_square free_square(kj_random *random, const kj_level *level, uint64_t *taken) {
  kj_square square = any_square(random, level);
  while (kj_rows_have(taken, square))
    square = any_square(random, level);
  kj_rows_add(taken, square);
  return square;
}

static kj_item odd_item(kj_random *random, int top, int multiplier_odds) {
  if (kj_random_below(random, 8) < multiplier_odds)
    return (kj_item){.kind = KJ_MULTIPLIER};
  bool is_jewel = kj_random_below(random, 2);
  int value = kj_random_between(random, 1, is_jewel ? top : MIN(2 * top, KJ_MAX_VALUE));
  return (kj_item){.kind = is_jewel ? KJ_JEWEL : KJ_BAMBOO, .value = value};
}

kj_level odd_level(kj_random *random, int most_items) {
  static const int tops[] = {2, 5, 5, 9, 30, KJ_MAX_VALUE}, multiplier_odds[] = {0, 0, 1, 3};
  kj_level level = {0};
  level.width = kj_random_between(random, 1, 8);
  level.height = kj_random_between(random, level.width == 1 ? 2 : 1, 7);
  int squares = level.width * level.height;
  uint64_t taken[KJ_MAX_SIDE] = {0};
  level.start = free_square(random, &level, taken);
  level.teleporter = free_square(random, &level, taken);

  int top = tops[kj_random_below(random, G_N_ELEMENTS(tops))];
  int odds = multiplier_odds[kj_random_below(random, G_N_ELEMENTS(multiplier_odds))];
  int count = kj_random_between(random, 0, most_items);
  while (level.item_count < MIN(count, squares - 2)) {
    bool has_room = kj_count(kj_items_of_kind(&level, KJ_MULTIPLIER)) < KJ_MAX_MULTIPLIERS;
    kj_item item = odd_item(random, top, has_room ? odds : 0);
    item.at = free_square(random, &level, taken);
    level.items[level.item_count++] = item;
  }

  int walls = kj_random_below(random, 2) ? kj_random_below(random, 1 + squares / 3) : 0;
  for (; walls > 0; walls--) {
    kj_square square = any_square(random, &level), beside;
    int move = kj_random_below(random, 6);
    if (move >= 4 && !kj_rows_have(taken, square))
      kj_rows_add(level.blocked, square);
    else if (move < 4 && kj_neighbour(&level, square, (kj_move)KJ_MOVES[move], &beside))
      kj_add_barrier(&level, square, beside);
  }
  return level;
}

static void add_barrier(kj_random *random, kj_level *level) {
  for (;;) {
    kj_square square = any_square(random, level);
    bool right = kj_random_below(random, 2);
    uint64_t *rows = right ? level->barrier_right : level->barrier_below;
    if ((right ? square.x + 1 < level->width : square.y + 1 < level->height) &&
        !kj_rows_have(rows, square)) {
      kj_rows_add(rows, square);
      return;
    }
  }
}

kj_level level_of_class(kj_random *random, level_class shape) {
  kj_level level = {.width = shape.side, .height = shape.side};
  uint64_t taken[KJ_MAX_SIDE] = {0};
  level.start = free_square(random, &level, taken);
  level.teleporter = free_square(random, &level, taken);
  level.item_count = shape.jewels + shape.bamboo + shape.multipliers;
  for (int i = 0; i < level.item_count; i++) {
    kj_item item = {.kind = KJ_MULTIPLIER};
    if (i < shape.jewels)
      item = (kj_item){.kind = KJ_JEWEL, .value = kj_random_between(random, 1, 5)};
    else if (i < shape.jewels + shape.bamboo)
      item = (kj_item){.kind = KJ_BAMBOO,
                       .value = kj_random_between(random, shape.gain[0], shape.gain[1])};
    item.at = free_square(random, &level, taken);
    level.items[i] = item;
  }
  for (int i = 0; i < shape.blocked; i++)
    kj_rows_add(level.blocked, free_square(random, &level, taken));
  for (int i = 0; i < shape.barriers; i++)
    add_barrier(random, &level);
  return level;
}
