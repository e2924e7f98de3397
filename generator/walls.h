/* Blocked squares and barriers that leave the floor in one piece. */
#ifndef KJ_GENERATOR_WALLS_H
#define KJ_GENERATOR_WALLS_H

#include <killerjewels/generator.h>

#include "support/random.h"

/* A maze has at least this many. */
enum { KJ_MAZE_LOOPS = 2, KJ_MAZE_DEAD_ENDS = 3 };

/* Adds a settled recipe's walls to an empty board, leaving the teleporter's square free. False if
 * this try had no room for the barriers, or made no maze. */
bool kj_build_walls(const kj_recipe *recipe, kj_random *random, kj_level *level);

/* Lists the squares that are one move from `at`, at most four. Returns how many there are. */
int kj_ways_from(const kj_level *level, kj_square at, kj_square *squares);

#endif
