/* What the SVG board and the sheet share. Colours and shapes are in levels/data/sprites.svg. */
#ifndef KJ_LEVELS_PICTURES_SVG_H
#define KJ_LEVELS_PICTURES_SVG_H

#include "levels/pictures/picture.h"
#include "support/embedded.h"

extern const kj_embedded kj_embedded_sprites_svg;

/* The number of leg `index`, on a disc of that leg's colour. */
void kj_append_svg_badge(GString *out, int index, int x, int y);

#endif
