/* A game is a set of screens over one state, and this loop runs them. */
#ifndef KJ_GAME_SHELL_SCREEN_H
#define KJ_GAME_SHELL_SCREEN_H

#include "game/shell/event.h"
#include "game/shell/save.h"

typedef struct screen screen;
struct screen {
  /* On coming from another screen. May be NULL. */
  void (*enter)(void *state);
  /* Names the screen to draw next, which may be this one, or NULL if nothing has changed. The key
   * `q` never gets here: it quits from everywhere. */
  const screen *(*handle)(void *state, event what);
  void (*draw)(void *state);
};

/* Name it to end the game. */
extern const screen no_screen;

/* Has ON_TICK sent once, unless the screen is left first. */
void screen_tick_in(int milliseconds);

/* Shows `text` over the top of whatever screen is up, until the next key. */
void screen_notice(const char *text);

/* Plays until the player quits, gives the terminal back and closes `progress`. A signal ends the
 * process after the same. False if there is no terminal to play on, or progress is left unsaved. */
bool screens_run(const screen *first, void *state, save_file *progress, kj_error *error);

#endif
