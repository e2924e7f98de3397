/* A Killer Jewels level, a position in it, and the rule of one step. */
#ifndef KILLERJEWELS_LEVEL_H
#define KILLERJEWELS_LEVEL_H

#include "base.h"

enum {
  KJ_MAX_SIDE = 64,
  KJ_MAX_ITEMS = 64,
  KJ_MAX_MULTIPLIERS = 8,
  KJ_MAX_VALUE = 999,
  KJ_MAX_ENERGY = 1000000,
};

/* Within the limits above, energy in play stays under 2^29. */
typedef int32_t kj_energy;

/* Counted from (0, 0) at the top left. */
typedef struct {
  uint8_t x, y;
} kj_square;

typedef enum { KJ_JEWEL, KJ_BAMBOO, KJ_MULTIPLIER } kj_item_kind;

typedef struct {
  kj_square at;
  /* A jewel's cost or bamboo's gain; zero for a multiplier. */
  int16_t value;
  kj_item_kind kind;
} kj_item;

/* Bit i stands for the level's item i. */
typedef uint64_t kj_item_set;

/* Plain data: zero it, fill it in and copy it freely. Every call but kj_level_validate expects a
 * level that kj_level_validate accepts. */
typedef struct {
  int width, height;
  /* Zero when the level states none; it is then played with its least energy. */
  kj_energy energy;
  kj_square start, teleporter;
  int item_count;
  kj_item items[KJ_MAX_ITEMS];
  /* Bit x of row y stands for the square (x, y). */
  uint64_t blocked[KJ_MAX_SIDE];
  uint64_t barrier_right[KJ_MAX_SIDE];
  uint64_t barrier_below[KJ_MAX_SIDE];
} kj_level;

/* Each move is its own letter, so a walk is a string. */
typedef enum { KJ_UP = 'U', KJ_DOWN = 'D', KJ_LEFT = 'L', KJ_RIGHT = 'R' } kj_move;

typedef enum { KJ_PLAYING, KJ_WON, KJ_LOST } kj_outcome;

typedef struct {
  kj_square at;
  kj_energy energy;
  kj_item_set collected;
  kj_outcome outcome;
} kj_position;

/* Whether the level is within the limits, with everything on the board and on its own square. */
KJ_API bool kj_level_validate(const kj_level *level, kj_error *error);

/* The index of the item that starts on `square`, or -1. */
KJ_API int kj_item_at(const kj_level *level, kj_square square);

KJ_API kj_item_set kj_items_of_kind(const kj_level *level, kj_item_kind kind);

/* Finds the square that `move` leads to. False if the edge, a barrier or a block is in the way. */
KJ_API bool kj_neighbour(const kj_level *level, kj_square from, kj_move move, kj_square *to);

KJ_API kj_position kj_start(const kj_level *level, kj_energy energy);

KJ_API bool kj_teleporter_open(const kj_level *level, const kj_position *position);

/* Makes one move. False, with the position untouched, if it is refused or the game is over. */
KJ_API bool kj_step(const kj_level *level, kj_position *position, kj_move move);

/* Steps through `moves` until one is refused or the game ends. Returns how many were made. */
KJ_API size_t kj_walk(const kj_level *level, kj_position *position, const char *moves);

/* Whether every one of `moves` can be made, and the last one wins. */
KJ_API bool kj_walk_wins(const kj_level *level, kj_position from, const char *moves);

/* The changes of direction in a walk. */
KJ_API int kj_turns(const char *moves);

#endif
