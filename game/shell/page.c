#include "game/shell/page.h"

enum { PAGE_WIDTH = 74, TERM_WIDTH = 16, MENU_WIDTH = 46, FEWEST_ROWS_FOR_PICTURES = 21 };

typedef enum { ROW_CENTRED, ROW_ENTRY, ROW_CHOICE } row_kind;

typedef struct {
  row_kind kind;
  style look;
  /* A term and its text, or a choice and its detail. */
  char *first, *second;
  int choice;
} row;

static void clear_row(void *element) {
  row *self = element;
  g_free(self->first);
  g_free(self->second);
}

static void add_row(page *self, row_kind kind, style look, const char *first, const char *second) {
  row added = {kind, look, g_strdup(first), g_strdup(second), self->view->choice_count};
  g_array_append_val(self->rows, added);
}

page page_begin(page_view *view, rect area) {
  view->choice_count = 0;
  /* The last column is for the scrolling arrows. */
  area.width--;
  page self = {view, narrowed(area, PAGE_WIDTH), g_array_new(FALSE, FALSE, sizeof(row))};
  g_array_set_clear_func(self.rows, clear_row);
  return self;
}

void page_gap(page *self) {
  add_row(self, ROW_CENTRED, STYLE_PLAIN, "", NULL);
}

void page_picture(page *self, style look, const char *lines) {
  g_auto(GStrv) split = g_strsplit(lines, "\n", 0);
  int width = 0;
  for (char **line = split; *line; line++)
    width = MAX(width, canvas_width(*line));
  if (width > self->area.width || self->area.height < FEWEST_ROWS_FOR_PICTURES)
    return;
  for (char **line = split; *line; line++) {
    g_autofree char *padded = g_strdup_printf("%s%*s", *line, width - canvas_width(*line), "");
    add_row(self, ROW_CENTRED, look, padded, NULL);
  }
}

void page_line(page *self, style look, const char *text) {
  g_autoptr(GPtrArray) lines = wrap_text(text, self->area.width);
  for (guint i = 0; i < lines->len; i++)
    add_row(self, ROW_CENTRED, look, lines->pdata[i], NULL);
}

void page_text(page *self, style look, const char *text) {
  page_line(self, look, text);
  page_gap(self);
}

/* In a narrow window there is no margin, and a term has a row of its own. */
static int margin_of(const page *self) {
  return self->area.width >= 3 * TERM_WIDTH ? TERM_WIDTH : 0;
}

static void add_entry(page *self, style look, const char *term, const char *text) {
  int margin = margin_of(self);
  g_autoptr(GPtrArray) lines = wrap_text(text, self->area.width - margin);
  if (!margin)
    add_row(self, ROW_ENTRY, look, term, "");
  for (guint i = 0; i < lines->len; i++)
    add_row(self, ROW_ENTRY, look, margin && i == 0 ? term : "", lines->pdata[i]);
}

void page_choice(page *self, int key, const char *label, const char *detail) {
  add_row(self, ROW_CHOICE, STYLE_PLAIN, label, detail);
  self->view->keys[self->view->choice_count++] = key;
}

static void draw_choice(const page_view *view, rect line, const row *self) {
  bool is_chosen = self->choice == view->chosen;
  int key = view->keys[self->choice];
  style look = is_chosen ? STYLE_CHOSEN : STYLE_PLAIN;
  canvas_fill(line, look, " ");
  int x = canvas_text(line.x, line.y, look, is_chosen ? "▶ " : "  ");
  x = canvas_print(x, line.y, is_chosen ? look : STYLE_GOLD, "%c  ", key);
  x = canvas_text(x, line.y, look, self->first);
  int start = line.x + line.width - 1 - canvas_width(self->second);
  if (start > x)
    canvas_text(start, line.y, is_chosen ? look : STYLE_FAINT, self->second);
  canvas_hot_spot(line, (event){.key = key});
}

static void draw_row(const page *self, int y, const row *each) {
  rect line = {self->area.x, y, self->area.width, 1};
  if (each->kind == ROW_CENTRED) {
    canvas_centre(line, each->look, each->first);
  } else if (each->kind == ROW_ENTRY) {
    canvas_text(line.x, y, each->look, each->first);
    canvas_text(line.x + margin_of(self), y, STYLE_PLAIN, each->second);
  } else {
    draw_choice(self->view, narrowed(line, MENU_WIDTH), each);
  }
}

void page_end(page *self) {
  page_view *view = self->view;
  rect area = self->area;
  int count = (int)self->rows->len;
  const row *rows = (const row *)self->rows->data;
  for (int i = 0; i < count; i++)
    if (rows[i].kind == ROW_CHOICE && rows[i].choice == view->chosen)
      view->scroll = CLAMP(view->scroll, i - area.height + 1, i);
  view->scroll = CLAMP(view->scroll, 0, MAX(count - area.height, 0));
  view->rows_in_view = area.height;
  int top = area.y + MAX(area.height - count, 0) / 2 - view->scroll;
  area.width++;
  canvas_clip(area);
  for (int i = 0; i < count; i++)
    draw_row(self, top + i, &rows[i]);
  draw_scroll_arrows(area, (rect){area.x, top, area.width, count});
  canvas_clip(canvas_area());
  g_array_unref(self->rows);
}

void draw_help_page(page_view *view, const help_entry *entries) {
  rect area = canvas_area();
  draw_heading(&area, "How to play", "");
  draw_buttons(&area, (button[]){{ON_ESCAPE, "back"}, {0}});
  page self = page_begin(view, area);
  for (; entries->term; entries++)
    add_entry(&self, entries->look, entries->term, entries->text);
  page_end(&self);
}

void draw_waiting_page(const char *text) {
  rect area = canvas_area();
  draw_buttons(&area, (button[]){{ON_ESCAPE, "back"}, {'q', "quit"}, {0}});
  page_view view = {0};
  page self = page_begin(&view, area);
  page_text(&self, STYLE_FAINT, text);
  page_end(&self);
}

bool page_handle(page_view *view, event *what) {
  int count = view->choice_count, step = direction_of(what->key).down;
  if (count == 0) {
    view->scroll += step * (is_scroll(what->key) ? MAX(view->rows_in_view / 2, 1) : 1);
    return step != 0;
  }
  view->chosen = (view->chosen + count + step) % count;
  if (is_confirmation(*what))
    what->key = view->keys[view->chosen];
  return step != 0;
}
