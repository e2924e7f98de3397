/* Every level of a shelf as a tile, a chapter to a row. */
#include "game/jewels/screens.h"

enum { COLUMNS = 8, TILE_WIDTH = 7, TILE_HEIGHT = 3, CHAPTER_WIDTH = 18, MESSAGE_ROWS = 2 };

static void enter(void *state) {
  jewels_game *game = state;
  int last = shelf_count(game->course.levels) - 1;
  game->map_cursor = MIN(game->index, last);
}

static const screen *choose(jewels_game *game, int index) {
  game->map_cursor = index;
  return index < course_reach(&game->course, game->save) ? open_level(game, index) : &map_screen;
}

static const screen *handle(void *state, event what) {
  jewels_game *game = state;
  int key = what.key;
  direction way = direction_of(key);
  int moved = game->map_cursor + way.down * COLUMNS + way.right;
  if (moved != game->map_cursor && moved >= 0) {
    int last = shelf_count(game->course.levels) - 1;
    game->map_cursor = MIN(moved, last);
    shelf_approach(game->course.levels, game->map_cursor);
    return &map_screen;
  }
  if (is_confirmation(what))
    return choose(game, game->map_cursor);
  if (key == ON_CLICK && what.target != NO_TARGET)
    return choose(game, what.target);
  if (key == ON_ESCAPE || key == 'm')
    return game->course.kind == COURSE_CAMPAIGN ? &title_screen : NULL;
  if (key == '?')
    return open_help(game, &map_screen);
  return key == ON_NEWS ? &map_screen : NULL;
}

static void draw_tile(const jewels_game *game, rect tile, int index, bool is_open) {
  static const char *const marks[] = {[UNFINISHED] = " ", [FINISHED] = "✓", [STARRED] = "★"};
  static const style looks[] = {
      [UNFINISHED] = STYLE_PLAIN, [FINISHED] = STYLE_GOOD, [STARRED] = STYLE_GOLD};
  standing best = course_standing(&game->course, game->save, index);
  style look = index == game->map_cursor ? STYLE_CHOSEN : is_open ? looks[best] : STYLE_FAINT;
  if (is_open)
    draw_frame(tile, looks[best]);
  canvas_print(tile.x + 1, tile.y + 1, look, index < 99 ? "%2d %s " : "%4d%s", index + 1,
               marks[best]);
  canvas_hot_spot(tile, (event){ON_CLICK, index});
}

/* Where a stretch of `whole` starts so that `focus`, within it, is near the middle of `view`. */
static int centred_on(int focus, int whole, int view) {
  return whole <= view ? (view - whole) / 2 : CLAMP(view / 2 - focus, view - whole, 0);
}

static void draw_tiles(const jewels_game *game, rect area, int reach) {
  shelf *levels = game->course.levels;
  int count = shelf_count(levels), cursor = game->map_cursor;
  g_autofree char *first_chapter = level_note(shelf_level(levels, 0), "chapter");
  int margin = first_chapter ? CHAPTER_WIDTH : 0;
  rect whole = {.width = margin + COLUMNS * TILE_WIDTH,
                .height = (count + COLUMNS - 1) / COLUMNS * TILE_HEIGHT};
  whole.x = area.x + centred_on(margin + cursor % COLUMNS * TILE_WIDTH + TILE_WIDTH / 2,
                                whole.width, area.width);
  whole.y = area.y + centred_on(cursor / COLUMNS * TILE_HEIGHT + 1, whole.height, area.height);
  canvas_clip(area);
  for (int i = 0; i < count; i++) {
    rect tile = {whole.x + margin + i % COLUMNS * TILE_WIDTH, whole.y + i / COLUMNS * TILE_HEIGHT,
                 TILE_WIDTH, TILE_HEIGHT};
    if (tile.y + TILE_HEIGHT <= area.y || tile.y >= area.y + area.height)
      continue;
    g_autofree char *chapter = level_note(shelf_level(levels, i), "chapter");
    if (margin && chapter && i % COLUMNS == 0)
      canvas_print(whole.x, tile.y + 1, i < reach ? STYLE_ACCENT : STYLE_FAINT, "%.*s",
                   (int)line_length(chapter, margin - 1), chapter);
    draw_tile(game, tile, i, i < reach);
  }
  draw_scroll_arrows(area, whole);
  canvas_clip(canvas_area());
}

static void draw(void *state) {
  static const char *const notes[] = {[UNFINISHED] = "Not finished yet.",
                                      [FINISHED] = "Finished. A perfect route would earn its star.",
                                      [STARRED] = "Finished by a perfect route."};
  jewels_game *game = state;
  const course *run = &game->course;
  int reach = course_reach(run, game->save), cursor = game->map_cursor;
  g_autofree char *tally =
      g_strdup_printf("%d of %d finished, %d ★", course_tally(run, game->save, FINISHED),
                      shelf_count(run->levels), course_tally(run, game->save, STARRED));
  g_autofree char *label = level_label(shelf_level(run->levels, cursor));
  g_autofree char *message =
      g_strdup_printf("%s\n%s", label,
                      cursor < reach ? notes[course_standing(run, game->save, cursor)]
                                     : "Finish more of the earlier levels to open this one.");
  rect area = canvas_area();
  draw_heading(&area, "Level map", tally);
  draw_buttons(&area, (button[]){{ON_ENTER, "play"},
                                 {ON_ESCAPE, run->kind == COURSE_CAMPAIGN ? "menu" : NULL},
                                 {'?', "help"},
                                 {'q', "quit"},
                                 {0}});
  draw_message(&area, MESSAGE_ROWS + 1, STYLE_PLAIN, message);
  draw_tiles(game, area, reach);
}

const screen map_screen = {enter, handle, draw};
