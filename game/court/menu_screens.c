/* The title and help. */
#include "game/court/screens.h"

const char crown[] = "●    ✦    ●\n"
                     "│\\  / \\  /│\n"
                     "│ \\/   \\/ │\n"
                     "╰─●──●──●─╯";

void enter_court_page(void *state) {
  ((court_game *)state)->page = (page_view){0};
}

static intrigue *saved_night(const court_game *game) {
  g_autoptr(json_t) saved = save_state(game->save, "night");
  return saved ? intrigue_from_json(saved) : NULL;
}

/* After the last night, the game begins again from the first. */
static int night_to_come(const court_game *game) {
  int survived = save_best(game->save, "nights");
  return survived > LAST_NIGHT ? TUTORIAL + 1 : survived;
}

static const screen *carry_on(court_game *game) {
  court_game_clear(game);
  game->intrigue = saved_night(game);
  return game->intrigue ? &desk_screen : open_night(game, night_to_come(game));
}

static const screen *handle_title(void *state, event what) {
  court_game *game = state;
  if (page_handle(&game->page, &what))
    return &court_title_screen;
  game->behind_help = &court_title_screen;
  return what.key == 'p'   ? carry_on(game)
         : what.key == 't' ? open_night(game, TUTORIAL)
         : what.key == '?' ? &court_help_screen
         : what.key == 'q' ? &no_screen
                           : NULL;
}

static void draw_title(void *state) {
  court_game *game = state;
  g_autoptr(intrigue) saved = saved_night(game);
  g_autofree char *caption = night_caption(saved ? saved->night : night_to_come(game));
  rect area = canvas_area();
  draw_heading(&area, "The Courtier's Cipher",
               save_best(game->save, "nights") > LAST_NIGHT ? "Master of the Ciphers ★" : "");
  page self = page_begin(&game->page, area);
  page_picture(&self, STYLE_GOLD, crown);
  page_gap(&self);
  page_text(&self, STYLE_ACCENT, "T H E   C O U R T I E R ' S   C I P H E R");
  page_text(&self, STYLE_PLAIN,
            "Letters come every night to the court of Her Majesty the Queen. They bear false "
            "names, but you know each writer's hand. Each hides a secret, and most of the secrets "
            "are merely embarrassing. One is treason. Name the traitor before your candle is out.");
  page_choice(&self, 'p', saved ? "Continue" : "Play", caption);
  page_choice(&self, 't', "Tutorial", "");
  page_choice(&self, '?', "Help", "");
  page_choice(&self, 'q', "Quit", "");
  page_end(&self);
}

const screen court_title_screen = {enter_court_page, handle_title, draw_title};

static const screen *handle_help(void *state, event what) {
  court_game *game = state;
  if (page_handle(&game->page, &what))
    return &court_help_screen;
  return is_from_player(what) ? game->behind_help : NULL;
}

static void draw_help(void *state) {
  static const help_entry entries[] = {
      {STYLE_ACCENT, "The key", "Each letter holds one ordinal: \"seventh\" or \"7th\" means 7."},
      {STYLE_ACCENT, "The secret",
       "With key 7 it is letters 1, 8, 15 and so on. Spaces, digits and punctuation do not count."},
      {STYLE_ACCENT, "The candle",
       "Your mark burns 1, the clerk's 2 and a slip 3. Thinking is free. On the later nights there "
       "is not enough to read everything, and two secrets may begin alike."},
      {STYLE_PLAIN, "", " "},
      {STYLE_GOLD, "←↓↑→ hjkl wasd", "Move by words until the key is found, then by letters."},
      {STYLE_GOLD, "Space, click", "Pick the key, or mark a letter."},
      {STYLE_GOLD, "c", "Have the clerk mark the next, once you have marked three."},
      {STYLE_GOLD, "Tab, 1 to 4", "Take up another letter."},
      {STYLE_GOLD, "n", "Name the traitor. There is no second guess."},
      {STYLE_GOLD, "q", "Quit. The game is saved as you play."},
      {0},
  };
  draw_help_page(&((court_game *)state)->page, entries);
}

const screen court_help_screen = {enter_court_page, handle_help, draw_help};
