/* The parts that both games' screens are made of. Those that take a `rect *` cut their own rows
 * off it, and leave the rest for the screen. */
#ifndef KJ_GAME_SHELL_WIDGETS_H
#define KJ_GAME_SHELL_WIDGETS_H

#include "game/shell/canvas.h"

typedef struct {
  int key;
  /* NULL leaves the button out. */
  const char *label;
} button;

/* Left out in a window that has too few rows to spare one. */
void draw_heading(rect *area, const char *left, const char *right);

/* The list ends with a button that has no key. Where rows are scarce, the last ones are lost. */
void draw_buttons(rect *area, const button *buttons);

/* Centred lines at the bottom, in at least `rows` rows if there is room, so that what is above
 * does not jump as messages come and go. */
void draw_message(rect *area, int rows, style look, const char *text);

/* `value` out of `full`, in `width` columns. Returns the column after it. */
int draw_gauge(int x, int y, int width, style look, int value, int full);

/* A line around the edge of `area`. */
void draw_frame(rect area, style look);

/* Arrows on the edges of `view` beyond which there is more of `whole`. A click on one scrolls. */
void draw_scroll_arrows(rect view, rect whole);

/* The bytes of the first line when `text` is wrapped to `width`, with the space or line end that
 * closes it. */
size_t line_length(const char *text, int width);

/* All the lines, without those. */
GPtrArray *wrap_text(const char *text, int width);

#endif
