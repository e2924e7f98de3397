#include "generator/plan.h"

#include "generator/recipe.h"
#include "generator/scatter.h"
#include "support/error.h"

/* Difficulty grows by about a bit an item, so each tier has its own board. The bands lie well
 * inside those of kj_tier_of, so that neighbouring tiers feel different. */
typedef struct {
  int side, jewels, bamboo;
  /* With fewer, the aims are out of reach: a far leg takes two, and a leg with k items to choose
   * from adds at most log2(4k) bits. */
  int fewest_items;
  kj_tier_aims aims;
} tier_defaults;

static const tier_defaults tiers[] = {
    /* Side, jewels, bamboo, fewest; band, trick, far legs, close calls, decoy, lean, glut. */
    [KJ_NO_TIER] = {7, 4, 4, 2, {{0, INT_MAX}, true, 1, 0, false, false, false}},
    [KJ_EASY] = {6, 4, 4, 0, {{0, 400}, false, 0, 0, false, false, false}},
    [KJ_MEDIUM] = {7, 4, 4, 3, {{550, 850}, true, 1, 0, false, false, false}},
    [KJ_HARD] = {8, 5, 5, 4, {{1050, 1350}, true, 2, 1, true, true, false}},
    [KJ_EXPERT] = {9, 6, 6, 6, {{1550, 1850}, true, 3, 2, true, true, false}},
};

static const int usual_cost[] = {1, 5}, usual_gain[] = {2, 9};
enum { USUAL_ENERGY = 15, START_AND_TELEPORTER = 2 };

static void default_to(int *number, int value) {
  if (*number == KJ_AUTO)
    *number = value;
}

static void default_pair(int *pair, int first, int second) {
  default_to(&pair[0], first);
  default_to(&pair[1], second);
}

static int square_root(int number) {
  int root = 0;
  while ((root + 1) * (root + 1) <= number)
    root++;
  return root;
}

static int area_of(const kj_recipe *recipe) {
  return recipe->size[0] * recipe->size[1];
}

/* Shares out `total` between whichever of jewels and bamboo are still open. */
static void share_out(kj_recipe *recipe, int total) {
  default_to(&recipe->jewels,
             MAX(recipe->bamboo == KJ_AUTO ? (total + 1) / 2 : total - recipe->bamboo, 0));
  default_to(&recipe->bamboo, MAX(total - recipe->jewels, 0));
}

/* The tier's count, unless the length asked of the solution calls for more items or fewer. */
static int usual_count(const kj_recipe *recipe, const tier_defaults *tier, int count) {
  enum { MOST_UNASKED = 24 };
  int usual = tier->jewels + tier->bamboo;
  int items = CLAMP(MAX(recipe->turns[0] * 2 / 3, recipe->moves[0] / 4), usual, MOST_UNASKED);
  return count * MIN(items, MAX(recipe->moves[1] / 3 * 2, 2)) / usual;
}

static void settle_counts(kj_recipe *recipe, const tier_defaults *tier) {
  bool sized = recipe->size[0] != KJ_AUTO;
  if (recipe->density != KJ_AUTO && sized) {
    share_out(recipe, (area_of(recipe) * recipe->density + 50) / 100 - recipe->multipliers);
    return;
  }
  int jewels = recipe->jewels == KJ_AUTO ? usual_count(recipe, tier, tier->jewels) : recipe->jewels;
  int bamboo = recipe->bamboo == KJ_AUTO ? usual_count(recipe, tier, tier->bamboo) : recipe->bamboo;
  int room = sized ? area_of(recipe) - recipe->blocked - START_AND_TELEPORTER : KJ_MAX_ITEMS;
  share_out(recipe, MIN(jewels + bamboo, MIN(room, KJ_MAX_ITEMS) - recipe->multipliers));
}

/* With rich bamboo and cheap jewels every journey wins, so the costs rise with the gains. */
static void settle_values(kj_recipe *recipe) {
  default_pair(recipe->gain, usual_gain[0], usual_gain[1]);
  int richer = recipe->gain[0] + recipe->gain[1] - usual_gain[0] - usual_gain[1];
  int rise = recipe->raw ? 0 : MAX(richer, 0) * recipe->bamboo / MAX(recipe->jewels, 1);
  default_pair(recipe->cost, MIN(usual_cost[0] + rise / 4, KJ_MAX_VALUE),
               MIN(usual_cost[1] + rise * 3 / 4, KJ_MAX_VALUE));
}

