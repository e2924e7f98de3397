/* The pruning rules where random levels seldom take them. */
#include "solver/bounds.h"
#include "solver/memo.h"
#include "solver/solver.h"
#include "tests/levels/reading.h"
#include "tests/solver/brute_force.h"
#include "tests/solver/odd_levels.h"

enum { NO_TABLE = 1, PLENTY = 1 << 30 };

static kj_energy first_bound(const kj_level *level, kj_energy reserve, size_t memory) {
  static kj_map map;
  static kj_bounds bounds;
  kj_map_build(&map, level, level->start);
  kj_state first = {
      .left = map.reachable, .at = KJ_START_STOP, .goal = KJ_TELEPORTER_STOP, .reserve = reserve};
  kj_bounds_prepare(&bounds, &map, first, memory, &(uint64_t){0});
  return bounds.outset.need;
}

/* Only reaching the first multiplier is hard: from there the energy runs away. */
TEST(a_multiplier_may_be_reached_with_one_energy_to_double) {
  const kj_level *level = &first_record("P . . x2 +2 x2 x2 x2 x2 x2 x2 x2 -100 T", NULL)->level;
  ck_assert_int_eq(brute_least_energy(level, kj_start(level, 0)), 4);
  ck_assert_int_eq(first_bound(level, 0, NO_TABLE), 4);
}

/* The table has 16 bits for a need. One that wrapped round would be safe, and of no use. */
TEST(bounds_hold_up_with_the_longest_legs_and_the_largest_reserves) {
  enum { JEWELS = 14 };
  kj_level level = {.width = 64, .height = 64, .teleporter = {0, 63}, .item_count = JEWELS};
  for (int y = 0; y < 63; y++)
    level.barrier_below[y] = y % 2 ? UINT64_MAX << 1 : UINT64_MAX >> 1;
  for (int i = 0; i < JEWELS; i++)
    level.items[i] = (kj_item){{i + 1, i ? 63 : 0}, KJ_MAX_VALUE, KJ_JEWEL};
  kj_energy tour = 64 * 64 - 1 + JEWELS * KJ_MAX_VALUE;
  kj_energy capped = first_bound(&level, KJ_TABLE_RESERVE, PLENTY);
  ck_assert_int_gt(capped, INT16_MAX - KJ_NO_WAY - KJ_MAX_VALUE);
  ck_assert_int_le(capped, KJ_TABLE_RESERVE + tour);
  ck_assert_int_eq(first_bound(&level, KJ_MAX_RESERVE, PLENTY), KJ_MAX_RESERVE + tour);
}

/* Enough states that some share the lost one's bucket. */
TEST(the_memo_tells_apart_states_that_hash_alike) {
  static kj_memo memo;
  kj_memo_init(&memo);
  kj_memo_note_lost(&memo, &(kj_state){.energy = 1});
  for (int other = 1; other < 16 * KJ_MEMO_FIRST_BUCKETS; other++) {
    const kj_state states[] = {{.energy = 1, .left = other},
                               {.energy = 1, .ending = other},
                               {.energy = 1, .at = other},
                               {.energy = 1, .goal = other}};
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
      ck_assert(!kj_memo_lost(&memo, &states[i]));
  }
}

TEST(a_search_that_gave_up_leaves_no_false_losses) {
  kj_solver *solver = kj_solver_new(NULL);
  int gave_up = 0;
  for (int index = 0; index < 20; index++) {
    kj_random random = kj_random_from("cut short", index);
    kj_level level = level_of_class(
        &random, (level_class){.side = 12, .jewels = 12, .bamboo = 12, .gain = {1, 9}});
    kj_solution least, hint;
    ck_assert_int_eq(kj_solve(solver, &level, (kj_budget){0}, &least), KJ_SOLVED);
    kj_solver_load(solver, &level, NULL);
    kj_verdict verdict = KJ_GAVE_UP;
    for (uint64_t work = 1; verdict == KJ_GAVE_UP; work *= 2) {
      verdict = kj_find_win(solver, least.upper_bound, (kj_budget){.work = work}, &hint);
      gave_up += verdict == KJ_GAVE_UP;
    }
    ck_assert_int_eq(verdict, KJ_SOLVED);
  }
  ck_assert_int_ge(gave_up, 40);
  kj_solver_free(solver);
}
