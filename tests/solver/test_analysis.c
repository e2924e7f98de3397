/* The analysis against the same questions answered one step at a time. */
#include <killerjewels/analysis.h>
#include <killerjewels/generator.h>

#include "levels/level.h"
#include "levels/symmetry.h"
#include "tests/generator/stepping.h"
#include "tests/solver/brute_force.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

/* A solvable level with `slack` more energy than it needs. */
static kj_level level_number(kj_solver *solver, int index, int slack, kj_analysis *analysis) {
  kj_random random = kj_random_from("analysis", index);
  kj_level level;
  do
    level = odd_level(&random, 7);
  while (kj_solve(solver, &level, (kj_budget){0}, &analysis->solution) != KJ_SOLVED);
  level.energy = analysis->solution.upper_bound + slack;
  ck_assert_int_eq(kj_analyze(solver, &level, (kj_budget){0}, analysis), KJ_SOLVED);
  return level;
}

/* The model as the manual states it, in floating point, over every game that it might play. */
static double chance_of_winning(const kj_level *level, kj_position from) {
  leg_list list = legs_from(level, from);
  for (int i = 0; i < list.count; i++)
    if (list.legs[i].item < 0)
      return 1;
  double by_nearness = 0, by_whim = 0, weights = 0, count = 0;
  for (int i = 0; i < list.count; i++)
    if (legs_from(level, list.legs[i].end).count > 0) {
      double weight = 1.0 / (1 << MIN(list.legs[i].steps - list.legs[0].steps, 20));
      double onward = chance_of_winning(level, list.legs[i].end);
      by_nearness += weight * onward;
      weights += weight;
      by_whim += onward;
      count++;
    }
  return count ? 0.75 * by_nearness / weights + 0.25 * by_whim / count : 0;
}

/* 1 if the difficulty is just right. */
static double ratio_to_model(const kj_level *level, int difficulty) {
  const double hundredth_root_of_two = 1.0069555500567189;
  double ratio = chance_of_winning(level, kj_start(level, level->energy));
  for (; difficulty > 0; difficulty--)
    ratio *= hundredth_root_of_two;
  return ratio;
}

TEST(difficulty_is_the_chance_that_the_model_player_wins) {
  kj_solver *solver = kj_solver_new(NULL);
  int estimated = 0;
  for (int index = 0; index < 300; index++) {
    kj_analysis analysis;
    kj_level level = level_number(solver, index, index % 3 * 6, &analysis);
    bool is_exact = analysis.journeys < 1000;
    estimated += !is_exact;
    ck_assert_double_eq_tol(ratio_to_model(&level, analysis.difficulty), 1, is_exact ? 0.004 : 0.3);
  }
  ck_assert_int_gt(estimated, 0);
  kj_solver_free(solver);
}

TEST(difficulty_ignores_rotation_and_reflection) {
  kj_solver *solver = kj_solver_new(NULL);
  for (int index = 0; index < 400; index++) {
    kj_analysis plain, turned;
    kj_level level = level_number(solver, index, index % 3 * 8, &plain);
    level = kj_transformed(&level, 1 + index % (KJ_SYMMETRIES - 1));
    kj_analyze(solver, &level, (kj_budget){0}, &turned);
    ck_assert_int_eq(turned.difficulty, plain.difficulty);
  }
  kj_solver_free(solver);
}

static bool wins_at_cost(const kj_level *level, kj_position from, int cost) {
  leg_list list = legs_from(level, from);
  for (const stepped_leg *leg = list.legs; leg < list.legs + list.count; leg++)
    if (leg->item < 0 ? leg->steps == cost
                      : wins_at_cost(level, leg->end,
                                     cost - leg->steps - kj_item_price(level->items[leg->item])))
      return true;
  return false;
}

TEST(the_detour_is_the_least_energy_over_the_cheapest_tour) {
  kj_solver *solver = kj_solver_new(NULL);
  for (int index = 0; index < 500; index++) {
    kj_analysis analysis;
    kj_level level = level_number(solver, index, 0, &analysis);
    int cheapest = cheapest_tour_by_steps(&level);
    ck_assert(analysis.knows_tour);
    ck_assert_int_eq(analysis.detour, level.energy - MAX(cheapest, 1));
    ck_assert(analysis.cheapest_tour_wins ==
              wins_at_cost(&level, kj_start(&level, level.energy), cheapest));
  }
  kj_solver_free(solver);
}

