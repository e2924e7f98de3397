/* A line of JSON Lines that was cut short looks at first like the start of a level that is laid out
 * over several lines:
 *
 *     {"width": 5, "jewels": [
 *     {"width": 6, ...}          <- a jewel, or the next level?
 *     {"width": 7, ...}          <- no comma before it, so both are levels
 *
 * So the scan remembers the first line that could start a level, and falls back to it as soon as
 * the brackets stop making sense. */
#include "levels/formats/json_scan.h"

#include <stdint.h>
#include <string.h>

/* Bounds the rescanning of a file in which every line is cut inside a list. */
enum { REMEMBERED_DEPTH = 64 };

typedef struct {
  size_t depth;
  /* Bit 0 is the innermost bracket: whether it is a "{". */
  uint64_t in_object;
  /* The last byte that was not space. */
  char previous;
  bool broken;
} nesting;

static void open_bracket(nesting *nest, char bracket) {
  bool value_is_due = nest->previous == ':' || nest->previous == '[' ||
                      (nest->previous == ',' && !(nest->in_object & 1));
  nest->broken |= nest->depth > 0 && (!value_is_due || nest->depth >= REMEMBERED_DEPTH);
  nest->in_object = nest->in_object << 1 | (bracket == '{');
  nest->depth++;
}

static void close_bracket(nesting *nest, char bracket) {
  nest->broken |= (bool)(nest->in_object & 1) != (bracket == '}');
  nest->in_object >>= 1;
  nest->depth--;
}

/* The closing quote, or else the end of the line or text. */
static const char *string_end(const char *at, const char *limit) {
  for (at++; at < limit && *at != '"' && *at != '\n'; at++)
    if (*at == '\\' && at + 1 < limit && at[1] != '\n')
      at++;
  return at;
}

/* A string, number or word. */
static kj_json_scan_result scan_scalar(kj_json_scan scan, const char **end) {
  const char *at = scan.text + 1;
  if (*scan.text == '"') {
    at = string_end(scan.text, scan.limit);
    at += at < scan.limit && *at == '"';
  } else {
    while (at < scan.limit && !kj_is_json_space(*at) && *at != ',' && *at != ']' && *at != '}')
      at++;
  }
  *end = at;
  return at < scan.limit ? KJ_SCAN_WHOLE : KJ_SCAN_UNFINISHED;
}

static bool could_start_level(kj_json_scan scan, const char *brace) {
  const char *line = brace;
  while (line > scan.text && (line[-1] == ' ' || line[-1] == '\t'))
    line--;
  return line > scan.text && line[-1] == '\n' && (size_t)(brace - line) <= scan.indent;
}

kj_json_scan_result kj_json_scan_value(kj_json_scan scan, const char **end) {
  if (!scan.inside_object && *scan.text != '{' && *scan.text != '[')
    return scan_scalar(scan, end);
  static const char levels_key[] = "\"levels\"";
  nesting nest = {.depth = scan.inside_object, .in_object = scan.inside_object};
  const char *next_level = NULL, *last_string = NULL;
  for (const char *at = scan.text; at < scan.limit && !(nest.broken && next_level); at++) {
    char byte = *at;
    if (byte == '"') {
      last_string = at;
      at = string_end(at, scan.limit);
      if (at == scan.limit)
        break;
      nest.broken |= *at == '\n';
    } else if (byte == '{' || byte == '[') {
      if (byte == '[' && scan.may_be_pack && nest.depth == 1 && nest.previous == ':' &&
          !nest.broken && last_string && at - last_string >= (ptrdiff_t)strlen(levels_key) &&
          memcmp(last_string, levels_key, strlen(levels_key)) == 0) {
        *end = at + 1;
        return KJ_SCAN_PACK;
      }
      if (byte == '{' && !next_level && could_start_level(scan, at))
        next_level = at;
      open_bracket(&nest, byte);
    } else if (byte == '}' || byte == ']') {
      close_bracket(&nest, byte);
      if (nest.depth == 0 && !(nest.broken && next_level)) {
        *end = at + 1;
        return KJ_SCAN_WHOLE;
      }
    } else if (kj_is_json_space(byte)) {
      continue;
    }
    nest.previous = byte;
  }
  bool is_cut = next_level && (nest.broken || scan.is_last);
  *end = is_cut ? next_level : scan.limit;
  return is_cut ? KJ_SCAN_CUT : KJ_SCAN_UNFINISHED;
}
