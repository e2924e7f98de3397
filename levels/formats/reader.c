/* Each `cut_` function looks at the bytes at hand and either cuts a slice off their front, or
 * returns false having changed nothing, to be called again when there are more. */
#include "levels/formats/reader.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "levels/formats/drawing.h"
#include "levels/formats/json_scan.h"
#include "levels/formats/level_json.h"
#include "levels/formats/slice.h"
#include "support/error.h"
#include "support/text.h"

enum {
  FIRST_CAPACITY = 64 << 10,
  /* How much of an overlong line is passed over, in the hope of good lines after it. */
  MOST_SKIPPED = 256 << 20,
};

typedef enum {
  AT_START,
  IN_DRAWINGS,
  BETWEEN_VALUES,
  /* In an array, or a pack's list of levels. */
  BEFORE_ELEMENT,
  AFTER_ELEMENT,
  AFTER_COMMA,
  IN_PACK_TAIL,
  IN_LONG_LINE,
  AT_END,
} reader_state;

struct kj_reader {
  const char *name;
  int descriptor;
  char *buffer;
  size_t capacity;
  /* The bytes at hand. */
  const char *at, *limit;
  bool is_drained;
  int read_failure;
  int64_t line, indent;

  reader_state state;
  /* Of the value that is being read or, between values, of the last. */
  kj_shape shape;
  bool has_value;
  int64_t elements, skipped;
  char *title;
  kj_error fault;
};

kj_reader *kj_reader_of_text(const char *text, size_t length, const char *name) {
  kj_reader *reader = g_new(kj_reader, 1);
  *reader =
      (kj_reader){.name = name, .at = text, .limit = text + length, .is_drained = true, .line = 1};
  return reader;
}

kj_reader *kj_reader_new(int descriptor, const char *name) {
  char *buffer = g_malloc(FIRST_CAPACITY);
  kj_reader *reader = kj_reader_of_text(buffer, 0, name);
  reader->descriptor = descriptor;
  reader->buffer = buffer;
  reader->capacity = FIRST_CAPACITY;
  reader->is_drained = false;
  return reader;
}

void kj_reader_free(kj_reader *reader) {
  if (!reader)
    return;
  g_free(reader->buffer);
  g_free(reader->title);
  g_free(reader);
}

const char *kj_reader_title(const kj_reader *reader) {
  return reader->title;
}

static size_t at_hand(const kj_reader *reader) {
  return (size_t)(reader->limit - reader->at);
}

/* One read, since a second could wait on a pipe although a whole level has come. */
static void read_more(kj_reader *reader) {
  size_t kept = at_hand(reader);
  memmove(reader->buffer, reader->at, kept);
  if (kept > reader->capacity / 2) {
    reader->capacity *= 2;
    reader->buffer = g_realloc(reader->buffer, reader->capacity);
  }
  ssize_t got;
  do
    got = read(reader->descriptor, reader->buffer + kept, reader->capacity - kept);
  while (got < 0 && errno == EINTR);
  reader->read_failure = got < 0 ? errno : 0;
  reader->is_drained = got <= 0;
  reader->at = reader->buffer;
  reader->limit = reader->buffer + kept + MAX(got, 0);
}

/* Cutting looks no further than one byte past the longest level. */
static const char *horizon(const kj_reader *reader) {
  return reader->at + MIN(at_hand(reader), (size_t)KJ_MAX_LEVEL_BYTES + 1);
}

/* Whether waiting would not show more before the horizon. */
static bool sees_all(const kj_reader *reader) {
  return reader->is_drained || at_hand(reader) > KJ_MAX_LEVEL_BYTES;
}

static kj_slice slice_to(const kj_reader *reader, kj_slice_kind kind, const char *end) {
  bool in_list = reader->shape == KJ_SHAPE_ARRAY || reader->shape == KJ_SHAPE_PACK;
  return (kj_slice){.kind = kind,
                    .shape = reader->shape,
                    .text = reader->at,
                    .length = (size_t)(end - reader->at),
                    .file = reader->name,
                    .line = reader->line,
                    .indent = reader->indent,
                    .number = in_list ? reader->elements : 0};
}

