#include "game/shell/widgets.h"

#include <string.h>

enum { FEWEST_ROWS_FOR_HEADING = 8, ROWS_FOR_EACH_BUTTON_ROW = 8, BUTTON_GAP = 2, TEXT_WIDTH = 76 };

void draw_heading(rect *area, const char *left, const char *right) {
  if (area->height < FEWEST_ROWS_FOR_HEADING)
    return;
  rect row = take_top(area, 1);
  canvas_fill(row, STYLE_BAR, " ");
  int end = canvas_text(row.x + 1, row.y, STYLE_BAR, left);
  int start = row.x + row.width - 1 - canvas_width(right);
  if (start > end + 1)
    canvas_text(start, row.y, STYLE_BAR, right);
}

static char *key_name(int key) {
  return key == ON_ENTER    ? g_strdup("Enter")
         : key == ON_ESCAPE ? g_strdup("Esc")
         : key == ON_TAB    ? g_strdup("Tab")
         : key == ' '       ? g_strdup("Space")
         : key == ON_LEFT   ? g_strdup("←")
         : key == ON_RIGHT  ? g_strdup("→")
                            : g_strdup_printf("%c", key);
}

/* With the gap that follows it. */
static int button_width(button self) {
  g_autofree char *name = key_name(self.key);
  return self.label ? canvas_width(name) + 1 + canvas_width(self.label) + BUTTON_GAP : 0;
}

/* Moves `next` past the buttons that share a row of `room` columns. Returns their width. */
static int fill_row(const button **next, int room) {
  int width = button_width(*(*next)++) - BUTTON_GAP;
  while ((*next)->key && width + button_width(**next) <= room)
    width += button_width(*(*next)++);
  return width;
}

static void draw_button(int x, int y, button self) {
  if (!self.label)
    return;
  g_autofree char *name = key_name(self.key);
  int end = canvas_text(canvas_text(x, y, STYLE_GOLD, name) + 1, y, STYLE_PLAIN, self.label);
  canvas_hot_spot((rect){x, y, end - x, 1}, (event){.key = self.key});
}

void draw_buttons(rect *area, const button *buttons) {
  int rows = 0, most = MAX(1, area->height / ROWS_FOR_EACH_BUTTON_ROW);
  for (const button *next = buttons; next->key && rows < most; rows++)
    fill_row(&next, area->width);
  rect strip = take_bottom(area, rows);
  for (int y = strip.y; y < strip.y + strip.height; y++) {
    const button *each = buttons;
    for (int x = narrowed(strip, fill_row(&buttons, strip.width)).x; each < buttons; each++) {
      draw_button(x, y, *each);
      x += button_width(*each);
    }
  }
}

void draw_message(rect *area, int rows, style look, const char *text) {
  g_autoptr(GPtrArray) lines = wrap_text(text, MIN(area->width, TEXT_WIDTH));
  int spare = area->height / 6, most = MAX(area->height / 3, 1);
  rect strip = take_bottom(area, MAX(MIN(rows, spare), MIN((int)lines->len, most)));
  for (guint i = 0; i < lines->len; i++)
    canvas_centre(take_top(&strip, 1), look, lines->pdata[i]);
}

int draw_gauge(int x, int y, int width, style look, int value, int full) {
  /* Rounded up, so that it is empty only at zero. */
  int lit = (int)(((int64_t)CLAMP(value, 0, full) * width + full - 1) / full);
  canvas_fill((rect){x, y, width, 1}, STYLE_FAINT, "░");
  canvas_fill((rect){x, y, lit, 1}, look, "█");
  return x + width;
}

void draw_frame(rect area, style look) {
  int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
  canvas_fill((rect){area.x, area.y, area.width, 1}, look, "─");
  canvas_fill((rect){area.x, bottom, area.width, 1}, look, "─");
  canvas_fill((rect){area.x, area.y, 1, area.height}, look, "│");
  canvas_fill((rect){right, area.y, 1, area.height}, look, "│");
  canvas_text(area.x, area.y, look, "╭");
  canvas_text(right, area.y, look, "╮");
  canvas_text(area.x, bottom, look, "╰");
  canvas_text(right, bottom, look, "╯");
}

static void draw_arrow(int x, int y, const char *arrow, int key) {
  canvas_text(x, y, STYLE_CHOSEN, arrow);
  canvas_hot_spot((rect){x, y, 1, 1}, (event){.key = key});
}

void draw_scroll_arrows(rect view, rect whole) {
  int right = view.x + view.width - 1, bottom = view.y + view.height - 1;
  if (whole.x < view.x)
    draw_arrow(view.x, view.y + view.height / 2, "◀", ON_SCROLL_LEFT);
  if (whole.x + whole.width - 1 > right)
    draw_arrow(right, view.y + view.height / 2, "▶", ON_SCROLL_RIGHT);
  if (whole.y < view.y)
    draw_arrow(right, view.y, "▲", ON_SCROLL_UP);
  if (whole.y + whole.height - 1 > bottom)
    draw_arrow(right, bottom, "▼", ON_SCROLL_DOWN);
}

size_t line_length(const char *text, int width) {
  const char *next = text, *after_space = NULL;
  for (int used = 0; *next && *next != '\n'; next = g_utf8_next_char(next)) {
    char character[sizeof "\xF0\x90\x80\x80"];
    used += canvas_width(g_utf8_strncpy(character, next, 1));
    if (*next == ' ')
      after_space = next + 1;
    if (used > width && next > text)
      return (size_t)((after_space ? after_space : next) - text);
  }
  return (size_t)(next - text) + (*next == '\n');
}

GPtrArray *wrap_text(const char *text, int width) {
  GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
  for (size_t length; (length = line_length(text, width)) > 0; text += length)
    g_ptr_array_add(lines, g_strchomp(g_strndup(text, length)));
  return lines;
}
