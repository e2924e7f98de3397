#include <string.h>

#include "levels/formats/slice.h"
#include "levels/formats/tiled.h"
#include "levels/formats/tiled_map.h"
#include "levels/level.h"
#include "support/error.h"
#include "support/text.h"

typedef struct {
  GHashTable *tiles;
  double tile_width, tile_height;
  kj_level level;
  bool has_start, has_teleporter;
} map_reader;

bool kj_is_tiled_map(const json_t *json) {
  return json_is_array(json_object_get(json, "layers")) && json_object_get(json, "tilewidth");
}

static json_t *property_of(const json_t *thing, const char *name) {
  size_t index;
  json_t *property;
  json_array_foreach (json_object_get(thing, "properties"), index, property)
    if (g_ascii_strcasecmp(kj_tiled_text(property, "name"), name) == 0)
      return json_object_get(property, "value");
  return NULL;
}

static bool check_tilesets(const json_t *map, kj_error *error) {
  size_t index;
  json_t *tileset;
  json_array_foreach (json_object_get(map, "tilesets"), index, tileset) {
    if (json_object_get(tileset, "source"))
      return kj_fail(error,
                     "the tileset \"%s\" is in a file of its own; choose Embed Tileset in the "
                     "Tilesets panel",
                     kj_tiled_text(tileset, "source"));
    if (!g_strv_contains((const char *[]){"", "unspecified", "bottomleft", NULL},
                         kj_tiled_text(tileset, "objectalignment")))
      return kj_fail(error, "set the Object Alignment of the tileset \"%s\" to Unspecified",
                     kj_tiled_text(tileset, "name"));
  }
  return true;
}

/* On the right of `at`, or below it, before the tile is turned. The board's edge needs none. */
static void place_barrier(kj_level *level, kj_square at, bool is_right, uint32_t flips) {
  bool is_across = is_right != !!(flips & KJ_FLIPPED_DIAGONALLY);
  int step = flips & (is_across ? KJ_FLIPPED_ACROSS : KJ_FLIPPED_DOWN) ? -1 : 1;
  int x = at.x + (is_across ? step : 0), y = at.y + (is_across ? 0 : step);
  if (x >= 0 && x < level->width && y >= 0 && y < level->height)
    kj_add_barrier(level, at, (kj_square){(uint8_t)x, (uint8_t)y});
}

static bool place_item(kj_level *level, kj_item_kind kind, kj_square at, const json_t *object,
                       const json_t *tile, kj_error *error) {
  const char *key = kj_value_key(kind);
  double value = 0;
  if (key) {
    const json_t *given =
        property_of(object, key) ? property_of(object, key) : property_of(tile, key);
    value = json_number_value(given);
    if (value < 1 || value > KJ_MAX_VALUE || value != (int)value)
      return kj_fail(error, "the %s at [%d, %d] needs an int property \"%s\" from 1 to %d",
                     kj_item_kind_name(kind), at.x, at.y, key, KJ_MAX_VALUE);
  }
  /* A misspelt property would leave the item with its tile's value. */
  size_t index;
  json_t *property;
  json_array_foreach (json_object_get(object, "properties"), index, property) {
    const char *name = kj_tiled_text(property, "name");
    if (kj_closest_name(name, (const char *[]){"cost", "gain", NULL}) &&
        !(key && g_ascii_strcasecmp(name, key) == 0))
      return kj_fail(error, "the %s at [%d, %d] has a property \"%s\", but takes %s",
                     kj_item_kind_name(kind), at.x, at.y, name, key ? key : "none");
  }
  if (level->item_count == KJ_MAX_ITEMS)
    return kj_fail(error, "more items than the limit of %d", KJ_MAX_ITEMS);
  level->items[level->item_count++] = (kj_item){at, (int16_t)value, kind};
  return true;
}

static bool place_once(bool *is_placed, kj_square *place, kj_square at, kj_tile kind,
                       kj_error *error) {
  if (*is_placed)
    return kj_fail(error, "there is a %s at [%d, %d] and another at [%d, %d]", kj_tile_types[kind],
                   place->x, place->y, at.x, at.y);
  *is_placed = true;
  *place = at;
  return true;
}

