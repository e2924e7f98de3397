#include "generator/recipe.h"

#include "solver/analysis/difficulty.h"
#include "support/error.h"

enum { MOST_MOVES = 100000 };

#define OPTION(text, field, its_kind)                                                              \
  .name = (text), .kind = KJ_OPTION_##its_kind, .offset = offsetof(kj_recipe, field)

const kj_option kj_recipe_options[] = {
    {OPTION("seed", seed, TEXT), .help = "Any text. The same seed gives the same levels."},
    {OPTION("difficulty", difficulty, CHOICE), .choices = kj_tier_names,
     .help = "Aim at this tier, on its own default board."},
    {OPTION("raw", raw, FLAG), .help = "Keep every solvable scatter, worth playing or not."},
    {OPTION("size", size, SIZE), .min = 1, .max = KJ_MAX_SIDE,
     .help = "The board (default: the tier's, or larger to make room)."},
    {OPTION("jewels", jewels, NUMBER), .max = KJ_MAX_ITEMS, .help = "How many jewels."},
    {OPTION("bamboo", bamboo, NUMBER), .max = KJ_MAX_ITEMS, .help = "How many bamboo shoots."},
    {OPTION("multipliers", multipliers, NUMBER), .max = KJ_MAX_MULTIPLIERS,
     .help = "How many multipliers (default: 0)."},
    {OPTION("density", density, NUMBER), .min = 1, .max = 100, .value_name = "PERCENT",
     .help = "Items to a hundred squares. It settles the counts or else the size."},
    {OPTION("blocked", blocked, NUMBER), .max = KJ_CELLS,
     .help = "How many blocked squares (default: 0)."},
    {OPTION("barriers", barriers, NUMBER), .max = 2 * KJ_CELLS,
     .help = "How many barriers (default: 0). Walls never cut the floor in two."},
    {OPTION("cost", cost, RANGE), .min = 1, .max = KJ_MAX_VALUE,
     .help = "What a jewel takes (default: 1-5, or more to match --gain)."},
    {OPTION("gain", gain, RANGE), .min = 1, .max = KJ_MAX_VALUE,
     .help = "What bamboo gives (default: 2-9)."},
    {OPTION("energy", energy, RANGE), .min = 1, .max = KJ_MAX_ENERGY,
     .help = "The starting energy (default: 1-15, or more on a board that needs it)."},
    {OPTION("moves", moves, RANGE), .min = 1, .max = MOST_MOVES,
     .help = "The length of the solution."},
    {OPTION("turns", turns, RANGE), .max = MOST_MOVES,
     .help = "The solution's changes of direction."},
    {OPTION("exit-in-middle", exit_in_middle, FLAG),
     .help = "Put the teleporter in the middle of the board."},
    {OPTION("forced-away", forced_away, FLAG),
     .help = "Start beside the teleporter, with a jewel far from it."},
    {OPTION("ringed-bamboo", ringed_bamboo, FLAG),
     .help = "Ring with jewels a bamboo shoot that must be eaten."},
    {OPTION("timed-multiplier", timed_multiplier, FLAG),
     .help = "Have a multiplier that must be passed up at first and taken later."},
    {OPTION("maze", maze, FLAG), .help = "Build a maze of barriers, with loops and dead ends."},
    {0}};

static bool is_pair(const kj_option *option) {
  return option->kind == KJ_OPTION_RANGE || option->kind == KJ_OPTION_SIZE;
}

kj_recipe kj_recipe_default(void) {
  return (kj_recipe)KJ_RECIPE_DEFAULT;
}

char *kj_recipe_value(const kj_recipe *recipe, const kj_option *option) {
  const void *field = (const char *)recipe + option->offset;
  if (option->kind == KJ_OPTION_FLAG)
    return *(const bool *)field ? g_strdup("") : NULL;
  if (option->kind == KJ_OPTION_TEXT)
    return g_strdup(*(const char *const *)field);
  const int *numbers = field;
  if (option->kind == KJ_OPTION_CHOICE)
    return numbers[0] ? g_strdup(option->choices[numbers[0]]) : NULL;
  if (!is_pair(option))
    return numbers[0] == KJ_AUTO ? NULL : g_strdup_printf("%d", numbers[0]);
  if (numbers[0] == KJ_AUTO && numbers[1] == KJ_AUTO)
    return NULL;
  return g_strdup_printf("%d%c%d", numbers[0], option->kind == KJ_OPTION_SIZE ? 'x' : '-',
                         numbers[1]);
}

bool kj_recipe_in_range(const kj_recipe *recipe, kj_error *error) {
  if (!recipe->seed || (unsigned)recipe->difficulty > KJ_EXPERT)
    return kj_fail(error, "a recipe needs a seed, and a difficulty that is a kj_tier");
  kj_recipe scratch;
  for (const kj_option *option = kj_recipe_options; option->name; option++) {
    g_autofree char *value = kj_recipe_value(recipe, option);
    if (value && !kj_option_set(option, &scratch, value, error))
      return false;
  }
  return true;
}
