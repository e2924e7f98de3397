/* What the generator promises of its levels, checked one step at a time. */
#include "generator/recipe.h"
#include "levels/level.h"
#include "tests/generator/stepping.h"
#include "tests/generator/survey.h"
#include "tests/solver/brute_force.h"
#include "tests/test.h"

typedef struct {
  kj_level level;
  const char *moves;
  leg_list walk;
} sample;

typedef void sample_check(const sample *made);

/* `options` is as in "size=9x9 maze". Every level must be valid and won by its solution. */
static void check_levels(const char *options, int count, sample_check *check) {
  kj_recipe recipe = kj_recipe_default();
  g_auto(GStrv) words = g_strsplit(options, " ", -1);
  for (char **word = words; *word; word++) {
    g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
    const kj_option *option = kj_recipe_options;
    while (strcmp(option->name, parts[0]) != 0)
      option++;
    ck_assert(kj_option_set(option, &recipe, parts[1], NULL));
  }
  kj_solver *solver = kj_solver_new(NULL);
  for (int index = 1; index <= count; index++) {
    kj_generated made;
    kj_error error;
    ck_assert_msg(kj_generate(solver, &recipe, index, (kj_budget){0}, &made, &error) == KJ_SOLVED,
                  "%s: %s", options, error.message);
    ck_assert(kj_level_validate(&made.level, NULL));
    ck_assert(kj_walk_wins(&made.level, kj_start(&made.level, made.level.energy), made.solution));
    check(&(sample){made.level, made.solution, legs_of_walk(&made.level, made.solution)});
  }
  kj_solver_free(solver);
}

static kj_position at_the_end(const sample *made) {
  return made->walk.legs[made->walk.count - 1].end;
}

static void is_tight(const sample *made) {
  ck_assert_int_eq(brute_least_energy(&made->level, kj_start(&made->level, 0)), made->level.energy);
}

static void is_tight_and_unique(const sample *made) {
  is_tight(made);
  kj_position start = kj_start(&made->level, made->level.energy);
  ck_assert_int_eq(brute_count_journeys(&made->level, start, 2), 1);
}

static void has_a_trick(const sample *made) {
  const kj_level *level = &made->level;
  ck_assert(!brute_nearest_first_wins(level, kj_start(level, level->energy)));
  ck_assert_int_le(at_the_end(made).energy, 1);
  ck_assert_int_lt(cheapest_tour_by_steps(level), level->energy - at_the_end(made).energy);
}

static void is_worth_playing(const sample *made) {
  is_tight_and_unique(made);
  has_a_trick(made);
  ck_assert_int_le(made->level.energy, 15);
}

TEST(raw_and_easy_levels_are_tight_and_easy_ones_unique) {
  check_levels("raw", 50, is_tight);
  check_levels("raw multipliers=2 blocked=9 barriers=9", 30, is_tight);
  check_levels("difficulty=easy", 50, is_tight_and_unique);
}

TEST(default_and_medium_levels_defeat_the_obvious_routes) {
  check_levels("", 50, is_worth_playing);
  check_levels("difficulty=medium", 30, is_worth_playing);
}

static void defeats_nearest_first(const sample *made) {
  is_tight_and_unique(made);
  ck_assert(!brute_nearest_first_wins(&made->level, kj_start(&made->level, made->level.energy)));
}

TEST(levels_of_only_jewels_defeat_nearest_first) {
  check_levels("size=7x7 jewels=6 bamboo=0", 20, defeats_nearest_first);
  check_levels("jewels=6 bamboo=0 difficulty=medium", 5, defeats_nearest_first);
}

TEST(levels_of_generous_or_worthless_bamboo_defeat_nearest_first) {
  check_levels("size=8x8 jewels=5 bamboo=5 cost=1-3 gain=10-30", 3, defeats_nearest_first);
  check_levels("size=7x9 jewels=6 bamboo=3 gain=1", 5, defeats_nearest_first);
}

