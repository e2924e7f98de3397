#include "tests/game/levels.h"

#include "levels/formats/reader.h"
#include "tests/test.h"

kj_record *record_of(const char *text) {
  g_autoptr(kj_reader) reader = kj_reader_of_text(text, strlen(text), "test");
  kj_slice slice;
  while (kj_reader_next(reader, &slice) && slice.kind == KJ_SLICE_FILLER) {
  }
  kj_error error;
  kj_record *record = kj_parse_slice(&slice, &error);
  ck_assert_msg(record, "%s", error.message);
  return record;
}

stage *stage_of(const char *text) {
  g_autoptr(kj_record) record = record_of(text);
  return stage_new(record, (kj_budget){0});
}
