#define NCURSES_WIDECHAR 1
#include "game/shell/canvas.h"

#include <curses.h>
#include <langinfo.h>
#include <wchar.h>

enum { DEFAULT = -1, NIGHT = 234, PAPER = 230, RICH_COLOURS = 256 };

typedef struct {
  /* Foreground and background among 256 colours, and among 8. */
  short rich[2], basic[2];
  attr_t with_colour, without_colour;
} paint;

static const paint paints[] = {
    [STYLE_PLAIN] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL, A_NORMAL},
    [STYLE_STRONG] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_BOLD, A_BOLD},
    [STYLE_FAINT] = {{244, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL, A_NORMAL},
    [STYLE_ACCENT] = {{169, DEFAULT}, {COLOR_MAGENTA, DEFAULT}, A_BOLD, A_BOLD},
    [STYLE_GOOD] = {{35, DEFAULT}, {COLOR_GREEN, DEFAULT}, A_BOLD, A_BOLD},
    [STYLE_BAD] = {{203, DEFAULT}, {COLOR_RED, DEFAULT}, A_BOLD, A_BOLD},
    [STYLE_GOLD] = {{172, DEFAULT}, {COLOR_YELLOW, DEFAULT}, A_BOLD, A_BOLD},
    [STYLE_BAR] = {{255, 54}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD, A_REVERSE},
    [STYLE_CHOSEN] = {{16, 221}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_REVERSE},
    [STYLE_NOTICE] = {{231, 124}, {COLOR_WHITE, COLOR_RED}, A_BOLD, A_REVERSE},
    [STYLE_FLOOR] = {{242, NIGHT}, {COLOR_WHITE, COLOR_BLACK}, A_NORMAL, A_DIM},
    [STYLE_ROCK] = {{95, NIGHT}, {COLOR_WHITE, COLOR_BLACK}, A_NORMAL, A_NORMAL},
    [STYLE_BARRIER] = {{208, NIGHT}, {COLOR_RED, COLOR_BLACK}, A_BOLD, A_BOLD},
    [STYLE_TRAIL] = {{68, NIGHT}, {COLOR_CYAN, COLOR_BLACK}, A_NORMAL, A_NORMAL},
    [STYLE_HINT] = {{227, NIGHT}, {COLOR_YELLOW, COLOR_BLACK}, A_BOLD, A_BOLD},
    [STYLE_JEWEL] = {{231, 125}, {COLOR_WHITE, COLOR_MAGENTA}, A_BOLD, A_BOLD},
    [STYLE_BAMBOO] = {{16, 77}, {COLOR_BLACK, COLOR_GREEN}, A_NORMAL, A_BOLD},
    [STYLE_MULTIPLIER] = {{16, 220}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_BOLD},
    [STYLE_SHUT] = {{152, 23}, {COLOR_WHITE, COLOR_BLUE}, A_NORMAL, A_NORMAL},
    [STYLE_OPEN] = {{16, 51}, {COLOR_BLACK, COLOR_CYAN}, A_NORMAL, A_REVERSE | A_BOLD},
    [STYLE_PANDA] = {{16, 231}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_REVERSE},
    [STYLE_PAPER] = {{236, PAPER}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_NORMAL},
    [STYLE_INK_KEY] = {{20, PAPER}, {COLOR_BLUE, COLOR_WHITE}, A_UNDERLINE, A_UNDERLINE},
    [STYLE_INK_MARK] = {{231, 124}, {COLOR_WHITE, COLOR_RED}, A_BOLD, A_BOLD},
    [STYLE_INK_CURSOR] = {{231, 25}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD, A_REVERSE},
};

/* What stands in for the games' own characters where there is only ASCII. */
static const struct {
  char ascii;
  const char *characters;
} stand_ins[] = {{'-', "─–—░"}, {'|', "│┃"}, {'=', "━"},  {'+', "╭╮╰╯┏┓┗┛┣┫┳┻╋╸╹╺╻✓"},
                 {'#', "█▓▀▄"}, {'.', "·…"}, {'*', "★✦"}, {'o', "●"},
                 {'^', "↑▲"},   {'v', "↓▼"}, {'<', "←◀"}, {'>', "→▶"},
                 {'\'', "‘’"},  {'"', "“”"}};

typedef struct {
  rect area;
  event meaning;
} hot_spot;

