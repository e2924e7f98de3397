/* The drawing: the format for typing a level by hand.
 *
 *     name: Green first
 *     energy: 2
 *     P    .   -3   .   x2         "|" is a barrier between two squares of a row,
 *     .    . | ._   #   .          and "_" is one below the square that it follows.
 *     +12  .   .    .   T
 */
#ifndef KJ_LEVELS_FORMATS_DRAWING_H
#define KJ_LEVELS_FORMATS_DRAWING_H

#include "levels/formats/level_json.h"
#include "levels/formats/reader.h"

typedef enum {
  KJ_LINE_BLANK,
  /* It starts with "//". */
  KJ_LINE_COMMENT,
  /* "key: value" */
  KJ_LINE_FIELD,
  /* A field too, but the file's, not a level's. */
  KJ_LINE_TITLE,
  KJ_LINE_ROW,
} kj_line_kind;

typedef struct {
  kj_line_kind kind;
  /* Without the line end, and then the start of the next line. */
  const char *start, *end, *next;
  /* A field's parts, without the space around them. */
  const char *key, *key_end, *value, *value_end;
} kj_drawing_line;

/* The line that starts at `start`. */
kj_drawing_line kj_drawing_line_at(const char *start, const char *limit);

/* KJ_KEY_COUNT unless it is a field that a drawing may have. */
kj_key kj_drawing_line_key(const kj_drawing_line *line);

/* The value of a line that holds text: a JSON string if it is one, or else as it stands. */
char *kj_drawing_line_text(const kj_drawing_line *line);

typedef struct {
  const char *end;
  /* False for blank lines, comments and a title. */
  bool is_level;
  /* Of a title line in it, to be freed; or NULL. */
  char *title;
} kj_drawing_cut;

/* Finds the end of the drawing, or of the filler, that starts at `text`. False if it takes more
 * text to tell, which `is_last` says there is not. */
bool kj_cut_drawing(const char *text, const char *limit, bool is_last, kj_drawing_cut *cut);

/* The level's JSON, which is still to be checked. An error names its line. */
json_t *kj_drawing_to_json(const kj_slice *slice, kj_error *error);

void kj_append_drawing(GString *out, const kj_record *record);
void kj_append_drawing_board(GString *out, const kj_level *level, const char *line_end);

/* Appends "key: value", without a line end. */
void kj_append_drawing_field(GString *out, const char *key, const json_t *value);

#endif
