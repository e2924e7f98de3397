#include "cli/jewels/answer.h"

#include "solver/analysis/check.h"

/* Whether the level's own energy wins. */
typedef enum { NOT_KNOWN, WINNABLE, NOT_WINNABLE } winnability;

static winnability winnability_of(const kj_level *level, kj_verdict verdict,
                                  const kj_solution *solution) {
  if (!level->energy)
    return NOT_KNOWN;
  if (verdict == KJ_UNSOLVABLE || level->energy < solution->lower_bound)
    return NOT_WINNABLE;
  return level->energy >= solution->upper_bound ? WINNABLE : NOT_KNOWN;
}

json_t *answer_json(const kj_record *record, kj_verdict verdict, const kj_solution *solution) {
  json_t *answer = json_object(), *name = json_object_get(record->json, "name");
  json_object_set_nocheck(answer, "name", name ? name : json_null());
  json_object_set_new_nocheck(answer, "status", json_string_nocheck(kj_verdict_name(verdict)));
  if (verdict == KJ_UNSOLVABLE) {
    json_object_set_new(answer, "walled_off",
                        json_pack("[ii]", solution->walled_off.x, solution->walled_off.y));
  } else {
    if (verdict == KJ_GAVE_UP)
      json_object_set_new(answer, "lower_bound", json_integer(solution->lower_bound));
    json_object_set_new_nocheck(answer, verdict == KJ_GAVE_UP ? "upper_bound" : "least_energy",
                                json_integer(solution->upper_bound));
    json_object_set_new_nocheck(answer, "moves", json_string_nocheck(solution->moves));
  }
  winnability known = winnability_of(&record->level, verdict, solution);
  if (known != NOT_KNOWN)
    json_object_set_new_nocheck(answer, "winnable", json_boolean(known == WINNABLE));
  return answer;
}

void append_bounds(GString *out, const kj_solution *solution) {
  if (solution->lower_bound == solution->upper_bound)
    g_string_append_printf(out, "gave up after finding the least energy, %d",
                           solution->upper_bound);
  else
    g_string_append_printf(out, "gave up with the least energy between %d and %d",
                           solution->lower_bound, solution->upper_bound);
}

void append_answer(GString *out, const kj_level *level, kj_verdict verdict,
                   const kj_solution *solution) {
  if (verdict == KJ_UNSOLVABLE) {
    kj_append_walled_off(out, level, solution);
    return;
  }
  if (verdict == KJ_GAVE_UP)
    append_bounds(out, solution);
  else
    g_string_append_printf(out, "least energy %d", solution->upper_bound);
  if (winnability_of(level, verdict, solution) == NOT_WINNABLE)
    g_string_append_printf(out, ", so it cannot be won with its energy of %d", level->energy);
  else if (level->energy > solution->upper_bound && verdict == KJ_SOLVED)
    g_string_append_printf(out, ", with %d to spare", level->energy - solution->upper_bound);
  g_string_append(g_string_append(out, ": "), solution->moves);
}

exit_status answer_status(const kj_level *level, kj_verdict verdict, const kj_solution *solution) {
  if (verdict == KJ_GAVE_UP)
    return STATUS_GAVE_UP;
  bool is_lost =
      verdict == KJ_UNSOLVABLE || winnability_of(level, verdict, solution) == NOT_WINNABLE;
  return is_lost ? STATUS_NO : STATUS_YES;
}
