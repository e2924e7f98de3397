/* Writes levels in any shape, one at a time. */
#ifndef KJ_LEVELS_FORMATS_WRITER_H
#define KJ_LEVELS_FORMATS_WRITER_H

#include "levels/formats/record.h"
#include "levels/formats/shape.h"

/* Set `shape`, zero the rest, add the levels and end with kj_writer_end. Each call appends to `out`
 * what is ready to be written. */
typedef struct {
  kj_shape shape;
  /* Borrowed, or NULL. It may be set at any time before the end. Packs and drawings keep it. */
  const char *title;

  int64_t count;
  bool wrote_title;
  /* KJ_SHAPE_JSON holds the first level back until it knows whether there is a second. */
  GString *held;
} kj_writer;

void kj_writer_add(kj_writer *writer, GString *out, const kj_record *record);
void kj_writer_end(kj_writer *writer, GString *out);

/* kj_writer_add in two halves, of which the first, the costly one, may run on any thread. For
 * KJ_SHAPE_LINES the first is all there is: it appends a whole line. */
void kj_append_level(GString *out, const kj_record *record, kj_shape shape);
void kj_writer_add_text(kj_writer *writer, GString *out, const char *text, size_t length);

/* What a file's name asks for: .json, .jsonl, .txt or .tmj. `otherwise` for any other, or NULL. */
kj_shape kj_shape_of_name(const char *path, kj_shape otherwise);

/* The same for a collection, which as .json is a pack even if it has only one level. */
kj_shape kj_shape_of_collection(const char *path, kj_shape otherwise);

#endif
