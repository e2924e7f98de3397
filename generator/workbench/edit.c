#include "generator/workbench/edit.h"

#include "levels/formats/level_json.h"
#include "solver/analysis/check.h"

void kj_journey_of_walk(const kj_level *level, const char *moves, kj_journey *out) {
  kj_position position = kj_start(level, KJ_MAX_ENERGY);
  *out = (kj_journey){0};
  for (; *moves; moves++) {
    kj_item_set before = position.collected;
    kj_step(level, &position, *moves);
    if (position.collected != before)
      out->items[out->length++] = kj_first(position.collected ^ before);
  }
}

bool kj_measure_journey(const kj_map *map, kj_journey *journey) {
  kj_item_set left = map->reachable;
  for (int leg = 0, at = KJ_START_STOP; leg <= journey->length; leg++) {
    int to = leg < journey->length ? journey->items[leg] : KJ_TELEPORTER_STOP;
    journey->steps[leg] = kj_leg_steps(map, at, to, left, KJ_NO_WAY);
    if (journey->steps[leg] == KJ_NO_WAY)
      return false;
    if (leg < journey->length)
      left ^= kj_only(to);
    at = to;
  }
  return true;
}

const char *kj_solution_to_keep(const kj_record *record, const kj_level *level, const char *found) {
  const char *stored = kj_record_solution(record);
  return kj_wins_with(level, level->energy, stored) ? stored : found;
}

static void renew_expect(json_t *expect, json_t *figures, GPtrArray *changes) {
  const char *key;
  json_t *figure;
  json_object_foreach (figures, key, figure) {
    if (json_equal(figure, json_object_get(expect, key)))
      continue;
    GString *change = g_string_new(NULL);
    g_string_printf(change, "expected %s ", key);
    kj_append_json(change, json_object_get(expect, key), 0);
    kj_append_json(g_string_append(change, " -> "), figure, 0);
    g_ptr_array_add(changes, g_string_free(change, FALSE));
    json_object_set(expect, key, figure);
  }
}

static bool differs(const kj_level *a, const kj_level *b) {
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++) {
    g_autoptr(json_t) in_a = kj_level_value(a, key);
    g_autoptr(json_t) in_b = kj_level_value(b, key);
    if (in_a != in_b && !json_equal(in_a, in_b))
      return true;
  }
  return false;
}

static void note_in_origin(json_t *origin, const char *tool) {
  if (!json_object_get(origin, "edits"))
    json_object_set_new(origin, "edits", json_array());
  json_array_append_new(json_object_get(origin, "edits"), json_string(tool));
}

bool kj_apply_edit(kj_record *record, kj_edit edit, kj_solver *solver, kj_budget budget,
                   GPtrArray *changes) {
  const kj_level *level = edit.level;
  const char *stored = kj_record_solution(record);
  const char *moves = kj_solution_to_keep(record, level, edit.moves);
  /* The solver may own the moves. */
  g_autoptr(json_t) solution = json_string(moves);
  json_t *expect = json_object_get(record->json, "expect");
  g_autoptr(json_t) figures = expect ? kj_find_expected(expect, level, solver, budget) : NULL;
  if (expect && !figures)
    return false;

  if (record->level.energy && record->level.energy != level->energy)
    g_ptr_array_add(changes,
                    g_strdup_printf("energy %d -> %d", record->level.energy, level->energy));
  if (stored && moves != stored)
    g_ptr_array_add(changes,
                    g_strdup_printf("solution %s -> %s", stored, json_string_value(solution)));
  renew_expect(expect, figures, changes);
  json_t *origin = json_object_get(record->json, "origin");
  if (origin && differs(&record->level, level))
    note_in_origin(origin, edit.tool);
  kj_record_set_level(record, level);
  kj_record_set(record, "solution", g_steal_pointer(&solution));
  return true;
}
