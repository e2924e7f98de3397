#include "game/jewels/stage.h"

#include "levels/level.h"
#include "support/text.h"

/* With its energy stated, only the star waits on the search. */
enum { MILLISECONDS_FOR_STAR = 300, MILLISECONDS_FOR_ENERGY = 3000, ENERGY_TO_LOOK_AROUND = 99 };

enum { MOST_QUICK_ITEMS = 14, MOST_QUICK_SQUARES = 256 };

stage *stage_new(const kj_record *record, kj_budget budget) {
  const kj_level *level = &record->level;
  budget.milliseconds = level->energy ? MILLISECONDS_FOR_STAR : MILLISECONDS_FOR_ENERGY;
  kj_solver *solver = kj_solver_new(NULL);
  kj_solution found;
  stage *self = g_new(stage, 1);
  *self = (stage){.record = *record, .verdict = kj_solve(solver, level, budget, &found)};
  self->record.json = json_deep_copy(record->json);
  self->least = found.lower_bound;
  self->energy = level->energy       ? level->energy
                 : found.upper_bound ? found.upper_bound
                                     : ENERGY_TO_LOOK_AROUND;
  /* The designer's own walk is shown unless the search found a better one. */
  const char *stored = kj_record_solution(record);
  kj_energy enough = MIN(found.upper_bound, self->energy);
  self->solution = g_strdup(kj_wins_with(level, enough, stored) ? stored : found.moves);
  kj_solver_free(solver);
  return self;
}

void stage_free(stage *self) {
  if (!self)
    return;
  json_decref(self->record.json);
  g_free(self->solution);
  g_free(self);
}

bool is_quick_to_solve(const kj_level *level) {
  return level->item_count <= MOST_QUICK_ITEMS &&
         level->width * level->height <= MOST_QUICK_SQUARES;
}

bool stage_has_solution(const stage *self) {
  return kj_wins_with(&self->record.level, self->energy, self->solution);
}

char *level_label(const kj_record *record) {
  GString *label = g_string_new(NULL);
  kj_append_label(label, record);
  return g_string_free(label, FALSE);
}

char *level_note(const kj_record *record, const char *key) {
  const char *text = json_string_value(json_object_get(json_object_get(record->json, "meta"), key));
  return text ? kj_printable(text) : NULL;
}
