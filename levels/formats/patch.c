#include "levels/formats/patch.h"

#include <string.h>

#include "levels/formats/drawing.h"
#include "levels/formats/json_scan.h"
#include "levels/formats/slice.h"
#include "levels/formats/tiled.h"

static void append_span(GString *out, const char *start, const char *end) {
  g_string_append_len(out, start, end - start);
}

static bool has_changed(json_t *before, const json_t *after, const char *key) {
  const json_t *old = json_object_get(before, key), *new = json_object_get(after, key);
  return old != new && !json_equal(old, new);
}

static bool board_has_changed(json_t *before, const json_t *after) {
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++)
    if (kj_is_board_key(key) && has_changed(before, after, kj_key_names[key]))
      return true;
  return false;
}

/* One "key": value of an object's text, from the end of the value before it or of the "{". */
typedef struct {
  const char *start, *key, *key_end, *value, *end;
} member;

static const char *value_end(const char *value, const char *limit) {
  const char *end;
  kj_json_scan_value((kj_json_scan){.text = value, .limit = limit}, &end);
  return end;
}

/* The text is known to be JSON, and to have another member. */
static member member_after(const char *start, const char *limit) {
  member self = {.start = start, .key = memchr(start, '"', (size_t)(limit - start))};
  self.key_end = value_end(self.key, limit);
  self.value = kj_skip_json_space(kj_skip_json_space(self.key_end, limit) + 1, limit);
  self.end = value_end(self.value, limit);
  return self;
}

/* Walks the old members and the new together: a record's keys never change their order. */
static void patch_json(GString *out, const kj_slice *slice, json_t *before, json_t *after) {
  const char *limit = slice->text + slice->length, *key;
  member members[KJ_KEY_COUNT] = {0}, last = {.end = slice->text + 1};
  json_t *value;
  json_object_foreach (before, key, value)
    members[kj_key_named(key)] = last = member_after(last.end, limit);
  /* A new key is spaced like the last, and the first keeps the place after the "{". */
  member first = member_after(slice->text + 1, limit);
  size_t flags = last.value - last.key_end == 1 ? JSON_COMPACT : 0;
  append_span(out, slice->text, first.key);
  bool is_first = true;
  json_object_foreach (after, key, value) {
    member old = members[kj_key_named(key)], spacing = old.key && old.key != first.key ? old : last;
    if (!is_first)
      append_span(out, spacing.start, spacing.key);
    is_first = false;
    if (old.key) {
      append_span(out, old.key, old.value);
    } else {
      g_string_append_printf(out, "\"%s\"", key);
      append_span(out, last.key_end, last.value);
    }
    if (has_changed(before, after, key))
      kj_append_json(out, value, flags);
    else
      append_span(out, old.value, old.end);
  }
  append_span(out, last.end, limit);
}

static void append_new_fields(GString *out, json_t *before, const json_t *after,
                              const char *line_end) {
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++) {
    const json_t *value = json_object_get(after, kj_key_names[key]);
    if (value && !kj_is_board_key(key) && !json_object_get(before, kj_key_names[key])) {
      kj_append_drawing_field(out, kj_key_names[key], value);
      g_string_append(out, line_end);
    }
  }
}

static void patch_drawing(GString *out, const kj_slice *slice, json_t *before,
                          const kj_record *edited) {
  const char *limit = slice->text + slice->length;
  const char *line_end = memchr(slice->text, '\r', slice->length) ? "\r\n" : "\n";
  bool redraws = board_has_changed(before, edited->json), is_above_board = true;
  for (kj_drawing_line line = {.next = slice->text}; line.next < limit;) {
    line = kj_drawing_line_at(line.next, limit);
    const char *key = kj_key_names[kj_drawing_line_key(&line)];
    if (line.kind == KJ_LINE_ROW && is_above_board) {
      is_above_board = false;
      append_new_fields(out, before, edited->json, line_end);
      if (redraws)
        kj_append_drawing_board(out, &edited->level, line_end);
    }
    bool is_board = line.kind == KJ_LINE_ROW || (line.kind == KJ_LINE_BLANK && *line.start == '\t');
    if (key ? !has_changed(before, edited->json, key) : !(redraws && is_board)) {
      append_span(out, line.start, line.next);
    } else if (key && json_object_get(edited->json, key)) {
      append_span(out, line.start, line.key);
      kj_append_drawing_field(out, key, json_object_get(edited->json, key));
      append_span(out, line.value_end, line.next);
    }
  }
}

static bool map_shows(const json_t *map, const kj_record *record) {
  kj_error unwanted;
  g_autoptr(json_t) shown = kj_tiled_to_json(map, &unwanted);
  g_autoptr(json_t) wanted = kj_level_with_fields(&record->level, (json_t *[KJ_KEY_COUNT]){0});
  return shown && !board_has_changed(shown, wanted);
}

/* Tiled lays a map out in its own way whenever it saves, so only the content is kept. */
static void patch_map(GString *out, const kj_slice *slice, json_t *before,
                      const kj_record *edited) {
  g_autoptr(json_t) map = kj_slice_json(slice, NULL);
  if (board_has_changed(before, edited->json)) {
    kj_tiled_set_board(map, &edited->level);
    /* A map of another size, or one that Tiled would not have saved so, is drawn afresh. */
    if (!map_shows(map, edited)) {
      kj_append_tiled(out, edited);
      return;
    }
  }
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++)
    if (!kj_is_board_key(key) && has_changed(before, edited->json, kj_key_names[key]))
      kj_tiled_set_field(map, key, json_object_get(edited->json, kj_key_names[key]));
  kj_append_map(out, map);
}

void kj_append_patched(GString *out, const kj_slice *slice, json_t *before,
                       const kj_record *edited) {
  if (json_equal(before, edited->json))
    g_string_append_len(out, slice->text, (gssize)slice->length);
  else if (slice->shape == KJ_SHAPE_DRAWING)
    patch_drawing(out, slice, before, edited);
  else if (edited->is_from_map)
    patch_map(out, slice, before, edited);
  else
    patch_json(out, slice, before, edited->json);
}
