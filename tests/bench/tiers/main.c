/* The tiers at full size, and the search against plain filtering. Times are of one core. */
#include <glib.h>
#include <stdio.h>
#include <time.h>

#include "generator/generator.h"
#include "generator/scatter.h"
#include "tests/generator/survey.h"

enum { SEARCH_SECONDS = 3, FILTER_SECONDS = 20, ENOUGH_FILTERED = 1000 };

static double cpu_seconds(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

static void print_surveys(const char *seed) {
  printf("%d levels a tier\n%-7s %6s %9s %15s %11s %12s %12s\n", LARGEST_SURVEY, "tier", "unique",
         "different", "bits", "top order %", "backtracker", "agrees on %");
  tier_survey easier = {0};
  for (kj_tier tier = KJ_EASY; tier <= KJ_EXPERT; tier++) {
    tier_survey survey = survey_tier(tier, seed, LARGEST_SURVEY);
    printf("%-7s %6d %9d %6.2f to %5.2f %11.1f %12d", kj_tier_name(tier), survey.tight_and_unique,
           survey.different, (double)survey.difficulty[0] / KJ_BIT,
           (double)survey.difficulty[survey.count - 1] / KJ_BIT,
           100.0 * survey.commonest_order / survey.count, survey.effort[survey.count / 2]);
    if (tier > KJ_EASY)
      printf(" %12d", percent_agreed(&easier, &survey));
    putchar('\n');
    easier = survey;
  }
}

static double search_rate(kj_solver *solver, const kj_plan *plan) {
  double began = cpu_seconds();
  int made = 0;
  for (kj_generated level; cpu_seconds() < began + SEARCH_SECONDS; made++)
    if (kj_follow_plan(solver, plan, made + 1, (kj_budget){0}, &level, NULL) != KJ_SOLVED)
      g_error("level %d was not found", made + 1);
  return made / (cpu_seconds() - began);
}

/* Each scatter is dropped at the first aim that it misses, and the tier's whole band will do. */
static int filter(kj_solver *solver, const kj_plan *plan, double *seconds) {
  enum { BETWEEN_LOOKS_AT_THE_CLOCK = 1000 };
  kj_random random = kj_random_from(plan->recipe.seed, 0);
  kj_meter meter = kj_meter_start((kj_budget){.work = UINT64_MAX});
  double began = cpu_seconds();
  int kept = 0;
  do {
    for (int i = 0; i < BETWEEN_LOOKS_AT_THE_CLOCK; i++) {
      kj_draft draft;
      kept += !kj_scatter(&plan->recipe, &random, &draft) &&
              kj_measure(solver, plan, &draft, 0, &meter).total == 0;
    }
    *seconds = cpu_seconds() - began;
  } while (*seconds < FILTER_SECONDS && kept < ENOUGH_FILTERED);
  return kept;
}

static void print_rates(const char *seed) {
  printf("\nlevels a second\n%-7s %9s %9s\n", "tier", "search", "filter");
  kj_solver *solver = kj_solver_new(NULL);
  for (kj_tier tier = KJ_EASY; tier <= KJ_EXPERT; tier++) {
    kj_recipe recipe = kj_recipe_default();
    recipe.seed = seed;
    recipe.difficulty = tier;
    kj_plan plan;
    kj_plan_of(&recipe, &plan, NULL);
    double searched = search_rate(solver, &plan), seconds;
    int kept = filter(solver, &plan, &seconds);
    printf("%-7s %9.1f %9.2f  (%d in %.1f s)\n", kj_tier_name(tier), searched, kept / seconds, kept,
           seconds);
  }
  kj_solver_free(solver);
}

int main(int argc, char **argv) {
  const char *seed = argc > 1 ? argv[1] : "bench";
  print_surveys(seed);
  print_rates(seed);
}
