#include <string.h>

#include "levels/formats/drawing.h"
#include "levels/formats/json_scan.h"
#include "levels/formats/slice.h"
#include "levels/level.h"
#include "support/error.h"
#include "support/text.h"

typedef struct {
  kj_level level;
  bool has_start, has_teleporter;
  /* Whether each tab ends a square, as in a spreadsheet, where an empty cell is floor. */
  bool in_cells;
  /* Those in which something is written, if only a ".". */
  uint64_t written_rows, written_columns;
  /* Squares so far in the row that is being read, which is row level.height. */
  int x;
} board;

static bool place_once(bool *is_placed, kj_square *place, kj_square at, const char *what,
                       kj_error *error) {
  if (*is_placed)
    return kj_fail(error, "a second %s; if it is another level's, put a blank line between them",
                   what);
  *is_placed = true;
  *place = at;
  return true;
}

static bool place_item(kj_level *level, kj_square at, const char *word, kj_error *error) {
  bool is_multiplier = g_ascii_strcasecmp(word, "x2") == 0;
  /* A spreadsheet drops the plus sign, and may add ".0". */
  const char *digits = word + (*word == '-' || *word == '+');
  char *end;
  double value = g_ascii_strtod(digits, &end);
  if (!is_multiplier &&
      (!g_ascii_isdigit(*digits) || digits[strspn(digits, "0123456789.")] || *end))
    return kj_fail(error,
                   "\"%.40s\" is not a square; the squares are P T . # -3 +5 x2, parted by spaces "
                   "or tabs",
                   word);
  if (!is_multiplier && (value < 1 || value > KJ_MAX_VALUE || value != (int)value))
    return kj_fail(error, "\"%.40s\": a cost or gain must be a whole number from 1 to %d", word,
                   KJ_MAX_VALUE);
  if (level->item_count == KJ_MAX_ITEMS)
    return kj_fail(error, "more items than the limit of %d", KJ_MAX_ITEMS);
  level->items[level->item_count++] =
      is_multiplier ? (kj_item){at, 0, KJ_MULTIPLIER}
                    : (kj_item){at, (int16_t)value, *word == '-' ? KJ_JEWEL : KJ_BAMBOO};
  return true;
}

/* An empty word is an empty cell. */
static bool read_square(board *self, const char *word, kj_error *error) {
  kj_level *level = &self->level;
  if (self->x == KJ_MAX_SIDE)
    return kj_fail(error, "the row has more squares than the limit of %d", KJ_MAX_SIDE);
  kj_square at = {(uint8_t)self->x++, (uint8_t)level->height};
  if (!*word)
    return true;
  self->written_rows |= kj_only(at.y);
  self->written_columns |= kj_only(at.x);
  switch (word[1] ? '\0' : g_ascii_toupper(*word)) {
  case '.':
    return true;
  case '#':
    kj_rows_add(level->blocked, at);
    return true;
  case 'P':
    return place_once(&self->has_start, &level->start, at, "panda", error);
  case 'T':
    return place_once(&self->has_teleporter, &level->teleporter, at, "teleporter", error);
  default:
    return place_item(level, at, word, error);
  }
}

/* Reads squares and barriers up to `end`. */
static bool read_words(board *self, char *text, const char *end, kj_error *error) {
  for (char *at = text; at < end;) {
    size_t length = strcspn(at, " \t|_");
    if (length > 0) {
      char after = at[length];
      at[length] = '\0';
      if (!read_square(self, at, error))
        return false;
      at[length] = after;
    } else if (*at == '|' || *at == '_') {
      if (self->x == 0 || (*at == '_' && (at == text || at[-1] == ' ' || at[-1] == '\t')))
        return kj_fail(error, "\"%c\" must follow a square, as in \".%c\"", *at, *at);
      kj_rows_add(*at == '|' ? self->level.barrier_right : self->level.barrier_below,
                  (kj_square){(uint8_t)(self->x - 1), (uint8_t)self->level.height});
    }
    at += MAX(length, 1);
  }
  return true;
}

static bool read_cells(board *self, char *row, kj_error *error) {
  for (char *cell = row;; cell++) {
    char *end = cell + strcspn(cell, "\t");
    bool is_empty = cell + strspn(cell, " ") == end;
    if (!(is_empty ? read_square(self, "", error) : read_words(self, cell, end, error)))
      return false;
    cell = end;
    if (!*cell)
      return true;
  }
}

