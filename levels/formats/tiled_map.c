#include "levels/formats/tiled_map.h"

const char *const kj_tile_types[] = {"jewel",        "bamboo",  "multiplier",    "start",
                                     "teleporter",   "blocked", "barrier-right", "barrier-below",
                                     "barrier-both", NULL};

kj_tile kj_tile_of_type(const char *type) {
  kj_tile tile = 0;
  while (tile < KJ_TILE_COUNT && g_ascii_strcasecmp(type, kj_tile_types[tile]) != 0)
    tile++;
  return tile;
}

const char *kj_tiled_text(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

double kj_tiled_number(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

uint32_t kj_tiled_gid(const json_t *value) {
  double number = json_number_value(value);
  return number >= 0 && number <= UINT32_MAX ? (uint32_t)number : 0;
}

static void *tile_key(uint32_t gid) {
  enum { NUMBER_BITS = 0x0FFFFFFF };
  return GUINT_TO_POINTER(gid & NUMBER_BITS); // NOLINT(performance-no-int-to-ptr)
}

GHashTable *kj_tiled_tiles(const json_t *map) {
  GHashTable *tiles = g_hash_table_new(NULL, NULL);
  size_t i, j;
  json_t *tileset, *tile;
  json_array_foreach (json_object_get(map, "tilesets"), i, tileset) {
    uint32_t first = kj_tiled_gid(json_object_get(tileset, "firstgid"));
    json_array_foreach (json_object_get(tileset, "tiles"), j, tile)
      g_hash_table_insert(tiles, tile_key(first + kj_tiled_gid(json_object_get(tile, "id"))), tile);
  }
  /* It stands for an empty square. */
  g_hash_table_remove(tiles, tile_key(0));
  return tiles;
}

const json_t *kj_tiled_tile(GHashTable *tiles, uint32_t gid) {
  return g_hash_table_lookup(tiles, tile_key(gid));
}

/* Tiled 1.9 calls it "class". */
static const char *own_type(const json_t *thing) {
  return kj_tiled_text(thing, *kj_tiled_text(thing, "type") ? "type" : "class");
}

const char *kj_tiled_type(const json_t *object, const json_t *tile) {
  return own_type(*own_type(object) ? object : tile);
}
