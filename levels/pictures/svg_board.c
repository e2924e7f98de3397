/* One board as SVG. Attributes are in single quotes, which the gallery's JSON need not escape. */
#include <string.h>

#include "levels/level.h"
#include "levels/pictures/svg.h"

enum { SQUARE = 56, RULER = 18, MARGIN = 4, LEG_COLOURS = 6, LONG_LABEL = 4 };

static int middle(int coordinate) {
  return coordinate * SQUARE + SQUARE / 2;
}

static void append_floor(GString *out, const kj_level *level) {
  int width = level->width * SQUARE, height = level->height * SQUARE;
  g_string_append_printf(out, "<rect class='floor' width='%d' height='%d'/><path class='grid' d='",
                         width, height);
  for (int x = 1; x < level->width; x++)
    g_string_append_printf(out, "M%d 0V%d", x * SQUARE, height);
  for (int y = 1; y < level->height; y++)
    g_string_append_printf(out, "M0 %dH%d", y * SQUARE, width);
  g_string_append(out, "'/><g class='ruler'>");
  for (int x = 0; x < level->width; x++)
    g_string_append_printf(out, "<text x='%d' y='-6'>%d</text>", middle(x), x);
  for (int y = 0; y < level->height; y++)
    g_string_append_printf(out, "<text x='-10' y='%d'>%d</text>", middle(y) + 4, y);
  g_string_append(out, "</g>");
}

/* What the squares hold, sorted by how it is stacked. */
typedef struct {
  GString *blocked, *barriers, *sprites, *values;
} layers;

static void add_square(const layers *to, const kj_scene *scene, kj_square at) {
  kj_view view = kj_scene_view(scene, at);
  int left = at.x * SQUARE, top = at.y * SQUARE;
  if (view.barriers & KJ_SIDE_LEFT)
    g_string_append_printf(to->barriers, "M%d %dv%d", left, top, SQUARE);
  if (view.barriers & KJ_SIDE_UP)
    g_string_append_printf(to->barriers, "M%d %dh%d", left, top, SQUARE);
  if (view.thing == KJ_THING_BLOCKED)
    g_string_append_printf(to->blocked, "M%d %dh%dv%dH%dz", left, top, SQUARE, SQUARE, left);
  if (view.thing == KJ_THING_BLOCKED || view.thing == KJ_THING_FLOOR)
    return;
  const char *state = view.thing == KJ_THING_SHUT_TELEPORTER   ? "shut-"
                      : view.thing == KJ_THING_OPEN_TELEPORTER ? "open-"
                                                               : "";
  g_string_append_printf(to->sprites, "<use href='#%s%s' x='%d' y='%d'/>", state,
                         kj_thing_name(view.thing), middle(at.x), middle(at.y));
  if (kj_item_at(scene->level, at) < 0)
    return;
  const char *class = view.thing == KJ_THING_MULTIPLIER  ? " class='multiplier'"
                      : strlen(view.label) >= LONG_LABEL ? " class='long'"
                                                         : "";
  /* A jewel is widest above its middle. */
  int baseline = middle(at.y) + (view.thing == KJ_THING_JEWEL ? 3 : 6);
  g_string_append_printf(to->values, "<text%s x='%d' y='%d'>%s</text>", class, middle(at.x),
                         baseline, view.label);
}

/* Like a metro map, the route keeps each straight run in a lane of its own, so that a way taken
 * twice shows as two lines. Past the last lane, runs share the middle one. */
static const int lane_offsets[] = {0, 9, -9, 18, -18};

typedef struct {
  /* The lanes taken between a square and its neighbour to the right [0] or below [1]. */
  uint8_t taken[2][KJ_MAX_SIDE][KJ_MAX_SIDE];
} lanes;

typedef struct {
  int x, y;
} point;

typedef struct {
  /* In squares. */
  point from, direction;
  int length;
} straight_run;

static uint8_t *lanes_of_step(lanes *self, straight_run run, int step) {
  int x = run.from.x + run.direction.x * step + MIN(run.direction.x, 0);
  int y = run.from.y + run.direction.y * step + MIN(run.direction.y, 0);
  return &self->taken[run.direction.y != 0][y][x];
}

/* Returns the lane's offset from the middle of the squares. */
static int take_lane(lanes *self, straight_run run) {
  unsigned taken = 0;
  for (int step = 0; step < run.length; step++)
    taken |= *lanes_of_step(self, run, step);
  size_t lane = (size_t)kj_first(~taken) % G_N_ELEMENTS(lane_offsets);
  for (int step = 0; step < run.length; step++)
    *lanes_of_step(self, run, step) |= 1U << lane;
  return lane_offsets[lane];
}

static straight_run run_at(point from, const char *moves, size_t count) {
  straight_run run = {
      from,
      {(*moves == KJ_RIGHT) - (*moves == KJ_LEFT), (*moves == KJ_DOWN) - (*moves == KJ_UP)},
      1};
  while ((size_t)run.length < count && moves[run.length] == *moves)
    run.length++;
  return run;
}

