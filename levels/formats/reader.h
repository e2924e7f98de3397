/* Reads levels in any shape, in two steps. The reader only cuts its input into slices, cheaply and
 * in flat memory. Parsing a slice is the real work, and may be done on any thread. */
#ifndef KJ_LEVELS_FORMATS_READER_H
#define KJ_LEVELS_FORMATS_READER_H

#include "levels/formats/record.h"
#include "levels/formats/shape.h"

typedef enum {
  /* What should be one level, though it may prove broken. */
  KJ_SLICE_LEVEL,
  /* What lies between levels. The levels and the filler, joined, are the whole input. */
  KJ_SLICE_FILLER,
  /* Something is wrong outside any level: `text` is the message, with its place. */
  KJ_SLICE_FAULT,
} kj_slice_kind;

typedef struct {
  kj_slice_kind kind;
  /* A Tiled map counts as JSON until it is parsed. */
  kj_shape shape;
  /* Not NUL-ended. It lasts until the next call on the reader. */
  const char *text;
  size_t length;
  const char *file;
  /* Where it starts: the line from 1, and the bytes before it on that line. */
  int64_t line, indent;
  /* In an array or a pack, the level's position from 1. */
  int64_t number;
} kj_slice;

typedef struct kj_reader kj_reader;

/* Both borrow `name`, which messages use and records keep. Neither closes or frees its input. */
kj_reader *kj_reader_new(int descriptor, const char *name);
kj_reader *kj_reader_of_text(const char *text, size_t length, const char *name);
void kj_reader_free(kj_reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(kj_reader, kj_reader_free)

/* Cuts the next slice, waiting for no more input than it needs. False at the end. */
bool kj_reader_next(kj_reader *reader, kj_slice *slice);

/* The same, but false too if the slice has not yet been read whole. It never waits. */
bool kj_reader_next_at_hand(kj_reader *reader, kj_slice *slice);

/* The pack's title if one has been met, which may be after its last level; otherwise NULL. */
const char *kj_reader_title(const kj_reader *reader);

/* Parses a level's slice. The error names the place and the cause, and is a fault's own message. */
kj_record *kj_parse_slice(const kj_slice *slice, kj_error *error);

#endif