static GArray *hot_spots;
static rect clip;
static bool has_colour, has_unicode;

void canvas_open(void) {
  hot_spots = g_array_new(FALSE, FALSE, sizeof(hot_spot));
  has_unicode = g_str_equal(nl_langinfo(CODESET), "UTF-8");
  const char *no_colour = g_getenv("NO_COLOR");
  has_colour = !(no_colour && *no_colour) && has_colors() && start_color() == OK &&
               use_default_colors() == OK;
  for (size_t i = 0; has_colour && i < G_N_ELEMENTS(paints); i++) {
    const short *colours = COLORS == RICH_COLOURS ? paints[i].rich : paints[i].basic;
    init_pair((short)(i + 1), colours[0], colours[1]);
  }
}

void canvas_close(void) {
  g_clear_pointer(&hot_spots, g_array_unref);
}

void canvas_begin(void) {
  erase();
  g_array_set_size(hot_spots, 0);
  clip = canvas_area();
}

void canvas_show(void) {
  refresh();
}

rect canvas_area(void) {
  return (rect){0, 0, COLS, LINES};
}

void canvas_clip(rect area) {
  clip = area;
}

bool canvas_has_unicode(void) {
  return has_unicode;
}

static bool holds(rect area, int x, int y) {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static rect clipped(rect area) {
  int x = MAX(area.x, clip.x), y = MAX(area.y, clip.y);
  return (rect){x, y, MIN(area.x + area.width, clip.x + clip.width) - x,
                MIN(area.y + area.height, clip.y + clip.height) - y};
}

void canvas_hot_spot(rect area, event meaning) {
  g_array_append_vals(hot_spots, &(hot_spot){clipped(area), meaning}, 1);
}

event canvas_click(int x, int y) {
  for (guint i = hot_spots->len; i-- > 0;)
    if (holds(g_array_index(hot_spots, hot_spot, i).area, x, y))
      return g_array_index(hot_spots, hot_spot, i).meaning;
  return (event){ON_CLICK, NO_TARGET};
}

/* The nearest thing to `character` that this terminal shows. */
static wchar_t showable(gunichar character) {
  if (has_unicode || character < 0x80)
    return wcwidth((wchar_t)character) < 0 ? '?' : (wchar_t)character;
  for (size_t i = 0; i < G_N_ELEMENTS(stand_ins); i++)
    if (g_utf8_strchr(stand_ins[i].characters, -1, character))
      return stand_ins[i].ascii;
  gunichar base;
  g_unichar_fully_decompose(character, TRUE, &base, 1);
  return base < 0x80 ? (wchar_t)base : '?';
}

int canvas_width(const char *text) {
  int width = 0;
  for (; *text; text = g_utf8_next_char(text))
    width += wcwidth(showable(g_utf8_get_char(text)));
  return width;
}

int canvas_text(int x, int y, style look, const char *text) {
  if (has_colour)
    attr_set(paints[look].with_colour, (short)(look + 1), NULL);
  else
    attr_set(paints[look].without_colour, 0, NULL);
  for (; *text; text = g_utf8_next_char(text)) {
    wchar_t character = showable(g_utf8_get_char(text));
    int width = wcwidth(character);
    if (holds(clip, x, y) && holds(clip, x + width - 1, y))
      mvaddnwstr(y, x, &character, 1);
    x += width;
  }
  return x;
}

int canvas_print(int x, int y, style look, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return canvas_text(x, y, look, text);
}

void canvas_centre(rect area, style look, const char *text) {
  if (area.height > 0)
    canvas_text(narrowed(area, canvas_width(text)).x, area.y, look, text);
}

void canvas_fill(rect area, style look, const char *character) {
  area = clipped(area);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      canvas_text(x, y, look, character);
}

rect take_top(rect *area, int rows) {
  rect top = {area->x, area->y, area->width, CLAMP(rows, 0, area->height)};
  area->y += top.height;
  area->height -= top.height;
  return top;
}

rect take_bottom(rect *area, int rows) {
  rows = CLAMP(rows, 0, area->height);
  area->height -= rows;
  return (rect){area->x, area->y + area->height, area->width, rows};
}

rect narrowed(rect area, int width) {
  width = MIN(width, area.width);
  return (rect){area.x + (area.width - width) / 2, area.y, width, area.height};
}
