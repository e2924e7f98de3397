/* The parts of a Tiled map that reading and writing share. A map may lack any key, so a missing
 * text counts as empty and a missing number as zero. */
#ifndef KJ_LEVELS_FORMATS_TILED_MAP_H
#define KJ_LEVELS_FORMATS_TILED_MAP_H

#include <stdint.h>

#include "support/json.h"

/* In the order of the tileset's image. The first three are those of kj_item_kind. */
typedef enum {
  KJ_TILE_JEWEL,
  KJ_TILE_BAMBOO,
  KJ_TILE_MULTIPLIER,
  KJ_TILE_START,
  KJ_TILE_TELEPORTER,
  KJ_TILE_BLOCKED,
  KJ_TILE_BARRIER_RIGHT,
  KJ_TILE_BARRIER_BELOW,
  KJ_TILE_BARRIER_BOTH,
  KJ_TILE_COUNT,
} kj_tile;

/* Their types in Tiled, NULL-ended. */
extern const char *const kj_tile_types[KJ_TILE_COUNT + 1];

/* KJ_TILE_COUNT for any other type. */
kj_tile kj_tile_of_type(const char *type);

const char *kj_tiled_text(const json_t *object, const char *key);
double kj_tiled_number(const json_t *object, const char *key);

/* A "gid" is a tile's number across all tilesets, and in its top bits how the tile is turned. The
 * diagonal flip comes first. */
#define KJ_FLIPPED_ACROSS 0x80000000U
#define KJ_FLIPPED_DOWN 0x40000000U
#define KJ_FLIPPED_DIAGONALLY 0x20000000U
uint32_t kj_tiled_gid(const json_t *value);

/* The tiles that have a type or properties, for kj_tiled_tile, which gives NULL for any other. */
GHashTable *kj_tiled_tiles(const json_t *map);
const json_t *kj_tiled_tile(GHashTable *tiles, uint32_t gid);

/* The type of an object, which may be NULL, or else of its tile. Decoration has an empty one. */
const char *kj_tiled_type(const json_t *object, const json_t *tile);

#endif
