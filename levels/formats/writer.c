#include "levels/formats/writer.h"

#include <string.h>

#include "levels/formats/drawing.h"
#include "levels/formats/tiled.h"

enum { LINE_WIDTH = 96 };

/* Appends `text` with `indent` before each line but the first. */
static void append_indented(GString *out, const char *text, size_t length, const char *indent) {
  const char *limit = text + length;
  for (const char *newline; (newline = memchr(text, '\n', (size_t)(limit - text)));
       text = newline + 1)
    g_string_append(g_string_append_len(out, text, newline + 1 - text), indent);
  g_string_append_len(out, text, limit - text);
}

/* As many entries to a line as fit. */
static void append_long_list(GString *out, const json_t *list) {
  g_string_append(out, "[\n   ");
  size_t line_start = out->len - strlen("   ");
  for (size_t i = 0; i < json_array_size(list); i++) {
    size_t entry_start = out->len;
    g_string_append_c(out, ' ');
    kj_append_json(out, json_array_get(list, i), 0);
    if (i > 0 && out->len - line_start > LINE_WIDTH) {
      g_string_insert(out, (gssize)entry_start, "\n   ");
      line_start = entry_start + 1;
    }
    g_string_append(out, i + 1 < json_array_size(list) ? "," : "\n  ]");
  }
}

/* A key to a line, and its value too if that fits. */
static void append_laid_out(GString *out, json_t *level) {
  const char *key, *separator = "{\n";
  json_t *value;
  json_object_foreach (level, key, value) {
    size_t line_start = out->len + strlen(separator);
    g_string_append_printf(out, "%s  \"%s\": ", separator, key);
    separator = ",\n";
    size_t value_start = out->len;
    kj_append_json(out, value, 0);
    if (out->len - line_start <= LINE_WIDTH)
      continue;
    g_string_truncate(out, value_start);
    if (json_array_size(value) > 0) {
      append_long_list(out, value);
    } else {
      g_autoptr(GString) text = g_string_new(NULL);
      kj_append_json(text, value, JSON_INDENT(2));
      append_indented(out, text->str, text->len, "  ");
    }
  }
  g_string_append(out, "\n}");
}

void kj_append_level(GString *out, const kj_record *record, kj_shape shape) {
  if (shape == KJ_SHAPE_LINES) {
    kj_append_json(out, record->json, JSON_COMPACT);
    g_string_append_c(out, '\n');
  } else if (shape == KJ_SHAPE_DRAWING) {
    kj_append_drawing(out, record);
  } else if (shape == KJ_SHAPE_TILED) {
    kj_append_tiled(out, record);
  } else {
    append_laid_out(out, record->json);
  }
}

/* Appends the title, between `before` and `after`, if there is one that is not written yet. */
static void append_title(kj_writer *writer, GString *out, const char *before, const char *after) {
  if (!writer->title || writer->wrote_title)
    return;
  writer->wrote_title = true;
  g_autoptr(json_t) title = json_string(writer->title);
  g_string_append(out, before);
  if (writer->shape == KJ_SHAPE_DRAWING) {
    kj_append_drawing_field(out, "title", title);
  } else {
    g_string_append(out, "  \"title\": ");
    kj_append_json(out, title, 0);
  }
  g_string_append(out, after);
}

static void append_opening(kj_writer *writer, GString *out) {
  if (writer->shape == KJ_SHAPE_ARRAY) {
    g_string_append_c(out, '[');
    return;
  }
  g_string_append_printf(out, "{\n  \"format\": %d,\n", KJ_LEVEL_FORMAT);
  append_title(writer, out, "", ",\n");
  g_string_append(out, "  \"levels\": [");
}

static void add_element(kj_writer *writer, GString *out, const char *text, size_t length) {
  const char *indent = writer->shape == KJ_SHAPE_ARRAY ? "  " : "    ";
  if (writer->count++ == 0)
    append_opening(writer, out);
  else
    g_string_append_c(out, ',');
  g_string_append(g_string_append_c(out, '\n'), indent);
  append_indented(out, text, length, indent);
}

static void become_pack(kj_writer *writer, GString *out) {
  g_autoptr(GString) held = g_steal_pointer(&writer->held);
  writer->shape = KJ_SHAPE_PACK;
  if (held)
    add_element(writer, out, held->str, held->len);
}

void kj_writer_add_text(kj_writer *writer, GString *out, const char *text, size_t length) {
  if (writer->held)
    become_pack(writer, out);
  if (writer->shape == KJ_SHAPE_JSON) {
    writer->held = g_string_new_len(text, (gssize)length);
  } else if (writer->shape == KJ_SHAPE_ARRAY || writer->shape == KJ_SHAPE_PACK) {
    add_element(writer, out, text, length);
  } else {
    if (writer->shape == KJ_SHAPE_DRAWING) {
      g_string_append(out, writer->count > 0 ? "\n" : "");
      append_title(writer, out, "", "\n\n");
    }
    g_string_append_len(out, text, (gssize)length);
    writer->count++;
  }
}

void kj_writer_add(kj_writer *writer, GString *out, const kj_record *record) {
  g_autoptr(GString) text = g_string_new(NULL);
  kj_append_level(text, record, writer->shape);
  kj_writer_add_text(writer, out, text->str, text->len);
}

void kj_writer_end(kj_writer *writer, GString *out) {
  if (writer->shape == KJ_SHAPE_JSON && (writer->title || !writer->held))
    become_pack(writer, out);
  if (writer->count == 0 && (writer->shape == KJ_SHAPE_ARRAY || writer->shape == KJ_SHAPE_PACK))
    append_opening(writer, out);
  if (writer->shape == KJ_SHAPE_JSON) {
    g_autoptr(GString) held = g_steal_pointer(&writer->held);
    g_string_append_c(g_string_append(out, held->str), '\n');
  } else if (writer->shape == KJ_SHAPE_ARRAY) {
    g_string_append(out, "\n]\n");
  } else if (writer->shape == KJ_SHAPE_PACK) {
    g_string_append(out, "\n  ]");
    append_title(writer, out, ",\n", "");
    g_string_append(out, "\n}\n");
  } else if (writer->shape == KJ_SHAPE_DRAWING) {
    append_title(writer, out, "\n", "\n");
  }
}

kj_shape kj_shape_of_name(const char *path, kj_shape otherwise) {
  static const char *const suffixes[] = {[KJ_SHAPE_JSON] = ".json",
                                         [KJ_SHAPE_LINES] = ".jsonl",
                                         [KJ_SHAPE_DRAWING] = ".txt",
                                         [KJ_SHAPE_TILED] = ".tmj"};
  const char *suffix = path ? strrchr(path, '.') : NULL;
  for (kj_shape shape = 0; suffix && shape < G_N_ELEMENTS(suffixes); shape++)
    if (g_ascii_strcasecmp(suffix, suffixes[shape]) == 0)
      return shape;
  return otherwise;
}

kj_shape kj_shape_of_collection(const char *path, kj_shape otherwise) {
  kj_shape shape = kj_shape_of_name(path, otherwise);
  return shape == KJ_SHAPE_JSON ? KJ_SHAPE_PACK : shape;
}
