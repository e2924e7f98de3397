#include "generator/plan.h"

#include "generator/recipe.h"
#include "generator/scatter.h"
#include "support/error.h"

/* Difficulty grows by about a bit an item, so each tier has its own board. The bands lie well
 * inside those of kj_tier_of, so that neighbouring tiers feel different. */
typedef struct {
  int side, of_each_kind;
  kj_tier_aims aims;
} tier_defaults;

static const tier_defaults tiers[] = {
    [KJ_NO_TIER] = {7, 4, {{0, INT_MAX}, .has_trick = true, .far_legs = 1}},
    [KJ_EASY] = {6, 3, {{0, 400}}},
    [KJ_MEDIUM] = {7, 4, {{550, 850}, .has_trick = true, .far_legs = 1}},
    [KJ_HARD] = {7,
                 5,
                 {{1100, 1400}, true, .far_legs = 2, .close_calls = 2, .decoys = 1, .lean = true}},
    [KJ_EXPERT] =
        {8, 6, {{1600, 1900}, true, .far_legs = 3, .close_calls = 3, .decoys = 1, .lean = true}},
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

static void settle_counts(kj_recipe *recipe, const tier_defaults *tier) {
  bool sized = recipe->size[0] != KJ_AUTO;
  if (recipe->density != KJ_AUTO && sized) {
    share_out(recipe, (area_of(recipe) * recipe->density + 50) / 100 - recipe->multipliers);
    return;
  }
  int jewels = recipe->jewels == KJ_AUTO ? tier->of_each_kind : recipe->jewels;
  int bamboo = recipe->bamboo == KJ_AUTO ? tier->of_each_kind : recipe->bamboo;
  int room = sized ? area_of(recipe) - recipe->blocked - START_AND_TELEPORTER : KJ_MAX_ITEMS;
  share_out(recipe, MIN(jewels + bamboo, MIN(room, KJ_MAX_ITEMS) - recipe->multipliers));
}

static void settle_size(kj_recipe *recipe, const tier_defaults *tier) {
  int items = kj_recipe_items(recipe);
  if (recipe->density != KJ_AUTO) {
    int area = MAX(items * 100 / recipe->density, items + START_AND_TELEPORTER);
    int height = MIN(square_root(area), KJ_MAX_SIDE), width = (area + height / 2) / height;
    width += width * height < items + START_AND_TELEPORTER;
    default_pair(recipe->size, MIN(width, KJ_MAX_SIDE), height);
    return;
  }
  int area = items * tier->side * tier->side / (2 * tier->of_each_kind) + recipe->blocked +
             MAX(recipe->barriers, 0);
  int side = CLAMP(square_root(area), tier->side, KJ_MAX_SIDE);
  default_pair(recipe->size, side, side);
}

/* Roughly the energy that a scatter needs: a short tour, and then what the items come to. */
static int expected_energy(const kj_recipe *recipe) {
  int walk = square_root(area_of(recipe) * MAX(kj_recipe_items(recipe), 1));
  walk += recipe->maze || recipe->barriers || recipe->blocked ? walk / 3 : 0;
  walk = MAX(walk, MAX(MAX(recipe->size[0], recipe->size[1]), recipe->moves[0]));
  walk = MAX(walk, 2 * recipe->turns[0]);
  return walk + (recipe->jewels * (recipe->cost[0] + recipe->cost[1]) -
                 recipe->bamboo * (recipe->gain[0] + recipe->gain[1])) /
                    2;
}

static void settle(kj_recipe *recipe) {
  const tier_defaults *tier = &tiers[recipe->difficulty];
  default_to(&recipe->multipliers, recipe->timed_multiplier);
  default_to(&recipe->blocked, 0);
  if (!recipe->maze)
    default_to(&recipe->barriers, 0);
  settle_counts(recipe, tier);
  settle_size(recipe, tier);
  default_pair(recipe->cost, usual_cost[0], usual_cost[1]);
  default_pair(recipe->gain, usual_gain[0], usual_gain[1]);
  default_pair(recipe->moves, 1, INT_MAX);
  default_pair(recipe->turns, 0, INT_MAX);
  int needed = MAX(expected_energy(recipe), 2 * recipe->cost[0]);
  default_pair(recipe->energy, 1, MAX(USUAL_ENERGY, needed + needed / 8));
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
  if (recipe->bamboo < plan->aims.close_calls + plan->aims.decoys)
    return kj_fail(error, "the close calls and decoy of --difficulty %s need --bamboo %d or more",
                   kj_tier_name(recipe->difficulty), plan->aims.close_calls + plan->aims.decoys);
  return !plan->aims.has_trick || recipe->bamboo + recipe->multipliers > 0 ||
         kj_fail(error, "with only jewels the cheapest tour always wins: raise --bamboo, or use "
                        "--difficulty easy or --raw");
}

/* Enough to be patient with a large board, whose every solve takes long, and still to tell quickly
 * that a small one cannot be done. A raw level is one solve, which gets as long as `solve` would.
 */
static uint64_t work_for(const kj_recipe *recipe) {
  enum { SECOND = 10000000, QUICK_ITEMS = 12 };
  int items = kj_recipe_items(recipe);
  if (items <= QUICK_ITEMS)
    return SECOND;
  return (uint64_t)SECOND * (recipe->raw ? 60 : 1 + (items - QUICK_ITEMS) / 2);
}

bool kj_plan_of(const kj_recipe *recipe, kj_plan *plan, kj_error *error) {
  if (!kj_recipe_in_range(recipe, error) || !check_as_typed(recipe, error))
    return false;
  *plan = (kj_plan){.recipe = *recipe, .aims = tiers[recipe->difficulty].aims};
  settle(&plan->recipe);
  plan->work = work_for(&plan->recipe);
  return check_board(&plan->recipe, error) && check_aims(plan, error);
}

bool kj_recipe_check(const kj_recipe *recipe, kj_error *error) {
  kj_plan plan;
  return kj_plan_of(recipe, &plan, error);
}
