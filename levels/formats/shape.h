/* The ways in which a file can hold levels. */
#ifndef KJ_LEVELS_FORMATS_SHAPE_H
#define KJ_LEVELS_FORMATS_SHAPE_H

typedef enum {
  /* One level, laid out over several lines. When more than one is written, or a title, a pack. */
  KJ_SHAPE_JSON,
  KJ_SHAPE_LINES,
  KJ_SHAPE_DRAWING,
  KJ_SHAPE_TILED,
  KJ_SHAPE_ARRAY,
  KJ_SHAPE_PACK,
} kj_shape;

enum {
  /* Of levels, packs, drawings and maps alike. */
  KJ_LEVEL_FORMAT = 1,
  /* The text of one level, in any shape. Jansson can need 80 times the text's size. */
  KJ_MAX_LEVEL_BYTES = 2 << 20,
};

#endif