static void has_traps(const sample *made, int least_calls, int least_far) {
  const kj_level *level = &made->level;
  kj_item_set uneaten = kj_items_of_kind(level, KJ_BAMBOO) & ~at_the_end(made).collected,
              decoys = 0;
  int calls = 0, far = 0;
  for (int leg = 0; leg < made->walk.count; leg++) {
    stepped_leg right = made->walk.legs[leg];
    kj_position from = before_leg(level, &made->walk, leg);
    leg_list choices = legs_from(level, from);
    for (stepped_leg *other = choices.legs; other < choices.legs + choices.count; other++)
      if (other->item >= 0 && other->steps <= right.steps + 1 && other->end.energy > from.energy)
        decoys |= uneaten & kj_only(other->item);
    if (right.item >= 0) {
      far += right.steps > choices.legs[0].steps;
      calls += level->items[right.item].kind == KJ_BAMBOO && from.energy - right.steps <= 1;
    }
  }
  ck_assert(calls >= least_calls && far >= least_far && decoys && decoys == uneaten);
  has_a_trick(made);
}

static void is_hard(const sample *made) {
  has_traps(made, 1, 2);
}

static void is_expert(const sample *made) {
  has_traps(made, 2, 3);
}

TEST(hard_and_expert_levels_have_close_calls_and_decoys) {
  check_levels("difficulty=hard", 12, is_hard);
  check_levels("difficulty=expert", 2, is_expert);
}

/* `make bench-tiers` has the same figures for 200 levels of each. */
TEST(a_second_player_puts_the_tiers_in_the_same_order) {
  static const int counts[] = {[KJ_EASY] = 60, [KJ_MEDIUM] = 60, [KJ_HARD] = 20, [KJ_EXPERT] = 8};
  tier_survey easier = {0};
  for (kj_tier tier = KJ_EASY; tier <= KJ_EXPERT; tier++) {
    int count = counts[tier];
    tier_survey survey = survey_tier(tier, "test", count);
    ck_assert(survey.tight_and_unique == count && survey.different == count);
    ck_assert(kj_tier_of(survey.difficulty[0]) == tier &&
              kj_tier_of(survey.difficulty[count - 1]) == tier);
    if (tier <= KJ_MEDIUM)
      ck_assert_int_le(100 * survey.commonest_order, 15 * count);
    if (tier > KJ_EASY) {
      ck_assert_int_gt(survey.effort[count / 2], easier.effort[easier.count / 2]);
      ck_assert_int_ge(percent_agreed(&easier, &survey), 70);
    }
    easier = survey;
  }
}

static void has_exit_in_middle(const sample *made) {
  const kj_level *level = &made->level;
  int left = level->teleporter.x, right = level->width - 1 - left;
  int above = level->teleporter.y, below = level->height - 1 - above;
  ck_assert(ABS(left - right) <= 1 && ABS(above - below) <= 1);
}

static void is_forced_away(const sample *made) {
  const kj_level *level = &made->level;
  int beside = 0, farthest = 0;
  for (const char *move = "UDLR"; *move; move++) {
    kj_position next = kj_start(level, 9);
    beside += kj_step(level, &next, (kj_move)*move) && kj_same_square(next.at, level->teleporter);
  }
  kj_position now = kj_start(level, level->energy);
  for (const char *move = made->moves; kj_step(level, &now, (kj_move)*move); move++)
    if (!kj_teleporter_open(level, &now) || kj_item_at(level, now.at) >= 0)
      farthest = MAX(farthest, kj_steps_apart(now.at, level->teleporter));
  ck_assert(beside == 1 && farthest >= (level->width + level->height) / 3);
}

static void has_ringed_bamboo(const sample *made) {
  const kj_level *level = &made->level;
  int ringed = 0;
  KJ_EACH_ITEM (eaten, kj_items_of_kind(level, KJ_BAMBOO) & at_the_end(made).collected) {
    int jewels = 0, others = 0;
    for (const char *move = "UDLR"; *move; move++) {
      kj_position next = {.at = level->items[eaten].at, .energy = KJ_MAX_ENERGY};
      if (kj_step(level, &next, (kj_move)*move))
        ++*(next.collected & kj_items_of_kind(level, KJ_JEWEL) ? &jewels : &others);
    }
    ringed += jewels >= 3 && others == 0;
  }
  ck_assert_int_gt(ringed, 0);
}

