/* What a screen is told. A click on a button arrives as the button's key, so a screen that handles
 * its keys handles the mouse too. */
#ifndef KJ_GAME_SHELL_EVENT_H
#define KJ_GAME_SHELL_EVENT_H

#include <stdbool.h>

/* A printable key is its own ASCII code, in lower case. */
enum {
  ON_ENTER = 256,
  ON_ESCAPE,
  ON_BACKSPACE,
  ON_TAB,
  ON_UP,
  ON_DOWN,
  ON_LEFT,
  ON_RIGHT,
  /* Shift with an arrow, the paging keys or the wheel. In the order of the four above. */
  ON_SCROLL_UP,
  ON_SCROLL_DOWN,
  ON_SCROLL_LEFT,
  ON_SCROLL_RIGHT,
  ON_OTHER_KEY,
  /* A click that is not on a button. */
  ON_CLICK,
  /* The time set with screen_tick_in has come. */
  ON_TICK,
  /* Another thread may have something to show. */
  ON_NEWS,
  /* The shell deals with these itself. */
  ON_REDRAW,
  ON_SUSPEND,
  ON_STOP,
};

enum { NO_TARGET = -1 };

typedef struct {
  int key;
  /* For ON_CLICK, the screen's own number for what was hit, or NO_TARGET. */
  int target;
} event;

static inline bool is_from_player(event what) {
  return what.key <= ON_CLICK;
}

static inline bool is_confirmation(event what) {
  return what.key == ON_ENTER || what.key == ' ';
}

/* The key, with hjkl and WASD turned into arrows. */
static inline int as_arrow(int key) {
  return key == 'k' || key == 'w'   ? ON_UP
         : key == 'j' || key == 's' ? ON_DOWN
         : key == 'h' || key == 'a' ? ON_LEFT
         : key == 'l' || key == 'd' ? ON_RIGHT
                                    : key;
}

static inline bool is_arrow(int key) {
  return key >= ON_UP && key <= ON_RIGHT;
}

static inline bool is_scroll(int key) {
  return key >= ON_SCROLL_UP && key <= ON_SCROLL_RIGHT;
}

/* Each part is -1, 0 or 1. */
typedef struct {
  int right, down;
} direction;

/* The way that an arrow, a letter that stands for one or a scroll points; none for other keys. */
static inline direction direction_of(int key) {
  int arrow = is_scroll(key) ? key - ON_SCROLL_UP + ON_UP : as_arrow(key);
  return (direction){(arrow == ON_RIGHT) - (arrow == ON_LEFT),
                     (arrow == ON_DOWN) - (arrow == ON_UP)};
}

#endif
