/* The text picture. Squares are parted by gaps, which hold the barriers and the route's arrows.
 * Floor that the route crosses shows the numbers of the legs that cross it, so each leg can be
 * followed where it shares its way with another:
 *
 *       P  >>  1  >> 1:+5
 *                     v^
 *       .      .  |   2,3
 */
#include <string.h>

#include "levels/level.h"
#include "levels/pictures/picture.h"
#include "levels/pictures/text_grid.h"
#include "support/text.h"

typedef struct {
  const char *floor, *blocked, *path, *crowded;
  const char *(*barrier)(kj_sides meeting);
  /* By kj_sides: the frame's lines that meet, and the one or two opposite moves across a gap. */
  const char *frame[16], *arrows[16];
  /* In the order of KJ_MOVES. */
  const char *moves[4];
} glyph_set;

static const char *ascii_barrier(kj_sides meeting) {
  return meeting == KJ_SIDES_UPRIGHT ? "|" : meeting == KJ_SIDES_ACROSS ? "-" : "+";
}

// clang-format off
static const glyph_set unicode_glyphs = {
    "·", "▒", "─", "…", kj_barrier_glyph,
    {"",  "",  "",  "│", "",  "╯", "╮", "",  "",  "╰", "╭", "",  "─"},
    {"",  "↑", "↓", "↓↑", "←─", "", "", "", "─→", "", "", "", "←→"},
    {"↑", "↓", "←", "→"}};
static const glyph_set ascii_glyphs = {
    ".", "#", " ", "*", ascii_barrier,
    {"",  "",  "",  "|", "",  "+", "+", "",  "",  "+", "+", "",  "-"},
    {"",  "^", "v", "v^", "<<", "", "", "", ">>", "", "", "", "<>"},
    {"U", "D", "L", "R"}};
// clang-format on

static const kj_ink thing_inks[] = {[KJ_THING_FLOOR] = KJ_INK_FAINT,
                                    [KJ_THING_BLOCKED] = KJ_INK_PLAIN,
                                    [KJ_THING_JEWEL] = KJ_INK_RED,
                                    [KJ_THING_BAMBOO] = KJ_INK_GREEN,
                                    [KJ_THING_MULTIPLIER] = KJ_INK_YELLOW,
                                    [KJ_THING_SHUT_TELEPORTER] = KJ_INK_MAGENTA,
                                    [KJ_THING_OPEN_TELEPORTER] = KJ_INK_MAGENTA,
                                    [KJ_THING_PANDA] = KJ_INK_INVERSE};
#define ROUTE_INK KJ_INK_CYAN

typedef struct {
  kj_view view;
  /* "3:" where the third leg ends; "2,5" on floor that those legs cross. */
  char tag[sizeof "65:" + 8];
  /* The last leg that was added to the tag, and whether one did not fit. */
  int last_leg;
  bool is_crowded;
} text_square;

typedef struct {
  const kj_scene *scene;
  const glyph_set *glyphs;
  text_square *squares;
  /* The columns of a square's text and of the gap after it; the rows of a square, with its gap. */
  int width, gap, height;
} text_board;

/* Where the frame's top left corner is: the rulers are above it and to its left. */
enum { FRAME_COLUMN = 3, FRAME_ROW = 1 };

static text_square *square_at(const text_board *board, int x, int y) {
  return &board->squares[y * board->scene->level->width + x];
}

static void measure(text_board *board) {
  const kj_level *level = board->scene->level;
  bool has_route = board->scene->leg_count > 0, needs_gap_rows = has_route;
  board->width = 2;
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++) {
      text_square *square = square_at(board, x, y);
      square->view = kj_scene_view(board->scene, (kj_square){(uint8_t)x, (uint8_t)y});
      if (square->view.order)
        g_snprintf(square->tag, sizeof square->tag, "%d:", square->view.order);
      board->width = MAX(board->width, (int)(strlen(square->tag) + strlen(square->view.label)));
      needs_gap_rows = needs_gap_rows || square->view.barriers;
    }
  if (needs_gap_rows)
    board->width = MAX(board->width, 3);
  board->gap = has_route ? 2 : 1;
  board->height = needs_gap_rows ? 2 : 1;
}

static void tag_floor(const text_board *board, text_square *square, int leg) {
  if (square->view.thing != KJ_THING_FLOOR || square->view.order || square->last_leg == leg)
    return;
  char number[16];
  int length = g_snprintf(number, sizeof number, "%s%d", square->last_leg ? "," : "", leg);
  square->last_leg = leg;
  /* With the mark for a crowd, it may reach one column into the gap. */
  square->is_crowded = square->is_crowded || (int)strlen(square->tag) + length > board->width;
  if (!square->is_crowded)
    g_strlcat(square->tag, number, sizeof square->tag);
}

