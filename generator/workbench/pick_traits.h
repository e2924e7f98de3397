/* What `pick` knows of a level: figures to filter on, and ways in which two can feel the same. */
#ifndef KJ_GENERATOR_WORKBENCH_PICK_TRAITS_H
#define KJ_GENERATOR_WORKBENCH_PICK_TRAITS_H

#include <killerjewels/solver.h>

typedef struct {
  /* As `analyze` gives them. */
  int difficulty, journeys;
  bool nearest_first_wins;
  kj_energy least_energy;
  int items, moves, turns, far_legs, close_calls, decoys;
  /* Hashes that ignore rotation and reflection: of the board, of the solution's directions without
   * their lengths, and of the kinds of the items in the order that it collects them. */
  uint64_t board, shape, order;
  /* The steps from the start to the teleporter, and the number of walls. */
  int way_home, walls;
} kj_traits;

/* KJ_UNSOLVABLE also if the level's own energy is too little. */
kj_verdict kj_find_traits(kj_solver *solver, const kj_level *level, kj_budget budget,
                          kj_traits *out);

/* How unlike two levels are, apart from their difficulty. Zero or more. */
int kj_contrast(const kj_traits *a, const kj_traits *b);

#endif
