/* A level as a picture, in text or as SVG. The caller solves it and words the captions. */
#ifndef KJ_LEVELS_PICTURES_PICTURE_H
#define KJ_LEVELS_PICTURES_PICTURE_H

#include <glib.h>

#include "levels/pictures/scene.h"

typedef struct {
  const kj_level *level;
  /* The route, or NULL, and the energy that it starts with. */
  const char *moves;
  kj_energy energy;
  /* They may be users' text: every picture keeps them text. The warning is usually empty. */
  const char *title, *caption, *warning;
} kj_picture;

/* The level at its start, with the route traced. */
kj_scene kj_picture_scene(const kj_picture *picture);

/* Appends where a leg of that scene ends: "bamboo +12 at [0, 2]". */
void kj_append_leg_end(GString *out, const kj_scene *scene, const kj_traced_leg *leg);

typedef struct {
  bool colour, unicode;
  /* A board that is wider than this is printed in strips, one below the other. 0 for no limit. */
  int columns;
} kj_text_style;

/* The captions, the board and a table of the legs. */
void kj_append_text_picture(GString *out, const kj_picture *picture, kj_text_style style);

/* In pixels. */
typedef struct {
  int width, height;
} kj_svg_size;

/* The board alone, as an <svg> element for a document that also holds levels/data/sprites.svg. All
 * that belongs to the route has the class "route". */
kj_svg_size kj_append_svg_board(GString *out, const kj_picture *picture);

/* A board with its captions and legs, ready for a sheet. It may be drawn on any thread. */
typedef struct kj_svg_panel kj_svg_panel;
kj_svg_panel *kj_svg_panel_new(const kj_picture *picture);
void kj_svg_panel_free(kj_svg_panel *panel);

/* An SVG document with the panels, one or more, in rows. */
void kj_append_svg_sheet(GString *out, const GPtrArray *panels);

#endif
