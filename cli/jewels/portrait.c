#include "cli/jewels/portrait.h"

#include "cli/jewels/answer.h"
#include "levels/level.h"
#include "solver/analysis/check.h"

static bool stored_solution_wins(const kj_record *record, kj_energy energy) {
  return energy && kj_wins_with(&record->level, energy, kj_record_solution(record));
}

bool has_winning_solution(const kj_record *record) {
  return stored_solution_wins(record, record->level.energy);
}

static void warn_of_verdict(GString *out, const kj_level *level, kj_verdict verdict,
                            const kj_solution *solution) {
  if (verdict == KJ_UNSOLVABLE)
    kj_append_walled_off(out, level, solution);
  else if (verdict == KJ_GAVE_UP)
    append_bounds(out, solution);
  else if (level->energy && level->energy < solution->upper_bound)
    g_string_append_printf(out, "cannot be won: it needs energy %d", solution->upper_bound);
}

/* `solved` is the solver's walk, or NULL. It wins with `needed` or more. */
static void choose_route(portrait *self, const kj_record *record, const char *solved,
                         kj_energy needed) {
  kj_picture *picture = &self->picture;
  picture->energy = record->level.energy ? record->level.energy : needed;
  if (stored_solution_wins(record, picture->energy)) {
    picture->moves = kj_record_solution(record);
    return;
  }
  if (kj_record_solution(record))
    g_string_append_printf(self->warning, "%sits stored solution does not win",
                           self->warning->len ? "; " : "");
  picture->moves = solved;
  picture->energy = MAX(picture->energy, needed);
}

portrait portrait_of(const kj_record *record, kj_verdict verdict, const kj_solution *solution,
                     bool with_route) {
  const kj_level *level = &record->level;
  portrait self = {{.level = level}, g_string_new(NULL), g_string_new(NULL), g_string_new(NULL)};
  kj_append_label(self.title, record);
  g_string_printf(self.caption, "%dx%d", level->width, level->height);
  if (level->energy)
    g_string_append_printf(self.caption, ", energy %d", level->energy);
  else if (solution && verdict == KJ_SOLVED)
    g_string_append_printf(self.caption, ", least energy %d", solution->upper_bound);
  if (solution)
    warn_of_verdict(self.warning, level, verdict, solution);

  bool has_walk = solution && verdict != KJ_UNSOLVABLE;
  if (with_route)
    choose_route(&self, record, has_walk ? solution->moves : NULL,
                 has_walk ? solution->upper_bound : 0);
  self.picture.title = self.title->str;
  self.picture.caption = self.caption->str;
  self.picture.warning = self.warning->str;
  return self;
}

void portrait_clear(portrait *self) {
  g_string_free(self->title, TRUE);
  g_string_free(self->caption, TRUE);
  g_string_free(self->warning, TRUE);
}
