#include "generator/workbench/tune_rivals.h"

#include <string.h>

#include "generator/workbench/edit.h"
#include "solver/journey.h"

/* From one call of the solver. A level can have millions of tied journeys, and a few stand for
 * them all until the values have parted those few. */
enum { MOST_NEW_RIVALS = 12 };

/* Adding up this many legs takes about one unit of work. */
enum { LEGS_A_UNIT = 64 };

/* A rough price, and not the solver's own count, so that a faster solver gives the same result. */
static uint64_t solve_work(uint64_t items) {
  return 32 + items * items * items / 8;
}

void kj_rivals_init(kj_rivals *self, kj_solver *solver, kj_budget budget) {
  *self = (kj_rivals){.solver = solver,
                      .map = g_new(kj_map, 1),
                      .journeys = g_array_new(FALSE, FALSE, sizeof(kj_journey)),
                      .meter = kj_meter_start(budget)};
}

void kj_rivals_clear(kj_rivals *self) {
  g_free(self->map);
  g_array_unref(self->journeys);
}

static const kj_journey *rival(const kj_rivals *self, guint index) {
  return &g_array_index(self->journeys, kj_journey, index);
}

bool kj_rivals_start(kj_rivals *self, const kj_level *level, const kj_journey *intended) {
  self->level = *level;
  kj_map_build(self->map, level, level->start);
  g_array_set_size(self->journeys, 0);
  self->has_intended = intended;
  if (!intended)
    return true;
  kj_journey journey = *intended;
  if (!kj_measure_journey(self->map, &journey))
    return false;
  g_array_append_val(self->journeys, journey);
  return true;
}

int kj_rivals_tied(kj_rivals *self) {
  kj_meter_spend(&self->meter, 1 + self->journeys->len * self->level.item_count / LEGS_A_UNIT);
  kj_energy favourite = kj_journey_need(self->map, rival(self, 0));
  int tied = 1;
  for (guint i = 1; i < self->journeys->len; i++) {
    kj_energy need = kj_journey_need(self->map, rival(self, i));
    if (need < favourite && !self->has_intended) {
      favourite = need;
      tied = 0;
    }
    tied += need <= favourite;
  }
  return tied;
}

static bool same_journey(const kj_journey *a, const kj_journey *b) {
  return a->length == b->length && memcmp(a->items, b->items, a->length) == 0;
}

typedef struct {
  kj_rivals *rivals;
  int winners, newcomers;
} census;

static bool enrol(void *context, const kj_journey *journey) {
  census *count = context;
  kj_rivals *self = count->rivals;
  count->winners++;
  self->winner = *journey;
  for (guint i = 0; i < self->journeys->len; i++)
    if (same_journey(rival(self, i), journey))
      return true;
  g_array_append_vals(self->journeys, journey, 1);
  return ++count->newcomers < MOST_NEW_RIVALS;
}

/* The energy that the favourite needs, or 0 if the budget runs out. */
static kj_energy favourite_need(kj_rivals *self) {
  if (self->has_intended)
    return kj_journey_need(self->map, rival(self, 0));
  kj_solution solution;
  kj_verdict verdict = kj_least_energy(self->solver, kj_meter_remaining(&self->meter), &solution);
  return verdict == KJ_SOLVED ? solution.upper_bound : 0;
}

bool kj_rivals_confirm(kj_rivals *self) {
  kj_solver_load(self->solver, &self->level, NULL);
  kj_energy energy = favourite_need(self);
  census count = {.rivals = self};
  bool is_answered =
      energy && kj_visit_journeys(self->solver, energy, kj_meter_remaining(&self->meter), enrol,
                                  &count) == KJ_SOLVED;
  kj_meter_spend(&self->meter, solve_work(self->level.item_count));
  self->meter.spent |= !is_answered;
  self->level.energy = energy;
  return is_answered && count.winners == 1;
}