static void advance(kj_reader *reader, const char *end) {
  for (const char *newline; (newline = memchr(reader->at, '\n', (size_t)(end - reader->at)));) {
    reader->at = newline + 1;
    reader->line++;
    reader->indent = 0;
  }
  reader->indent += end - reader->at;
  reader->at = end;
}

/* Hands on reader->fault. */
static bool take_fault(kj_reader *reader, kj_slice *slice, reader_state next) {
  *slice = slice_to(reader, KJ_SLICE_FAULT, reader->at);
  slice->text = reader->fault.message;
  slice->length = strlen(slice->text);
  reader->state = next;
  return true;
}

static bool fault(kj_reader *reader, kj_slice *slice, const char *message, reader_state next) {
  kj_fail_at(&reader->fault, reader->name, reader->line, "%s", message);
  return take_fault(reader, slice, next);
}

static bool take(kj_reader *reader, kj_slice *slice, kj_slice_kind kind, const char *end,
                 reader_state next) {
  if (kind == KJ_SLICE_LEVEL && end - reader->at > KJ_MAX_LEVEL_BYTES) {
    bool is_one_line =
        next == BETWEEN_VALUES && !memchr(reader->at, '\n', (size_t)(end - reader->at) - 1);
    reader->skipped = 0;
    kj_fail_at(&reader->fault, reader->name, reader->line,
               "the %s is longer than the limit of %d MiB", is_one_line ? "line" : "level",
               KJ_MAX_LEVEL_BYTES >> 20);
    return take_fault(reader, slice, is_one_line ? IN_LONG_LINE : AT_END);
  }
  *slice = slice_to(reader, kind, end);
  advance(reader, end);
  reader->state = next;
  return true;
}

static bool cut_long_line(kj_reader *reader, kj_slice *slice) {
  const char *newline = memchr(reader->at, '\n', at_hand(reader));
  if (newline)
    return take(reader, slice, KJ_SLICE_FILLER, newline + 1, BETWEEN_VALUES);
  reader->skipped += (int64_t)at_hand(reader);
  if (reader->skipped > MOST_SKIPPED)
    return fault(reader, slice, "the rest of the file is not read", AT_END);
  return take(reader, slice, KJ_SLICE_FILLER, reader->limit, IN_LONG_LINE);
}

static kj_json_scan scan_here(const kj_reader *reader) {
  return (kj_json_scan){.text = reader->at,
                        .limit = horizon(reader),
                        .indent = (size_t)reader->indent,
                        .is_last = sees_all(reader)};
}

/* Checks the keys of a pack that stand before its levels, or after them. The text is made whole
 * JSON by `opening` and `closing`. */
static bool cut_pack_keys(kj_reader *reader, kj_slice *slice, const char *opening, const char *end,
                          const char *closing, reader_state next) {
  kj_slice whole = slice_to(reader, KJ_SLICE_FILLER, end);
  g_autoptr(GString) text = g_string_new(opening);
  g_string_append(g_string_append_len(text, whole.text, (gssize)whole.length), closing);
  whole.text = text->str;
  whole.length = text->len;
  whole.indent -= (int64_t)strlen(opening);
  g_autoptr(json_t) pack = kj_slice_json(&whole, &reader->fault);
  if (!pack)
    return take_fault(reader, slice, AT_END);
  if (!kj_check_pack_keys(pack, &reader->fault)) {
    kj_fail_at(&reader->fault, reader->name, reader->line, "pack: %s", reader->fault.message);
    return take_fault(reader, slice, AT_END);
  }
  if (!reader->title)
    reader->title = g_strdup(json_string_value(json_object_get(pack, "title")));
  return take(reader, slice, KJ_SLICE_FILLER, end, next);
}

static bool cut_pack_tail(kj_reader *reader, kj_slice *slice) {
  kj_json_scan scan = scan_here(reader);
  scan.inside_object = true;
  const char *end;
  if (kj_json_scan_value(scan, &end) == KJ_SCAN_UNFINISHED && !scan.is_last)
    return false;
  return cut_pack_keys(reader, slice, "{\"levels\":[]", end, "", BETWEEN_VALUES);
}

