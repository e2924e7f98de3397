#include <stdlib.h>

#include "levels/level.h"
#include "levels/pictures/picture.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

enum { LEVELS = 300, MOST_MOVES = 60 };

/* A random walk without a refused move. It doubles back far more than a solution does. */
static kj_picture wander(kj_random *random, const kj_level *level, char *moves, int most) {
  kj_position at = kj_start(level, KJ_MAX_ENERGY);
  int count = 0;
  for (int i = 0; i < most; i++) {
    moves[count] = KJ_MOVES[kj_random_below(random, 4)];
    count += kj_step(level, &at, (kj_move)moves[count]);
  }
  moves[count] = '\0';
  return (kj_picture){level, moves, KJ_MAX_ENERGY, "title", "caption", ""};
}

static void for_each_wander(void (*check)(const kj_picture *picture)) {
  for (int i = 0; i < LEVELS; i++) {
    kj_random random = kj_random_from("pictures", (uint64_t)i);
    kj_level level = odd_level(&random, 8);
    char moves[MOST_MOVES + 1];
    kj_picture picture = wander(&random, &level, moves, MOST_MOVES);
    check(&picture);
  }
}

TEST(scene_follows_the_position) {
  kj_level level = {.width = 3,
                    .height = 2,
                    .teleporter = {2, 0},
                    .item_count = 1,
                    .items = {{{1, 0}, 30, KJ_JEWEL}}};
  kj_add_barrier(&level, (kj_square){1, 0}, (kj_square){1, 1});
  kj_scene scene = kj_scene_at(&level, NULL);
  ck_assert_str_eq(kj_scene_view(&scene, (kj_square){1, 0}).label, "-30");
  ck_assert_int_eq(kj_scene_view(&scene, (kj_square){1, 0}).barriers, KJ_SIDE_DOWN);
  ck_assert_int_eq(kj_scene_view(&scene, (kj_square){1, 1}).barriers, KJ_SIDE_UP);
  ck_assert_int_eq(kj_scene_view(&scene, level.teleporter).thing, KJ_THING_SHUT_TELEPORTER);

  kj_position position = kj_start(&level, 40);
  kj_walk(&level, &position, "RR");
  scene = kj_scene_at(&level, &position);
  ck_assert_int_eq(kj_scene_view(&scene, (kj_square){1, 0}).thing, KJ_THING_FLOOR);
  ck_assert_int_eq(kj_scene_view(&scene, level.teleporter).thing, KJ_THING_PANDA);
  ck_assert_int_eq(kj_scene_view(&scene, level.teleporter).ground, KJ_THING_OPEN_TELEPORTER);
}

static void check_trail(const kj_picture *picture) {
  const kj_level *level = picture->level;
  kj_sides exits[KJ_MAX_SIDE][KJ_MAX_SIDE] = {0}, entries[KJ_MAX_SIDE][KJ_MAX_SIDE] = {0};
  kj_square at = level->start;
  for (const char *move = picture->moves; *move; move++) {
    exits[at.y][at.x] |= 1U << strcspn("UDLR", (char[]){*move, '\0'});
    kj_neighbour(level, at, (kj_move)*move, &at);
    entries[at.y][at.x] |= 1U << strcspn("DURL", (char[]){*move, '\0'});
  }
  kj_scene scene = kj_picture_scene(picture);
  bool agrees = true;
  for (uint8_t y = 0; y < level->height; y++)
    for (uint8_t x = 0; x < level->width; x++) {
      kj_view view = kj_scene_view(&scene, (kj_square){x, y});
      agrees = agrees && view.exits == exits[y][x] && view.entries == entries[y][x];
    }
  ck_assert_msg(agrees, "%s", picture->moves);
}

TEST(scene_has_the_trail_of_any_walk) {
  for_each_wander(check_trail);
}

static void check_table(const kj_picture *picture) {
  g_autoptr(GString) text = g_string_new(NULL), moves = g_string_new(NULL);
  kj_append_text_picture(text, picture, (kj_text_style){0});
  const char *table = strstr(text->str, "start at");
  g_auto(GStrv) rows = g_strsplit(table ? strchr(table, '\n') + 1 : "", "\n", -1);
  for (char **row = rows; *row && **row; row++) {
    char *rest;
    strtol(strchr(*row, ']') + 1, &rest, 10);
    long energy = strtol(rest, &rest, 10);
    while (*rest) {
      rest += strspn(rest, " ");
      char move = *rest;
      for (long run = strtol(rest + 1, &rest, 10); run > 0; run--)
        g_string_append_c(moves, move);
    }
    kj_position position = kj_start(picture->level, picture->energy);
    kj_walk(picture->level, &position, moves->str);
    ck_assert_int_eq(energy, position.energy);
  }
  ck_assert_str_eq(moves->str, picture->moves);
}

