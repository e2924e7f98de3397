/* Budgets, threads and the limits. */
#include "solver/solver.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

static kj_level large_level(int index) {
  kj_random random = kj_random_from("large", index);
  return level_of_class(&random,
                        (level_class){.side = 18, .jewels = 20, .bamboo = 20, .gain = {3, 12}});
}

TEST(giving_up_leaves_true_bounds_and_a_walk_that_wins) {
  kj_solver *solver = kj_solver_new(NULL);
  int gave_up = 0;
  for (int index = 0; index < 10; index++) {
    kj_level level = large_level(index);
    kj_solution whole, cut;
    ck_assert_int_eq(kj_solve(solver, &level, (kj_budget){0}, &whole), KJ_SOLVED);
    for (uint64_t work = 1; work < 100000; work *= 30) {
      gave_up += kj_solve(solver, &level, (kj_budget){.work = work}, &cut) == KJ_GAVE_UP;
      ck_assert(cut.lower_bound <= whole.upper_bound && whole.upper_bound <= cut.upper_bound);
      ck_assert(kj_walk_wins(&level, kj_start(&level, cut.upper_bound), cut.moves));
    }
  }
  ck_assert_int_ge(gave_up, 20);
  kj_solver_free(solver);
}

TEST(giving_up_at_once_still_finds_a_way_through_any_maze) {
  kj_solver *solver = kj_solver_new(NULL);
  int gave_up = 0;
  for (int index = 0; index < 3000; index++) {
    kj_random random = kj_random_from("mazes", index);
    kj_level level = odd_level(&random, 30);
    kj_solution cut;
    kj_verdict verdict = kj_solve(solver, &level, (kj_budget){.work = 1}, &cut);
    gave_up += verdict == KJ_GAVE_UP;
    ck_assert(verdict == KJ_UNSOLVABLE ||
              kj_walk_wins(&level, kj_start(&level, cut.upper_bound), cut.moves));
  }
  ck_assert_int_ge(gave_up, 1000);
  kj_solver_free(solver);
}

TEST(a_cancelled_search_gives_up) {
  kj_random random = kj_random_from("limits", 0);
  kj_level level = level_of_class(
      &random,
      (level_class){.side = 64, .jewels = 40, .bamboo = 16, .multipliers = 8, .gain = {1, 3}});
  kj_solver *solver = kj_solver_new(NULL);
  kj_solution cut;
  ck_assert_int_eq(kj_solve(solver, &level, (kj_budget){.cancelled = cancel_at_once}, &cut),
                   KJ_GAVE_UP);
  ck_assert(kj_walk_wins(&level, kj_start(&level, cut.upper_bound), cut.moves));
  kj_solver_free(solver);
}

TEST(work_does_not_depend_on_earlier_levels) {
  kj_level level = large_level(0), other = large_level(1);
  kj_solver *solver = kj_solver_new(NULL);
  kj_solution solution;
  kj_solve(solver, &level, (kj_budget){0}, &solution);
  uint64_t fresh = kj_solver_work(solver);
  kj_solve(solver, &other, (kj_budget){0}, &solution);
  uint64_t before = kj_solver_work(solver);
  kj_solve(solver, &level, (kj_budget){0}, &solution);
  ck_assert_uint_eq(kj_solver_work(solver) - before, fresh);
  kj_solver_free(solver);
}

TEST(threads_find_the_same_walk_as_one) {
  kj_pool *pool = kj_pool_new(4);
  kj_solver *alone = kj_solver_new(NULL), *together = kj_solver_new(pool);
  int helped = 0;
  for (int index = 0; index < 25; index++) {
    kj_level level = large_level(index);
    kj_solution one, many;
    uint64_t ahead = kj_solver_work(together) - kj_solver_work(alone);
    ck_assert_int_eq(kj_solve(alone, &level, (kj_budget){0}, &one), KJ_SOLVED);
    ck_assert_int_eq(kj_solve(together, &level, (kj_budget){0}, &many), KJ_SOLVED);
    ck_assert_str_eq(one.moves, many.moves);
    helped += kj_solver_work(together) - kj_solver_work(alone) != ahead;
  }
  ck_assert_int_ge(helped, 2);
  kj_solver_free(alone);
  kj_solver_free(together);
  kj_pool_free(pool);
}

