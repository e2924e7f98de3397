#include "game/jewels/board.h"

#include <string.h>

#include "game/shell/widgets.h"
#include "levels/level.h"
#include "levels/pictures/scene.h"

enum { SCROLL_COLUMNS = 12, SCROLL_ROWS = 6, SQUARES_KEPT_IN_VIEW = 3, TALL = 3, WIDE = 5 };

/* A square's body has a gutter to its right and below, in which barriers stand. */
typedef struct {
  int width, height, gutter_rows;
} zoom;

typedef struct {
  const board_picture *picture;
  const kj_level *level;
  kj_scene past, ahead;
  zoom size;
  /* With its frame. */
  rect whole;
} board;

static rect outline(const kj_level *level, zoom size) {
  return (rect){.width = level->width * (size.width + 1) + 1,
                .height = level->height * (size.height + size.gutter_rows) + 2 - size.gutter_rows};
}

static zoom choose_zoom(const kj_level *level, rect area) {
  int label = 3, gutter = 0;
  for (int i = 0; i < level->item_count; i++)
    label = level->items[i].value > 99 ? 4 : label;
  for (int y = 0; y < level->height; y++)
    gutter |= level->barrier_below[y] != 0;
  const zoom sizes[] = {{7, TALL, 1}, {WIDE, 1, 1}, {label, 1, 1}, {label, 1, gutter}};
  size_t chosen = 0;
  while (chosen + 1 < G_N_ELEMENTS(sizes) && (outline(level, sizes[chosen]).width > area.width ||
                                              outline(level, sizes[chosen]).height > area.height))
    chosen++;
  return sizes[chosen];
}

static rect body_of(const board *self, kj_square square) {
  zoom size = self->size;
  return (rect){self->whole.x + 1 + square.x * (size.width + 1),
                self->whole.y + 1 + square.y * (size.height + size.gutter_rows), size.width,
                size.height};
}

/* Along one axis: the scroll that centres a board that fits, and otherwise keeps the stretch from
 * `start` for `length` in view, with some room around it. */
static int scrolled(int scroll, int whole, int view, int start, int length, bool follows) {
  if (whole <= view)
    return (whole - view) / 2;
  int margin = CLAMP((view - length) / 2, 0, SQUARES_KEPT_IN_VIEW * (length + 1));
  if (follows)
    scroll = CLAMP(scroll, start + length + margin - view, start - margin);
  return CLAMP(scroll, 0, whole - view);
}

static void aim(board *self, rect area, camera *eye) {
  self->whole = outline(self->level, self->size);
  rect panda = body_of(self, self->past.position.at);
  eye->x = scrolled(eye->x, self->whole.width, area.width, panda.x, panda.width, !eye->roams);
  eye->y = scrolled(eye->y, self->whole.height, area.height, panda.y, panda.height, !eye->roams);
  self->whole.x = area.x - eye->x;
  self->whole.y = area.y - eye->y;
}

/* Lines from the middle of a body out through `sides`, gutters included. In ASCII they are dotted,
 * so as not to pass for barriers. */
static void draw_track(const board *self, rect body, kj_sides sides, style look) {
  int x = body.x + body.width / 2, y = body.y + body.height / 2;
  bool is_fine = canvas_has_unicode();
  const char *across = is_fine ? "─" : ".", *upright = is_fine ? "│" : ":";
  if (sides & KJ_SIDE_LEFT)
    canvas_fill((rect){body.x, y, x - body.x, 1}, look, across);
  if (sides & KJ_SIDE_RIGHT)
    canvas_fill((rect){x + 1, y, body.x + body.width - x, 1}, look, across);
  if (sides & KJ_SIDE_UP)
    canvas_fill((rect){x, body.y, 1, y - body.y}, look, upright);
  if (sides & KJ_SIDE_DOWN)
    canvas_fill((rect){x, y + 1, 1, y - body.y + self->size.gutter_rows}, look, upright);
  if (sides)
    canvas_text(x, y, look, is_fine ? kj_line_glyph(sides) : ":");
}

static void draw_floor(const board *self, kj_square square, rect body, const kj_view *view) {
  static const char *const arrows[] = {
      [KJ_SIDE_UP] = "↑", [KJ_SIDE_DOWN] = "↓", [KJ_SIDE_LEFT] = "←", [KJ_SIDE_RIGHT] = "→"};
  int x = body.x + body.width / 2, y = body.y + body.height / 2;
  canvas_text(x, y, STYLE_FLOOR, "·");
  draw_track(self, body, view->entries | view->exits, STYLE_TRAIL);
  kj_view hinted = kj_scene_view(&self->ahead, square);
  draw_track(self, body, hinted.entries | hinted.exits, STYLE_HINT);
  /* A leg is a shortest walk, so it leaves a square by one side only. */
  if (hinted.exits)
    canvas_text(x, y, STYLE_HINT, arrows[hinted.exits]);
  int behind = self->picture->sparks - kj_steps_apart(square, self->level->teleporter);
  if (self->picture->sparks && (behind == 0 || behind == 1))
    canvas_text(x - 1, y, STYLE_HINT, behind ? "·✦·" : "✦★✦");
}

/* `above` and `below` show only in a tall body. */
static void draw_tile(rect body, style look, const char *above, const char *label,
                      const char *below) {
  canvas_fill(body, look, " ");
  if (body.height == TALL) {
    canvas_centre(take_top(&body, 1), look, above);
    canvas_centre(take_bottom(&body, 1), look, below);
  }
  canvas_centre(body, look, label);
}

static void draw_item(rect body, style look, const char *badge, const char *label,
                      const char *above, const char *below) {
  bool has_badge = canvas_has_unicode() && (int)strlen(label) < body.width;
  g_autofree char *text = g_strconcat(has_badge ? badge : "", label, NULL);
  draw_tile(body, look, above, text, below);
}

