/* A recipe's options, as the command line and a level's `origin` both spell them. */
#ifndef KJ_GENERATOR_RECIPE_H
#define KJ_GENERATOR_RECIPE_H

#include <killerjewels/generator.h>

#include "support/option.h"

#define KJ_AUTO_PAIR                                                                               \
  { KJ_AUTO, KJ_AUTO }
#define KJ_RECIPE_DEFAULT                                                                          \
  {                                                                                                \
    .seed = "jewels", .size = KJ_AUTO_PAIR, .density = KJ_AUTO, .jewels = KJ_AUTO,                 \
    .bamboo = KJ_AUTO, .multipliers = KJ_AUTO, .blocked = KJ_AUTO, .barriers = KJ_AUTO,            \
    .cost = KJ_AUTO_PAIR, .gain = KJ_AUTO_PAIR, .energy = KJ_AUTO_PAIR, .moves = KJ_AUTO_PAIR,     \
    .turns = KJ_AUTO_PAIR                                                                          \
  }

/* For a kj_recipe. The first row is the seed. */
extern const kj_option kj_recipe_options[];

/* The option's value as it would be typed, as a new string: empty for a flag that is set, and NULL
 * for an option that is left to the generator. */
char *kj_recipe_value(const kj_recipe *recipe, const kj_option *option);

/* Whether every value is one that could have been typed. */
bool kj_recipe_in_range(const kj_recipe *recipe, kj_error *error);

#endif