static void tag_route(const text_board *board, const char *moves) {
  const kj_scene *scene = board->scene;
  for (int i = 0; i < scene->leg_count; i++) {
    kj_traced_leg leg = scene->legs[i];
    kj_square at = leg.from;
    for (size_t step = 0; step < leg.steps; step++) {
      kj_neighbour(scene->level, at, (kj_move)moves[leg.first + step], &at);
      tag_floor(board, square_at(board, at.x, at.y), i + 1);
    }
  }
}

static void paint_label(kj_text_grid *grid, const text_board *board, const text_square *square,
                        int column, int row) {
  const glyph_set *glyphs = board->glyphs;
  const char *label = square->view.label;
  kj_ink ink = thing_inks[square->view.thing];
  if (square->view.thing == KJ_THING_BLOCKED) {
    kj_paint_times(grid, column, row, glyphs->blocked, board->width, ink);
    return;
  }
  if (square->last_leg) {
    label = square->is_crowded ? glyphs->crowded : "";
    ink = ROUTE_INK;
  } else if (square->view.thing == KJ_THING_FLOOR) {
    label = glyphs->floor;
  }
  int tag_length = (int)strlen(square->tag), length = tag_length + (int)g_utf8_strlen(label, -1);
  int start = column + (board->width - length + 1) / 2, end = start + length;
  kj_sides path = square->view.exits | square->view.entries;
  if (path & KJ_SIDE_LEFT)
    kj_paint_times(grid, column, row, glyphs->path, start - column - 1, ROUTE_INK);
  if (path & KJ_SIDE_RIGHT)
    kj_paint_times(grid, end + 1, row, glyphs->path, column + board->width - end - 1, ROUTE_INK);
  kj_paint(grid, start, row, square->tag, ROUTE_INK);
  kj_paint(grid, start + tag_length, row, label, ink);
}

/* The gaps to the right of a square and below it, and the corner between them. */
static void paint_gaps(kj_text_grid *grid, const text_board *board, int x, int y, int column,
                       int row) {
  const glyph_set *glyphs = board->glyphs;
  const kj_level *level = board->scene->level;
  kj_view view = square_at(board, x, y)->view;
  int right = column + board->width, wall = right + board->gap - 1;
  kj_sides across =
      (view.exits & KJ_SIDE_RIGHT) | (view.entries & KJ_SIDE_RIGHT ? KJ_SIDE_LEFT : 0);
  kj_sides upright = (view.exits & KJ_SIDE_DOWN) | (view.entries & KJ_SIDE_DOWN ? KJ_SIDE_UP : 0);
  kj_paint(grid, right, row, glyphs->arrows[across], ROUTE_INK);
  kj_paint(grid, column + board->width / 2, row + 1, glyphs->arrows[upright], ROUTE_INK);

  if (view.barriers & KJ_SIDE_RIGHT)
    kj_paint(grid, wall, row, glyphs->barrier(KJ_SIDES_UPRIGHT), KJ_INK_BOLD);
  if (view.barriers & KJ_SIDE_DOWN)
    kj_paint_times(grid, column, row + 1, glyphs->barrier(KJ_SIDES_ACROSS), wall - column,
                   KJ_INK_BOLD);
  if (view.corner && x + 1 < level->width && y + 1 < level->height)
    kj_paint(grid, wall, row + 1, glyphs->barrier(view.corner), KJ_INK_BOLD);
}

static void paint_number(kj_text_grid *grid, int last_column, int row, int number) {
  char text[16];
  int length = g_snprintf(text, sizeof text, "%d", number);
  kj_paint(grid, last_column - length + 1, row, text, KJ_INK_FAINT);
}

static void paint_frame_side(kj_text_grid *grid, const glyph_set *glyphs, int column, int bottom,
                             kj_sides inwards) {
  kj_paint(grid, column, FRAME_ROW, glyphs->frame[KJ_SIDE_DOWN | inwards], KJ_INK_FAINT);
  for (int row = FRAME_ROW + 1; row < bottom; row++)
    kj_paint(grid, column, row, glyphs->frame[KJ_SIDES_UPRIGHT], KJ_INK_FAINT);
  kj_paint(grid, column, bottom, glyphs->frame[KJ_SIDE_UP | inwards], KJ_INK_FAINT);
}

