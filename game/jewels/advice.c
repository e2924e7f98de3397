#include "game/jewels/advice.h"

#include <string.h>

#include "levels/pictures/scene.h"
#include "support/budget.h"

enum { PATIENCE_MILLISECONDS = 20000, MILLISECONDS_FOR_STAR = 1000 };

advice *advice_ask(advice_kind kind, const stage *playing, const attempt *so_far) {
  advice *self = g_new(advice, 1);
  *self = (advice){.kind = kind,
                   .level = playing->record.level,
                   .energy = playing->energy,
                   .least = playing->least,
                   .made = g_strndup(so_far->moves->str, so_far->made),
                   .solution = g_strdup(playing->solution)};
  return self;
}

void advice_free(advice *self) {
  g_free(self->made);
  g_free(self->solution);
  g_free(self->leg);
  g_free(self);
}

static kj_position position_after(const advice *self, kj_energy energy, size_t count) {
  g_autofree char *moves = g_strndup(self->made, count);
  kj_position position = kj_start(&self->level, energy);
  kj_walk(&self->level, &position, moves);
  return position;
}

/* Finds a walk that wins after the first `count` moves, had the panda set out with `energy`. It
 * lasts until the solver's next call. */
static kj_verdict find_win(const advice *self, kj_solver *solver, kj_energy energy, size_t count,
                           kj_budget budget, const char **walk) {
  kj_position from = position_after(self, energy, count);
  if (from.outcome != KJ_PLAYING)
    return KJ_UNSOLVABLE;
  /* On a huge level, the known solution answers what a search might not. */
  if (strncmp(self->solution, self->made, count) == 0 &&
      kj_walk_wins(&self->level, from, self->solution + count)) {
    *walk = self->solution + count;
    return KJ_SOLVED;
  }
  kj_solution found;
  kj_solver_load(solver, &self->level, &from);
  kj_verdict verdict = kj_find_win(solver, from.energy, budget, &found);
  *walk = found.moves;
  return verdict;
}

/* While the star can still be had, the hint leads to it. */
static void find_hint(advice *self, kj_solver *solver, kj_budget budget) {
  size_t count = strlen(self->made);
  const char *walk = NULL;
  kj_budget brief = budget;
  brief.milliseconds = MILLISECONDS_FOR_STAR;
  bool is_perfect = self->least > 0 && self->least < self->energy &&
                    find_win(self, solver, self->least, count, brief, &walk) == KJ_SOLVED;
  self->verdict =
      is_perfect ? KJ_SOLVED : find_win(self, solver, self->energy, count, budget, &walk);
  if (self->verdict != KJ_SOLVED)
    return;
  kj_scene ahead = kj_scene_at(&self->level, NULL);
  kj_scene_trace(&ahead, position_after(self, self->energy, count), walk, SIZE_MAX);
  self->leg = g_strndup(walk, ahead.legs[0].steps);
}

/* Every position before a winnable one is winnable, so the last can be found by halving. */
static void find_rewind(advice *self, kj_solver *solver, kj_budget budget) {
  kj_meter meter = kj_meter_start(budget);
  size_t winnable = 0, doomed = strlen(self->made) + 1;
  bool is_sure = true;
  while (winnable < doomed) {
    size_t middle = (winnable + doomed) / 2;
    const char *walk;
    kj_verdict verdict =
        find_win(self, solver, self->energy, middle, kj_meter_remaining(&meter), &walk);
    is_sure = is_sure && verdict != KJ_GAVE_UP;
    if (verdict == KJ_SOLVED)
      winnable = middle + 1;
    else
      doomed = middle;
  }
  self->verdict = !is_sure ? KJ_GAVE_UP : winnable > 0 ? KJ_SOLVED : KJ_UNSOLVABLE;
  self->kept = winnable > 0 ? winnable - 1 : 0;
}

void advice_answer(advice *self, kj_budget budget) {
  budget.milliseconds = PATIENCE_MILLISECONDS;
  kj_solver *solver = kj_solver_new(NULL);
  if (self->kind == ADVICE_HINT)
    find_hint(self, solver, budget);
  else
    find_rewind(self, solver, budget);
  kj_solver_free(solver);
}
