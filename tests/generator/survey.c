#include "tests/generator/survey.h"

#include <glib.h>
#include <stdlib.h>

#include "levels/symmetry.h"
#include "tests/generator/backtracker.h"
#include "tests/generator/stepping.h"

static int compare_ints(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

/* A binary digit for each item, after a leading 1. */
static int order_of_kinds(const kj_level *level, const char *solution) {
  leg_list walk = legs_of_walk(level, solution);
  int order = 1;
  for (int leg = 0; leg + 1 < walk.count; leg++)
    order = 2 * order + (level->items[walk.legs[leg].item].kind == KJ_JEWEL);
  return order;
}

tier_survey survey_tier(kj_tier tier, const char *seed, int count) {
  tier_survey survey = {.count = count};
  kj_recipe recipe = kj_recipe_default();
  recipe.seed = seed;
  recipe.difficulty = tier;
  kj_solver *solver = kj_solver_new(NULL);
  int orders[LARGEST_SURVEY];
  uint64_t fingerprints[LARGEST_SURVEY];
  for (int i = 0; i < count; i++) {
    kj_generated made;
    kj_error error;
    if (kj_generate(solver, &recipe, i + 1, (kj_budget){0}, &made, &error) != KJ_SOLVED)
      g_error("%s", error.message);
    orders[i] = order_of_kinds(&made.level, made.solution);
    fingerprints[i] = kj_fingerprint(&made.level);
    int same_order = 0, alike = 0;
    for (int earlier = 0; earlier <= i; earlier++) {
      same_order += orders[earlier] == orders[i];
      alike += fingerprints[earlier] == fingerprints[i];
    }
    survey.commonest_order = MAX(survey.commonest_order, same_order);
    survey.different += alike == 1;

    kj_analysis analysis;
    kj_analyze(solver, &made.level, (kj_budget){0}, &analysis);
    survey.tight_and_unique +=
        analysis.journeys == 1 && analysis.solution.upper_bound == made.level.energy;
    survey.difficulty[i] = analysis.difficulty;
    survey.effort[i] = backtracker_effort(&made.level);
  }
  kj_solver_free(solver);
  qsort(survey.difficulty, count, sizeof(int), compare_ints);
  qsort(survey.effort, count, sizeof(int), compare_ints);
  return survey;
}

int percent_agreed(const tier_survey *easier, const tier_survey *harder) {
  int agreed = 0;
  for (int i = 0; i < easier->count; i++)
    for (int j = 0; j < harder->count; j++)
      agreed += harder->effort[j] > easier->effort[i];
  return 100 * agreed / MAX(easier->count * harder->count, 1);
}
