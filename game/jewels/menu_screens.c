/* The screens that are pages: the title, the choice of an endless game, help and the ending. */
#include "game/jewels/screens.h"

static const char logo[] = "█ ▄▀ ▀█▀ █   █   █▀▀ █▀▄     █ █▀▀ █   █ █▀▀ █   ▄▀▀\n"
                           "█▀▄   █  █   █   █▀  █▀▄   ▄ █ █▀  █ █ █ █▀  █    ▀▄\n"
                           "▀  ▀ ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ ▀ ▀    ▀  ▀▀▀  ▀ ▀  ▀▀▀ ▀▀▀ ▀▀ ";

static const char stranded[] = "    .     ✦          ●___●       .         ✦\n"
                               " ✦      /\\     .     (●.●)           /\\      .\n"
                               "________\\/__________(\")_(\")__________\\/________";

static const char at_home[] = " │/  \\│    ✦        ★       ✦   │/  \\│\n"
                              "\\│    │/         ●___●         \\│    │/\n"
                              " │/  \\│          (^.^)          │/  \\│\n"
                              "_│____│_________(\")_(\")_________│____│_";

static void enter_page(void *state) {
  ((jewels_game *)state)->page = (page_view){0};
}

static course campaign_of(const jewels_game *game) {
  return (course){.kind = COURSE_CAMPAIGN, .levels = game->campaign};
}

static const screen *handle_title(void *state, event what) {
  jewels_game *game = state;
  if (page_handle(&game->page, &what))
    return &title_screen;
  switch (what.key) {
  case 'p':
    return open_course(game, campaign_of(game));
  case 'm':
    game->course = campaign_of(game);
    game->index = course_place(&game->course, game->save);
    return &map_screen;
  case 'e':
    return &endless_screen;
  case 't':
    return open_course(game, daily_course(NULL));
  case 'b':
    game->rings = !game->rings;
    progress_set_bell(game->save, game->rings);
    return &title_screen;
  case '?':
    return open_help(game, &title_screen);
  case 'q':
    return &no_screen;
  default:
    return NULL;
  }
}

static void draw_title(void *state) {
  jewels_game *game = state;
  course campaign = campaign_of(game);
  int finished = course_tally(&campaign, game->save, FINISHED);
  g_autofree char *place =
      level_label(shelf_level(game->campaign, course_place(&campaign, game->save)));
  g_autofree char *tally = g_strdup_printf("%d of %d, %d ★", finished, shelf_count(game->campaign),
                                           course_tally(&campaign, game->save, STARRED));
  rect area = canvas_area();
  draw_heading(&area, "Killer Jewels", "");
  page self = page_begin(&game->page, area);
  if (canvas_has_unicode())
    page_picture(&self, STYLE_ACCENT, logo);
  page_gap(&self);
  page_picture(&self, STYLE_PLAIN, stranded);
  page_gap(&self);
  page_text(&self, STYLE_PLAIN,
            "A panda is stranded on an alien planet. The teleporter home opens only for one who "
            "has gathered all the jewels, but the jewels are killers, every step is tiring, and "
            "bamboo is scarce.");
  page_choice(&self, 'p', finished ? "Continue" : "Play", place);
  page_choice(&self, 'm', "Level map", tally);
  page_choice(&self, 'e', "Endless", "");
  page_choice(&self, 't', "Today's level", daily_course(NULL).seed);
  page_choice(&self, 'b', "Bell", game->rings ? "on" : "off");
  page_choice(&self, '?', "Help", "");
  page_choice(&self, 'q', "Quit", "");
  page_end(&self);
}

const screen title_screen = {enter_page, handle_title, draw_title};

static const screen *handle_endless(void *state, event what) {
  jewels_game *game = state;
  if (page_handle(&game->page, &what))
    return &endless_screen;
  int tier = KJ_EASY + what.key - '1';
  if (tier >= KJ_EASY && tier <= KJ_EXPERT)
    return open_course(game, endless_course((kj_tier)tier, game->seed));
  return what.key == ON_ESCAPE ? &title_screen : NULL;
}

