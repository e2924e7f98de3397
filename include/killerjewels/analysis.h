/* What a designer asks of a level, beyond whether it can be won. */
#ifndef KILLERJEWELS_ANALYSIS_H
#define KILLERJEWELS_ANALYSIS_H

#include "solver.h"

typedef enum { KJ_NO_TIER, KJ_EASY, KJ_MEDIUM, KJ_HARD, KJ_EXPERT } kj_tier;

/* Difficulty is counted in hundredths of a bit. A level of n bits is won by a model player one time
 * in 2^n, at the first try. It is a model, not a measurement of people. */
enum { KJ_BIT = 100 };

/* Easy is under 5 bits, medium under 10 and hard under 15. */
KJ_API kj_tier kj_tier_of(int difficulty);

/* "easy", "medium", "hard" or "expert"; empty for KJ_NO_TIER. */
KJ_API const char *kj_tier_name(kj_tier tier);

/* What happens on one winning journey. */
typedef struct {
  /* On reaching the teleporter. */
  kj_energy energy_left;
  /* The legs that pass up a nearer item which the panda would survive. */
  int far_legs;
  /* Bamboo that is reached with at most 1 energy. */
  kj_item_set close_calls;
  /* Bamboo that the journey leaves, though somewhere along it the panda could reach it with a
   * profit, in no more steps than its next leg plus one. */
  kj_item_set decoys;
} kj_route;

typedef struct {
  kj_solution solution;

  /* With the level's energy, or its least if it states none. Journeys are counted up to 1000. */
  int journeys;
  bool nearest_first_wins;
  /* The same, but of the least energy if the level's own is too little. */
  int difficulty;

  /* The rest is with the least energy. These two are of the solution. */
  kj_route route;
  int turns;

  /* A cheapest tour has the least steps plus costs less gains, were the panda unable to starve and
   * multipliers plain floor. The detour is how much more energy the level needs than that tour. */
  bool knows_tour, cheapest_tour_wins;
  kj_energy detour;

  /* Items that are neither collected nor decoys, and without each of which the least energy and
   * the count of journeys are the same. */
  bool knows_idle;
  kj_item_set idle;

  /* One sentence. */
  char trick[320];
} kj_analysis;

/* Solves the level and fills in the rest; after any other verdict than KJ_SOLVED only `solution` is
 * set. The budget's time is for the whole call. If it runs out on the cheapest tour or the idle
 * items, they are left unknown. The solver owns `solution.moves`, until the next call on it. */
KJ_API kj_verdict kj_analyze(kj_solver *solver, const kj_level *level, kj_budget budget,
                             kj_analysis *out);

#endif
