#include "levels/pictures/scene.h"

#include <glib.h>
#include <string.h>

#include "levels/level.h"

enum { UP, DOWN, LEFT, RIGHT };

kj_scene kj_scene_at(const kj_level *level, const kj_position *position) {
  return (kj_scene){.level = level,
                    .position = position ? *position : kj_start(level, level->energy)};
}

void kj_scene_trace(kj_scene *scene, kj_position from, const char *moves, size_t count) {
  memset(scene->trail, 0, sizeof scene->trail);
  scene->leg_count = 0;
  kj_traced_leg leg = {.from = from.at};
  for (size_t i = 0; i < count && moves[i]; i++) {
    kj_position before = from;
    if (!kj_step(scene->level, &from, (kj_move)moves[i]))
      break;
    kj_rows_add(scene->trail[strchr(KJ_MOVES, moves[i]) - KJ_MOVES], before.at);
    leg = (kj_traced_leg){leg.first, leg.steps + 1, leg.from, from.at, from.energy};
    if (from.collected != before.collected) {
      scene->legs[scene->leg_count++] = leg;
      leg = (kj_traced_leg){.first = i + 1, .from = from.at};
    }
  }
  if (leg.steps)
    scene->legs[scene->leg_count++] = leg;
}

void kj_item_label(kj_item item, char label[KJ_LABEL_SIZE]) {
  if (item.kind == KJ_MULTIPLIER)
    g_strlcpy(label, "x2", KJ_LABEL_SIZE);
  else
    g_snprintf(label, KJ_LABEL_SIZE, "%+d", -kj_item_price(item));
}

static void view_ground(const kj_scene *scene, kj_square square, kj_view *view) {
  const kj_level *level = scene->level;
  int index = kj_item_at(level, square);
  if (kj_rows_have(level->blocked, square)) {
    *view = (kj_view){.ground = KJ_THING_BLOCKED, .label = "#"};
  } else if (kj_same_square(square, level->teleporter)) {
    bool is_open = kj_teleporter_open(level, &scene->position);
    *view = (kj_view){.ground = is_open ? KJ_THING_OPEN_TELEPORTER : KJ_THING_SHUT_TELEPORTER,
                      .label = "T"};
  } else if (index < 0 || kj_has(scene->position.collected, index)) {
    *view = (kj_view){.ground = KJ_THING_FLOOR, .label = "."};
  } else {
    static const kj_thing things[] = {[KJ_JEWEL] = KJ_THING_JEWEL,
                                      [KJ_BAMBOO] = KJ_THING_BAMBOO,
                                      [KJ_MULTIPLIER] = KJ_THING_MULTIPLIER};
    *view = (kj_view){.ground = things[level->items[index].kind]};
    kj_item_label(level->items[index], view->label);
  }
}

/* `side` if the square (x, y), which may be off the board, is in `rows`. */
static kj_sides side_if(const uint64_t *rows, int x, int y, kj_sides side) {
  bool is_inside = x >= 0 && x < KJ_MAX_SIDE && y >= 0 && y < KJ_MAX_SIDE;
  return is_inside && kj_has(rows[y], x) ? side : 0;
}

kj_view kj_scene_view(const kj_scene *scene, kj_square square) {
  kj_view view;
  view_ground(scene, square, &view);
  view.thing = view.ground;
  if (kj_same_square(square, scene->position.at)) {
    view.thing = KJ_THING_PANDA;
    g_strlcpy(view.label, "P", sizeof view.label);
  }
  const kj_level *level = scene->level;
  int x = square.x, y = square.y;
  view.barriers = side_if(level->barrier_below, x, y - 1, KJ_SIDE_UP) |
                  side_if(level->barrier_below, x, y, KJ_SIDE_DOWN) |
                  side_if(level->barrier_right, x - 1, y, KJ_SIDE_LEFT) |
                  side_if(level->barrier_right, x, y, KJ_SIDE_RIGHT);
  view.corner = side_if(level->barrier_right, x, y, KJ_SIDE_UP) |
                side_if(level->barrier_right, x, y + 1, KJ_SIDE_DOWN) |
                side_if(level->barrier_below, x, y, KJ_SIDE_LEFT) |
                side_if(level->barrier_below, x + 1, y, KJ_SIDE_RIGHT);
  for (int move = UP; move <= RIGHT; move++)
    view.exits |= side_if(scene->trail[move], x, y, 1U << move);
  view.entries = side_if(scene->trail[DOWN], x, y - 1, KJ_SIDE_UP) |
                 side_if(scene->trail[UP], x, y + 1, KJ_SIDE_DOWN) |
                 side_if(scene->trail[RIGHT], x - 1, y, KJ_SIDE_LEFT) |
                 side_if(scene->trail[LEFT], x + 1, y, KJ_SIDE_RIGHT);
  for (int i = 0; view.entries && !view.order && i < scene->leg_count; i++)
    if (kj_same_square(scene->legs[i].to, square))
      view.order = i + 1;
  return view;
}

const char *kj_thing_name(kj_thing thing) {
  static const char *const names[] = {[KJ_THING_FLOOR] = "floor",
                                      [KJ_THING_BLOCKED] = "blocked",
                                      [KJ_THING_JEWEL] = "jewel",
                                      [KJ_THING_BAMBOO] = "bamboo",
                                      [KJ_THING_MULTIPLIER] = "multiplier",
                                      [KJ_THING_SHUT_TELEPORTER] = "teleporter",
                                      [KJ_THING_OPEN_TELEPORTER] = "teleporter",
                                      [KJ_THING_PANDA] = "panda"};
  return names[thing];
}

const char *kj_line_glyph(kj_sides sides) {
  static const char *const glyphs[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                       "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
  return glyphs[sides];
}

const char *kj_barrier_glyph(kj_sides sides) {
  static const char *const glyphs[] = {" ", "╹", "╻", "┃", "╸", "┛", "┓", "┫",
                                       "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"};
  return glyphs[sides];
}
