/* The solver against the brute force, on seeded levels of every shape. */
#include <killerjewels/solver.h>

#include "levels/level.h"
#include "tests/solver/brute_force.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

enum { COUNT_LIMIT = 200 };

static void compare_at_energy(kj_solver *solver, const kj_level *level, kj_position from,
                              kj_budget budget, int index) {
  int journeys, expected = brute_count_journeys(level, from, COUNT_LIMIT);
  kj_count_journeys(solver, from.energy, COUNT_LIMIT, budget, &journeys);
  ck_assert_msg(journeys == expected, "level %d: %d journeys, not %d", index, journeys, expected);
  bool nearest = kj_nearest_first(solver, from.energy, budget) == KJ_SOLVED;
  ck_assert_msg(nearest == brute_nearest_first_wins(level, from), "level %d: nearest-first", index);
}

static void compare(kj_solver *solver, const kj_level *level, kj_position from, kj_budget budget,
                    int index) {
  kj_solution solution;
  kj_solver_load(solver, level, &from);
  kj_verdict verdict = kj_least_energy(solver, budget, &solution);
  from.energy = brute_least_energy(level, from);
  ck_assert_msg(verdict == (from.energy ? KJ_SOLVED : KJ_UNSOLVABLE) &&
                    solution.lower_bound == from.energy && solution.upper_bound == from.energy,
                "level %d: least energy %d, not %d", index, solution.upper_bound, from.energy);
  if (verdict == KJ_UNSOLVABLE)
    return;
  ck_assert(kj_walk_wins(level, from, solution.moves));
  compare_at_energy(solver, level, from, budget, index);
  if (index % 4 == 0) {
    from.energy += 3;
    compare_at_energy(solver, level, from, budget, index);
  }
}

static void compare_levels(const char *seed, int count, int most_items, kj_budget budget,
                           int moves_first) {
  kj_solver *solver = kj_solver_new(NULL);
  for (int index = 0; index < count; index++) {
    kj_random random = kj_random_from(seed, index);
    kj_level level = odd_level(&random, most_items);
    ck_assert(kj_level_validate(&level, NULL));
    kj_position from = kj_start(&level, KJ_MAX_ENERGY);
    for (int i = 0; i < moves_first; i++)
      kj_step(&level, &from, (kj_move)KJ_MOVES[kj_random_below(&random, 4)]);
    if (from.outcome == KJ_PLAYING)
      compare(solver, &level, from, budget, index);
  }
  kj_solver_free(solver);
}

TEST(agrees_with_the_brute_force_on_ten_thousand_levels) {
  compare_levels("table", 10000, 7, (kj_budget){0}, 0);
}

/* With no memory for the subset table the tree bounds do its work, and the memo forgets. */
TEST(agrees_when_only_the_tree_bounds_prune) {
  compare_levels("tree", 2000, 9, (kj_budget){.memory = 1}, 0);
}

TEST(agrees_from_the_middle_of_a_game) {
  compare_levels("middle", 1000, 8, (kj_budget){0}, 12);
  compare_levels("middle by tree", 500, 8, (kj_budget){.memory = 1}, 12);
}
