/* Exact answers about a level: the least energy, a winning walk, and every winning journey. */
#ifndef KILLERJEWELS_SOLVER_H
#define KILLERJEWELS_SOLVER_H

#include "level.h"

typedef enum {
  KJ_SOLVED,
  /* Proven: there is no way to win. */
  KJ_UNSOLVABLE,
  /* The budget ran out first. */
  KJ_GAVE_UP,
} kj_verdict;

/* The items that a walk collects, in order. */
typedef struct {
  int length;
  uint8_t items[KJ_MAX_ITEMS];
  /* Of the leg to each item, and at [length] of the last leg, to the teleporter. */
  uint16_t steps[KJ_MAX_ITEMS + 1];
} kj_journey;

typedef struct {
  /* The least energy lies between these, ends included. They are equal once it is proven. */
  kj_energy lower_bound, upper_bound;
  /* A journey that wins with `upper_bound`, and its walk, replayed through the rules. The solver
   * owns `moves`, until the next call on it. */
  kj_journey journey;
  const char *moves;
  /* When no energy would do: the jewel or teleporter that cannot be reached. */
  kj_square walled_off;
} kj_solution;

/* Holds one level at a time, and the memory for searching it. Reuse one for a batch; give each
 * thread its own. */
typedef struct kj_solver kj_solver;

/* With a pool, which may be NULL, a hard search takes in its idle cores. The answers are the same.
 */
KJ_API kj_solver *kj_solver_new(kj_pool *pool);

/* Takes NULL too. */
KJ_API void kj_solver_free(kj_solver *solver);

/* Loads `level` at its start and calls kj_least_energy. */
KJ_API kj_verdict kj_solve(kj_solver *solver, const kj_level *level, kj_budget budget,
                           kj_solution *out);

/* Sets the level, which is copied, and the square and collected items that the questions below
 * start from: those of `from`, which must be KJ_PLAYING, or the level's start if it is NULL.
 * Questions about one load share what they learn. */
KJ_API void kj_solver_load(kj_solver *solver, const kj_level *level, const kj_position *from);

/* Proves how little energy will do, with a walk to show it. KJ_GAVE_UP comes with true bounds and
 * the best walk so far. */
KJ_API kj_verdict kj_least_energy(kj_solver *solver, kj_budget budget, kj_solution *out);

/* Finds any walk that wins with `energy`, which is often far less work: this is a hint.
 * KJ_UNSOLVABLE means that this energy is too little. */
KJ_API kj_verdict kj_find_win(kj_solver *solver, kj_energy energy, kj_budget budget,
                              kj_solution *out);

/* Returns whether to go on to the next journey. It may not call the solver that called it. */
typedef bool kj_journey_visitor(void *context, const kj_journey *journey);

/* Visits each journey that wins with `energy`. KJ_UNSOLVABLE means that there is none. */
KJ_API kj_verdict kj_visit_journeys(kj_solver *solver, kj_energy energy, kj_budget budget,
                                    kj_journey_visitor *visit, void *context);

/* Counts them, up to `limit`. On KJ_GAVE_UP, `count` is how many were found so far. */
KJ_API kj_verdict kj_count_journeys(kj_solver *solver, kj_energy energy, int limit,
                                    kj_budget budget, int *count);

/* Whether greedy play can win: out through the teleporter as soon as the energy allows, and until
 * then to a nearest item that is not fatal. Every tie is tried. */
KJ_API kj_verdict kj_nearest_first(kj_solver *solver, kj_energy energy, kj_budget budget);

/* The moves of a journey that this load has reported. The solver owns them, until the next call. */
KJ_API const char *kj_journey_moves(kj_solver *solver, const kj_journey *journey);

#endif