/* The multiplier is needed, and there is a moment at which it is the nearer choice and loses. */
static void has_timed_multiplier(const sample *made) {
  kj_level level = made->level;
  int multiplier = kj_first(kj_items_of_kind(&level, KJ_MULTIPLIER)), too_soon = 0;
  ck_assert(kj_has(at_the_end(made).collected, multiplier));
  for (int leg = 0; made->walk.legs[leg].item != multiplier; leg++) {
    leg_list choices = legs_from(&level, before_leg(&level, &made->walk, leg));
    for (stepped_leg *other = choices.legs; other < choices.legs + choices.count; other++)
      too_soon += other->item == multiplier && other->steps < made->walk.legs[leg].steps &&
                  brute_count_journeys(&level, other->end, 1) == 0;
  }
  ck_assert_int_gt(too_soon, 0);
  level.items[multiplier] = level.items[--level.item_count];
  ck_assert_int_gt(brute_least_energy(&level, kj_start(&level, 0)), level.energy);
}

typedef struct {
  int squares, ways_out, dead_ends;
  uint64_t seen[KJ_MAX_SIDE];
} flood;

static void flood_from(const kj_level *level, kj_square at, flood *found) {
  kj_rows_add(found->seen, at);
  found->squares++;
  int ways = 0;
  kj_square next;
  for (const char *move = "UDLR"; *move; move++)
    if (kj_neighbour(level, at, (kj_move)*move, &next)) {
      ways++;
      if (!kj_rows_have(found->seen, next))
        flood_from(level, next, found);
    }
  found->ways_out += ways;
  found->dead_ends += ways == 1;
}

static flood whole_floor(const kj_level *level) {
  flood found = {0};
  flood_from(level, level->start, &found);
  ck_assert_int_eq(found.squares + kj_count_blocked(level), level->width * level->height);
  return found;
}

/* Mostly corridors, with more passages than a tree has. */
static void is_a_maze(const sample *made) {
  flood floor = whole_floor(&made->level);
  int loops = floor.ways_out / 2 - (floor.squares - 1);
  ck_assert(loops >= 2 && loops <= floor.squares / 4 && floor.dead_ends >= 3);
}

static void has_every_idea(const sample *made) {
  has_exit_in_middle(made);
  is_forced_away(made);
  has_ringed_bamboo(made);
  has_timed_multiplier(made);
  is_a_maze(made);
  is_tight_and_unique(made);
}

TEST(each_named_idea_holds_in_every_level) {
  check_levels("exit-in-middle", 40, has_exit_in_middle);
  check_levels("exit-in-middle raw size=8x5 blocked=20", 40, has_exit_in_middle);
  check_levels("forced-away", 40, is_forced_away);
  check_levels("forced-away difficulty=hard barriers=8", 3, is_forced_away);
  check_levels("ringed-bamboo", 40, has_ringed_bamboo);
  check_levels("ringed-bamboo difficulty=hard", 3, has_ringed_bamboo);
  check_levels("timed-multiplier", 20, has_timed_multiplier);
  check_levels("timed-multiplier difficulty=easy", 10, has_timed_multiplier);
  check_levels("maze", 40, is_a_maze);
  check_levels("maze raw size=12x9 blocked=10", 40, is_a_maze);
  check_levels("exit-in-middle forced-away ringed-bamboo timed-multiplier maze", 4, has_every_idea);
}

static void has_the_board_asked_for(const sample *made) {
  const kj_level *level = &made->level;
  ck_assert(level->width == 9 && level->height == 6 && kj_count_kind(level, KJ_JEWEL) == 3 &&
            kj_count_kind(level, KJ_BAMBOO) == 5 && kj_count_kind(level, KJ_MULTIPLIER) == 1);
  ck_assert_int_eq(kj_count_blocked(level), 4);
  ck_assert_int_eq(kj_count_barriers(level), 6);
  whole_floor(level);
  for (const kj_item *item = level->items; item < level->items + level->item_count; item++) {
    ck_assert(item->kind != KJ_JEWEL || (item->value >= 2 && item->value <= 4));
    ck_assert(item->kind != KJ_BAMBOO || (item->value >= 5 && item->value <= 8));
  }
}

