/* The screens of `jewels play`, and the state that they share. */
#ifndef KJ_GAME_JEWELS_SCREENS_H
#define KJ_GAME_JEWELS_SCREENS_H

#include "game/jewels/board.h"
#include "game/jewels/course.h"
#include "game/shell/page.h"
#include "game/shell/screen.h"
#include "game/shell/task.h"

typedef struct {
  /* Set by whoever starts the game; the rest starts zeroed. `keep` and `seed` may be NULL. */
  save_file *save;
  shelf *campaign;
  course course;
  const char *keep, *seed;
  bool rings;

  /* The level in play, or being made ready. */
  int index;
  stage *stage;
  attempt attempt;
  camera eye;
  /* The level that is being made ready, or the advice that is being worked out. */
  task *task;
  /* What is left of the hinted leg, or NULL. */
  char *hint;
  /* What the player was last told, until the next move, or NULL. */
  char *remark;
  style remark_look;

  /* Of one screen each. */
  page_view page;
  const screen *behind_help;
  int map_cursor, faults_shown, sparks;
  bool completes_course, is_paused;
  attempt replay;
} jewels_game;

extern const screen title_screen, endless_screen, map_screen, loading_screen, play_screen,
    loss_screen, win_screen, replay_screen, help_screen, ending_screen;

void jewels_game_clear(jewels_game *game);

/* Each of these returns the screen to go to. */
const screen *open_level(jewels_game *game, int index);
const screen *open_course(jewels_game *game, course chosen);
const screen *open_help(jewels_game *game, const screen *behind);
/* The screen for the attempt as it stands: play, win or loss. */
const screen *level_screen(const jewels_game *game);
/* Where Escape leads from a level. */
const screen *way_out(const jewels_game *game);

/* Tells of bad input that the shelf has met since the last call. Returns whether there was any. */
bool show_new_faults(jewels_game *game);

#endif
