/* Scatter a board, then climb: make a small change, and keep it unless the level now misses its
 * aims by much more. A climb that has gone on too long starts again from a fresh scatter. */
#include "generator/generator.h"

#include <inttypes.h>

#include "generator/scatter.h"
#include "levels/level_json.h"
#include "support/error.h"

typedef struct {
  kj_solver *solver;
  /* A copy, whose band of difficulty is narrowed at first. */
  kj_plan plan;
  kj_random random;
  kj_meter meter;
  int64_t climbs;
  /* How many climbs ended on each aim. */
  int64_t failures[KJ_AIMS];
} hunt;

/* What a try costs beside the solver's search, which counts its own work. */
static bool pay_for_try(hunt *self) {
  const kj_recipe *recipe = &self->plan.recipe;
  int stops = kj_recipe_items(recipe) + 2, area = recipe->size[0] * recipe->size[1];
  bool walled = recipe->blocked || recipe->barriers;
  return kj_meter_spend(&self->meter, 10 + stops * stops / 4 + (walled ? stops * area / 16 : 0));
}

typedef bool draft_change(const kj_recipe *recipe, kj_random *random, kj_draft *draft);

/* Makes `changed` from `draft`, and returns whether it misses by no more than `bearable`. */
static bool try_change(hunt *self, const kj_plan *plan, draft_change *change, kj_draft *changed,
                       int bearable, kj_miss *miss) {
  if (!change(&plan->recipe, &self->random, changed) || !pay_for_try(self))
    return false;
  *miss = kj_measure(self->solver, plan, changed, bearable, &self->meter);
  return miss->total <= bearable && !self->meter.spent;
}

/* Returns the aim that the draft still misses most. */
static kj_aim climb(hunt *self, const kj_plan *plan, kj_draft *draft) {
  int tries = 8 * (draft->level.item_count + 2) * (draft->level.item_count + 2);
  kj_miss miss = kj_measure(self->solver, plan, draft, INT_MAX, &self->meter), after;
  while (miss.total > 0 && tries-- > 0 && !self->meter.spent) {
    kj_draft changed = *draft;
    int bearable = miss.total + kj_random_below(&self->random, 30);
    if (try_change(self, plan, kj_mutate, &changed, bearable, &after)) {
      *draft = changed;
      miss = after;
    }
  }
  return miss.worst;
}

/* Adds the best of several baits. */
static bool add_decoy(hunt *self, kj_draft *draft) {
  const kj_draft without = *draft;
  int least = INT_MAX;
  for (int tries = 300; tries > 0 && least > 0; tries--) {
    kj_draft baited = without;
    kj_miss miss;
    if (try_change(self, &self->plan, kj_add_bait, &baited, least - 1, &miss)) {
      *draft = baited;
      least = miss.total;
    }
  }
  return least < INT_MAX;
}

/* A decoy seldom comes about by small changes, but is easily added to a level that has the rest. */
static kj_plan plan_before_decoy(const kj_plan *plan) {
  kj_plan before = *plan;
  if (plan->aims.decoys) {
    before.aims.decoys = 0;
    before.recipe.bamboo--;
    before.aims.difficulty[0] -= 100;
    before.aims.difficulty[1] -= 100;
  }
  return before;
}

static kj_aim try_afresh(hunt *self, kj_draft *draft) {
  kj_plan first = plan_before_decoy(&self->plan);
  kj_aim missed = kj_scatter(&first.recipe, &self->random, draft);
  if (missed || first.recipe.raw)
    return missed;
  self->climbs++;
  missed = climb(self, &first, draft);
  if (missed || !self->plan.aims.decoys)
    return missed;
  return add_decoy(self, draft) ? climb(self, &self->plan, draft) : KJ_AIM_TRAPS;
}

/* A climb stops as soon as it is inside the band, so levels would crowd at its lower edge. */
static int draw_least_difficulty(hunt *self) {
  const int *band = self->plan.aims.difficulty;
  if (!self->plan.recipe.difficulty)
    return band[0];
  return kj_random_between(&self->random, MAX(band[0], band[1] - 3 * KJ_BIT), band[1] - KJ_BIT);
}

static bool find_draft(hunt *self, kj_draft *draft) {
  /* After these the whole band will do, since the board may not allow its upper part. */
  enum { AMBITIOUS_CLIMBS = 4 };
  int lower_edge = self->plan.aims.difficulty[0];
  self->plan.aims.difficulty[0] = draw_least_difficulty(self);
  while (pay_for_try(self)) {
    int64_t climbs = self->climbs;
    kj_aim missed = try_afresh(self, draft);
    if (!missed)
      return !self->meter.spent;
    /* A shape that fails to fit now and then is not what is wrong, unless it always does. */
    if (self->climbs > climbs || !climbs)
      self->failures[missed] += climbs ? 1000 : 1;
    if (self->climbs == AMBITIOUS_CLIMBS)
      self->plan.aims.difficulty[0] = lower_edge;
  }
  return false;
}

static kj_aim commonest_failure(const hunt *self) {
  kj_aim commonest = KJ_NO_AIM;
  for (kj_aim aim = KJ_NO_AIM; aim < KJ_AIMS; aim++)
    if (self->failures[aim] > self->failures[commonest])
      commonest = aim;
  return commonest;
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
               .plan = *plan,
               .random = kj_random_from(plan->recipe.seed, index),
               .meter = kj_meter_start(budget)};
  name_level(&self.random, index, out);
  kj_draft draft;
  kj_solution solution;
  bool found = find_draft(&self, &draft);
  if (found) {
    out->level = draft.level;
    kj_sort_items(&out->level);
    found = kj_solve(solver, &out->level, kj_meter_remaining(&self.meter), &solution) == KJ_SOLVED;
  }
  if (!found) {
    kj_fail(error, "level %" PRId64 ": found no board that %s", index,
            kj_aim_advice(commonest_failure(&self)));
    return KJ_GAVE_UP;
  }
  out->level.energy = solution.upper_bound;
  out->solution = solution.moves;
  return KJ_SOLVED;
}

kj_verdict kj_generate(kj_solver *solver, const kj_recipe *recipe, int64_t index, kj_budget budget,
                       kj_generated *out, kj_error *error) {
  kj_plan plan;
  if (!kj_plan_of(recipe, &plan, error))
    return KJ_UNSOLVABLE;
  return kj_follow_plan(solver, &plan, index, budget, out, error);
}
