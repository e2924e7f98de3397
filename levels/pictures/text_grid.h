/* A grid of coloured characters, painted in any order and then printed row by row. */
#ifndef KJ_LEVELS_PICTURES_TEXT_GRID_H
#define KJ_LEVELS_PICTURES_TEXT_GRID_H

#include <glib.h>
#include <stdbool.h>

typedef enum {
  KJ_INK_PLAIN,
  KJ_INK_FAINT,
  KJ_INK_BOLD,
  KJ_INK_INVERSE,
  KJ_INK_RED,
  KJ_INK_GREEN,
  KJ_INK_YELLOW,
  KJ_INK_MAGENTA,
  KJ_INK_CYAN,
} kj_ink;

typedef struct kj_text_grid kj_text_grid;

kj_text_grid *kj_text_grid_new(int columns, int rows);
void kj_text_grid_free(kj_text_grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(kj_text_grid, kj_text_grid_free)

/* Paints UTF-8 text of one column a character. What falls outside the grid is dropped. */
void kj_paint(kj_text_grid *grid, int column, int row, const char *text, kj_ink ink);
void kj_paint_times(kj_text_grid *grid, int column, int row, const char *glyph, int times,
                    kj_ink ink);

/* Appends its rows, without trailing spaces. */
void kj_append_text_grid(GString *out, const kj_text_grid *grid, bool colour);

/* The escape code that switches a terminal to `ink`, whatever it was using. */
const char *kj_ink_code(kj_ink ink);

#endif