/* Roughly the steps of a short tour of a scatter. */
static int expected_walk(const kj_recipe *recipe) {
  int walk = square_root(area_of(recipe) * MAX(kj_recipe_items(recipe), 1));
  walk += recipe->maze || recipe->barriers || recipe->blocked ? walk / 3 : 0;
  return MAX(walk, MAX(recipe->size[0], recipe->size[1]));
}

/* What the items take, all told. */
static int expected_price(const kj_recipe *recipe) {
  int costs = recipe->jewels * (recipe->cost[0] + recipe->cost[1]);
  return (costs - recipe->bamboo * (recipe->gain[0] + recipe->gain[1])) / 2;
}

static int least_walk(const kj_recipe *recipe) {
  return MAX(recipe->moves[0], 2 * recipe->turns[0]);
}

static void size_by_density(kj_recipe *recipe) {
  int things = kj_recipe_items(recipe) + START_AND_TELEPORTER;
  int area = MAX(kj_recipe_items(recipe) * 100 / recipe->density, things);
  int height = MIN(square_root(area), KJ_MAX_SIDE), width = (area + height / 2) / height;
  recipe->size[0] = MIN(width + (width * height < things), KJ_MAX_SIDE);
  recipe->size[1] = height;
}

/* As crowded as the tier's board, and then larger, while it fits a terminal, if the walk would be
 * shorter than was asked or too short to use up the bamboo. */
static void size_by_room(kj_recipe *recipe, const tier_defaults *tier) {
  enum { TERMINAL_SIDE = 16 };
  int area = kj_recipe_items(recipe) * tier->side * tier->side / (tier->jewels + tier->bamboo);
  int side = CLAMP(square_root(area + recipe->blocked + MAX(recipe->barriers, 0)), tier->side,
                   KJ_MAX_SIDE);
  int wanted = recipe->raw ? 0 : MAX(least_walk(recipe) * 5 / 6, -expected_price(recipe));
  do
    recipe->size[0] = recipe->size[1] = side;
  while (expected_walk(recipe) < wanted && ++side <= TERMINAL_SIDE);
}

static void settle(kj_recipe *recipe) {
  const tier_defaults *tier = &tiers[recipe->difficulty];
  default_to(&recipe->multipliers, recipe->timed_multiplier);
  default_to(&recipe->blocked, 0);
  if (!recipe->maze)
    default_to(&recipe->barriers, 0);
  default_pair(recipe->moves, 1, INT_MAX);
  default_pair(recipe->turns, 0, INT_MAX);
  settle_counts(recipe, tier);
  settle_values(recipe);
  if (recipe->size[0] == KJ_AUTO && recipe->density != KJ_AUTO)
    size_by_density(recipe);
  else if (recipe->size[0] == KJ_AUTO)
    size_by_room(recipe, tier);
  int needed = MAX(expected_walk(recipe), least_walk(recipe)) + expected_price(recipe);
  needed = MAX(needed, 2 * recipe->cost[0]);
  default_pair(recipe->energy, 1, MAX(USUAL_ENERGY, needed + needed / 8));
}

/* Some boards leave no room for defeating the cheapest tour. A glut is best spent by making that
 * tour the one journey that wins, and if no item gives more than a step takes, it always does. */
static void settle_aims(kj_plan *plan) {
  const kj_recipe *recipe = &plan->recipe;
  plan->aims.has_glut = !recipe->raw && recipe->difficulty <= KJ_EASY &&
                        -expected_price(recipe) > expected_walk(recipe) * 3 / 2;
  bool has_no_gift = recipe->multipliers == 0 && (recipe->bamboo == 0 || recipe->gain[1] == 1);
  if (plan->aims.has_glut || has_no_gift)
    plan->aims.has_trick = false;
}

static bool check_as_typed(const kj_recipe *typed, kj_error *error) {
  const char *aimed = typed->difficulty             ? "difficulty"
                      : typed->energy[0] != KJ_AUTO ? "energy"
                      : typed->moves[0] != KJ_AUTO  ? "moves"
                      : typed->turns[0] != KJ_AUTO  ? "turns"
                      : typed->ringed_bamboo        ? "ringed-bamboo"
                      : typed->timed_multiplier     ? "timed-multiplier"
                                                    : NULL;
  if (typed->raw && aimed)
    return kj_fail(error, "--raw keeps every scatter, so it cannot aim at --%s: drop one", aimed);
  if (typed->density != KJ_AUTO && typed->size[0] != KJ_AUTO && typed->jewels != KJ_AUTO &&
      typed->bamboo != KJ_AUTO)
    return kj_fail(error, "--size, --jewels and --bamboo leave --density nothing to settle: "
                          "drop one of the four");
  return true;
}