/* `object` is NULL on a tile layer. What has no type is decoration. */
static bool place(map_reader *self, const json_t *object, uint32_t gid, double x, double y,
                  kj_error *error) {
  const json_t *tile = kj_tiled_tile(self->tiles, gid);
  const char *type = kj_tiled_type(object, tile);
  if (!*type)
    return true;
  kj_tile kind = kj_tile_of_type(type);
  kj_level *level = &self->level;
  if (kind == KJ_TILE_COUNT) {
    g_autofree char *types = g_strjoinv(", ", (char **)kj_tile_types);
    return kj_fail(error, "unknown type \"%.40s\"; the types are %s, or none for decoration", type,
                   types);
  }
  if (*kj_tiled_type(NULL, tile) && kj_tile_of_type(kj_tiled_type(NULL, tile)) != kind)
    return kj_fail(error, "object %.0f is of the type %s, but its tile shows %s",
                   kj_tiled_number(object, "id"), type, kj_tiled_type(NULL, tile));
  if (!(x >= 0 && x < level->width && y >= 0 && y < level->height))
    return kj_fail(error, "the %s with ID %.0f is off the %dx%d board", type,
                   kj_tiled_number(object, "id"), level->width, level->height);
  kj_square at = {(uint8_t)x, (uint8_t)y};
  switch (kind) {
  case KJ_TILE_START:
    return place_once(&self->has_start, &level->start, at, kind, error);
  case KJ_TILE_TELEPORTER:
    return place_once(&self->has_teleporter, &level->teleporter, at, kind, error);
  case KJ_TILE_BLOCKED:
    kj_rows_add(level->blocked, at);
    return true;
  case KJ_TILE_BARRIER_RIGHT:
  case KJ_TILE_BARRIER_BELOW:
  case KJ_TILE_BARRIER_BOTH:
    if (kind != KJ_TILE_BARRIER_BELOW)
      place_barrier(level, at, true, gid);
    if (kind != KJ_TILE_BARRIER_RIGHT)
      place_barrier(level, at, false, gid);
    return true;
  default:
    return place_item(level, (kj_item_kind)kind, at, object, tile, error);
  }
}

typedef struct {
  double x, y;
} offset;

static bool read_tiles(map_reader *self, const json_t *layer, kj_error *error) {
  const json_t *data = json_object_get(layer, "data");
  size_t width = (size_t)self->level.width;
  if (json_is_string(data))
    return kj_fail(error, "it is Base64; in Map Properties, set Tile Layer Format to CSV");
  if (json_array_size(data) != width * (size_t)self->level.height)
    return kj_fail(error, "it is not the size of the map");
  for (size_t i = 0; i < json_array_size(data); i++) {
    size_t x = i % width, y = i / width;
    if (!place(self, NULL, kj_tiled_gid(json_array_get(data, i)), (double)x, (double)y, error))
      return false;
  }
  return true;
}

/* An object stands on the square under its middle. */
static bool read_object(map_reader *self, const json_t *object, offset shift, kj_error *error) {
  if (json_object_get(object, "template"))
    return kj_fail(error, "object %.0f comes from a template; right-click it and choose Detach",
                   kj_tiled_number(object, "id"));
  uint32_t gid = kj_tiled_gid(json_object_get(object, "gid"));
  if (!*kj_tiled_type(object, kj_tiled_tile(self->tiles, gid)))
    return true;
  if (kj_tiled_number(object, "rotation") != 0)
    return kj_fail(error, "object %.0f is rotated; set its Rotation to 0",
                   kj_tiled_number(object, "id"));
  if (2 * kj_tiled_number(object, "width") > 3 * self->tile_width ||
      2 * kj_tiled_number(object, "height") > 3 * self->tile_height)
    return kj_fail(error, "object %.0f covers several squares; make it the size of one",
                   kj_tiled_number(object, "id"));
  /* A tile object hangs from its bottom left corner, any other from its top left. */
  double x = shift.x + kj_tiled_number(object, "x") + kj_tiled_number(object, "width") / 2;
  double y =
      shift.y + kj_tiled_number(object, "y") + kj_tiled_number(object, "height") / (gid ? -2 : 2);
  return place(self, object, gid, x / self->tile_width, y / self->tile_height, error);
}

