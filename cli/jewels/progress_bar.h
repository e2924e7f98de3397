/* A progress bar on standard error. It shows only on a terminal, and only once a run has gone on
 * long enough for someone to wonder. */
#ifndef KJ_CLI_JEWELS_PROGRESS_BAR_H
#define KJ_CLI_JEWELS_PROGRESS_BAR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  bool wanted, showing;
  /* Levels: those that were there at the start, and all of them. */
  int64_t head_start, total;
  /* On the monotonic clock, in microseconds. */
  int64_t began, next_draw;
} progress_bar;

progress_bar progress_bar_begin(bool wanted, int64_t done, int64_t total);
void progress_bar_update(progress_bar *bar, int64_t done);

/* Leaves the line clear. */
void progress_bar_end(progress_bar *bar);

#endif
