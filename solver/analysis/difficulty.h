/* The difficulty model: how unlikely a model player is to win at the first try.
 *
 * The player goes home as soon as it has the energy for that. Otherwise it looks two legs ahead and
 * leaves out the items that it would not survive, or after which it would be stuck. Three times in
 * four it picks among the rest by nearness, each further step halving an item's chance. The fourth
 * time it picks any, so that no single leg, however long, makes a level hard. */
#ifndef KJ_SOLVER_ANALYSIS_DIFFICULTY_H
#define KJ_SOLVER_ANALYSIS_DIFFICULTY_H

#include "solver/analysis/route.h"

/* Indexed by kj_tier, and NULL-ended. */
extern const char *const kj_tier_names[];

typedef struct {
  /* Counted up to KJ_MOST_JOURNEYS. */
  int journeys;
  int difficulty;
} kj_rating;

/* Rates `level`, which must be loaded at its start, with `energy`. KJ_UNSOLVABLE means that no
 * journey wins. It may leave another level loaded. */
kj_verdict kj_rate(kj_solver *solver, const kj_level *level, kj_energy energy, kj_budget budget,
                   kj_rating *out);

/* The difficulty of a level that only this journey wins. */
int kj_journey_difficulty(const kj_map *map, const kj_journey *journey, const kj_forks forks);

#endif
