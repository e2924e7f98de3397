/* Scatter a board, then climb: make a small change, and keep it unless the level now misses its
 * aims by more. A climb that has gone on too long starts again from a fresh scatter. */
#include "generator/generator.h"

#include <inttypes.h>

#include "generator/scatter.h"
#include "levels/level.h"
#include "support/error.h"

enum {
  /* A climb's tries, for each pair of things on the board. */
  TRIES_PER_PAIR = 16,
  /* A change may make matters worse by less than this, which lets a climb off a small peak. */
  LARGEST_SLIP = 30,
  BAITS_TRIED = 300,
  /* The first climbs have the level's own aims. Later ones have only the tier's, since the board
   * may not allow more. */
  CHOOSY_CLIMBS = 4,
};

typedef struct {
  kj_solver *solver;
  kj_random random;
  kj_meter meter;
  /* How many climbs there were, and how many ended on each aim. */
  int64_t climbs, failures[KJ_AIMS];
} hunt;

/* What a try costs beside the solver's search, which counts its own work. */
static bool pay_for_try(hunt *self, const kj_recipe *recipe) {
  int stops = kj_recipe_items(recipe) + 2, area = recipe->size[0] * recipe->size[1];
  bool walled = recipe->blocked || recipe->barriers;
  return kj_meter_spend(&self->meter, 10 + stops * stops / 4 + (walled ? stops * area / 16 : 0));
}

/* Whether a changed draft misses by no more than `bearable`. */
static bool is_bearable(hunt *self, const kj_plan *plan, kj_draft *draft, int bearable,
                        kj_miss *miss) {
  *miss = kj_measure(self->solver, plan, draft, bearable, &self->meter);
  return pay_for_try(self, &plan->recipe) && miss->total <= bearable;
}

/* Returns the aim that the draft still misses most. */
static kj_aim climb(hunt *self, const kj_plan *plan, kj_draft *draft) {
  int things = draft->level.item_count + 2, tries = TRIES_PER_PAIR * things * things;
  kj_miss miss = kj_measure(self->solver, plan, draft, INT_MAX, &self->meter), after;
  while (miss.total > 0 && tries-- > 0 && !self->meter.spent) {
    kj_draft changed = *draft;
    int bearable = miss.total + kj_random_below(&self->random, LARGEST_SLIP);
    if (kj_mutate(&plan->recipe, &self->random, &changed) &&
        is_bearable(self, plan, &changed, bearable, &after)) {
      *draft = changed;
      miss = after;
    }
  }
  return miss.worst;
}

/* Adds the best of many baits. Their profit is drawn first, or the poorest would always be best. */
static bool add_decoy(hunt *self, const kj_plan *plan, kj_draft *draft) {
  const kj_draft without = *draft;
  int least = INT_MAX, profit = kj_random_between(&self->random, 1, 3);
  for (int tries = BAITS_TRIED; tries > 0 && least > 0 && !self->meter.spent; tries--) {
    kj_draft baited = without;
    kj_miss miss;
    if (kj_add_bait(&plan->recipe, profit, &self->random, &baited) &&
        is_bearable(self, plan, &baited, least - 1, &miss)) {
      *draft = baited;
      least = miss.total;
    }
  }
  return least < INT_MAX;
}

/* A decoy seldom comes about by small changes, but is easily added to a level that has the rest. */
static kj_plan plan_before_decoy(kj_plan plan) {
  if (plan.aims.has_decoy) {
    plan.aims.has_decoy = false;
    plan.recipe.bamboo--;
    plan.aims.difficulty[0] -= KJ_BIT;
    plan.aims.difficulty[1] -= KJ_BIT;
  }
  return plan;
}

static kj_aim try_afresh(hunt *self, const kj_plan *plan, kj_draft *draft) {
  kj_plan first = plan_before_decoy(*plan);
  kj_aim missed = kj_scatter(&first.recipe, &self->random, draft);
  if (missed || first.recipe.raw)
    return missed;
  self->climbs++;
  missed = climb(self, &first, draft);
  if (!missed && plan->aims.has_decoy)
    missed = add_decoy(self, plan, draft) ? climb(self, plan, draft) : KJ_AIM_TRAPS;
  self->failures[missed]++;
  return missed;
}

