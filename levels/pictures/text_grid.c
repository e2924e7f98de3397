#include "levels/pictures/text_grid.h"

typedef struct {
  /* Zero where nothing was painted. */
  gunichar character;
  kj_ink ink;
} cell;

struct kj_text_grid {
  int columns, rows;
  cell cells[];
};

kj_text_grid *kj_text_grid_new(int columns, int rows) {
  kj_text_grid *grid = g_malloc0(sizeof *grid + sizeof(cell) * columns * rows);
  grid->columns = columns;
  grid->rows = rows;
  return grid;
}

void kj_text_grid_free(kj_text_grid *grid) {
  g_free(grid);
}

void kj_paint(kj_text_grid *grid, int column, int row, const char *text, kj_ink ink) {
  for (; *text; text = g_utf8_next_char(text), column++)
    if (column >= 0 && column < grid->columns && row >= 0 && row < grid->rows)
      grid->cells[row * grid->columns + column] = (cell){g_utf8_get_char(text), ink};
}

void kj_paint_times(kj_text_grid *grid, int column, int row, const char *glyph, int times,
                    kj_ink ink) {
  for (int i = 0; i < times; i++)
    kj_paint(grid, column + i, row, glyph, ink);
}

/* Only the terminal's own eight colours, which its user has chosen to suit the background. */
const char *kj_ink_code(kj_ink ink) {
  static const char *const codes[] = {
      [KJ_INK_PLAIN] = "\033[0m",       [KJ_INK_FAINT] = "\033[0;2m",
      [KJ_INK_BOLD] = "\033[0;1m",      [KJ_INK_INVERSE] = "\033[0;1;7m",
      [KJ_INK_RED] = "\033[0;1;31m",    [KJ_INK_GREEN] = "\033[0;1;32m",
      [KJ_INK_YELLOW] = "\033[0;1;33m", [KJ_INK_MAGENTA] = "\033[0;1;35m",
      [KJ_INK_CYAN] = "\033[0;36m"};
  return codes[ink];
}

static void append_row(GString *out, const cell *cells, int length, bool colour) {
  while (length > 0 && cells[length - 1].character <= ' ')
    length--;
  kj_ink ink = KJ_INK_PLAIN;
  for (int i = 0; i < length; i++) {
    if (colour && cells[i].ink != ink) {
      ink = cells[i].ink;
      g_string_append(out, kj_ink_code(ink));
    }
    if (cells[i].character < 0x80)
      g_string_append_c(out, (char)MAX(cells[i].character, ' '));
    else
      g_string_append_unichar(out, cells[i].character);
  }
  if (ink != KJ_INK_PLAIN)
    g_string_append(out, kj_ink_code(KJ_INK_PLAIN));
  g_string_append_c(out, '\n');
}

void kj_append_text_grid(GString *out, const kj_text_grid *grid, bool colour) {
  for (int row = 0; row < grid->rows; row++)
    append_row(out, &grid->cells[row * grid->columns], grid->columns, colour);
}
