/* Tuning: the smallest change of values that leaves one winning journey at the least energy. */
#ifndef KJ_GENERATOR_WORKBENCH_TUNE_H
#define KJ_GENERATOR_WORKBENCH_TUNE_H

#include <killerjewels/solver.h>

typedef struct {
  /* Where a changed value may lie. Zeroes mean from 1 to 9, or to the level's highest if more. */
  int cost[2], gain[2];
  /* Whether one item, the start or the teleporter may move one square, if values will not do. */
  bool may_move;
  /* A walk whose journey must be the one that wins, or NULL. It must win with enough energy. */
  const char *intended;
} kj_tune_options;

typedef enum {
  KJ_TUNED,
  /* The search, which is thorough but not exhaustive, found nothing. */
  KJ_TUNE_TIED,
  /* The same, but the level is large and the search reached its limit of work. */
  KJ_TUNE_TIED_SO_FAR,
  /* The caller's budget ran out. */
  KJ_TUNE_GAVE_UP,
} kj_tune_result;

typedef struct {
  /* If tuned: the level, with its items in their old order and its new energy. */
  kj_level level;
  /* If tuned, the first is the one that wins. If tied, they are the two of the level as it came
   * that were hardest to part: the intended journey and one that needs no more energy, or any two
   * that need the least. */
  kj_journey journeys[2];
} kj_tuning;

/* Tunes a solvable level. One with just one winning journey is returned as it is, spare energy
 * included. The search limits its own work, so only the budget's clock can make the result differ
 * between machines. Leaves the solver loaded with the level that the journeys belong to. */
kj_tune_result kj_tune(kj_solver *solver, const kj_level *level, const kj_tune_options *options,
                       kj_budget budget, kj_tuning *out);

#endif