/* They stand on the lines between squares, where no sprite hides them. */
static void add_arrowheads(GString *heads, straight_run run, int offset) {
  enum { SIZE = 4, EVERY = 3 };
  point way = run.direction;
  for (int step = 0; step < run.length; step += EVERY) {
    int along = step * SQUARE + SQUARE / 2 - SIZE / 2;
    int x = middle(run.from.x) + (way.x ? way.x * along : offset - SIZE * way.y);
    int y = middle(run.from.y) + (way.y ? way.y * along : offset + SIZE * way.x);
    g_string_append_printf(heads, "M%d %dl%d %d %d %d", x, y, SIZE * (way.x + way.y),
                           SIZE * (way.y - way.x), SIZE * (way.y - way.x), -SIZE * (way.x + way.y));
  }
}

static void append_leg(GString *out, lanes *used, const kj_traced_leg *leg, const char *moves) {
  g_autoptr(GString) heads = g_string_new(NULL);
  point at = {leg->from.x, leg->from.y}, shift = {0, 0};
  straight_run run = {0};
  for (size_t done = 0; done < leg->steps; done += (size_t)run.length) {
    point last_way = run.direction;
    run = run_at(at, moves + leg->first + done, leg->steps - done);
    bool turns_back = last_way.x == -run.direction.x && last_way.y == -run.direction.y;
    if (turns_back)
      g_string_append_printf(out, " %d %d", middle(at.x) + shift.x, middle(at.y) + shift.y);
    /* A corner lies where the lanes of its two runs meet. */
    int offset = take_lane(used, run);
    *(run.direction.x ? &shift.y : &shift.x) = offset;
    g_string_append_printf(out, "%c%d %d", done ? ' ' : 'M', middle(at.x) + shift.x,
                           middle(at.y) + shift.y);
    *(run.direction.x ? &shift.x : &shift.y) = 0;
    add_arrowheads(heads, run, offset);
    at = (point){at.x + run.direction.x * run.length, at.y + run.direction.y * run.length};
  }
  g_string_append_printf(out, " %d %d%s", middle(at.x) + shift.x, middle(at.y) + shift.y,
                         heads->str);
}

static void append_route(GString *out, const kj_scene *scene, const char *moves) {
  lanes used = {0};
  g_string_append(out, "<g class='route'>");
  for (int i = 0; i < scene->leg_count; i++) {
    g_string_append_printf(out, "<path class='leg%d' d='", i % LEG_COLOURS);
    append_leg(out, &used, &scene->legs[i], moves);
    g_string_append(out, "'/>");
  }
  g_string_append(out, "</g>");
}

void kj_append_svg_badge(GString *out, int index, int x, int y) {
  g_string_append_printf(out,
                         "<g class='badge leg%d' transform='translate(%d %d)'><circle r='8.5'/>"
                         "<text y='4'>%d</text></g>",
                         index % LEG_COLOURS, x, y, index + 1);
}

static void append_badges(GString *out, const kj_scene *scene) {
  enum { CORNER = 17 };
  g_string_append(out, "<g class='route'>");
  for (int i = 0; i < scene->leg_count; i++)
    kj_append_svg_badge(out, i, middle(scene->legs[i].to.x) - CORNER,
                        middle(scene->legs[i].to.y) - CORNER);
  g_string_append(out, "</g>");
}

kj_svg_size kj_append_svg_board(GString *out, const kj_picture *picture) {
  const kj_level *level = picture->level;
  kj_scene scene = kj_picture_scene(picture);
  g_autoptr(GString) blocked = g_string_new(NULL), barriers = g_string_new(NULL),
                     sprites = g_string_new(NULL), values = g_string_new(NULL);
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      add_square(&(layers){blocked, barriers, sprites, values}, &scene,
                 (kj_square){(uint8_t)x, (uint8_t)y});

  kj_svg_size size = {RULER + level->width * SQUARE + MARGIN,
                      RULER + level->height * SQUARE + MARGIN};
  g_string_append_printf(out, "<svg class='board' width='%d' height='%d' viewBox='%d %d %d %d'>",
                         size.width, size.height, -RULER, -RULER, size.width, size.height);
  append_floor(out, level);
  if (blocked->len)
    g_string_append_printf(out, "<path class='blocked' d='%s'/>", blocked->str);
  if (barriers->len)
    g_string_append_printf(out, "<path class='barriers' d='%s'/>", barriers->str);
  if (scene.leg_count)
    append_route(out, &scene, picture->moves);
  g_string_append_printf(out, "%s<g class='values'>%s</g>", sprites->str, values->str);
  if (scene.leg_count)
    append_badges(out, &scene);
  g_string_append(out, "</svg>");
  return size;
}