static void draw_panda(rect body, kj_outcome outcome) {
  static const char *const faces[][2] = {
      [KJ_PLAYING] = {"●.●", "(●.●)"}, [KJ_WON] = {"^.^", "(^.^)"}, [KJ_LOST] = {"x.x", "(x.x)"}};
  draw_tile(body, STYLE_PANDA, "●___●", faces[outcome][body.width >= WIDE], "(\") (\")");
}

static bool is_blocked(const kj_level *level, int x, int y) {
  return x < level->width && y < level->height && kj_has(level->blocked[y], x);
}

/* Neighbouring rocks fill the gutters between them, to read as one wall. */
static void draw_rock(const board *self, kj_square square, rect body) {
  bool right = is_blocked(self->level, square.x + 1, square.y);
  bool below = is_blocked(self->level, square.x, square.y + 1);
  bool corner = right && below && is_blocked(self->level, square.x + 1, square.y + 1);
  canvas_fill((rect){body.x, body.y, body.width + right, body.height}, STYLE_ROCK, "▓");
  canvas_fill(
      (rect){body.x, body.y + body.height, body.width + corner, below * self->size.gutter_rows},
      STYLE_ROCK, "▓");
}

static void draw_thing(const board *self, kj_square square, rect body, const kj_view *view) {
  bool is_wide = body.width >= WIDE;
  switch (view->thing) {
  case KJ_THING_FLOOR:
    break;
  case KJ_THING_BLOCKED:
    draw_rock(self, square, body);
    break;
  case KJ_THING_JEWEL:
    draw_item(body, STYLE_JEWEL, "◆", view->label, "/───\\", "\\───/");
    break;
  case KJ_THING_BAMBOO:
    draw_item(body, STYLE_BAMBOO, "♣", view->label, "\\ │ /", "│ │ │");
    break;
  case KJ_THING_MULTIPLIER:
    draw_item(body, STYLE_MULTIPLIER, "✦", view->label, "✦   ✦", "✦   ✦");
    break;
  case KJ_THING_SHUT_TELEPORTER:
    draw_tile(body, STYLE_SHUT, "╭───╮", is_wide ? "[ T ]" : "[T]", "╰───╯");
    break;
  case KJ_THING_OPEN_TELEPORTER:
    draw_tile(body, STYLE_OPEN, "\\ ✦ /", is_wide ? "((T))" : "(T)", "/ ✦ \\");
    break;
  case KJ_THING_PANDA:
    draw_panda(body, self->past.position.outcome);
    break;
  }
}

/* Those to the right of the square and below it, and the post at the corner between them. */
static void draw_barriers(const board *self, kj_square square, rect body, const kj_view *view) {
  int right = body.x + body.width, bottom = body.y + body.height;
  if (view->barriers & KJ_SIDE_RIGHT)
    canvas_fill((rect){right, body.y, 1, body.height}, STYLE_BARRIER,
                kj_barrier_glyph(KJ_SIDES_UPRIGHT));
  if (view->barriers & KJ_SIDE_DOWN)
    canvas_fill((rect){body.x, bottom, body.width, 1}, STYLE_BARRIER,
                kj_barrier_glyph(KJ_SIDES_ACROSS));
  bool is_inner = square.x + 1 < self->level->width && square.y + 1 < self->level->height;
  if (view->corner && is_inner && self->size.gutter_rows)
    canvas_text(right, bottom, STYLE_BARRIER, kj_barrier_glyph(view->corner));
}

static void draw_square(const board *self, kj_square square, rect area) {
  rect body = body_of(self, square);
  rect reach = {body.x, body.y, body.width + 1, body.height + self->size.gutter_rows};
  if (reach.x >= area.x + area.width || reach.x + reach.width <= area.x ||
      reach.y >= area.y + area.height || reach.y + reach.height <= area.y)
    return;
  kj_view view = kj_scene_view(&self->past, square);
  draw_floor(self, square, body, &view);
  draw_thing(self, square, body, &view);
  draw_barriers(self, square, body, &view);
  canvas_hot_spot(reach, (event){ON_CLICK, square.y * KJ_MAX_SIDE + square.x});
}

kj_square clicked_square(int target) {
  return (kj_square){target % KJ_MAX_SIDE, target / KJ_MAX_SIDE};
}

void draw_board(rect area, const board_picture *picture, camera *eye) {
  const attempt *walked = picture->walked;
  kj_position now = attempt_now(walked);
  board self = {.picture = picture,
                .level = walked->level,
                .past = kj_scene_at(walked->level, &now),
                .ahead = kj_scene_at(walked->level, &now),
                .size = choose_zoom(walked->level, area)};
  kj_scene_trace(&self.past, attempt_at(walked, 0), walked->moves->str, walked->made);
  if (picture->hint)
    kj_scene_trace(&self.ahead, now, picture->hint, SIZE_MAX);
  aim(&self, area, eye);
  canvas_clip(area);
  canvas_fill(self.whole, STYLE_FLOOR, " ");
  draw_frame(self.whole, STYLE_FLOOR);
  for (int y = 0; y < self.level->height; y++)
    for (int x = 0; x < self.level->width; x++)
      draw_square(&self, (kj_square){x, y}, area);
  draw_scroll_arrows(area, self.whole);
  canvas_clip(canvas_area());
}

bool camera_handle(camera *eye, event what) {
  if (!is_scroll(what.key))
    return false;
  direction way = direction_of(what.key);
  eye->x += SCROLL_COLUMNS * way.right;
  eye->y += SCROLL_ROWS * way.down;
  eye->roams = true;
  return true;
}
