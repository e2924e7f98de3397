/* Each pruning rule against the truth. A bound that is ever too high would cut off a win; one that
 * is seldom exact would be safe and useless, so that is checked too. */
#include "solver/bounds.h"
#include "solver/memo.h"
#include "solver/solver.h"
#include "tests/solver/brute_force.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

static kj_map map;
static kj_bounds bounds;

enum { NO_TABLE = 1, PLENTY = 1 << 30 };

/* The least energy with each item first, by the brute force, against the estimate's bounds. */
static void check_through(const kj_level *level, const kj_estimate *estimate, int index) {
  KJ_EACH_ITEM (item, map.reachable) {
    int steps = kj_leg_steps(&map, KJ_START_STOP, item, map.reachable, KJ_NO_WAY);
    if (steps == KJ_NO_WAY)
      continue;
    kj_position there = {.at = level->items[item].at, .collected = kj_only(item)};
    kj_energy truth = kj_energy_before(brute_least_energy(level, there), steps, map.items[item]);
    ck_assert_msg(estimate->through[item] <= truth * KJ_PARTS, "level %d, item %d", index,
                  (int)item);
  }
}

typedef kj_level level_maker(kj_random *random);

/* Returns the percentage of solvable levels on which the bound is the least energy itself. */
static int check_outsets(level_maker *make, size_t memory) {
  int solvable = 0, exact = 0;
  for (int index = 0; index < 300; index++) {
    kj_random random = kj_random_from("bounds", index);
    kj_level level = make(&random);
    kj_energy truth = brute_least_energy(&level, kj_start(&level, 0));
    if (!truth)
      continue;
    kj_map_build(&map, &level, level.start);
    kj_state first = {.left = map.reachable, .at = KJ_START_STOP, .goal = KJ_TELEPORTER_STOP};
    uint64_t work = 0;
    kj_bounds_prepare(&bounds, &map, first, memory, &work);
    /* Each estimate starts from the last one's tolls, and strains to refute a winning energy. */
    kj_estimate estimate = bounds.outset;
    first.energy = truth;
    for (int attempt = 0; attempt < 20; attempt++) {
      kj_estimate before = estimate;
      kj_bounds_estimate(&bounds, &first, KJ_FRONT, &before, &estimate, &work);
      ck_assert_msg(estimate.need <= truth, "level %d: %d > %d", index, estimate.need, truth);
    }
    check_through(&level, &estimate, index);
    solvable++;
    exact += estimate.need == truth;
  }
  return 100 * exact / solvable;
}

static kj_level any_shape(kj_random *random) {
  return odd_level(random, 6);
}

static kj_level poor(kj_random *random) {
  return level_of_class(random, (level_class){.side = 7, .jewels = 3, .bamboo = 3, .gain = {1, 4}});
}

static kj_level with_multipliers(kj_random *random) {
  level_class shape = {.side = 7, .jewels = 2, .bamboo = 2, .gain = {1, 6}};
  shape.multipliers = kj_random_between(random, 1, 3);
  return level_of_class(random, shape);
}

TEST(the_table_is_never_too_high) {
  ck_assert_int_ge(check_outsets(any_shape, PLENTY), 85);
}

TEST(the_tree_is_never_too_high) {
  ck_assert_int_ge(check_outsets(any_shape, NO_TABLE), 30);
  ck_assert_int_ge(check_outsets(poor, NO_TABLE), 70);
}

TEST(the_multiplier_bound_is_never_too_high) {
  ck_assert_int_ge(check_outsets(with_multipliers, NO_TABLE), 5);
}

static void expect_same_by_tree(kj_solver *solver, const kj_level *level, int index) {
  kj_energy least[2];
  int journeys[2];
  for (int by_tree = 0; by_tree < 2; by_tree++) {
    kj_budget budget = {.memory = by_tree ? kj_table_bytes(level->item_count) - 1 : 0};
    kj_solution solution;
    ck_assert_int_eq(kj_solve(solver, level, budget, &solution), KJ_SOLVED);
    least[by_tree] = solution.upper_bound;
    kj_count_journeys(solver, least[0] + index % 3, 100, budget, &journeys[by_tree]);
  }
  ck_assert_msg(least[0] == least[1] && journeys[0] == journeys[1], "level %d", index);
}

/* Groves, the back end and asking before listing matter only on levels too large for the brute
 * force. There the table, which it has judged, is the judge. */
TEST(trees_and_table_agree_on_wide_boards) {
  kj_solver *solver = kj_solver_new(NULL);
  for (int index = 0; index < 600; index++) {
    kj_random random = kj_random_from("wide", index);
    /* With few jewels, most bamboo is far from any stop that the tour must make. */
    level_class shape = {
        .jewels = index % 2 ? 2 : 7, .multipliers = index % 5 / 3, .gain = {1, 4 + index % 17}};
    shape.bamboo = 14 - shape.jewels - shape.multipliers;
    shape.side = kj_random_between(&random, 5, 24);
    kj_level level = level_of_class(&random, shape);
    expect_same_by_tree(solver, &level, index);
  }
  kj_solver_free(solver);
}

TEST(the_memo_covers_only_states_that_are_no_better) {
  static kj_memo memo;
  kj_memo_init(&memo);
  const kj_state lost = {.left = 6, .ending = 8, .at = 0, .goal = 3, .energy = 10, .reserve = 4};
  kj_memo_note_lost(&memo, &lost);
  kj_state worse[] = {lost, lost, lost}, other[] = {lost, lost, lost, lost, lost, lost};
  worse[1].energy--;
  worse[2].reserve++;
  other[0].energy++;
  other[1].reserve--;
  other[2].left = 2;
  other[3].ending = 24;
  other[4].at = 4;
  other[5].goal = 4;
  for (size_t i = 0; i < G_N_ELEMENTS(worse); i++)
    ck_assert(kj_memo_lost(&memo, &worse[i]));
  for (size_t i = 0; i < G_N_ELEMENTS(other); i++)
    ck_assert(!kj_memo_lost(&memo, &other[i]));
}

TEST(the_memo_grows_within_its_limit) {
  static kj_memo memo = {.byte_limit = 1 << 20};
  kj_memo_init(&memo);
  int kept = 0;
  for (kj_item_set left = 0; left < 4000; left++)
    kj_memo_note_lost(&memo, &(kj_state){.left = left, .energy = 1});
  for (kj_item_set left = 0; left < 4000; left++)
    kept += kj_memo_lost(&memo, &(kj_state){.left = left, .energy = 1});
  ck_assert_int_ge(kept, 3000);
  for (kj_item_set left = 0; left < 200000; left++)
    kj_memo_note_lost(&memo, &(kj_state){.left = left, .energy = 1});
  ck_assert_uint_le(memo.bucket_count * sizeof *memo.buckets, memo.byte_limit);
  kj_memo_clear(&memo);
}
