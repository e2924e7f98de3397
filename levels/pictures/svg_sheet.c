/* An SVG document: boards with their captions and legs, set in rows. */
#include <string.h>

#include "levels/pictures/svg.h"
#include "support/text.h"

enum {
  NARROWEST_PANEL = 280,
  WIDEST_ROW = 1500,
  SPACING = 20,
  /* In line with the board, right of its ruler. */
  INDENT = 18,
  LINE_HEIGHT = 19,
  MOST_CAPTION_LINES = 6,
};

struct kj_svg_panel {
  GString *elements;
  kj_svg_size size;
};

/* `text` is printable already. XML cannot hold U+FFFE and U+FFFF in any form. */
static void append_escaped(GString *out, const char *text, const char *end) {
  g_autofree char *escaped = g_markup_escape_text(text, end - text);
  for (const char *at = escaped; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    g_string_append_unichar(out, character == 0xFFFE || character == 0xFFFF ? 0xFFFD : character);
  }
}

/* Where a line of at most `columns` ends: at a space, if it has one. */
static const char *line_end(const char *text, int columns) {
  const char *space = NULL;
  for (; *text; text = g_utf8_next_char(text)) {
    if (*text == ' ')
      space = text;
    columns -= 1 + g_unichar_iswide(g_utf8_get_char(text));
    if (columns < 0)
      return space ? space : text;
  }
  return text;
}

/* SVG does not wrap text, and the font is the viewer's: `letter_width` is a generous guess. */
static void add_paragraph(kj_svg_panel *panel, const char *class, const char *raw,
                          int letter_width) {
  g_autofree char *printable = kj_printable(raw);
  const char *text = printable;
  for (int line = 1; *text && line <= MOST_CAPTION_LINES; line++) {
    const char *end = line_end(text, (panel->size.width - INDENT) / letter_width);
    panel->size.height += LINE_HEIGHT;
    g_string_append_printf(panel->elements, "<text class='%s' x='%d' y='%d'>", class, INDENT,
                           panel->size.height);
    append_escaped(panel->elements, text, end);
    g_string_append(panel->elements, *end && line == MOST_CAPTION_LINES ? "…</text>" : "</text>");
    text = end + strspn(end, " ");
  }
}

/* In as many columns as there is room for. */
static void add_legs(kj_svg_panel *panel, const kj_scene *scene) {
  int columns = panel->size.width / NARROWEST_PANEL;
  int rows = (scene->leg_count + columns - 1) / columns;
  for (int i = 0; i < scene->leg_count; i++) {
    int x = i / rows * NARROWEST_PANEL, y = panel->size.height + (i % rows + 1) * LINE_HEIGHT;
    kj_append_svg_badge(panel->elements, i, x + INDENT + 8, y - 4);
    g_string_append_printf(panel->elements, "<text x='%d' y='%d'>", x + INDENT + 22, y);
    kj_append_leg_end(panel->elements, scene, &scene->legs[i]);
    g_string_append_printf(panel->elements,
                           "</text><text class='energy' x='%d' y='%d'>%d left</text>",
                           x + NARROWEST_PANEL - 4, y, scene->legs[i].energy);
  }
  panel->size.height += rows * LINE_HEIGHT;
}

kj_svg_panel *kj_svg_panel_new(const kj_picture *picture) {
  g_autoptr(GString) board = g_string_new(NULL);
  kj_svg_size board_size = kj_append_svg_board(board, picture);
  kj_svg_panel *panel = g_new(kj_svg_panel, 1);
  *panel = (kj_svg_panel){g_string_new(NULL), {MAX(board_size.width, NARROWEST_PANEL), 0}};
  add_paragraph(panel, "title", picture->title, 11);
  add_paragraph(panel, "caption", picture->caption, 7);
  add_paragraph(panel, "warning", picture->warning, 7);
  panel->size.height += LINE_HEIGHT / 2;
  g_string_append_printf(panel->elements, "<g transform='translate(0 %d)'>%s</g>",
                         panel->size.height, board->str);
  panel->size.height += board_size.height;
  kj_scene scene = kj_picture_scene(picture);
  add_legs(panel, &scene);
  return panel;
}

void kj_svg_panel_free(kj_svg_panel *panel) {
  g_string_free(panel->elements, TRUE);
  g_free(panel);
}

void kj_append_svg_sheet(GString *out, const GPtrArray *panels) {
  g_autoptr(GString) body = g_string_new(NULL);
  kj_svg_size sheet = {0};
  int x = SPACING, y = SPACING;
  for (guint i = 0; i < panels->len; i++) {
    const kj_svg_panel *panel = panels->pdata[i];
    if (i > 0 && x + panel->size.width > WIDEST_ROW) {
      x = SPACING;
      y = sheet.height;
    }
    g_string_append_printf(body, "<g class='panel' transform='translate(%d %d)'>%s</g>\n", x, y,
                           panel->elements->str);
    x += panel->size.width + SPACING;
    sheet = (kj_svg_size){MAX(sheet.width, x), MAX(sheet.height, y + panel->size.height + SPACING)};
  }
  g_string_append_printf(
      out,
      "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d'>\n"
      "%s<rect width='100%%' height='100%%' fill='#fff'/>\n%s</svg>\n",
      sheet.width, sheet.height, sheet.width, sheet.height, kj_embedded_sprites_svg.bytes,
      body->str);
}
