/* The lines of a file of drawings, and where one drawing ends and the next begins. */
#include <string.h>

#include "levels/formats/drawing.h"
#include "levels/formats/json_scan.h"
#include "support/text.h"

static const char *trim_end(const char *start, const char *end) {
  while (end > start && kj_is_json_space(end[-1]))
    end--;
  return end;
}

static bool has_key(const kj_drawing_line *line, const char *key) {
  size_t length = strlen(key);
  return (size_t)(line->key_end - line->key) == length &&
         g_ascii_strncasecmp(line->key, key, length) == 0;
}

/* A web page indents with no-break spaces, and files that were joined have a byte order mark each.
 */
static const char *skip_indent(const char *at, const char *end) {
  for (size_t unseen = 1; unseen > 0; at += unseen) {
    at = kj_skip_json_space(at, end);
    bool is_no_break = end - at >= 2 && memcmp(at, "\u00A0", 2) == 0;
    unseen = is_no_break ? 2 : kj_bom_length(at, (size_t)(end - at));
  }
  return at;
}

kj_drawing_line kj_drawing_line_at(const char *start, const char *limit) {
  const char *newline = memchr(start, '\n', (size_t)(limit - start));
  kj_drawing_line line = {
      .start = start, .end = newline ? newline : limit, .next = newline ? newline + 1 : limit};
  while (line.end > start && line.end[-1] == '\r')
    line.end--;
  const char *first = skip_indent(start, line.end);
  const char *colon = memchr(first, ':', (size_t)(line.end - first));
  if (first == line.end) {
    line.kind = KJ_LINE_BLANK;
  } else if (line.end - first >= 2 && first[0] == '/' && first[1] == '/') {
    line.kind = KJ_LINE_COMMENT;
  } else if (colon && g_ascii_isalpha(*first)) {
    line.key = first;
    line.key_end = trim_end(first, colon);
    line.value = kj_skip_json_space(colon + 1, line.end);
    line.value_end = trim_end(line.value, line.end);
    line.kind = has_key(&line, "title") ? KJ_LINE_TITLE : KJ_LINE_FIELD;
  } else {
    line.kind = KJ_LINE_ROW;
  }
  return line;
}

kj_key kj_drawing_line_key(const kj_drawing_line *line) {
  for (kj_key key = 0; line->kind == KJ_LINE_FIELD && key < KJ_KEY_COUNT; key++)
    if (!kj_is_board_key(key) && has_key(line, kj_key_names[key]))
      return key;
  return KJ_KEY_COUNT;
}

char *kj_drawing_line_text(const kj_drawing_line *line) {
  size_t length = (size_t)(line->value_end - line->value);
  g_autoptr(json_t) quoted = length > 0 && *line->value == '"'
                                 ? json_loadb(line->value, length, JSON_DECODE_ANY, NULL)
                                 : NULL;
  return quoted ? g_strdup(json_string_value(quoted)) : g_strndup(line->value, length);
}

static bool has_panda(const kj_drawing_line *row) {
  size_t length = (size_t)(row->end - row->start);
  return memchr(row->start, 'P', length) || memchr(row->start, 'p', length);
}

/* A line that is not UTF-8, or is really several with lone carriage returns between them, is taken
 * for part of a level, whose parser says what is wrong. */
static bool is_filler(const kj_drawing_line *line) {
  size_t length = (size_t)(line->end - line->start);
  return line->kind == KJ_LINE_BLANK ||
         ((line->kind == KJ_LINE_COMMENT || line->kind == KJ_LINE_TITLE) &&
          g_utf8_validate_len(line->start, length, NULL) && !memchr(line->start, '\r', length));
}

/* What has been seen of one drawing. */
typedef struct {
  bool has_rows, has_panda, after_gap;
  /* The first row after the last gap, if a panda stands above that gap. */
  const char *later_rows;
  /* Fields that touch the board from below. They are its own unless they touch the next board. */
  const char *fields_below;
} drawing_so_far;

/* A gap alone does not part two drawings, since it may be a slip inside one: the rows after it need
 * a panda of their own. */
static const char *next_drawing_at_row(drawing_so_far *seen, const kj_drawing_line *row) {
  if (seen->fields_below)
    return seen->after_gap ? row->start : seen->fields_below;
  if (seen->after_gap && seen->has_panda)
    seen->later_rows = row->start;
  seen->after_gap = false;
  seen->has_rows = true;
  seen->has_panda = seen->has_panda || has_panda(row);
  return has_panda(row) ? seen->later_rows : NULL;
}

/* Where the next drawing starts, if this line shows that one does. */
static const char *next_drawing(drawing_so_far *seen, const kj_drawing_line *line) {
  if (*line->start == '{')
    return line->start;
  if (line->kind == KJ_LINE_ROW)
    return next_drawing_at_row(seen, line);
  if (line->key && seen->has_rows) {
    if (seen->after_gap)
      return line->start;
    seen->fields_below = seen->fields_below ? seen->fields_below : line->start;
  }
  seen->after_gap |=
      line->kind == KJ_LINE_BLANK || (line->kind == KJ_LINE_COMMENT && !seen->fields_below);
  return NULL;
}

bool kj_cut_drawing(const char *text, const char *limit, bool is_last, kj_drawing_cut *cut) {
  kj_drawing_line line = kj_drawing_line_at(text, limit), title = {0};
  /* Filler goes line by line, but empty cells above a board are the parser's to judge. */
  bool is_one_line = is_filler(&line) && !(line.kind == KJ_LINE_BLANK && *text == '\t');
  bool is_level = false;
  drawing_so_far seen = {0};
  const char *end = NULL;
  for (const char *at = text; !end && at < limit; at = line.next) {
    line = kj_drawing_line_at(at, limit);
    if (line.next[-1] != '\n' && !is_last)
      return false;
    end = is_one_line ? line.next : next_drawing(&seen, &line);
    if (end && end <= at)
      break;
    if (!is_filler(&line))
      is_level = true;
    else if (line.kind == KJ_LINE_TITLE)
      title = line;
  }
  if (!end && !is_last)
    return false;
  end = end ? end : limit;
  *cut = (kj_drawing_cut){
      .end = end, .is_level = is_level, .title = title.key ? kj_drawing_line_text(&title) : NULL};
  return true;
}
