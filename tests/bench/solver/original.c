#include "tests/bench/solver/original.h"

#include <string.h>

#include "levels/level.h"

enum { MOST_SQUARES = KJ_MAX_SIDE * KJ_MAX_SIDE, NONE = -1 };

/* Squares are numbered in reading order, with their neighbours worked out once, to be fair. */
typedef struct {
  const kj_level *level;
  int squares, teleporter;
  kj_item_set jewels;
  int16_t neighbours[MOST_SQUARES][4], item_on[MOST_SQUARES];
} board;

static int number_of(const kj_level *level, kj_square square) {
  return square.y * level->width + square.x;
}

static bool wins(const board *on, int from, kj_item_set left, kj_energy energy) {
  int16_t steps[MOST_SQUARES], queue[MOST_SQUARES];
  memset(steps, NONE, on->squares * sizeof *steps);
  steps[queue[0] = from] = 0;
  for (int head = 0, tail = 1; head < tail; head++) {
    int square = queue[head], item = on->item_on[square];
    if (square == on->teleporter && !(left & on->jewels))
      return true;
    if (item != NONE && kj_has(left, item)) {
      kj_energy after = kj_energy_after(energy, steps[square], on->level->items[item]);
      if (after && wins(on, square, left ^ kj_only(item), after))
        return true;
      continue;
    }
    for (int way = 0; way < 4 && steps[square] < energy; way++) {
      int next = on->neighbours[square][way];
      if (next != NONE && steps[next] == NONE)
        steps[queue[tail++] = next] = steps[square] + 1;
    }
  }
  return false;
}

kj_energy original_least_energy(const kj_level *level) {
  static board on;
  on.level = level;
  on.squares = level->width * level->height;
  on.teleporter = number_of(level, level->teleporter);
  on.jewels = kj_items_of_kind(level, KJ_JEWEL);
  for (int i = 0; i < on.squares; i++) {
    kj_square square = {i % level->width, i / level->width}, next;
    on.item_on[i] = kj_item_at(level, square);
    for (int way = 0; way < 4; way++)
      on.neighbours[i][way] = kj_neighbour(level, square, (kj_move)KJ_MOVES[way], &next)
                                  ? number_of(level, next)
                                  : NONE;
  }
  kj_item_set all =
      on.jewels | kj_items_of_kind(level, KJ_BAMBOO) | kj_items_of_kind(level, KJ_MULTIPLIER);
  kj_energy energy = 1;
  while (!wins(&on, number_of(level, level->start), all, energy))
    energy++;
  return energy;
}