static bool read_layers(map_reader *self, const json_t *layers, offset shift, kj_error *error) {
  size_t i, j;
  json_t *layer, *object;
  json_array_foreach (layers, i, layer) {
    offset own = {shift.x + kj_tiled_number(layer, "offsetx"),
                  shift.y + kj_tiled_number(layer, "offsety")};
    bool is_read =
        strcmp(kj_tiled_text(layer, "type"), "tilelayer") != 0 || read_tiles(self, layer, error);
    json_array_foreach (json_object_get(layer, "objects"), j, object)
      is_read = is_read && read_object(self, object, own, error);
    if (!is_read)
      return kj_fail(error, "layer \"%s\": %s", kj_tiled_text(layer, "name"), error->message);
    if (!read_layers(self, json_object_get(layer, "layers"), own, error))
      return false;
  }
  return true;
}

static bool read_board(map_reader *self, const json_t *map, kj_error *error) {
  if (json_is_true(json_object_get(map, "infinite")))
    return kj_fail(error, "it is infinite; in Map Properties, turn Infinite off");
  if (strcmp(kj_tiled_text(map, "orientation"), "orthogonal") != 0)
    return kj_fail(error, "in Map Properties, set Orientation to Orthogonal");
  double width = kj_tiled_number(map, "width"), height = kj_tiled_number(map, "height");
  if (width < 1 || width > KJ_MAX_SIDE || height < 1 || height > KJ_MAX_SIDE)
    return kj_fail(error, "it is %.0fx%.0f; each side must be 1 to %d", width, height, KJ_MAX_SIDE);
  self->level.width = (int)width;
  self->level.height = (int)height;
  self->tile_width = kj_tiled_number(map, "tilewidth");
  self->tile_height = kj_tiled_number(map, "tileheight");
  if (self->tile_width < 1 || self->tile_height < 1)
    return kj_fail(error, "its tiles have no size");
  if (!check_tilesets(map, error) ||
      !read_layers(self, json_object_get(map, "layers"), (offset){0}, error))
    return false;
  return (self->has_start && self->has_teleporter) ||
         kj_fail(error, "it has no tile or object of the type \"%s\"",
                 kj_tile_types[self->has_start ? KJ_TILE_TELEPORTER : KJ_TILE_START]);
}

static bool read_fields(const json_t *map, json_t **fields, kj_error *error) {
  size_t index;
  json_t *property;
  json_array_foreach (json_object_get(map, "properties"), index, property) {
    g_autofree char *name = g_ascii_strdown(kj_tiled_text(property, "name"), -1);
    json_t *value = json_object_get(property, "value");
    kj_key key = kj_key_named(name);
    if (key == KJ_KEY_COUNT || kj_is_board_key(key) || fields[key])
      return kj_fail(error,
                     "unknown or repeated property \"%.40s\"; the properties are name, energy, "
                     "solution, expect, origin, format and meta, which may hold anything",
                     kj_tiled_text(property, "name"));
    json_error_t fault = {0};
    fields[key] = json_is_string(value) && key != KJ_KEY_NAME && key != KJ_KEY_SOLUTION
                      ? json_loads(json_string_value(value), KJ_JSON_FLAGS, &fault)
                      : json_incref(value);
    if (!fields[key])
      return kj_fail(error, "the property \"%s\" must hold JSON: %s", name, fault.text);
  }
  return true;
}

json_t *kj_tiled_to_json(const json_t *map, kj_error *error) {
  g_autoptr(GHashTable) tiles = kj_tiled_tiles(map);
  map_reader self = {.tiles = tiles};
  json_t *fields[KJ_KEY_COUNT] = {0}, *json = NULL;
  const json_t *format = property_of(map, "format");
  if ((!format || kj_check_format(format, error)) && read_fields(map, fields, error) &&
      read_board(&self, map, error)) {
    kj_sort_items(&self.level);
    json = kj_level_with_fields(&self.level, fields);
  }
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++)
    json_decref(fields[key]);
  return json;
}
