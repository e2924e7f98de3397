/* A recipe with its defaults filled in: the board to scatter, and the aims that a level must meet.
 */
#ifndef KJ_GENERATOR_PLAN_H
#define KJ_GENERATOR_PLAN_H

#include <killerjewels/generator.h>

/* What a tier asks of a level, beyond being tight and unique. */
typedef struct {
  int difficulty[2];
  /* The cheapest tour does not win, and the panda arrives with at most 1 energy. */
  bool has_trick;
  /* At least this many. One far leg is what defeats nearest-first. */
  int far_legs, close_calls;
  bool has_decoy;
  /* Nearly every item is collected or is a decoy. */
  bool is_lean;
  /* The bamboo gives far more than a scatter can use, so the search must first spend it. */
  bool has_glut;
} kj_tier_aims;

typedef struct {
  /* Nothing is KJ_AUTO but `density`, and the `barriers` of a maze. */
  kj_recipe recipe;
  kj_tier_aims aims;
  /* What one level may take, unless the caller says otherwise. */
  uint64_t work;
} kj_plan;

/* Fails as kj_recipe_check does. */
bool kj_plan_of(const kj_recipe *recipe, kj_plan *plan, kj_error *error);

static inline int kj_recipe_items(const kj_recipe *recipe) {
  return recipe->jewels + recipe->bamboo + recipe->multipliers;
}

#endif