TEST(an_item_is_idle_if_the_level_is_the_same_without_it) {
  kj_solver *solver = kj_solver_new(NULL);
  int idle = 0, in_the_way = 0;
  for (int index = 0; index < 400; index++) {
    kj_analysis analysis;
    kj_level level = level_number(solver, index, 0, &analysis);
    kj_position end = kj_start(&level, level.energy);
    ck_assert(kj_walk_wins(&level, end, analysis.solution.moves));
    kj_walk(&level, &end, analysis.solution.moves);
    ck_assert_int_eq(analysis.route.energy_left, end.energy);
    kj_item_set used = end.collected | analysis.route.decoys;
    ck_assert(analysis.knows_idle && !(analysis.idle & used));
    KJ_EACH_ITEM (item, (kj_only(level.item_count) - 1) & ~used) {
      kj_level without = level;
      without.items[item] = without.items[--without.item_count];
      kj_position start = kj_start(&without, level.energy);
      bool same = brute_least_energy(&without, start) == level.energy &&
                  brute_count_journeys(&without, start, 1000) == analysis.journeys;
      ck_assert(kj_has(analysis.idle, item) == same);
      ++*(same ? &idle : &in_the_way);
    }
  }
  ck_assert(idle > 0 && in_the_way > 0);
  kj_solver_free(solver);
}

static int number_in(const GMatchInfo *match, int group) {
  g_autofree char *digits = g_match_info_fetch(match, group);
  return (int)g_ascii_strtoll(digits, NULL, 10);
}

static int item_in(const kj_level *level, const GMatchInfo *match, int group) {
  return kj_item_at(level, (kj_square){number_in(match, group), number_in(match, group + 1)});
}

static int leg_to(const leg_list *list, int item) {
  for (int leg = 0; leg < list->count; leg++)
    if (list->legs[leg].item == item)
      return leg;
  return -1;
}

#define AN_ITEM "the [-+x]\\d+ at \\[(\\d+), (\\d+)\\]"

static void check_trick(const kj_level *level, const kj_analysis *analysis) {
  g_autoptr(GRegex) pattern =
      g_regex_new("^(?:At the start|After " AN_ITEM "), " AN_ITEM " is nearest but would leave the "
                  "panda (\\d+) energy short: go to " AN_ITEM " instead, and (.*)\\.$",
                  0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  ck_assert_msg(g_regex_match(pattern, analysis->trick, 0, &match), "%s", analysis->trick);
  leg_list walk = legs_of_walk(level, analysis->solution.moves);
  int leg =
      g_str_has_prefix(analysis->trick, "At") ? 0 : leg_to(&walk, item_in(level, match, 1)) + 1;
  ck_assert_int_eq(walk.legs[leg].item, item_in(level, match, 6));

  int lure = item_in(level, match, 3), later = leg_to(&walk, lure);
  leg_list choices = legs_from(level, before_leg(level, &walk, leg));
  stepped_leg wrong = choices.legs[leg_to(&choices, lure)];
  ck_assert(wrong.steps == choices.legs[0].steps && wrong.steps < walk.legs[leg].steps);
  ck_assert_int_eq(brute_least_energy(level, wrong.end) - wrong.end.energy, number_in(match, 5));

  g_autofree char *ending = g_match_info_fetch(match, 8);
  if (later < 0)
    ASSERT_CONTAINS(ending, "never take");
  else if (later == leg + 1)
    ASSERT_CONTAINS(ending, " next");
  else if (later == walk.count - 2)
    ASSERT_CONTAINS(ending, " last");
  else {
    kj_square at = walk.legs[later - 1].end.at;
    g_autofree char *place = g_strdup_printf(" at [%d, %d]", at.x, at.y);
    ASSERT_CONTAINS(ending, place);
  }
}

TEST(every_claim_of_a_trick_is_true) {
  kj_solver *solver = kj_solver_new(NULL);
  kj_recipe recipe = kj_recipe_default();
  for (int index = 1; index <= 100; index++) {
    kj_generated made;
    kj_analysis analysis;
    ck_assert_int_eq(kj_generate(solver, &recipe, index, (kj_budget){0}, &made, NULL), KJ_SOLVED);
    kj_analyze(solver, &made.level, (kj_budget){0}, &analysis);
    check_trick(&made.level, &analysis);
  }
  kj_solver_free(solver);
}

TEST(a_cancelled_analysis_gives_up_with_a_walk_that_wins) {
  kj_solver *solver = kj_solver_new(NULL);
  kj_analysis analysis;
  kj_level level = level_number(solver, 1, 0, &analysis);
  ck_assert_int_eq(kj_analyze(solver, &level, (kj_budget){.cancelled = cancel_at_once}, &analysis),
                   KJ_GAVE_UP);
  ck_assert(kj_walk_wins(&level, kj_start(&level, analysis.solution.upper_bound),
                         analysis.solution.moves));
  kj_solver_free(solver);
}

TEST(tiers_begin_at_every_five_bits) {
  ck_assert(kj_tier_of(0) == KJ_EASY && kj_tier_of(499) == KJ_EASY);
  ck_assert(kj_tier_of(500) == KJ_MEDIUM && kj_tier_of(1000) == KJ_HARD);
  ck_assert(kj_tier_of(1500) == KJ_EXPERT && kj_tier_of(9000) == KJ_EXPERT);
}
