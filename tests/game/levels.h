/* Levels for the game's tests. */
#ifndef KJ_TESTS_GAME_LEVELS_H
#define KJ_TESTS_GAME_LEVELS_H

#include "game/jewels/stage.h"
#include "tests/levels/reading.h"

/* The bamboo must come first: DDRUURRDD is perfect, and there is energy for one dither. */
#define ORCHARD                                                                                    \
  "name: Orchard\nenergy: 5\n"                                                                     \
  "P . -3 .\n"                                                                                     \
  ". .  . .\n"                                                                                     \
  ". +9 . T\n"
#define ORCHARD_WALK "DDRUURRDD"

/* One of everything. */
#define WALLED                                                                                     \
  "name: Walled\nenergy: 6\n"                                                                      \
  "P  . | -3 x2\n"                                                                                 \
  ".  #   ._ .\n"                                                                                  \
  "+9 .   .  T\n"

stage *stage_of(const char *text);

#endif