static bool dawdle(void *context G_GNUC_UNUSED) {
  g_usleep(2000);
  return false;
}

/* The leader is slow, so its helpers keep passing over what it is busy with. If they took that for
 * lost, the memo would deny the win when asked again. These levels are won late in the search. */
TEST(helpers_note_no_loss_on_the_strength_of_a_busy_thread) {
  kj_pool *pool = kj_pool_new(2);
  kj_solver *solver = kj_solver_new(pool);
  static const int late_wins[] = {305, 391, 533, 745};
  for (size_t i = 0; i < G_N_ELEMENTS(late_wins); i++) {
    kj_level level = large_level(late_wins[i]);
    kj_solution first, again;
    kj_solve(solver, &level, (kj_budget){.work = UINT64_MAX}, &first);
    g_autofree char *alone = g_strdup(first.moves);
    kj_solver_load(solver, &level, NULL);
    kj_find_win(solver, first.upper_bound, (kj_budget){.cancelled = dawdle}, &again);
    ck_assert_str_eq(again.moves, alone);
    kj_find_win(solver, first.upper_bound, (kj_budget){0}, &again);
    ck_assert_str_eq(again.moves, alone);
  }
  kj_solver_free(solver);
  kj_pool_free(pool);
}

/* One corridor that winds over the whole board, with the dearest jewels along it. */
TEST(least_energy_may_pass_sixteen_bits) {
  for (int jewels = 8; jewels <= KJ_MAX_ITEMS; jewels *= 8) {
    kj_level level = {.width = 64, .height = 64, .teleporter = {0, 63}, .item_count = jewels};
    for (int y = 0; y < 63; y++)
      level.barrier_below[y] = y % 2 ? UINT64_MAX << 1 : UINT64_MAX >> 1;
    for (int i = 0; i < jewels; i++)
      level.items[i] = (kj_item){{30, i}, KJ_MAX_VALUE, KJ_JEWEL};
    ck_assert(kj_level_validate(&level, NULL));
    kj_solver *solver = kj_solver_new(NULL);
    kj_solution solution;
    ck_assert_int_eq(kj_solve(solver, &level, (kj_budget){0}, &solution), KJ_SOLVED);
    ck_assert_int_eq(solution.upper_bound, 64 * 64 - 1 + jewels * KJ_MAX_VALUE);
    kj_solver_free(solver);
  }
}

TEST(a_walled_off_square_is_named) {
  kj_level level = {.width = 4, .height = 1, .teleporter = {1, 0}, .item_count = 1};
  level.items[0] = (kj_item){{3, 0}, 1, KJ_JEWEL};
  kj_rows_add(level.blocked, (kj_square){2, 0});
  kj_solver *solver = kj_solver_new(NULL);
  kj_solution solution;
  ck_assert_int_eq(kj_solve(solver, &level, (kj_budget){0}, &solution), KJ_UNSOLVABLE);
  ck_assert_int_eq(solution.walled_off.x, 3);
  level.item_count = 0;
  kj_add_barrier(&level, level.start, level.teleporter);
  ck_assert_int_eq(kj_solve(solver, &level, (kj_budget){0}, &solution), KJ_UNSOLVABLE);
  ck_assert_int_eq(solution.walled_off.x, 1);
  kj_solver_free(solver);
}

TEST(a_hint_wins_with_the_energy_in_hand_or_there_is_none) {
  kj_solver *solver = kj_solver_new(NULL);
  for (int index = 0; index < 10; index++) {
    kj_level level = large_level(index);
    kj_solution least, hint;
    kj_solve(solver, &level, (kj_budget){0}, &least);
    kj_position from = kj_start(&level, least.upper_bound + index);
    kj_solver_load(solver, &level, &from);
    ck_assert_int_eq(kj_find_win(solver, from.energy, (kj_budget){0}, &hint), KJ_SOLVED);
    ck_assert(kj_walk_wins(&level, from, hint.moves));
    ck_assert_int_eq(kj_find_win(solver, least.upper_bound - 1, (kj_budget){0}, &hint),
                     KJ_UNSOLVABLE);
  }
  kj_solver_free(solver);
}
