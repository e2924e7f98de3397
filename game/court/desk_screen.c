/* Reading the night's letters. */
#include "courtier/ordinals.h"
#include "game/court/paper.h"
#include "game/court/screens.h"

enum { DESK_WIDTH = 68, NAME_WIDTH = 26, KEY_WIDTH = 9, FEWEST_ROWS_FOR_LIST = 12, LOW_CANDLE = 8 };

static const screen *point(court_game *game, int letter) {
  bool had_key = game->intrigue->missives[game->open].is_key_found;
  deed done = intrigue_point(game->intrigue, game->open, letter);
  game->cursors[game->open] = done == DEED_RIGHT && !had_key ? 0 : letter;
  if (done == DEED_SLIP)
    game->rebuke = had_key ? "Not that letter. Count again, and count only letters."
                           : "That word is not the key. Look for an ordinal, such as \"sixth\".";
  return after_deed(game);
}

static const screen *ask_clerk(court_game *game) {
  const missive *read = &game->intrigue->missives[game->open];
  if (intrigue_ask_clerk(game->intrigue, game->open))
    game->cursors[game->open] = (read->marked - 1) * read->key.number;
  else if (read->marked < MARKS_BEFORE_CLERK)
    game->rebuke = "The clerk must first watch you mark three letters of this one.";
  return after_deed(game);
}

static const screen *handle(void *state, event what) {
  court_game *game = state;
  if (!is_from_player(what))
    return NULL;
  game->rebuke = NULL;
  int key = what.key, *cursor = &game->cursors[game->open];
  direction way = direction_of(key);
  if (way.right || way.down)
    *cursor = paper_move(&game->intrigue->missives[game->open], *cursor, way);
  else if (key == ON_TAB)
    game->open = (game->open + 1) % game->intrigue->count;
  else if (key >= '1' && key < '1' + game->intrigue->count)
    game->open = key - '1';
  else if (is_confirmation(what))
    return point(game, *cursor);
  else if (key == ON_CLICK && what.target != NO_TARGET)
    return point(game, what.target);
  else if (key == 'c')
    return ask_clerk(game);
  game->behind_help = &desk_screen;
  return key == 'n'         ? &accusation_screen
         : key == '?'       ? &court_help_screen
         : key == ON_ESCAPE ? &court_title_screen
                            : &desk_screen;
}

static void draw_summary(const court_game *game, rect row, int which) {
  const missive *read = &game->intrigue->missives[which];
  g_autofree char *secret = missive_reading(read);
  bool is_open = which == game->open;
  int x = canvas_print(row.x, row.y, is_open ? STYLE_CHOSEN : STYLE_PLAIN, "%s%d ",
                       is_open ? "▶ " : "  ", which + 1);
  if (row.width == DESK_WIDTH) {
    canvas_print(x, row.y, is_open ? STYLE_CHOSEN : STYLE_PLAIN, "%s ", read->from);
    if (read->is_key_found)
      canvas_print(row.x + NAME_WIDTH, row.y, STYLE_FAINT, "key %d", read->key.number);
    x = row.x + NAME_WIDTH + KEY_WIDTH;
  }
  canvas_text(x, row.y, read->marked ? STYLE_ACCENT : STYLE_FAINT, secret);
  canvas_hot_spot(row, (event){.key = '1' + which});
}

static void draw_candle(const intrigue *night, rect row) {
  style look = night->candle <= LOW_CANDLE ? STYLE_BAD : STYLE_GOLD;
  int x = canvas_print(canvas_text(row.x, row.y, STYLE_STRONG, "Candle "), row.y, look, "%-3d ",
                       night->candle);
  draw_gauge(x, row.y, row.x + row.width - x, look, night->candle, night->whole_candle);
}

static char *tutor(const court_game *game) {
  const missive *read = &game->intrigue->missives[game->open];
  int key = read->key.number;
  if (!read->is_key_found)
    return g_strdup("Every letter names its own key with an ordinal, such as \"fifth\" or \"7th\". "
                    "Move to that word and press Space, or click it.");
  if (read->marked == 0)
    return g_strdup_printf("The key is %d. The secret always begins with the very first letter: "
                           "mark it with Space.",
                           key);
  if (read->marked < MARKS_BEFORE_CLERK)
    return g_strdup_printf("Now count %d letters on from your last mark, and mark that one. Spaces "
                           "and punctuation do not count. You are %d on.",
                           key, game->cursors[game->open] - (read->marked - 1) * key);
  if (read->marked < missive_length(read))
    return g_strdup_printf("Go on, or press c to have your clerk mark the next. Your own marks "
                           "burn %d of the candle, and his burn %d.",
                           MARK_COST, CLERK_COST);
  return g_strdup(game->open == game->intrigue->traitor
                      ? "Treason! Press n and name the traitor."
                      : "A harmless secret. Press Tab for the other letter.");
}

static char *prompt(const missive *read) {
  if (!read->is_key_found)
    return g_strdup("Find the ordinal that is this letter's key.");
  if (read->marked == missive_length(read))
    return g_strdup("That is the whole secret.");
  return g_strdup_printf("Mark the first letter, and every %d%s after it.", read->key.number,
                         kj_ordinal_suffix(read->key.number));
}

static void draw(void *state) {
  court_game *game = state;
  const intrigue *night = game->intrigue;
  const missive *read = &night->missives[game->open];
  g_autofree char *from = g_strconcat("In the hand of ", read->from, NULL);
  g_autofree char *caption = night_caption(night->night);
  g_autofree char *advice = night->night == TUTORIAL ? tutor(game) : prompt(read);
  rect area = canvas_area();
  draw_heading(&area, from, caption);
  draw_buttons(&area, (button[]){{'?', "help"},
                                 {' ', "mark"},
                                 {'c', "clerk"},
                                 {ON_TAB, "next letter"},
                                 {'n', "name the traitor"},
                                 {ON_ESCAPE, "menu"},
                                 {0}});
  draw_candle(night, narrowed(take_top(&area, 1), DESK_WIDTH));
  bool has_list = area.height >= FEWEST_ROWS_FOR_LIST;
  take_top(&area, has_list);
  for (int i = 0; i < night->count && area.height > 0; i++)
    if (has_list || i == game->open)
      draw_summary(game, narrowed(take_top(&area, 1), DESK_WIDTH), i);
  draw_message(&area, 3, game->rebuke ? STYLE_BAD : STYLE_PLAIN,
               game->rebuke ? game->rebuke : advice);
  draw_paper(area, read, game->cursors[game->open]);
}

const screen desk_screen = {NULL, handle, draw};
