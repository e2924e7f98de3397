/* What the screens that show a level have in common. */
#ifndef KJ_GAME_JEWELS_LEVEL_VIEW_H
#define KJ_GAME_JEWELS_LEVEL_VIEW_H

#include "game/jewels/screens.h"

/* The whole screen. A remark takes the place of `message`, and a plain one gives way to the board
 * in a very low window. */
void draw_level(jewels_game *game, const board_picture *picture, style look, const char *message,
                const button *buttons);

void remark(jewels_game *game, style look, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Forgets the remark, the hint and any advice that is on its way. */
void forget_advice(jewels_game *game);

void ring_bell(const jewels_game *game);

/* Restarting, the solution, keeping, scrolling, other levels, help and the way out. */
const screen *handle_level_keys(jewels_game *game, event what);

/* The buttons of those that are not always on offer. */
button keep_button(const jewels_game *game);
button skip_button(const jewels_game *game);
button way_out_button(const jewels_game *game);

#endif
