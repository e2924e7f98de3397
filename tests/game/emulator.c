#include "tests/game/emulator.h"

#include <stdlib.h>

#include "tests/test.h"

void emulator_resize(emulator *self, int columns, int rows) {
  self->columns = columns;
  self->rows = self->bottom = rows;
  self->x = self->y = self->top = 0;
}

static void blank(emulator *self, int y, int from, int to) {
  for (int x = from; x < MIN(to, self->columns); x++)
    self->cells[y][x] = 0;
}

/* Moves the rows from `top` to the end of the scrolling region up, or for a negative count down. */
static void scroll(emulator *self, int top, int count) {
  emulator old = *self;
  for (int y = top; y < self->bottom; y++) {
    blank(self, y, 0, self->columns);
    if (y + count >= top && y + count < self->bottom)
      memcpy(self->cells[y], old.cells[y + count], sizeof self->cells[y]);
  }
}

/* Likewise for the rest of the cursor's row, to the left. */
static void shift(emulator *self, int count) {
  gunichar old[MOST_COLUMNS];
  memcpy(old, self->cells[self->y], sizeof old);
  for (int x = self->x; x < self->columns; x++)
    self->cells[self->y][x] =
        x + count >= self->x && x + count < self->columns ? old[x + count] : 0;
}

static void next_row(emulator *self, int step) {
  if (self->y == (step > 0 ? self->bottom - 1 : self->top))
    scroll(self, self->top, step);
  else
    self->y = CLAMP(self->y + step, 0, self->rows - 1);
}

static void put(emulator *self, gunichar character) {
  if (self->x == self->columns) {
    self->x = 0;
    next_row(self, 1);
  }
  self->cells[self->y][self->x++] = self->last = character;
  self->non_ascii += character > 0x7F;
}

static void set_modes(emulator *self, const char *sequence, bool is_on) {
  self->is_alternate = strstr(sequence, "?1049") ? is_on : self->is_alternate;
  self->hides_cursor = strstr(sequence, "25") ? !is_on : self->hides_cursor;
  self->reports_mouse = strstr(sequence, "1000") ? is_on : self->reports_mouse;
}

static bool move_cursor(emulator *self, char command, int count, int second) {
  int x = command == 'H' ? second - 1 : command == 'G' ? count - 1 : self->x;
  int y = command == 'H' || command == 'd' ? count - 1 : self->y;
  if (!strchr("ABCDGHd", command))
    return false;
  self->x = CLAMP(x + count * ((command == 'C') - (command == 'D')), 0, self->columns - 1);
  self->y = CLAMP(y + count * ((command == 'B') - (command == 'A')), 0, self->rows - 1);
  return true;
}

/* `sequence` is what follows ESC [. */
static void obey(emulator *self, const char *sequence, char command) {
  char *rest;
  int first = (int)strtol(sequence, &rest, 10), count = MAX(first, 1);
  int second = *rest == ';' ? (int)strtol(rest + 1, NULL, 10) : 1;
  if (command == 'h' || command == 'l') {
    set_modes(self, sequence, command == 'h');
  } else if (command == 'm') {
    self->colours += (first >= 30 && first < 39) || (first >= 40 && first < 49);
  } else if (command == 'r') {
    self->top = count - 1;
    self->bottom = MIN(second, self->rows);
  } else if (command == 'J') {
    for (int y = first ? 0 : self->y; y < self->rows; y++)
      blank(self, y, !first && y == self->y ? self->x : 0, self->columns);
  } else if (command == 'K') {
    blank(self, self->y, first ? 0 : self->x, first ? self->x + 1 : self->columns);
  } else if (command == 'X') {
    blank(self, self->y, self->x, self->x + count);
  } else if (command == 'P' || command == '@') {
    shift(self, command == 'P' ? count : -count);
  } else if (strchr("MLST", command)) {
    scroll(self, strchr("ML", command) ? self->y : self->top,
           strchr("MS", command) ? count : -count);
  } else if (command == 'b') {
    while (count-- > 0)
      put(self, self->last);
  } else if (command != 't' && !move_cursor(self, command, count, second)) {
    ck_abort_msg("the terminal was sent ESC [ %s", sequence);
  }
}

/* False if the sequence is not yet whole. */
static bool take_escape(emulator *self, const char *sequence, size_t length) {
  char last = sequence[length - 1];
  if (length == 1 || (length == 2 && strchr("[(", last)) || (sequence[1] == '[' && last < '@'))
    return false;
  if (sequence[1] == ']')
    return last == '\a';
  if (sequence[1] == '[')
    obey(self, sequence + 2, last);
  else if (sequence[1] == 'M')
    next_row(self, -1);
  else if (sequence[1] == '7')
    self->saved = self->y * MOST_COLUMNS + self->x;
  else if (sequence[1] == '8')
    move_cursor(self, 'H', self->saved / MOST_COLUMNS + 1, self->saved % MOST_COLUMNS + 1);
  else if (!strchr("(=>", sequence[1]))
    ck_abort_msg("the terminal was sent ESC %s", sequence + 1);
  return true;
}

static bool take(emulator *self, const char *bytes, size_t length) {
  if (*bytes == '\033')
    return take_escape(self, bytes, length);
  if (bytes + length < g_utf8_next_char(bytes))
    return false;
  if (*bytes == '\n')
    next_row(self, 1);
  else if (*bytes == '\r' || *bytes == '\b')
    self->x = *bytes == '\r' ? 0 : MAX(self->x - 1, 0);
  else if (*bytes == '\t')
    self->x = MIN((self->x | 7) + 1, self->columns - 1);
  else if (*bytes == '\a')
    self->bells++;
  else
    put(self, g_utf8_get_char(bytes));
  return true;
}

void emulator_feed(emulator *self, const char *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    g_strlcat(self->partial, (char[]){bytes[i], '\0'}, sizeof self->partial);
    if (bytes[i] && take(self, self->partial, strlen(self->partial)))
      self->partial[0] = '\0';
  }
}

char *emulator_text(const emulator *self) {
  GString *text = g_string_new(NULL);
  for (int y = 0; y < self->rows; y++) {
    for (int x = 0; x < self->columns; x++)
      g_string_append_unichar(text, self->cells[y][x] ? self->cells[y][x] : ' ');
    while (text->len > 0 && text->str[text->len - 1] == ' ')
      g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
  }
  return g_string_free(text, FALSE);
}