static bool cut_in_list(kj_reader *reader, kj_slice *slice) {
  char byte = *reader->at;
  if (byte == ']' && reader->state == AFTER_COMMA)
    return fault(reader, slice, "broken JSON: a comma follows the last level", AFTER_ELEMENT);
  if (byte == ']')
    return take(reader, slice, KJ_SLICE_FILLER, reader->at + 1,
                reader->shape == KJ_SHAPE_PACK ? IN_PACK_TAIL : BETWEEN_VALUES);
  if (reader->state == AFTER_ELEMENT && byte == ',')
    return take(reader, slice, KJ_SLICE_FILLER, reader->at + 1, AFTER_COMMA);
  /* If more than a comma is lost, only a "{" that opens a line can be trusted to start a level. */
  if (reader->state == AFTER_ELEMENT)
    return fault(reader, slice, "broken JSON: ',' or ']' expected after a level",
                 byte == '{' ? BEFORE_ELEMENT : BETWEEN_VALUES);
  kj_json_scan scan = scan_here(reader);
  const char *end;
  kj_json_scan_result result = kj_json_scan_value(scan, &end);
  if (result == KJ_SCAN_UNFINISHED && !scan.is_last)
    return false;
  reader->elements++;
  return take(reader, slice, KJ_SLICE_LEVEL, end,
              result == KJ_SCAN_WHOLE ? AFTER_ELEMENT
              : result == KJ_SCAN_CUT ? BEFORE_ELEMENT
                                      : AT_END);
}

/* Just past the line that `from` is on, or NULL if that has not come yet. */
static const char *line_end(const kj_reader *reader, const char *from) {
  const char *newline = memchr(from, '\n', (size_t)(horizon(reader) - from));
  return newline ? newline + 1 : sees_all(reader) ? horizon(reader) : NULL;
}

/* What is not a level is one bad slice: a line, or what is left of a level of several lines. */
static bool cut_stray_text(kj_reader *reader, kj_slice *slice) {
  const char *end = line_end(reader, reader->at);
  while (reader->shape != KJ_SHAPE_LINES && end && (end == horizon(reader) || *end != '{')) {
    if (end == horizon(reader) && sees_all(reader))
      break;
    end = line_end(reader, end);
  }
  reader->elements = 0;
  return end && take(reader, slice, KJ_SLICE_LEVEL, end, BETWEEN_VALUES);
}

static bool cut_object(kj_reader *reader, kj_slice *slice) {
  kj_json_scan scan = scan_here(reader);
  scan.may_be_pack = true;
  const char *end;
  kj_json_scan_result result = kj_json_scan_value(scan, &end);
  if (result == KJ_SCAN_UNFINISHED && !scan.is_last)
    return false;
  if (result == KJ_SCAN_PACK) {
    reader->shape = KJ_SHAPE_PACK;
    reader->elements = 0;
    return cut_pack_keys(reader, slice, "", end, "]}", BEFORE_ELEMENT);
  }
  bool is_one_line = !memchr(reader->at, '\n', (size_t)(end - reader->at) - 1);
  if (result == KJ_SCAN_WHOLE) {
    /* The rest of the line is the level's, right or wrong, unless it starts another. */
    const char *next = end;
    while (next < scan.limit && *next != '\n' && kj_is_json_space(*next))
      next++;
    if (next == scan.limit || *next != '{')
      end = line_end(reader, next);
    if (!end)
      return false;
  }
  reader->shape = is_one_line ? KJ_SHAPE_LINES : KJ_SHAPE_JSON;
  return take(reader, slice, KJ_SLICE_LEVEL, end, BETWEEN_VALUES);
}

static bool cut_bracket(kj_reader *reader, kj_slice *slice) {
  const char *inside = kj_skip_json_space(reader->at + 1, horizon(reader));
  if (inside == horizon(reader) && !sees_all(reader))
    return false;
  /* Among other values, "[" may be a piece of a broken line. */
  if (reader->has_value && (inside == horizon(reader) || *inside != '{'))
    return cut_stray_text(reader, slice);
  reader->shape = KJ_SHAPE_ARRAY;
  reader->elements = 0;
  return take(reader, slice, KJ_SLICE_FILLER, reader->at + 1, BEFORE_ELEMENT);
}

