#include "levels/formats/slice.h"

#include <inttypes.h>

#include "levels/formats/drawing.h"
#include "levels/formats/json_scan.h"
#include "levels/formats/tiled.h"
#include "support/error.h"
#include "support/text.h"

bool kj_fail_at(kj_error *error, const char *file, int64_t line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return kj_fail(error, "%s:%" PRId64 ": %s", file, line, message);
}

static const char *json_advice(const json_error_t *fault) {
  switch (json_error_code(fault)) {
  case json_error_premature_end_of_input:
    return "; it is cut short, or a bracket is missing";
  case json_error_numeric_overflow:
    return "; put a number this large in quotes";
  default:
    return strstr(fault->text, "'“") ? "; JSON needs straight quotes" : "";
  }
}

json_t *kj_slice_json(const kj_slice *slice, kj_error *error) {
  /* Without the last line end, the error in a line that is cut short is on that line. */
  size_t length = slice->length;
  while (length > 0 && kj_is_json_space(slice->text[length - 1]))
    length--;
  json_error_t fault;
  json_t *json = json_loadb(slice->text, length, KJ_JSON_FLAGS, &fault);
  if (json || !kj_require_utf8(slice->text, length, slice->file, slice->line, error))
    return json;
  kj_fail(error, "%s:%" PRId64 ":%" PRId64 ": broken JSON: %s%s", slice->file,
          slice->line + fault.line - 1, fault.column + (fault.line == 1 ? slice->indent : 0),
          fault.text, json_advice(&fault));
  return NULL;
}

/* Takes over `json`. */
static kj_record *checked_record(json_t *json, const kj_slice *slice, kj_error *error) {
  g_autoptr(json_t) name = json_incref(json_object_get(json, "name"));
  kj_error cause;
  kj_record *record = kj_record_from_json(json, &cause);
  if (record) {
    record->file = slice->file;
    record->line = slice->line;
    return record;
  }
  g_autoptr(GString) which = g_string_new(NULL);
  if (slice->number)
    g_string_append_printf(which, "level %" PRId64 ": ", slice->number);
  if (json_string_length(name) > 0)
    g_string_append_printf(which, "\"%s\": ", json_string_value(name));
  kj_fail_at(error, slice->file, slice->line, "%s%s", which->str, cause.message);
  return NULL;
}

kj_record *kj_parse_slice(const kj_slice *slice, kj_error *error) {
  if (slice->kind == KJ_SLICE_FAULT) {
    kj_fail(error, "%.*s", (int)slice->length, slice->text);
    return NULL;
  }
  json_t *json = slice->shape == KJ_SHAPE_DRAWING ? kj_drawing_to_json(slice, error)
                                                  : kj_slice_json(slice, error);
  bool is_map = kj_is_tiled_map(json);
  if (is_map) {
    g_autoptr(json_t) map = json;
    kj_error cause;
    json = kj_tiled_to_json(map, &cause);
    if (!json)
      kj_fail_at(error, slice->file, slice->line, "Tiled map: %s", cause.message);
  }
  kj_record *record = json ? checked_record(json, slice, error) : NULL;
  if (record)
    record->is_from_map = is_map;
  return record;
}
