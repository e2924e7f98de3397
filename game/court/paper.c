/* A missive is ASCII, so each of its bytes is one column. */
#include "game/court/paper.h"

#include <string.h>

#include "game/shell/widgets.h"

enum { TEXT_WIDTH = 64, MARGIN = 2 };

typedef struct {
  int column, line;
} spot;

static int text_width(void) {
  return CLAMP(canvas_area().width - 2 * MARGIN, 1, TEXT_WIDTH);
}

static size_t offset_of(const missive *self, int letter) {
  return g_array_index(self->letters, kj_letter, letter).offset;
}

static spot spot_of(const missive *self, size_t offset) {
  size_t start = 0;
  int line = 0;
  for (size_t length; start + (length = line_length(self->text + start, text_width())) <= offset;
       start += length)
    line++;
  return (spot){(int)(offset - start), line};
}

static bool is_a_stop(const missive *self, int letter) {
  size_t begin, end;
  missive_word(self, letter, &begin, &end);
  return self->is_key_found || letter == 0 || offset_of(self, letter - 1) < begin;
}

int paper_move(const missive *shown, int cursor, direction way) {
  int step = way.right + way.down, best = cursor, least = INT_MAX;
  spot from = spot_of(shown, offset_of(shown, cursor));
  for (int i = cursor + step; i >= 0 && i < (int)shown->letters->len; i += step) {
    if (!is_a_stop(shown, i))
      continue;
    if (way.right)
      return i;
    spot to = spot_of(shown, offset_of(shown, i));
    if (to.line == from.line + step && ABS(to.column - from.column) < least) {
      least = ABS(to.column - from.column);
      best = i;
    }
  }
  return best;
}

/* Each line has a spare row under it, where the marks and the cursor show without colour too. */
void draw_paper(rect area, const missive *shown, int cursor) {
  size_t length = strlen(shown->text), begin = offset_of(shown, cursor), end = begin + 1;
  if (!shown->is_key_found)
    missive_word(shown, cursor, &begin, &end);
  rect sheet = narrowed(area, text_width() + 2 * MARGIN);
  sheet.height = 2 * (spot_of(shown, length - 1).line + 1) + 1;
  int spare = area.height - sheet.height, focus = 2 * spot_of(shown, begin).line + 1;
  sheet.y += spare >= 0 ? spare / 2 : CLAMP((area.height - 1) / 2 - focus, spare, 0);
  canvas_clip(area);
  canvas_fill(sheet, STYLE_PAPER, " ");
  for (size_t at = 0, letter = 0; at < length; at++) {
    spot place = spot_of(shown, at);
    int x = sheet.x + MARGIN + place.column, y = sheet.y + 1 + 2 * place.line;
    bool is_letter = letter < shown->letters->len && offset_of(shown, (int)letter) == at;
    bool is_marked = is_letter && letter % shown->key.number == 0 &&
                     (int)letter / shown->key.number < shown->marked;
    bool is_key = shown->is_key_found && at >= shown->key.offset &&
                  at < shown->key.offset + shown->key.length;
    bool is_pointed_at = at >= begin && at < end;
    style look = is_pointed_at ? STYLE_INK_CURSOR
                 : is_marked   ? STYLE_INK_MARK
                 : is_key      ? STYLE_INK_KEY
                               : STYLE_PAPER;
    if (!g_ascii_isspace(shown->text[at]))
      canvas_print(x, y, look, "%c", shown->text[at]);
    if (is_pointed_at || is_marked)
      canvas_print(x, y + 1, STYLE_PAPER, "%c",
                   is_pointed_at ? '^' : g_ascii_toupper(shown->text[at]));
    if (is_letter)
      canvas_hot_spot((rect){x, y, 1, 2}, (event){ON_CLICK, (int)letter++});
  }
  draw_scroll_arrows(area, sheet);
  canvas_clip(canvas_area());
}