/* The row with the signs that word processors put in turned back into what was typed. */
static char *plain_row(const kj_drawing_line *line) {
  GString *row = g_string_sized_new((gsize)(line->end - line->start));
  for (const char *at = line->start; at < line->end; at = g_utf8_next_char(at)) {
    gunichar sign = g_utf8_get_char(at);
    bool is_dash = sign == 0x2212 || sign == 0x2013, is_times = sign == 0xD7;
    bool is_space = sign == 0xA0 || sign == 0xFEFF;
    g_string_append_unichar(row, is_dash ? '-' : is_times ? 'x' : is_space ? ' ' : sign);
  }
  return g_string_free(row, FALSE);
}

static bool read_row(board *self, const kj_drawing_line *line, kj_error *error) {
  kj_level *level = &self->level;
  if (level->height == KJ_MAX_SIDE)
    return kj_fail(error, "the board has more rows than the limit of %d", KJ_MAX_SIDE);
  g_autofree char *row = plain_row(line);
  self->x = 0;
  if (!(self->in_cells ? read_cells(self, row, error)
                       : read_words(self, row, row + strlen(row), error)))
    return false;
  if (level->height > 0 && self->x != level->width)
    return kj_fail(error, "the row has %d square%s, but the first has %d%s", self->x,
                   kj_plural(self->x), level->width,
                   strchr(row, '\t') ? "; put \".\" in empty cells" : "");
  if (self->x > 0 && kj_has(level->barrier_right[level->height], self->x - 1))
    return kj_fail(error, "\"|\" ends the row, but a barrier stands between two squares");
  level->width = self->x;
  level->height++;
  return true;
}

static json_t *field_value(const kj_drawing_line *line, kj_key key, kj_error *error) {
  g_autofree char *text = kj_drawing_line_text(line);
  if (key == KJ_KEY_NAME)
    return json_string(text);
  if (key == KJ_KEY_SOLUTION) {
    g_autofree char *capitals = g_ascii_strup(text, -1);
    return json_string(capitals);
  }
  json_error_t fault;
  json_t *value =
      json_loadb(line->value, (size_t)(line->value_end - line->value), KJ_JSON_FLAGS, &fault);
  if (!value && (key == KJ_KEY_ENERGY || key == KJ_KEY_FORMAT))
    kj_fail(error, "%s must be a whole number, not \"%.40s\"", kj_key_names[key], text);
  else if (!value)
    kj_fail(error, "%s must be JSON on one line: %s", kj_key_names[key], fault.text);
  return value;
}

static bool read_field(json_t **fields, const kj_drawing_line *line, kj_error *error) {
  kj_key key = kj_drawing_line_key(line);
  if (key == KJ_KEY_COUNT) {
    static const char *const names[] = {"name", "energy", "solution", "expect", "origin",
                                        "meta", "format", "title",    NULL};
    g_autofree char *name = g_strndup(line->key, (gsize)(line->key_end - line->key));
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    const char *meant = kj_closest_name(name, names);
    return meant ? kj_fail(error, "unknown field \"%s\"; did you mean \"%s\"?", name, meant)
                 : kj_fail(error, "unknown field \"%.40s\"; the fields are %s", name, list);
  }
  if (fields[key])
    return kj_fail(error, "\"%s\" is given twice", kj_key_names[key]);
  fields[key] = field_value(line, key, error);
  return fields[key] && (key != KJ_KEY_FORMAT || kj_check_format(fields[key], error));
}

/* A row, as its tabs part it. */
typedef struct {
  int count;
  uint64_t empty;
  /* Whether an empty cell lies between two that are not, and whether two such are neighbours. */
  bool has_gap, has_pair;
} cells;

static cells cells_of(const kj_drawing_line *row) {
  cells self = {0};
  int last_written = -1;
  for (const char *cell = row->start, *end; self.count < KJ_MAX_SIDE; cell = end + 1) {
    end = memchr(cell, '\t', (size_t)(row->end - cell));
    end = end ? end : row->end;
    if (kj_skip_json_space(cell, end) == end) {
      self.empty |= kj_only(self.count);
    } else {
      self.has_gap |= last_written >= 0 && last_written + 1 < self.count;
      self.has_pair |= last_written >= 0 && last_written + 1 == self.count;
      last_written = self.count;
    }
    self.count++;
    if (end == row->end)
      break;
  }
  return self;
}

