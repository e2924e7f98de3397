/* Drawing one frame. Screens write UTF-8 in named styles, and the canvas makes do with whatever
 * colours and characters the terminal has. */
#ifndef KJ_GAME_SHELL_CANVAS_H
#define KJ_GAME_SHELL_CANVAS_H

#include <glib.h>

#include "game/shell/event.h"

typedef enum {
  STYLE_PLAIN,
  STYLE_STRONG,
  STYLE_FAINT,
  STYLE_ACCENT,
  STYLE_GOOD,
  STYLE_BAD,
  STYLE_GOLD,
  STYLE_BAR,
  STYLE_CHOSEN,
  STYLE_NOTICE,
  /* The board brings its own background, so it looks the same on light and dark terminals. */
  STYLE_FLOOR,
  STYLE_ROCK,
  STYLE_BARRIER,
  STYLE_TRAIL,
  STYLE_HINT,
  STYLE_JEWEL,
  STYLE_BAMBOO,
  STYLE_MULTIPLIER,
  STYLE_SHUT,
  STYLE_OPEN,
  STYLE_PANDA,
  /* And so does a letter. */
  STYLE_PAPER,
  STYLE_INK_KEY,
  STYLE_INK_MARK,
  STYLE_INK_CURSOR,
} style;

typedef struct {
  int x, y, width, height;
} rect;

/* For the terminal and the loop of screens. */
void canvas_open(void);
void canvas_close(void);
void canvas_begin(void);
void canvas_show(void);
event canvas_click(int x, int y);

rect canvas_area(void);

/* Nothing outside `area` is drawn or clicked until the next call or frame. */
void canvas_clip(rect area);

bool canvas_has_unicode(void);

/* The columns that `text` takes. */
int canvas_width(const char *text);

/* Each returns the column after its text. */
int canvas_text(int x, int y, style look, const char *text);
int canvas_print(int x, int y, style look, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* In the middle of the top row of `area`, or from its left if it is too long. */
void canvas_centre(rect area, style look, const char *text);

void canvas_fill(rect area, style look, const char *character);

/* Makes a click in `area` arrive as `meaning`. Later spots cover earlier ones. */
void canvas_hot_spot(rect area, event meaning);

/* Cut rows off a rectangle and return them: as many as are there. */
rect take_top(rect *area, int rows);
rect take_bottom(rect *area, int rows);

/* The middle columns of `area`, at most `width` of them. */
rect narrowed(rect area, int width);

#endif
