/* The solution, walked a step at a time. The player's own attempt is left as it was. */
#include "game/jewels/level_view.h"

enum { STEP_MILLISECONDS = 260, FASTEST_MILLISECONDS = 30, LONGEST_REPLAY_MILLISECONDS = 15000 };

static void await_step(const jewels_game *game) {
  int even = LONGEST_REPLAY_MILLISECONDS / (int)game->replay.moves->len;
  screen_tick_in(CLAMP(even, FASTEST_MILLISECONDS, STEP_MILLISECONDS));
}

static void enter(void *state) {
  jewels_game *game = state;
  attempt_clear(&game->replay);
  game->replay = attempt_begin(game->attempt.level, game->stage->energy);
  attempt_resume(&game->replay, game->stage->solution);
  game->replay.made = 0;
  game->is_paused = false;
  await_step(game);
}

static const screen *handle(void *state, event what) {
  jewels_game *game = state;
  attempt *shown = &game->replay;
  int key = as_arrow(what.key);
  if (key == ON_ESCAPE || key == ON_ENTER || key == 'v')
    return level_screen(game);
  if (key == ON_LEFT || key == ON_RIGHT) {
    game->is_paused = true;
    (key == ON_LEFT ? attempt_undo : attempt_redo)(shown);
  } else if (key == ' ') {
    game->is_paused = !game->is_paused;
    shown->made %= shown->moves->len;
  } else if (key == ON_TICK && !game->is_paused) {
    attempt_redo(shown);
    game->is_paused = shown->made == shown->moves->len;
  } else if (!camera_handle(&game->eye, what)) {
    return NULL;
  }
  if (!game->is_paused)
    await_step(game);
  return &replay_screen;
}

static void draw(void *state) {
  jewels_game *game = state;
  g_autofree char *message =
      g_strdup_printf("The solution: move %zu of %zu.", game->replay.made, game->replay.moves->len);
  draw_level(game, &(board_picture){.walked = &game->replay}, STYLE_GOLD, message,
             (button[]){{ON_ESCAPE, "back"},
                        {' ', game->is_paused ? "play" : "pause"},
                        {ON_LEFT, "step back"},
                        {ON_RIGHT, "step on"},
                        {0}});
}

const screen replay_screen = {enter, handle, draw};
