#include "tests/levels/reading.h"

#include <stdio.h>

#include "levels/formats/writer.h"

static const char *read_all(const char *text, bool as_names) {
  GString *out = keep_until_exit(g_string_new(NULL));
  g_autoptr(kj_reader) reader = kj_reader_of_text(text, strlen(text), "f");
  for (kj_slice slice; kj_reader_next(reader, &slice);) {
    if (slice.kind == KJ_SLICE_FILLER)
      continue;
    kj_error error;
    g_autoptr(kj_record) record = kj_parse_slice(&slice, &error);
    if (record && !as_names) {
      kj_append_level(out, record, KJ_SHAPE_LINES);
      continue;
    }
    if (record)
      kj_append_label(out, record);
    g_string_append_printf(out, "%s\n", record ? "" : error.message);
  }
  if (kj_reader_title(reader))
    g_string_append_printf(out, "title: %s\n", kj_reader_title(reader));
  return out->str;
}

const char *read_levels(const char *text) {
  return read_all(text, false);
}

const char *read_names(const char *text) {
  return read_all(text, true);
}

kj_record *first_record(const char *text, kj_slice *slice) {
  g_autoptr(kj_reader) reader = kj_reader_of_text(text, strlen(text), "f");
  kj_slice unwanted;
  slice = slice ? slice : &unwanted;
  do
    ck_assert(kj_reader_next(reader, slice));
  while (slice->kind == KJ_SLICE_FILLER);
  kj_error error;
  kj_record *record = kj_parse_slice(slice, &error);
  ck_assert_msg(record, "%s", error.message);
  return keep_until_exit(record);
}

const char *replaced(const char *text, const char *old, const char *new) {
  GString *copy = keep_until_exit(g_string_new(text));
  ck_assert_msg(g_string_replace(copy, old, new, 0) > 0, "no \"%s\" to replace", old);
  return copy->str;
}