/* The board's columns from `first` up to `end`. The frame is left open where the board goes on. */
static void append_strip(GString *out, const text_board *board, int first, int end, bool colour) {
  const kj_level *level = board->scene->level;
  int pitch = board->width + board->gap, left = FRAME_COLUMN + 1 + (board->height == 1);
  int right = left + (end - first) * pitch - (board->height > 1 && end == level->width);
  int bottom = FRAME_ROW + (level->height - 1) * board->height + 2;
  g_autoptr(kj_text_grid) grid = kj_text_grid_new(right + 1, bottom + 1);
  for (int x = first; x < end; x++) {
    int column = left + (x - first) * pitch;
    paint_number(grid, column + board->width / 2, FRAME_ROW - 1, x);
    for (int y = 0; y < level->height; y++) {
      int row = FRAME_ROW + 1 + y * board->height;
      paint_gaps(grid, board, x, y, column, row);
      paint_label(grid, board, square_at(board, x, y), column, row);
    }
  }
  for (int y = 0; y < level->height; y++)
    paint_number(grid, FRAME_COLUMN - 2, FRAME_ROW + 1 + y * board->height, y);
  const char *line = board->glyphs->frame[KJ_SIDES_ACROSS];
  kj_paint_times(grid, FRAME_COLUMN, FRAME_ROW, line, right - FRAME_COLUMN, KJ_INK_FAINT);
  kj_paint_times(grid, FRAME_COLUMN, bottom, line, right - FRAME_COLUMN, KJ_INK_FAINT);
  if (first == 0)
    paint_frame_side(grid, board->glyphs, FRAME_COLUMN, bottom, KJ_SIDE_RIGHT);
  if (end == level->width)
    paint_frame_side(grid, board->glyphs, right, bottom, KJ_SIDE_LEFT);
  kj_append_text_grid(out, grid, colour);
}

static void append_board(GString *out, const text_board *board, kj_text_style style) {
  int width = board->scene->level->width, strips = 1;
  if (style.columns) {
    int most = MAX(1, (style.columns - FRAME_COLUMN - 3) / (board->width + board->gap));
    strips = (width + most - 1) / most;
  }
  for (int i = 0; i < strips; i++)
    append_strip(out, board, width * i / strips, width * (i + 1) / strips, style.colour);
}

/* As runs: "D2 R1". */
static void append_moves(GString *out, const glyph_set *glyphs, const char *moves, size_t count) {
  for (size_t i = 0, run; i < count; i += run) {
    for (run = 1; i + run < count && moves[i + run] == moves[i];)
      run++;
    g_string_append_printf(out, " %s%zu", glyphs->moves[strchr(KJ_MOVES, moves[i]) - KJ_MOVES],
                           run);
  }
}

static void append_legs(GString *out, const text_board *board, const kj_picture *picture) {
  const kj_scene *scene = board->scene;
  g_autoptr(GString) end = g_string_new(NULL);
  int end_width = (int)strlen("multiplier x2 at [0, 0]") + (scene->level->width > 10) +
                  (scene->level->height > 10);
  g_string_append_printf(out, "leg  %-*s  steps  energy  moves\n", end_width, "to");
  g_string_printf(end, "start at [%d, %d]", scene->level->start.x, scene->level->start.y);
  g_string_append_printf(out, "     %-*s  %13d\n", end_width, end->str, picture->energy);
  for (int i = 0; i < scene->leg_count; i++) {
    const kj_traced_leg *leg = &scene->legs[i];
    kj_append_leg_end(g_string_truncate(end, 0), scene, leg);
    g_string_append_printf(out, "%3d  %-*s  %5zu  %6d ", i + 1, end_width, end->str, leg->steps,
                           leg->energy);
    append_moves(out, board->glyphs, picture->moves + leg->first, leg->steps);
    g_string_append_c(out, '\n');
  }
}

static void append_inked(GString *out, const char *text, kj_ink ink, bool colour) {
  g_string_append(out, colour ? kj_ink_code(ink) : "");
  kj_append_printable(out, text);
  g_string_append(out, colour ? kj_ink_code(KJ_INK_PLAIN) : "");
}

void kj_append_text_picture(GString *out, const kj_picture *picture, kj_text_style style) {
  append_inked(out, picture->title, KJ_INK_BOLD, style.colour);
  kj_append_printable(g_string_append(out, ": "), picture->caption);
  if (*picture->warning)
    append_inked(g_string_append_c(out, '\n'), picture->warning, KJ_INK_RED, style.colour);
  g_string_append_c(out, '\n');

  kj_scene scene = kj_picture_scene(picture);
  g_autofree text_square *squares = g_new0(text_square, scene.level->width * scene.level->height);
  text_board board = {.scene = &scene,
                      .glyphs = style.unicode ? &unicode_glyphs : &ascii_glyphs,
                      .squares = squares};
  measure(&board);
  tag_route(&board, picture->moves);
  append_board(out, &board, style);
  if (scene.leg_count)
    append_legs(out, &board, picture);
}
