#include "levels/formats/record.h"

#include <inttypes.h>

#include "levels/formats/level_json.h"
#include "levels/level.h"
#include "support/error.h"
#include "support/text.h"

kj_record *kj_record_new(const kj_level *level) {
  kj_record *record = g_new(kj_record, 1);
  *record = (kj_record){.level = *level};
  kj_sort_items(&record->level);
  record->json = kj_level_with_fields(&record->level, (json_t *[KJ_KEY_COUNT]){0});
  return record;
}

kj_record *kj_record_from_json(json_t *json, kj_error *error) {
  kj_record *record = g_new(kj_record, 1);
  record->json = json;
  record->file = NULL;
  record->line = 0;
  record->is_from_map = false;
  kj_error unwanted;
  if (!kj_level_from_json(json, &record->level, error ? error : &unwanted))
    g_clear_pointer(&record, kj_record_free);
  return record;
}

void kj_record_free(kj_record *record) {
  if (record)
    json_decref(record->json);
  g_free(record);
}

void kj_record_set_level(kj_record *record, const kj_level *level) {
  kj_level edited = *level;
  kj_sort_items(&edited);
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++) {
    g_autoptr(json_t) before = kj_level_value(&record->level, key);
    g_autoptr(json_t) after = kj_level_value(&edited, key);
    if (before != after && !json_equal(before, after))
      kj_record_set(record, kj_key_names[key], g_steal_pointer(&after));
  }
  record->level = edited;
}

/* The first of the keys at the object's end that the format lists after `key`, or NULL. */
static void *first_later_key(json_t *object, kj_key key) {
  void *first = NULL;
  for (void *each = json_object_iter(object); each; each = json_object_iter_next(object, each))
    if (kj_key_named(json_object_iter_key(each)) < key)
      first = NULL;
    else if (!first)
      first = each;
  return first;
}

void kj_record_set(kj_record *record, const char *key, json_t *value) {
  if (!value) {
    json_object_del(record->json, key);
    return;
  }
  void *later =
      json_object_get(record->json, key) ? NULL : first_later_key(record->json, kj_key_named(key));
  if (!later) {
    json_object_set_new(record->json, key, value);
    return;
  }
  /* Jansson adds keys only at the end. */
  json_t *old = record->json;
  record->json = json_object();
  for (void *each = json_object_iter(old); each; each = json_object_iter_next(old, each)) {
    if (each == later)
      json_object_set_new(record->json, key, value);
    json_object_set_nocheck(record->json, json_object_iter_key(each), json_object_iter_value(each));
  }
  json_decref(old);
}

const char *kj_record_name(const kj_record *record) {
  return json_string_value(json_object_get(record->json, "name"));
}

const char *kj_record_solution(const kj_record *record) {
  return json_string_value(json_object_get(record->json, "solution"));
}

static void append_file_and_line(GString *out, const kj_record *record) {
  kj_append_printable(out, record->file ? record->file : "level");
  if (record->file)
    g_string_append_printf(out, ":%" PRId64, record->line);
}

void kj_append_label(GString *out, const kj_record *record) {
  const char *name = kj_record_name(record);
  if (name && *name)
    kj_append_printable(out, name);
  else
    append_file_and_line(out, record);
}

void kj_append_place(GString *out, const kj_record *record) {
  const char *name = kj_record_name(record);
  append_file_and_line(out, record);
  if (name && *name) {
    g_string_append(out, ": \"");
    kj_append_printable(out, name);
    g_string_append_c(out, '"');
  }
}
