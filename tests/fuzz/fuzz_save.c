/* Saved games of both kinds, and playing on from whatever is accepted. */
#include "game/court/intrigue.h"
#include "game/jewels/progress.h"
#include "tests/fuzz/fuzz.h"

static void require_history_resumes(const char *history) {
  static const kj_level level = {.width = 8, .height = 8, .start = {4, 4}, .teleporter = {7, 7}};
  g_auto(attempt) resumed = attempt_begin(&level, 30);
  g_auto(attempt) again = attempt_begin(&level, 30);
  attempt_resume(&resumed, history);
  g_autofree char *saved = attempt_history(&resumed);
  g_assert_true(is_history(saved));
  attempt_resume(&again, saved);
  g_assert_cmpstr(again.moves->str, ==, resumed.moves->str);
  g_assert_cmpuint(again.made, ==, resumed.made);
  while (attempt_redo(&resumed)) {
  }
  g_assert_cmpuint(resumed.made, ==, resumed.moves->len);
  while (attempt_undo(&resumed)) {
  }
  g_assert_cmpuint(resumed.made, ==, 0);
}

static void require_night_can_be_played(json_t *json) {
  g_autoptr(intrigue) night = intrigue_from_json(json);
  g_assert_cmpint(intrigue_outcome(night), ==, NIGHT_GOES_ON);
  g_autoptr(json_t) saved = intrigue_to_json(night);
  g_assert_true(courtier_save.accepts("night", saved));
  for (int which = 0; which < night->count; which++) {
    const missive *read = &night->missives[which];
    for (int letter = 0; !read->is_key_found; letter++) {
      g_assert_cmpint(letter, <, read->letters->len);
      intrigue_point(night, which, letter);
    }
    while (read->marked < missive_length(read))
      g_assert_cmpint(intrigue_point(night, which, read->marked * read->key.number), ==,
                      DEED_RIGHT);
    g_autofree char *reading = missive_reading(read);
    g_assert_true(g_str_has_prefix(read->secret, reading));
  }
}

static void require_it_is_written_back(const save_kind *kind, json_t *save) {
  g_autoptr(json_t) merged = save_empty(kind);
  save_merge(merged, save);
  g_autoptr(GString) text = g_string_new(NULL);
  kj_append_json(text, merged, JSON_INDENT(1));
  g_autoptr(json_t) again = NULL;
  g_assert_cmpint(save_parse(kind, text->str, text->len, &again, NULL), ==, SAVE_SOUND);
  g_assert_true(json_equal(again, save));
}

static void require_sound_save(const save_kind *kind, const char *bytes, size_t length) {
  g_autoptr(json_t) save = NULL;
  kj_error error;
  if (save_parse(kind, bytes, length, &save, &error) != SAVE_SOUND) {
    require_printable(error.message);
    return;
  }
  require_it_is_written_back(kind, save);
  const char *name;
  json_t *value;
  json_object_foreach (json_object_get(save, "state"), name, value) {
    if (kind == &courtier_save)
      require_night_can_be_played(value);
    else if (g_str_has_prefix(name, "history "))
      require_history_resumes(json_string_value(value));
  }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  return mutate_json(data, size, capacity, seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  require_sound_save(&jewels_save, (const char *)data, size);
  require_sound_save(&courtier_save, (const char *)data, size);
  return 0;
}