/* Tabs may only line squares up. They part cells if a board with no "." has gaps, or if each row
 * has as many and the empty cells are no mere spacing: they differ from row to row, or make up a
 * whole row or column inside a board whose other squares are one tab apart. */
static bool is_in_cells(const kj_slice *slice) {
  bool is_rectangle = true, is_regular = true, has_dot = false, has_gap = false;
  bool after_empty_row = false, has_empty_row = false;
  cells first = {0};
  const char *limit = slice->text + slice->length;
  for (kj_drawing_line line = {.next = slice->text}; line.next < limit;) {
    line = kj_drawing_line_at(line.next, limit);
    cells row = cells_of(&line);
    after_empty_row |= line.kind == KJ_LINE_BLANK && row.count == first.count;
    if (line.kind != KJ_LINE_ROW)
      continue;
    has_empty_row = after_empty_row;
    first = first.count ? first : row;
    is_rectangle &= row.count == first.count;
    is_regular &= row.empty == first.empty;
    has_dot |= memchr(line.start, '.', (size_t)(line.end - line.start)) != NULL;
    has_gap |= row.has_gap;
  }
  return (has_gap && !has_dot) ||
         (is_rectangle && (!is_regular || (first.has_pair && (has_gap || has_empty_row))));
}

static bool read_line(board *self, json_t **fields, const kj_drawing_line *line, kj_error *error) {
  size_t length = (size_t)(line->end - line->start);
  if (memchr(line->start, '\r', length))
    return kj_fail(error, "lines end in a lone carriage return; save the file with LF or CRLF");
  if (line->kind == KJ_LINE_FIELD)
    return read_field(fields, line, error);
  bool is_empty_cells =
      line->kind == KJ_LINE_BLANK && self->in_cells && memchr(line->start, '\t', length);
  return (line->kind != KJ_LINE_ROW && !is_empty_cells) || read_row(self, line, error);
}

/* An edge of nothing but empty cells may be floor, or may have been copied along with the board. */
static bool has_empty_edge(const board *self) {
  return !kj_has(self->written_rows, 0) || !kj_has(self->written_rows, self->level.height - 1) ||
         !kj_has(self->written_columns, 0) || !kj_has(self->written_columns, self->level.width - 1);
}

static bool check_board(const board *self, kj_error *error) {
  const kj_level *level = &self->level;
  if (level->height == 0)
    return kj_fail(error, "no board follows these fields");
  if (!self->has_start || !self->has_teleporter)
    return kj_fail(error, "the board has no %s", self->has_start ? "teleporter, T" : "panda, P");
  if (level->barrier_below[level->height - 1])
    return kj_fail(error, "\"_\" is in the last row, but a barrier stands between two squares");
  if (has_empty_edge(self))
    return kj_fail(error, "a whole edge of the board is empty cells, so its size is unclear; put "
                          "\".\" in every floor cell");
  return true;
}

static bool read_drawing(const kj_slice *slice, board *self, json_t **fields, kj_error *error) {
  const char *limit = slice->text + slice->length;
  int64_t number = slice->line;
  kj_error cause;
  for (kj_drawing_line line = {.next = slice->text}; line.next < limit; number++) {
    line = kj_drawing_line_at(line.next, limit);
    if (!read_line(self, fields, &line, &cause))
      return kj_fail_at(error, slice->file, number, "%s", cause.message);
  }
  return check_board(self, &cause) ||
         kj_fail_at(error, slice->file, slice->line, "%s", cause.message);
}

json_t *kj_drawing_to_json(const kj_slice *slice, kj_error *error) {
  if (!kj_require_utf8(slice->text, slice->length, slice->file, slice->line, error))
    return NULL;
  board self = {.in_cells = is_in_cells(slice)};
  json_t *fields[KJ_KEY_COUNT] = {0};
  json_t *json =
      read_drawing(slice, &self, fields, error) ? kj_level_with_fields(&self.level, fields) : NULL;
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++)
    json_decref(fields[key]);
  return json;
}
