#include "cli/jewels/progress_bar.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FIRST_DRAW = 300000, BETWEEN_DRAWS = 100000, BAR_WIDTH = 24, USUAL_COLUMNS = 80 };

progress_bar progress_bar_begin(bool wanted, int64_t done, int64_t total) {
  int64_t now = g_get_monotonic_time();
  return (progress_bar){.wanted = wanted && isatty(STDERR_FILENO) &&
                                  g_strcmp0(g_getenv("TERM"), "dumb") != 0,
                        .head_start = done,
                        .total = total,
                        .began = now,
                        .next_draw = now + FIRST_DRAW};
}

static int columns(void) {
  struct winsize size;
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : USUAL_COLUMNS;
}

void progress_bar_update(progress_bar *bar, int64_t done) {
  int64_t now = bar->wanted ? g_get_monotonic_time() : 0;
  if (now < bar->next_draw || done == bar->head_start)
    return;
  bar->next_draw = now + BETWEEN_DRAWS;
  bar->showing = true;
  double rate = (double)(done - bar->head_start) * G_USEC_PER_SEC / (double)(now - bar->began);
  int64_t seconds = (int64_t)((double)(bar->total - done) / rate + 0.5);
  g_autoptr(GString) line = g_string_new("[");
  for (int i = 0; i < BAR_WIDTH; i++)
    g_string_append_c(line, i < done * BAR_WIDTH / bar->total ? '#' : '.');
  g_string_append_printf(
      line, "] %" PRId64 "/%" PRId64 "  %.*f a second  %" PRId64 ":%02d:%02d left", done,
      bar->total, rate < 10, rate, seconds / 3600, (int)(seconds / 60 % 60), (int)(seconds % 60));
  /* A line that wraps cannot be drawn over. */
  fprintf(stderr, "\r%.*s\033[K", columns() - 1, line->str);
}

void progress_bar_end(progress_bar *bar) {
  if (bar->showing)
    fputs("\r\033[K", stderr);
  bar->showing = false;
}
