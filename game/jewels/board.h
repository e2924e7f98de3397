/* Draws a board, as large as the window allows, and scrolls it if even the smallest is too large.
 */
#ifndef KJ_GAME_JEWELS_BOARD_H
#define KJ_GAME_JEWELS_BOARD_H

#include "game/jewels/attempt.h"
#include "game/shell/canvas.h"

typedef struct {
  /* The part of the board that is scrolled out of view, in columns and rows. */
  int x, y;
  /* Whether the player has scrolled, so that it no longer follows the panda. */
  bool roams;
} camera;

typedef struct {
  const attempt *walked;
  /* The moves of a leg to point out, or NULL. */
  const char *hint;
  /* How far the ring of sparks has spread from the teleporter, in squares; zero for no ring. */
  int sparks;
} board_picture;

/* A click on a square arrives as ON_CLICK with a target for clicked_square. */
void draw_board(rect area, const board_picture *picture, camera *eye);
kj_square clicked_square(int target);

/* True if the event is a scroll. */
bool camera_handle(camera *eye, event what);

#endif