static bool check_board(const kj_recipe *recipe, kj_error *error) {
  int width = recipe->size[0], height = recipe->size[1], items = kj_recipe_items(recipe);
  bool by_density = recipe->density != KJ_AUTO;
  if (items > KJ_MAX_ITEMS)
    return kj_fail(error, "that makes %d items, and the limit is %d: lower %s", items, KJ_MAX_ITEMS,
                   by_density ? "--density or --size" : "--jewels or --bamboo");
  int squares = items + recipe->blocked + START_AND_TELEPORTER;
  if (squares > area_of(recipe))
    return kj_fail(error,
                   "the start, the teleporter, the items and the blocked squares need %d squares, "
                   "and %dx%d has %d: raise --size, or lower %s or --blocked",
                   squares, width, height, area_of(recipe),
                   by_density ? "--density" : "--jewels, --bamboo");
  int most_barriers = (width - 1) * (height - 1) - (recipe->maze ? KJ_MAZE_LOOPS : 0);
  if (most_barriers < 0)
    return kj_fail(error, "%dx%d has no room for the loops of --maze: raise --size", width, height);
  return recipe->barriers <= most_barriers ||
         kj_fail(error, "%dx%d has room for %d barriers%s: lower --barriers, or raise --size",
                 width, height, most_barriers,
                 recipe->maze ? " in a maze with loops" : " that leave the floor in one piece");
}

static bool check_aims(const kj_plan *plan, kj_error *error) {
  const kj_recipe *recipe = &plan->recipe;
  if (recipe->forced_away && recipe->jewels < 1)
    return kj_fail(error, "--forced-away needs a jewel: raise --jewels");
  if (recipe->raw)
    return true;
  if (recipe->ringed_bamboo && (recipe->jewels < KJ_SMALLEST_RING || recipe->bamboo < 1))
    return kj_fail(error, "--ringed-bamboo needs --jewels %d and --bamboo 1, or more",
                   KJ_SMALLEST_RING);
  if (recipe->timed_multiplier && recipe->multipliers < 1)
    return kj_fail(error, "--timed-multiplier needs --multipliers 1 or more");
  if (recipe->turns[0] >= recipe->moves[1])
    return kj_fail(error, "%d turns take more than %d moves: lower --turns, or raise --moves",
                   recipe->turns[0], recipe->moves[1]);
  if (recipe->jewels >= recipe->moves[1])
    return kj_fail(error, "%d jewels take more than %d moves: lower --jewels, or raise --moves",
                   recipe->jewels, recipe->moves[1]);
  if (recipe->bamboo < plan->aims.close_calls + plan->aims.has_decoy)
    return kj_fail(error, "the close calls and decoy of --difficulty %s need --bamboo %d or more",
                   kj_tier_name(recipe->difficulty), plan->aims.close_calls + plan->aims.has_decoy);
  int fewest = tiers[recipe->difficulty].fewest_items;
  return kj_recipe_items(recipe) >= fewest ||
         kj_fail(error,
                 "such a level takes %d items or more: raise --jewels, --bamboo or --size, or use "
                 "--difficulty easy or --raw",
                 fewest);
}

/* Little enough to tell quickly that a small board cannot be done. A large board's solves take
 * longer, and a raw level is one solve, which gets about as long as `solve` would give it. */
static uint64_t work_for(const kj_recipe *recipe) {
  enum { ABOUT_A_SECOND = 25000000, QUICK_ITEMS = 12, RAW_SECONDS = 40 };
  int beyond = MAX(kj_recipe_items(recipe) - QUICK_ITEMS, 0);
  int seconds = recipe->difficulty == KJ_EXPERT ? 4 : recipe->difficulty == KJ_HARD ? 2 : 1;
  return (uint64_t)ABOUT_A_SECOND * (recipe->raw && beyond ? RAW_SECONDS : seconds + beyond / 4);
}

bool kj_plan_of(const kj_recipe *recipe, kj_plan *plan, kj_error *error) {
  if (!kj_recipe_in_range(recipe, error) || !check_as_typed(recipe, error))
    return false;
  *plan = (kj_plan){.recipe = *recipe, .aims = tiers[recipe->difficulty].aims};
  settle(&plan->recipe);
  settle_aims(plan);
  plan->work = work_for(&plan->recipe);
  return check_board(&plan->recipe, error) && check_aims(plan, error);
}

bool kj_recipe_check(const kj_recipe *recipe, kj_error *error) {
  kj_plan plan;
  return kj_plan_of(recipe, &plan, error);
}
