#include <killerjewels/format.h>

#include "levels/formats/reader.h"
#include "levels/formats/writer.h"
#include "support/error.h"
#include "support/input.h"

struct kj_pack {
  char *title;
  GPtrArray *records;
};

static bool read_records(kj_reader *reader, const char *name, GPtrArray *records, kj_error *error) {
  for (kj_slice slice; kj_reader_next(reader, &slice);) {
    if (slice.kind == KJ_SLICE_FILLER)
      continue;
    kj_record *record = kj_parse_slice(&slice, error);
    if (!record)
      return false;
    /* The pack outlives the name. */
    record->file = NULL;
    g_ptr_array_add(records, record);
  }
  return records->len > 0 || kj_fail(error, "%s: no level found", name);
}

static kj_pack *read_pack(kj_reader *reader, const char *name, kj_error *error) {
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)kj_record_free);
  if (!read_records(reader, name, records, error))
    return NULL;
  kj_pack *pack = g_new(kj_pack, 1);
  *pack = (kj_pack){g_strdup(kj_reader_title(reader)), g_steal_pointer(&records)};
  return pack;
}

kj_pack *kj_pack_load(const char *path, kj_error *error) {
  FILE *stream = kj_input_open(path, error);
  if (!stream)
    return NULL;
  g_autoptr(kj_reader) reader = kj_reader_new(fileno(stream), kj_input_name(path));
  kj_pack *pack = read_pack(reader, kj_input_name(path), error);
  kj_input_close(stream);
  return pack;
}

kj_pack *kj_pack_parse(const char *text, size_t length, const char *name, kj_error *error) {
  g_autoptr(kj_reader) reader = kj_reader_of_text(text, length, name);
  return read_pack(reader, name, error);
}

void kj_pack_free(kj_pack *pack) {
  if (!pack)
    return;
  g_ptr_array_unref(pack->records);
  g_free(pack->title);
  g_free(pack);
}

size_t kj_pack_count(const kj_pack *pack) {
  return pack->records->len;
}

const char *kj_pack_title(const kj_pack *pack) {
  return pack->title;
}

static const kj_record *record_at(const kj_pack *pack, size_t index) {
  return index < pack->records->len ? pack->records->pdata[index] : NULL;
}

const kj_level *kj_pack_level(const kj_pack *pack, size_t index) {
  const kj_record *record = record_at(pack, index);
  return record ? &record->level : NULL;
}

const char *kj_pack_name(const kj_pack *pack, size_t index) {
  const kj_record *record = record_at(pack, index);
  return record ? kj_record_name(record) : NULL;
}

const char *kj_pack_solution(const kj_pack *pack, size_t index) {
  const kj_record *record = record_at(pack, index);
  return record ? kj_record_solution(record) : NULL;
}

static char *json_line(const kj_record *record) {
  if (!record)
    return NULL;
  GString *text = g_string_new(NULL);
  kj_append_level(text, record, KJ_SHAPE_LINES);
  return g_string_free(text, FALSE);
}

char *kj_pack_json(const kj_pack *pack, size_t index) {
  return json_line(record_at(pack, index));
}

static bool set_text(kj_record *record, const char *key, const char *text, kj_error *error) {
  json_t *value = json_string(text);
  kj_record_set(record, key, value);
  return !text || value || kj_fail(error, "the %s is not UTF-8", key);
}

char *kj_level_to_json(const kj_level *level, const char *name, const char *solution,
                       kj_error *error) {
  if (!kj_level_validate(level, error))
    return NULL;
  g_autoptr(kj_record) record = kj_record_new(level);
  if (!set_text(record, "name", name, error) || !set_text(record, "solution", solution, error))
    return NULL;
  g_autoptr(kj_record) checked = kj_record_from_json(json_incref(record->json), error);
  return json_line(checked);
}