static void draw_endless(void *state) {
  jewels_game *game = state;
  rect area = canvas_area();
  draw_heading(&area, "Endless", "");
  draw_buttons(&area, (button[]){{ON_ESCAPE, "back"}, {'q', "quit"}, {0}});
  page self = page_begin(&game->page, area);
  page_text(&self, STYLE_PLAIN,
            "New levels for as long as you like. None has any energy to spare, and in each only "
            "one order of items wins.");
  for (kj_tier tier = KJ_EASY; tier <= KJ_EXPERT; tier++) {
    course endless = endless_course(tier, game->seed);
    g_autofree char *place = g_strdup_printf("level %d", course_place(&endless, game->save) + 1);
    page_choice(&self, '1' + (int)tier - KJ_EASY, kj_tier_name(tier), place);
  }
  page_end(&self);
}

const screen endless_screen = {enter_page, handle_endless, draw_endless};

const screen *open_help(jewels_game *game, const screen *behind) {
  game->behind_help = behind;
  return &help_screen;
}

static const screen *handle_help(void *state, event what) {
  jewels_game *game = state;
  if (page_handle(&game->page, &what))
    return &help_screen;
  return is_from_player(what) ? game->behind_help : NULL;
}

static void draw_help(void *state) {
  static const help_entry entries[] = {
      {STYLE_PANDA, "(●.●)", "You. A step costs 1 energy, and with none left you lose."},
      {STYLE_JEWEL, " -3  ", "A jewel takes this much more. You need every one."},
      {STYLE_BAMBOO, " +5  ", "Bamboo gives this much, even on your very last step."},
      {STYLE_MULTIPLIER, " x2  ", "A multiplier doubles what you have on reaching it."},
      {STYLE_SHUT, "[ T ]", "The teleporter is plain floor while a jewel is left."},
      {STYLE_OPEN, "((T))", "Now it is open. Step on it to win, even with 0 energy."},
      {STYLE_ROCK, "▓▓▓▓▓", "Rock. Nobody walks here."},
      {STYLE_BARRIER, "━━━━━", "A barrier stands between two squares."},
      {STYLE_GOLD, "  ★", "A perfect route would win with the least energy possible."},
      {STYLE_PLAIN, "", " "},
      {STYLE_GOLD, "←↓↑→ hjkl wasd", "Walk. Whatever you step on is collected."},
      {STYLE_GOLD, "click", "Walk to a square by a shortest way past the other items."},
      {STYLE_GOLD, "u  y  r", "Undo, redo, restart."},
      {STYLE_GOLD, "i", "Hint at the next leg. Enter then walks it."},
      {STYLE_GOLD, "b", "Rewind to the last point from which you could still win."},
      {STYLE_GOLD, "v", "View the solution."},
      {STYLE_GOLD, "n  p  m", "Next level, previous level, the map."},
      {STYLE_GOLD, "f", "Keep this level, if you started with --keep FILE."},
      {STYLE_GOLD, "Shift+arrows", "Look around a large board."},
      {STYLE_GOLD, "q", "Quit. The game is saved as you play."},
      {0},
  };
  draw_help_page(&((jewels_game *)state)->page, entries);
}

const screen help_screen = {enter_page, handle_help, draw_help};

static const screen *handle_ending(void *state, event what) {
  jewels_game *game = state;
  if (page_handle(&game->page, &what))
    return &ending_screen;
  if (what.key == 'm' || what.key == ON_ESCAPE)
    return &map_screen;
  return what.key == 'e' ? &endless_screen : what.key == 'q' ? &no_screen : NULL;
}

static void draw_ending(void *state) {
  jewels_game *game = state;
  int count = shelf_count(game->course.levels);
  int stars = course_tally(&game->course, game->save, STARRED);
  g_autofree char *tally = g_strdup_printf("Every level is finished, with %d of %d ★%s", stars,
                                           count, stars < count ? "" : ": not a step was wasted.");
  rect area = canvas_area();
  draw_heading(&area, "The end", "");
  page self = page_begin(&game->page, area);
  page_picture(&self, STYLE_GOOD, at_home);
  page_gap(&self);
  if (game->course.kind == COURSE_CAMPAIGN)
    page_text(&self, STYLE_PLAIN,
              "The last teleporter hums, and the alien sky goes out like a lamp. There is mist, "
              "and a mountain, and bamboo as far as the eye can see. The panda is home, and does "
              "not mean to count another step.");
  page_text(&self, STYLE_GOLD, tally);
  page_choice(&self, 'm', "Level map", "");
  page_choice(&self, 'e', "Endless", "");
  page_choice(&self, 'q', "Quit", "");
  page_end(&self);
}

const screen ending_screen = {enter_page, handle_ending, draw_ending};
