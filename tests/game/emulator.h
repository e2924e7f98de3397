/* Enough of an xterm to show what curses sends to one. Anything else fails the test. */
#ifndef KJ_TESTS_GAME_EMULATOR_H
#define KJ_TESTS_GAME_EMULATOR_H

#include <glib.h>
#include <stdbool.h>

enum { MOST_COLUMNS = 200, MOST_ROWS = 70 };

typedef struct {
  int columns, rows;
  gunichar cells[MOST_ROWS][MOST_COLUMNS];
  /* The cursor, where it was saved, and the rows that scroll. */
  int x, y, saved, top, bottom;
  gunichar last;
  /* What a program must put back. */
  bool is_alternate, hides_cursor, reports_mouse;
  /* Counts of what it was sent. */
  int bells, colours, non_ascii;
  /* The start of a sequence or character whose end has not come. */
  char partial[64];
} emulator;

void emulator_resize(emulator *self, int columns, int rows);
void emulator_feed(emulator *self, const char *bytes, size_t length);

/* The rows, without trailing spaces, as a new string. */
char *emulator_text(const emulator *self);

#endif
