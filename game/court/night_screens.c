/* How a night begins and ends: the post, the accusation and the verdict. */
#include <string.h>

#include "game/court/post.h"
#include "game/court/screens.h"

static const char fallen_crown[] = "╭─●──●──●─╮\n"
                                   "│ /\\   /\\ │\n"
                                   "│/  \\ /  \\│\n"
                                   "●    ✦    ●";

typedef struct {
  char *seed;
  int night, try_number;
  intrigue *delivered;
  kj_error error;
} delivery;

static void deliver(void *data, kj_budget budget) {
  delivery *self = data;
  self->delivered = post_deliver(self->seed, self->night, self->try_number, budget, &self->error);
}

static void free_delivery(void *data) {
  delivery *self = data;
  g_free(self->seed);
  intrigue_free(self->delivered);
  g_free(self);
}

void court_game_clear(court_game *game) {
  task_drop(&game->post);
  g_clear_pointer(&game->intrigue, intrigue_free);
  memset(game->cursors, 0, sizeof game->cursors);
  game->open = 0;
}

char *night_caption(int night) {
  return night == TUTORIAL ? g_strdup("Tutorial")
                           : g_strdup_printf("Night %d of %d", night, LAST_NIGHT);
}

static const screen *handle_waiting(void *state, event what) {
  court_game *game = state;
  delivery *done = task_result(game->post);
  if (!done)
    return what.key == ON_ESCAPE ? &court_title_screen : NULL;
  game->intrigue = g_steal_pointer(&done->delivered);
  if (!game->intrigue)
    screen_notice(done->error.message);
  task_drop(&game->post);
  return game->intrigue ? after_deed(game) : &court_title_screen;
}

static void draw_waiting(void *state G_GNUC_UNUSED) {
  draw_waiting_page("The post is on its way...");
}

static const screen waiting_screen = {NULL, handle_waiting, draw_waiting};

const screen *open_night(court_game *game, int night) {
  court_game_clear(game);
  delivery *order = g_new(delivery, 1);
  *order = (delivery){g_strdup(game->seed), night, .try_number = game->tries[night]++};
  game->post = task_start(deliver, order, free_delivery);
  return &waiting_screen;
}

const screen *after_deed(court_game *game) {
  const intrigue *night = game->intrigue;
  night_outcome outcome = intrigue_outcome(night);
  if (outcome == NIGHT_GOES_ON) {
    save_set_state(game->save, "night", intrigue_to_json(night));
    return &desk_screen;
  }
  if (outcome == TRAITOR_CAUGHT)
    save_raise(game->save, "nights", night->night + 1);
  save_set_state(game->save, "night", NULL);
  return &verdict_screen;
}

static const screen *handle_accusation(void *state, event what) {
  court_game *game = state;
  if (page_handle(&game->page, &what))
    return &accusation_screen;
  if (what.key < '1' || what.key >= '1' + game->intrigue->count)
    return what.key == ON_ESCAPE ? &desk_screen : NULL;
  game->intrigue->accused = what.key - '1';
  return after_deed(game);
}

static void enter_accusation(void *state) {
  court_game *game = state;
  game->page = (page_view){.chosen = game->open};
}

static void draw_accusation(void *state) {
  court_game *game = state;
  rect area = canvas_area();
  draw_heading(&area, "Name the traitor", "");
  draw_buttons(&area, (button[]){{ON_ENTER, "accuse"}, {ON_ESCAPE, "read on"}, {0}});
  page self = page_begin(&game->page, area);
  page_text(&self, STYLE_PLAIN, "The guards will seize whom you name. You may name only one.");
  for (int i = 0; i < game->intrigue->count; i++) {
    g_autofree char *reading = missive_reading(&game->intrigue->missives[i]);
    page_choice(&self, '1' + i, game->intrigue->missives[i].from, reading);
  }
  page_end(&self);
}

const screen accusation_screen = {enter_accusation, handle_accusation, draw_accusation};

static bool is_victory(const intrigue *night) {
  return intrigue_outcome(night) == TRAITOR_CAUGHT && night->night == LAST_NIGHT;
}

static const screen *handle_verdict(void *state, event what) {
  court_game *game = state;
  const intrigue *night = game->intrigue;
  if (what.key == ON_NEWS || page_handle(&game->page, &what))
    return &verdict_screen;
  if (what.key == ON_ENTER && !is_victory(night))
    return open_night(game, night->night + (intrigue_outcome(night) == TRAITOR_CAUGHT));
  return what.key == ON_ENTER || what.key == ON_ESCAPE ? &court_title_screen : NULL;
}

static char *tell_outcome(const intrigue *night) {
  const char *traitor = night->missives[night->traitor].from;
  if (intrigue_outcome(night) == TOO_LATE)
    return g_strdup_printf("The candle gutters out. While you grope for another, %s strikes.",
                           traitor);
  if (intrigue_outcome(night) == WRONGLY_ACCUSED)
    return g_strdup_printf("While the guards are busy with poor %s, %s strikes.",
                           night->missives[night->accused].from, traitor);
  return g_strdup_printf("%s is taken to the Tower, with %d of your candle left%s.%s", traitor,
                         night->candle, night->slips ? "" : " and never a slip",
                         is_victory(night)
                             ? " That was the last of the plotters. Her Majesty makes "
                               "you Master of her Ciphers, and from this day writes "
                               "her own letters with great care."
                             : "");
}

static void draw_verdict(void *state) {
  court_game *game = state;
  const intrigue *night = game->intrigue;
  /* Nobody is told that a night is won before the disk knows. */
  if (!save_is_settled(game->save)) {
    draw_waiting_page("Saving...");
    return;
  }
  bool is_won = intrigue_outcome(night) == TRAITOR_CAUGHT;
  g_autofree char *caption = night_caption(night->night);
  g_autofree char *story = tell_outcome(night);
  rect area = canvas_area();
  draw_heading(&area, is_victory(night) ? "Victory" : is_won ? "Dawn" : "Failure", caption);
  draw_buttons(&area, (button[]){{ON_ENTER, is_victory(night) ? "the end"
                                            : is_won          ? "the next night"
                                                              : "try again, with new letters"},
                                 {ON_ESCAPE, "menu"},
                                 {'q', "quit"},
                                 {0}});
  page self = page_begin(&game->page, area);
  page_picture(&self, is_won ? STYLE_GOLD : STYLE_FAINT, is_won ? crown : fallen_crown);
  page_gap(&self);
  page_text(&self, is_won ? STYLE_GOOD : STYLE_BAD,
            is_won ? "The Queen lives!" : "The Queen has fallen.");
  page_text(&self, STYLE_PLAIN, story);
  for (int i = 0; i < night->count; i++) {
    g_autofree char *line =
        g_strdup_printf("%s: %s", night->missives[i].from, night->missives[i].secret);
    page_line(&self, i == night->traitor ? STYLE_ACCENT : STYLE_FAINT, line);
  }
  page_end(&self);
}

const screen verdict_screen = {enter_court_page, handle_verdict, draw_verdict};
