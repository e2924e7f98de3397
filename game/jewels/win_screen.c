/* A ring of sparks spreads from the teleporter, and then the player hears how it went. */
#include "game/jewels/level_view.h"

enum { LAST_SPARKS = 12, SPARK_MILLISECONDS = 50 };

static void enter(void *state) {
  if (((jewels_game *)state)->sparks)
    screen_tick_in(SPARK_MILLISECONDS);
}

static const screen *go_on(jewels_game *game) {
  const course *run = &game->course;
  int next = game->index + 1;
  if (run->kind == COURSE_DAILY)
    return &title_screen;
  if (!run->levels || !shelf_is_whole(run->levels))
    return open_level(game, next);
  int unfinished = course_unfinished(run, game->save, next);
  if (game->completes_course || (unfinished < 0 && next == shelf_count(run->levels)))
    return &ending_screen;
  return open_level(game, unfinished < 0 ? next : unfinished);
}

static const screen *animate(jewels_game *game, event what) {
  if (what.key == ON_NEWS)
    return NULL;
  if (what.key == ON_TICK && ++game->sparks <= LAST_SPARKS)
    screen_tick_in(SPARK_MILLISECONDS);
  else
    game->sparks = 0;
  return &win_screen;
}

static const screen *handle(void *state, event what) {
  jewels_game *game = state;
  if (game->sparks)
    return animate(game, what);
  if (what.key == ON_NEWS)
    return &win_screen;
  return is_confirmation(what) ? go_on(game) : handle_level_keys(game, what);
}

static char *verdict_on(const jewels_game *game) {
  const stage *won = game->stage;
  if (attempt_wins_from(&game->attempt, won->least))
    return g_strdup("Teleported!\n★ A perfect route ★");
  if (won->verdict != KJ_SOLVED)
    return g_strdup("Teleported!");
  return g_strdup_printf("Teleported!\nFor the star, find a route that would win with %d energy "
                         "instead of %d.",
                         won->least, won->energy);
}

static void draw(void *state) {
  jewels_game *game = state;
  board_picture picture = {.walked = &game->attempt, .sparks = game->sparks};
  if (game->sparks) {
    draw_level(game, &picture, STYLE_PLAIN, "", (button[]){{' ', "skip"}, {0}});
    return;
  }
  /* Nobody is told that a level is finished before the disk knows. */
  g_autofree char *message = save_is_settled(game->save) ? verdict_on(game) : g_strdup("Saving...");
  draw_level(game, &picture, STYLE_GOOD, message,
             (button[]){{ON_ENTER, "go on"},
                        {'r', "play again"},
                        {'v', "solution"},
                        keep_button(game),
                        way_out_button(game),
                        {'q', "quit"},
                        {0}});
}

const screen win_screen = {enter, handle, draw};