#define BOARD "size=9x6 jewels=3 bamboo=5 multipliers=1 blocked=4 barriers=6 cost=2-4 gain=5-8"

TEST(the_board_is_the_one_asked_for) {
  check_levels(BOARD, 30, has_the_board_asked_for);
  check_levels(BOARD " raw", 100, has_the_board_asked_for);
  check_levels(BOARD " difficulty=hard", 2, has_the_board_asked_for);
}

static void is_short_and_straight(const sample *made) {
  ck_assert(strlen(made->moves) >= 14 && strlen(made->moves) <= 16);
  ck_assert(kj_turns(made->moves) >= 4 && kj_turns(made->moves) <= 5);
  ck_assert(made->level.energy >= 3 && made->level.energy <= 6);
}

static void is_long_and_winding(const sample *made) {
  ck_assert(strlen(made->moves) >= 40 && kj_turns(made->moves) >= 20);
}

static void is_a_quarter_full(const sample *made) {
  int squares = made->level.width * made->level.height;
  ck_assert(ABS(4 * made->level.item_count - squares) <= 2);
}

TEST(ranges_and_density_hold_in_every_level) {
  check_levels("moves=14-16 turns=4-5 energy=3-6", 20, is_short_and_straight);
  check_levels("moves=40-50 turns=20-30", 5, is_long_and_winding);
  check_levels("density=25", 5, is_a_quarter_full);
  check_levels("density=25 size=6x8", 5, is_a_quarter_full);
  check_levels("density=25 size=6x8 jewels=9 raw", 5, is_a_quarter_full);
}

TEST(the_defaults_make_way_for_the_options_given) {
  static const char *const options[] = {"size=3x3",     "size=12x1",
                                        "size=30x30",   "jewels=1 bamboo=1",
                                        "gain=10-30",   "gain=10-20 cost=1-2",
                                        "cost=100-200", "moves=5-6",
                                        "blocked=40",   "jewels=0 bamboo=0 difficulty=easy"};
  for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
    check_levels(options[i], 2, is_tight_and_unique);
}

TEST(a_bad_recipe_is_told_from_a_spent_budget) {
  kj_solver *solver = kj_solver_new(NULL);
  kj_recipe recipe = kj_recipe_default();
  kj_generated made;
  kj_error error;
  recipe.difficulty = KJ_EXPERT;
  ck_assert(kj_recipe_check(&recipe, NULL));
  ck_assert(kj_generate(solver, &recipe, 1, (kj_budget){.work = 100}, &made, NULL) == KJ_GAVE_UP);
  ck_assert(kj_generate(solver, &recipe, 1, (kj_budget){.cancelled = cancel_at_once}, &made,
                        NULL) == KJ_GAVE_UP);
  recipe.size[0] = 9;
  ck_assert(kj_generate(solver, &recipe, 1, (kj_budget){0}, &made, &error) == KJ_UNSOLVABLE);
  ASSERT_CONTAINS(error.message, "--size");
  ck_assert(!kj_recipe_check(&(kj_recipe){0}, NULL));
  kj_solver_free(solver);
}

TEST(the_library_makes_the_line_that_the_command_prints) {
  kj_solver *solver = kj_solver_new(NULL);
  kj_recipe recipe = kj_recipe_default();
  recipe.seed = "café";
  recipe.maze = true;
  kj_generated made;
  ck_assert(kj_generate(solver, &recipe, 3, (kj_budget){0}, &made, NULL) == KJ_SOLVED);
  char *line = kj_generated_json(&recipe, 3, &made);
  ck_assert_str_eq(line, shell_ok("jewels generate --seed café --maze --count 3 | tail -n 1"));
  kj_free(line);
  kj_solver_free(solver);
}
