/* Makes levels. Level i of a recipe is the same on every machine, and depends on no other level. */
#ifndef KILLERJEWELS_GENERATOR_H
#define KILLERJEWELS_GENERATOR_H

#include "analysis.h"

enum {
  /* Raised whenever a recipe may give other levels than before. */
  KJ_GENERATOR_VERSION = 1,
  /* A number of a recipe that is left to the generator. For a pair, set both. */
  KJ_AUTO = -1,
};

/* The options of `jewels generate`, under the same names. Start from kj_recipe_default. */
typedef struct {
  /* Any UTF-8 text. Borrowed. */
  const char *seed;
  /* With KJ_NO_TIER a level is worth playing, and as hard as it happens to be. */
  kj_tier difficulty;
  /* Keep the first solvable scatter. */
  bool raw;

  /* The board. `size` is width and height; `density` is items to a hundred squares. */
  int size[2], density;
  int jewels, bamboo, multipliers, blocked, barriers;
  /* Ranges, ends included: of the items' values, the least energy, and the solution. */
  int cost[2], gain[2];
  int energy[2], moves[2], turns[2];

  bool exit_in_middle, forced_away, ringed_bamboo, timed_multiplier, maze;
} kj_recipe;

KJ_API kj_recipe kj_recipe_default(void);

/* Whether the options are in range and agree with each other. The error says which to change. */
KJ_API bool kj_recipe_check(const kj_recipe *recipe, kj_error *error);

typedef struct {
  /* Its energy is its least energy. */
  kj_level level;
  char name[48];
  /* The solver owns it, until the next call on it. */
  const char *solution;
} kj_generated;

/* Makes level `index`, from 1. KJ_UNSOLVABLE means that kj_recipe_check refuses the recipe, and
 * KJ_GAVE_UP that the budget ran out; either way `error` says what to change. A budget without
 * `work` gets a few seconds' worth. The budget decides whether a level is found, never which. */
KJ_API kj_verdict kj_generate(kj_solver *solver, const kj_recipe *recipe, int64_t index,
                              kj_budget budget, kj_generated *out, kj_error *error);

/* The line of JSON that `jewels generate` prints for a level made from this recipe and index, with
 * its origin. Release it with kj_free. */
KJ_API char *kj_generated_json(const kj_recipe *recipe, int64_t index, const kj_generated *made);

#endif
