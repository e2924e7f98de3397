/* The screens of `courtier play`, and the state that they share. */
#ifndef KJ_GAME_COURT_SCREENS_H
#define KJ_GAME_COURT_SCREENS_H

#include "game/court/intrigue.h"
#include "game/shell/page.h"
#include "game/shell/screen.h"
#include "game/shell/task.h"

typedef struct {
  /* Set by whoever starts the game; the rest starts zeroed. */
  save_file *save;
  const char *seed;

  /* The night in play, or the task that is writing its letters. */
  intrigue *intrigue;
  task *post;
  int tries[LAST_NIGHT + 1];
  /* The missive on the desk, and the letter that is pointed at in each. */
  int open, cursors[MOST_MISSIVES];
  /* What went wrong with the last deed, or NULL. */
  const char *rebuke;

  page_view page;
  const screen *behind_help;
} court_game;

extern const screen court_title_screen, desk_screen, accusation_screen, verdict_screen,
    court_help_screen;

extern const char crown[];

void court_game_clear(court_game *game);

/* The `enter` of a screen that is a page. */
void enter_court_page(void *state);

/* Each of these returns the screen to go to. */
const screen *open_night(court_game *game, int night);
/* Saves the night as it now stands. */
const screen *after_deed(court_game *game);

/* "Tutorial" or "Night 2 of 5", as a new string. */
char *night_caption(int night);

#endif