static bool cut_value(kj_reader *reader, kj_slice *slice) {
  /* Files that were joined have one each. */
  size_t mark = kj_bom_length(reader->at, at_hand(reader));
  if (mark) {
    take(reader, slice, KJ_SLICE_FILLER, reader->at + mark, BETWEEN_VALUES);
    reader->indent = 0;
    return true;
  }
  bool is_cut = *reader->at == '{'   ? cut_object(reader, slice)
                : *reader->at == '[' ? cut_bracket(reader, slice)
                                     : cut_stray_text(reader, slice);
  reader->has_value |= is_cut;
  return is_cut;
}

static bool cut_drawing(kj_reader *reader, kj_slice *slice) {
  kj_drawing_cut cut;
  if (!kj_cut_drawing(reader->at, horizon(reader), sees_all(reader), &cut))
    return false;
  if (!reader->title)
    reader->title = g_steal_pointer(&cut.title);
  g_free(cut.title);
  /* What looked like a drawing may be a broken first line of JSON Lines. */
  bool is_json = cut.end < reader->limit && *cut.end == '{';
  take(reader, slice, cut.is_level ? KJ_SLICE_LEVEL : KJ_SLICE_FILLER, cut.end,
       is_json ? BETWEEN_VALUES : IN_DRAWINGS);
  if (is_json) {
    reader->shape = KJ_SHAPE_LINES;
    reader->has_value = true;
  }
  return true;
}

/* Tells drawings from JSON by the first byte that is not space. */
static bool cut_start(kj_reader *reader, kj_slice *slice) {
  const char *text = reader->at + kj_bom_length(reader->at, at_hand(reader));
  const char *first = kj_skip_json_space(text, horizon(reader));
  enum { TELLING_BYTES = 4 };
  if ((first == horizon(reader) || at_hand(reader) < TELLING_BYTES) && !sees_all(reader))
    return false;
  if (memchr(reader->at, '\0', MIN(at_hand(reader), (size_t)TELLING_BYTES)))
    return fault(reader, slice, "this is UTF-16 or not text at all; save the file as UTF-8",
                 AT_END);
  if (first < horizon(reader) && *first == '<')
    return fault(reader, slice, "this is XML; in Tiled, save the map as JSON (.tmj)", AT_END);
  bool is_json = first < horizon(reader) && (*first == '{' || *first == '[');
  reader->shape = is_json ? KJ_SHAPE_LINES : KJ_SHAPE_DRAWING;
  take(reader, slice, KJ_SLICE_FILLER, text, is_json ? BETWEEN_VALUES : IN_DRAWINGS);
  reader->indent = 0;
  return true;
}

static bool is_in_list(reader_state state) {
  return state == BEFORE_ELEMENT || state == AFTER_ELEMENT || state == AFTER_COMMA;
}

bool kj_reader_next_at_hand(kj_reader *reader, kj_slice *slice) {
  reader_state state = reader->state;
  if (state == AT_END)
    return false;
  if (reader->read_failure) {
    kj_fail(&reader->fault, "%s: %s", reader->name, g_strerror(reader->read_failure));
    return take_fault(reader, slice, AT_END);
  }
  if (reader->at == reader->limit)
    return reader->is_drained && (is_in_list(state) || state == IN_PACK_TAIL) &&
           fault(reader, slice, "broken JSON: the file is cut short, or a bracket is missing",
                 AT_END);
  switch (state) {
  case AT_START:
    return cut_start(reader, slice);
  case IN_DRAWINGS:
    return cut_drawing(reader, slice);
  case IN_LONG_LINE:
    return cut_long_line(reader, slice);
  case IN_PACK_TAIL:
    return cut_pack_tail(reader, slice);
  default:
    if (kj_is_json_space(*reader->at))
      return take(reader, slice, KJ_SLICE_FILLER, kj_skip_json_space(reader->at, horizon(reader)),
                  state);
    return is_in_list(state) ? cut_in_list(reader, slice) : cut_value(reader, slice);
  }
}

bool kj_reader_next(kj_reader *reader, kj_slice *slice) {
  while (!kj_reader_next_at_hand(reader, slice)) {
    if (reader->is_drained || reader->state == AT_END)
      return false;
    read_more(reader);
  }
  return true;
}