TEST(text_picture_has_legs_that_spell_the_walk) {
  for_each_wander(check_table);
}

/* Reads the walk back from the lines as drawn. Each must be upright or level. */
static void check_lines(const kj_picture *picture) {
  g_autoptr(GString) svg = g_string_new(NULL), moves = g_string_new(NULL);
  kj_append_svg_board(svg, picture);
  static const char floor[] = "class='floor' width='";
  long square = strtol(strstr(svg->str, floor) + strlen(floor), NULL, 10) / picture->level->width;
  for (char *at = svg->str; (at = strstr(at, "<path class='leg"));) {
    long x = strtol(strchr(at, 'M') + 1, &at, 10), y = strtol(at, &at, 10);
    while (*at == ' ') {
      long next_x = strtol(at, &at, 10), next_y = strtol(at, &at, 10);
      ck_assert_msg(next_x == x || next_y == y, "a slanting line in %s", picture->moves);
      long across = next_x / square - x / square, down = next_y / square - y / square;
      for (long step = labs(across + down); step > 0; step--)
        g_string_append_c(moves, across ? "LR"[across > 0] : "UD"[down > 0]);
      x = next_x;
      y = next_y;
    }
  }
  ck_assert_str_eq(moves->str, picture->moves);
}

TEST(svg_picture_has_lines_that_spell_the_walk) {
  for_each_wander(check_lines);
}

TEST(svg_picture_gives_a_way_back_its_own_lane) {
  kj_level level = {.width = 4, .height = 1, .teleporter = {3, 0}};
  g_autoptr(GString) svg = g_string_new(NULL);
  kj_append_svg_board(svg, &(kj_picture){&level, "RRLL", 9, "", "", ""});
  ASSERT_CONTAINS(svg->str, "d='M28 28 140 28 140 37 28 37M");
}

TEST(svg_sheet_is_well_formed_whatever_the_captions) {
  kj_level level = {.width = 2, .height = 1, .teleporter = {1, 0}};
  g_autofree char *long_word = g_strnfill(5000, '&');
  g_autoptr(GPtrArray) panels = g_ptr_array_new_with_free_func((GDestroyNotify)kj_svg_panel_free);
  g_ptr_array_add(panels, kj_svg_panel_new(&(kj_picture){&level, "R", 1, "<a>\033\xFF\uFFFF]]>",
                                                         long_word, "熊猫 </text>"}));
  g_autoptr(GString) svg = g_string_new(NULL);
  kj_append_svg_sheet(svg, panels);
  g_autoptr(GMarkupParseContext) parser =
      g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
  ck_assert(g_markup_parse_context_parse(parser, svg->str, -1, NULL));
  ck_assert(g_markup_parse_context_end_parse(parser, NULL));
  ck_assert(!strchr(svg->str, '\033') && !strstr(svg->str, "&#") && !strstr(svg->str, "\uFFFF"));
  ASSERT_CONTAINS(svg->str, "&amp;…</text>");
}

TEST(text_picture_of_the_largest_board_shows_every_item_in_any_width) {
  kj_level level = {
      .width = KJ_MAX_SIDE, .height = KJ_MAX_SIDE, .start = {0, 63}, .teleporter = {63, 0}};
  for (int i = 0; i < KJ_MAX_ITEMS; i++)
    level.items[level.item_count++] =
        (kj_item){{(uint8_t)i, (uint8_t)i}, (int16_t)(900 + i), KJ_JEWEL};
  kj_random random = kj_random_from("largest", 0);
  static char moves[20001];
  kj_picture picture = wander(&random, &level, moves, (int)sizeof moves - 1);
  for (int columns = 20; columns < 700; columns *= 2) {
    g_autoptr(GString) text = g_string_new(NULL);
    kj_append_text_picture(text, &picture, (kj_text_style){.unicode = true, .columns = columns});
    *strstr(text->str, "leg  to") = '\0';
    for (int i = 0; i < level.item_count; i++) {
      g_autofree char *label = g_strdup_printf("-%d", level.items[i].value);
      ASSERT_CONTAINS(text->str, label);
    }
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    long widest = 0;
    for (char **line = lines; *line; line++)
      widest = MAX(widest, g_utf8_strlen(*line, -1));
    ck_assert_int_le(widest, columns);
  }
}
