/* Distances and legs: how far the panda must walk between the places that matter. */
#ifndef KJ_SOLVER_LEGS_H
#define KJ_SOLVER_LEGS_H

#include "levels/level.h"

/* A stop is where a leg begins or ends: an item, by its index, or one of these two. */
enum { KJ_START_STOP = KJ_MAX_ITEMS, KJ_TELEPORTER_STOP, KJ_STOPS };

enum {
  KJ_CELLS = KJ_MAX_SIDE * KJ_MAX_SIDE,
  /* More steps than any leg has: there is no way. */
  KJ_NO_WAY = KJ_CELLS,
};

/* A level made ready for finding legs. It is large, so keep it off the stack, and reuse it. It is
 * only read once built, so threads may share it. */
typedef struct {
  int item_count;
  kj_item items[KJ_MAX_ITEMS];
  kj_item_set jewels, bamboo, multipliers;
  /* The items that no wall parts from the start. */
  kj_item_set reachable;
  /* Steps between stops if no item were in the way, so never more than a leg takes. */
  int16_t distance[KJ_STOPS][KJ_STOPS];

  /* The rest is private. A cell is the square at y * KJ_MAX_SIDE + x. */
  int width, height;
  bool walled;
  uint16_t cell_of[KJ_STOPS];
  /* For each cell, a bit for each move that may be made from it, and the stop that stands there. */
  uint8_t ways[KJ_CELLS], occupant[KJ_CELLS];
  /* On a walled board, each cell's distance to each stop. The spare cells keep the rows of
   * different stops from competing for one line of the cache. */
  int16_t field[KJ_STOPS][KJ_CELLS + 32];
} kj_map;

/* `start` is the square of KJ_START_STOP. */
void kj_map_build(kj_map *map, const kj_level *level, kj_square start);

/* The steps of the leg between two stops while the items `left` still lie on the board, or
 * KJ_NO_WAY if no leg has `limit` steps or fewer. A small limit saves time. */
int kj_leg_steps(const kj_map *map, int from, int to, kj_item_set left, int limit);

/* The steps of a leg that exists, also writing its moves, with no NUL after them. */
int kj_leg_moves(const kj_map *map, int from, int to, kj_item_set left, char *moves);

#endif
