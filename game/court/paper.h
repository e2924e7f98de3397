/* A missive laid out on a sheet, with the player's marks and finger on it. */
#ifndef KJ_GAME_COURT_PAPER_H
#define KJ_GAME_COURT_PAPER_H

#include "game/court/intrigue.h"
#include "game/shell/canvas.h"

/* A click on a letter arrives as ON_CLICK, with the letter's index as its target. */
void draw_paper(rect area, const missive *shown, int cursor);

/* Where an arrow key takes the cursor: by words until the key is found, and then by letters. */
int paper_move(const missive *shown, int cursor, direction way);

#endif
