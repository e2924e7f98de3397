#include "solver/analysis/check.h"

#include <string.h>

#include "levels/level.h"
#include "support/budget.h"

const char *kj_verdict_name(kj_verdict verdict) {
  static const char *const names[] = {
      [KJ_SOLVED] = "solved", [KJ_UNSOLVABLE] = "unsolvable", [KJ_GAVE_UP] = "gave-up"};
  return names[verdict];
}

void kj_append_walled_off(GString *out, const kj_level *level, const kj_solution *solution) {
  kj_square at = solution->walled_off;
  g_string_append_printf(out, "unsolvable: the %s at [%d, %d] is walled off",
                         kj_same_square(at, level->teleporter) ? "teleporter" : "jewel", at.x,
                         at.y);
}

typedef struct {
  kj_solver *solver;
  const kj_level *level;
  const json_t *expect;
  kj_check_demands demands;
  kj_meter meter;
  GPtrArray *reasons;
  bool gave_up;

  /* What the level is played with. Zero if it states none and the least is not known. */
  kj_energy energy;
  bool is_unsolvable;
} checker;

G_GNUC_PRINTF(2, 3) static void fail(checker *self, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(self->reasons, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

/* Whether the solver came to an answer. */
static bool is_answer(checker *self, kj_verdict verdict) {
  self->gave_up |= verdict == KJ_GAVE_UP;
  return verdict != KJ_GAVE_UP;
}

/* Takes over `found`, which is NULL if the level has no such figure. */
static void compare(checker *self, const char *key, json_t *found) {
  const json_t *expected = json_object_get(self->expect, key);
  if (expected && !json_equal(expected, found)) {
    g_autoptr(GString) reason = g_string_new(NULL);
    g_string_append_printf(reason, "expected %s ", key);
    kj_append_json(reason, expected, 0);
    g_string_append(reason, found ? ", found " : ", found none");
    if (found)
      kj_append_json(reason, found, 0);
    fail(self, "%s", reason->str);
  }
  json_decref(found);
}

static bool expects(const checker *self, const char *key) {
  return json_object_get(self->expect, key);
}

static bool expects_loss(const checker *self) {
  return json_is_false(json_object_get(self->expect, "winnable")) ||
         g_strcmp0(json_string_value(json_object_get(self->expect, "status")), "unsolvable") == 0;
}

static void check_least_energy(checker *self) {
  kj_solution solution;
  kj_verdict verdict = kj_least_energy(self->solver, kj_meter_remaining(&self->meter), &solution);
  if (!is_answer(self, verdict))
    return;
  self->is_unsolvable = verdict == KJ_UNSOLVABLE;
  kj_energy least = self->is_unsolvable ? 0 : solution.upper_bound;
  self->energy = self->energy ? self->energy : least;
  bool is_winnable = !self->is_unsolvable && self->energy >= least;
  if (self->is_unsolvable && !expects_loss(self)) {
    g_autoptr(GString) reason = g_string_new(NULL);
    kj_append_walled_off(reason, self->level, &solution);
    fail(self, "%s", reason->str);
  } else if (!is_winnable && !expects_loss(self)) {
    fail(self, "cannot be won with energy %d; it needs %d", self->energy, least);
  } else if (self->demands.tight && self->is_unsolvable) {
    fail(self, "not tight: it is unsolvable");
  } else if (self->demands.tight && self->energy != least) {
    fail(self, "not tight: its energy is %d, and the least is %d", self->energy, least);
  }
  compare(self, "status", json_string(kj_verdict_name(verdict)));
  compare(self, "least_energy", least ? json_integer(least) : NULL);
  compare(self, "winnable", json_boolean(is_winnable));
}

/* Whether a win settles all that check_least_energy would, and there is one. Finding any win is far
 * less work than finding the least energy, and replaying a stored one is next to none. */
static bool is_plainly_winnable(checker *self, const char *moves) {
  if (!self->energy || self->demands.tight || expects(self, "least_energy") || expects_loss(self))
    return false;
  kj_solution solution;
  return kj_wins_with(self->level, self->energy, moves) ||
         kj_find_win(self->solver, self->energy, kj_meter_remaining(&self->meter), &solution) ==
             KJ_SOLVED;
}

static void check_solution(checker *self, const char *moves) {
  kj_position position = kj_start(self->level, self->energy ? self->energy : KJ_MAX_ENERGY);
  size_t made = kj_walk(self->level, &position, moves), length = strlen(moves);
  kj_square at = position.at;
  if (position.outcome == KJ_LOST)
    fail(self, "the solution runs out of energy on move %zu of %zu, at [%d, %d]", made, length,
         at.x, at.y);
  else if (position.outcome == KJ_WON && made < length)
    fail(self, "the solution wins on move %zu, but goes on to %zu", made, length);
  else if (made < length)
    fail(self, "move %zu of the solution, %c from [%d, %d], is refused", made + 1, moves[made],
         at.x, at.y);
  else if (position.outcome == KJ_PLAYING)
    fail(self, "the solution ends at [%d, %d] %s", at.x, at.y,
         kj_teleporter_open(self->level, &position) ? "short of the teleporter"
                                                    : "with a jewel left");
}

static void check_journeys(checker *self) {
  int count = 0, limit = expects(self, "journeys") ? KJ_MOST_JOURNEYS : 2;
  if (!self->is_unsolvable &&
      !is_answer(self, kj_count_journeys(self->solver, self->energy, limit,
                                         kj_meter_remaining(&self->meter), &count)))
    return;
  if (self->demands.unique && count == 0)
    fail(self, "not unique: no journey wins");
  else if (self->demands.unique && count > 1)
    fail(self, "not unique: %d%s journeys win with energy %d", count,
         count == limit ? " or more" : "", self->energy);
  compare(self, "journeys", json_integer(count));
}

static void check_nearest_first(checker *self) {
  kj_verdict verdict = self->is_unsolvable ? KJ_UNSOLVABLE
                                           : kj_nearest_first(self->solver, self->energy,
                                                              kj_meter_remaining(&self->meter));
  if (is_answer(self, verdict))
    compare(self, "nearest_first_wins", json_boolean(verdict == KJ_SOLVED));
}

kj_check_result kj_check_level(kj_solver *solver, const kj_record *record, kj_check_demands demands,
                               kj_budget budget, GPtrArray *reasons) {
  checker self = {.solver = solver,
                  .level = &record->level,
                  .expect = json_object_get(record->json, "expect"),
                  .demands = demands,
                  .meter = kj_meter_start(budget),
                  .reasons = reasons,
                  .energy = record->level.energy};
  guint earlier_reasons = reasons->len;
  const char *moves = kj_record_solution(record);
  kj_solver_load(solver, self.level, NULL);
  if (!is_plainly_winnable(&self, moves))
    check_least_energy(&self);
  if (moves)
    check_solution(&self, moves);
  if (!self.gave_up && (demands.unique || expects(&self, "journeys")))
    check_journeys(&self);
  if (!self.gave_up && expects(&self, "nearest_first_wins"))
    check_nearest_first(&self);
  if (reasons->len > earlier_reasons)
    return KJ_CHECK_FAILED;
  return self.gave_up ? KJ_CHECK_GAVE_UP : KJ_CHECK_PASSED;
}

/* What a key of `expect` is for the loaded level, which can be won. NULL if the budget runs out. */
static json_t *find_figure(const char *key, kj_solver *solver, kj_energy energy, kj_budget budget) {
  if (strcmp(key, "status") == 0)
    return json_string(kj_verdict_name(KJ_SOLVED));
  if (strcmp(key, "winnable") == 0)
    return json_true();
  if (strcmp(key, "least_energy") == 0) {
    kj_solution solution;
    kj_verdict verdict = kj_least_energy(solver, budget, &solution);
    return verdict == KJ_GAVE_UP ? NULL : json_integer(solution.upper_bound);
  }
  if (strcmp(key, "journeys") == 0) {
    int count;
    kj_verdict verdict = kj_count_journeys(solver, energy, KJ_MOST_JOURNEYS, budget, &count);
    return verdict == KJ_GAVE_UP ? NULL : json_integer(count);
  }
  kj_verdict verdict = kj_nearest_first(solver, energy, budget);
  return verdict == KJ_GAVE_UP ? NULL : json_boolean(verdict == KJ_SOLVED);
}

json_t *kj_find_expected(json_t *expect, const kj_level *level, kj_solver *solver,
                         kj_budget budget) {
  g_autoptr(json_t) figures = json_object();
  kj_meter meter = kj_meter_start(budget);
  kj_solver_load(solver, level, NULL);
  for (void *each = json_object_iter(expect); each; each = json_object_iter_next(expect, each)) {
    const char *key = json_object_iter_key(each);
    json_t *figure = find_figure(key, solver, level->energy, kj_meter_remaining(&meter));
    if (!figure)
      return NULL;
    json_object_set_new(figures, key, figure);
  }
  return g_steal_pointer(&figures);
}