/* A climb stops as soon as it may, so levels would crowd at the edges of what the tier allows. Each
 * aims at its own part of the band, and some at one more close call. */
static kj_plan with_own_aims(kj_plan plan, kj_random *random) {
  enum { HALF_WIDTH = 75 };
  int *band = plan.aims.difficulty;
  if (plan.recipe.difficulty) {
    int middle = kj_random_between(random, MAX(band[0], KJ_BIT), band[1]);
    band[0] = MAX(band[0], middle - HALF_WIDTH);
    band[1] = MIN(band[1], middle + HALF_WIDTH);
  }
  if (plan.aims.close_calls)
    plan.aims.close_calls += kj_random_below(random, 3) == 0;
  return plan;
}

static kj_aim commonest_failure(const hunt *self) {
  kj_aim commonest = KJ_NO_AIM;
  for (kj_aim aim = KJ_NO_AIM; aim < KJ_AIMS; aim++)
    if (self->failures[aim] > self->failures[commonest])
      commonest = aim;
  return commonest;
}

/* If the budget runs out first, `blame` is the aim that stood in the way. */
static bool find_draft(hunt *self, const kj_plan *plan, kj_draft *draft, kj_aim *blame) {
  kj_plan choosy = with_own_aims(*plan, &self->random);
  while (pay_for_try(self, &plan->recipe)) {
    *blame = try_afresh(self, self->climbs < CHOOSY_CLIMBS ? &choosy : plan, draft);
    if (!*blame && !self->meter.spent)
      return true;
  }
  /* A shape that does not fit is to blame only if it never did. */
  if (self->climbs)
    *blame = commonest_failure(self);
  return false;
}

static void name_level(kj_random *random, int64_t index, kj_generated *out) {
  static const char *const moods[] = {"Amber",   "Ashen",  "Bitter", "Bright", "Broken", "Cold",
                                      "Crooked", "Dusty",  "Far",    "Frozen", "Glassy", "Green",
                                      "Hidden",  "Hungry", "Jade",   "Lonely", "Misty",  "Mossy",
                                      "Pale",    "Quiet",  "Red",    "Silver", "Sunken", "Windy"};
  static const char *const places[] = {
      "Basin",   "Bluff",  "Canyon", "Clearing", "Crater", "Crossing", "Delta",   "Dunes",
      "Field",   "Garden", "Glade",  "Grove",    "Hollow", "Marsh",    "Meadow",  "Mesa",
      "Orchard", "Pass",   "Quarry", "Ridge",    "Shore",  "Terrace",  "Thicket", "Valley"};
  const char *mood = moods[kj_random_below(random, G_N_ELEMENTS(moods))];
  const char *place = places[kj_random_below(random, G_N_ELEMENTS(places))];
  g_snprintf(out->name, sizeof out->name, "%s %s %" PRId64, mood, place, index);
}

kj_verdict kj_follow_plan(kj_solver *solver, const kj_plan *plan, int64_t index, kj_budget budget,
                          kj_generated *out, kj_error *error) {
  budget.work = budget.work ? budget.work : plan->work;
  hunt self = {.solver = solver,
               .random = kj_random_from(plan->recipe.seed, index),
               .meter = kj_meter_start(budget)};
  kj_draft draft;
  kj_solution solution;
  kj_aim blame = KJ_NO_AIM;
  bool found = find_draft(&self, plan, &draft, &blame);
  if (found) {
    out->level = draft.level;
    kj_sort_items(&out->level);
    found = kj_solve(solver, &out->level, kj_meter_remaining(&self.meter), &solution) == KJ_SOLVED;
  }
  if (!found) {
    kj_fail(error, "level %" PRId64 ": found no board that %s", index, kj_aim_advice(blame));
    return KJ_GAVE_UP;
  }
  out->level.energy = solution.upper_bound;
  out->solution = solution.moves;
  name_level(&self.random, index, out);
  return KJ_SOLVED;
}

kj_verdict kj_generate(kj_solver *solver, const kj_recipe *recipe, int64_t index, kj_budget budget,
                       kj_generated *out, kj_error *error) {
  kj_plan plan;
  if (!kj_plan_of(recipe, &plan, error))
    return KJ_UNSOLVABLE;
  return kj_follow_plan(solver, &plan, index, budget, out, error);
}
