#include <string.h>

#include "levels/formats/tiled.h"
#include "levels/formats/tiled_map.h"
#include "levels/level.h"

enum { TILE_PIXELS = 32 };

static json_t *list_in(json_t *object, const char *key) {
  if (!json_is_array(json_object_get(object, key)))
    json_object_set_new(object, key, json_array());
  return json_object_get(object, key);
}

static json_t *property_json(const char *name, json_t *value) {
  return json_pack("{ss ss so}", "name", name, "type", json_is_integer(value) ? "int" : "string",
                   "value", value);
}

/* Tiled's own types would not keep an object's order or a large number, so those go as text. */
static json_t *field_property(kj_key key, const json_t *value) {
  if (key != KJ_KEY_EXPECT && key != KJ_KEY_ORIGIN && key != KJ_KEY_META)
    return property_json(kj_key_names[key], json_deep_copy(value));
  g_autoptr(GString) text = g_string_new(NULL);
  kj_append_json(text, value, 0);
  return property_json(kj_key_names[key], json_string(text->str));
}

void kj_tiled_set_field(json_t *map, kj_key key, const json_t *value) {
  json_t *properties = list_in(map, "properties"), *property;
  size_t index;
  json_array_foreach (properties, index, property)
    if (g_ascii_strcasecmp(kj_tiled_text(property, "name"), kj_key_names[key]) == 0) {
      json_array_remove(properties, index);
      break;
    }
  if (value)
    json_array_insert_new(properties, index, field_property(key, value));
}

static void set_value(json_t *thing, kj_tile tile, int value) {
  if (tile == KJ_TILE_JEWEL || tile == KJ_TILE_BAMBOO)
    json_array_append_new(list_in(thing, "properties"),
                          property_json(kj_value_key((kj_item_kind)tile), json_integer(value)));
}

static json_t *tileset_json(json_int_t first_gid) {
  json_t *tiles = json_array();
  for (kj_tile tile = 0; tile < KJ_TILE_COUNT; tile++) {
    json_t *entry = json_pack("{si ss}", "id", tile, "type", kj_tile_types[tile]);
    set_value(entry, tile, 1);
    json_array_append_new(tiles, entry);
  }
  return json_pack("{sI ss ss sisi sisi sisi sisi so}", "firstgid", first_gid, "name",
                   "Killer Jewels", "image", KJ_TILESET_IMAGE, "imagewidth",
                   KJ_TILE_COUNT * TILE_PIXELS, "imageheight", TILE_PIXELS, "tilewidth",
                   TILE_PIXELS, "tileheight", TILE_PIXELS, "tilecount", KJ_TILE_COUNT, "columns",
                   KJ_TILE_COUNT, "margin", 0, "spacing", 0, "tiles", tiles);
}

/* The gid at which our tileset starts. It is added if the map lacks it. */
static json_int_t our_tileset(json_t *map, GHashTable *tiles) {
  json_int_t unused = 1;
  size_t index;
  json_t *tileset;
  json_array_foreach (list_in(map, "tilesets"), index, tileset) {
    uint32_t first = kj_tiled_gid(json_object_get(tileset, "firstgid"));
    kj_tile tile = 0;
    while (tile < KJ_TILE_COUNT &&
           kj_tile_of_type(kj_tiled_type(NULL, kj_tiled_tile(tiles, first + tile))) == tile)
      tile++;
    if (tile == KJ_TILE_COUNT)
      return first;
    unused = MAX(unused, (json_int_t)first + kj_tiled_gid(json_object_get(tileset, "tilecount")));
    /* In a collection of images, the IDs of removed tiles stay unused. */
    const json_t *listed = json_object_get(tileset, "tiles");
    for (size_t i = 0; i < json_array_size(listed); i++)
      unused = MAX(unused, (json_int_t)first + 1 +
                               kj_tiled_gid(json_object_get(json_array_get(listed, i), "id")));
  }
  json_array_append_new(list_in(map, "tilesets"), tileset_json(unused));
  return unused;
}

/* Leaves only the decoration. */
static void erase_board(const json_t *layers, GHashTable *tiles) {
  size_t i, j;
  json_t *layer, *gid;
  json_array_foreach (layers, i, layer) {
    json_t *data = json_object_get(layer, "data"), *objects = json_object_get(layer, "objects");
    json_array_foreach (data, j, gid)
      if (*kj_tiled_type(NULL, kj_tiled_tile(tiles, kj_tiled_gid(gid))))
        json_array_set_new(data, j, json_integer(0));
    for (j = json_array_size(objects); j-- > 0;) {
      const json_t *object = json_array_get(objects, j);
      if (*kj_tiled_type(object,
                         kj_tiled_tile(tiles, kj_tiled_gid(json_object_get(object, "gid")))))
        json_array_remove(objects, j);
    }
    erase_board(json_object_get(layer, "layers"), tiles);
  }
}

/* `counter` is "nextlayerid" or "nextobjectid". */
static json_int_t new_id(json_t *map, const char *counter) {
  json_int_t id = MAX(kj_tiled_gid(json_object_get(map, counter)), 1);
  json_object_set_new(map, counter, json_integer(id + 1));
  return id;
}

static json_t *layer_named(json_t *map, const char *name, const char *type) {
  size_t index;
  json_t *layer;
  json_array_foreach (list_in(map, "layers"), index, layer)
    if (strcmp(kj_tiled_text(layer, "name"), name) == 0 &&
        strcmp(kj_tiled_text(layer, "type"), type) == 0 && kj_tiled_number(layer, "offsetx") == 0 &&
        kj_tiled_number(layer, "offsety") == 0)
      return layer;
  /* Without `opacity` and `visible`, Tiled hides a layer. */
  layer = json_pack("{sI ss ss sisi si sb}", "id", new_id(map, "nextlayerid"), "name", name, "type",
                    type, "x", 0, "y", 0, "opacity", 1, "visible", true);
  json_array_append_new(list_in(map, "layers"), layer);
  return layer;
}

/* These give a square's tile, or KJ_TILE_COUNT for none. */
static kj_tile blocked_tile(const kj_level *level, kj_square at) {
  return kj_rows_have(level->blocked, at) ? KJ_TILE_BLOCKED : KJ_TILE_COUNT;
}

static kj_tile barrier_tile(const kj_level *level, kj_square at) {
  bool right = kj_rows_have(level->barrier_right, at);
  if (kj_rows_have(level->barrier_below, at))
    return right ? KJ_TILE_BARRIER_BOTH : KJ_TILE_BARRIER_BELOW;
  return right ? KJ_TILE_BARRIER_RIGHT : KJ_TILE_COUNT;
}

typedef struct {
  json_t *map;
  const kj_level *level;
  json_int_t first_gid;
} painter;

static void paint_layer(painter self, const char *name,
                        kj_tile (*tile_at)(const kj_level *, kj_square)) {
  int width = self.level->width, height = self.level->height;
  json_t *layer = layer_named(self.map, name, "tilelayer");
  json_object_update_new(layer, json_pack("{sisi}", "width", width, "height", height));
  json_t *data = list_in(layer, "data");
  for (int i = 0; i < width * height; i++) {
    if (!json_array_get(data, (size_t)i))
      json_array_append_new(data, json_integer(0));
    kj_tile tile = tile_at(self.level, (kj_square){(uint8_t)(i % width), (uint8_t)(i / width)});
    if (tile != KJ_TILE_COUNT)
      json_array_set_new(data, (size_t)i, json_integer(self.first_gid + tile));
  }
}

static void add_object(painter self, kj_tile tile, kj_square at, int value) {
  json_int_t width = kj_tiled_gid(json_object_get(self.map, "tilewidth"));
  json_int_t height = kj_tiled_gid(json_object_get(self.map, "tileheight"));
  json_t *object = json_pack(
      "{sI ss ss sI sIsI sIsI si sb}", "id", new_id(self.map, "nextobjectid"), "name", "", "type",
      kj_tile_types[tile], "gid", self.first_gid + tile, "x", at.x * width, "y",
      (at.y + 1) * height, "width", width, "height", height, "rotation", 0, "visible", true);
  set_value(object, tile, value);
  json_array_append_new(list_in(layer_named(self.map, "things", "objectgroup"), "objects"), object);
}

void kj_tiled_set_board(json_t *map, const kj_level *level) {
  g_autoptr(GHashTable) tiles = kj_tiled_tiles(map);
  erase_board(json_object_get(map, "layers"), tiles);
  painter self = {map, level, our_tileset(map, tiles)};
  paint_layer(self, "blocked", blocked_tile);
  paint_layer(self, "barriers", barrier_tile);
  add_object(self, KJ_TILE_START, level->start, 0);
  add_object(self, KJ_TILE_TELEPORTER, level->teleporter, 0);
  for (int i = 0; i < level->item_count; i++)
    add_object(self, (kj_tile)level->items[i].kind, level->items[i].at, level->items[i].value);
}

/* The map, its layers and its tilesets get a line for each key. Each object, tile and property is
 * one line. */
static void append_nested(GString *out, json_t *value, int depth) {
  enum { DEEPEST_OPENED = 3, KEYS_OF_A_PROPERTY = 3 };
  bool is_list = json_is_object(json_array_get(value, 0));
  if (depth > DEEPEST_OPENED || !(is_list || json_object_size(value) > KEYS_OF_A_PROPERTY)) {
    kj_append_json(out, value, 0);
    return;
  }
  g_string_append_c(out, is_list ? '[' : '{');
  void *member = json_object_iter(value);
  for (size_t i = 0; i < json_array_size(value) + json_object_size(value); i++) {
    g_string_append_printf(out, "%s\n%*s", i ? "," : "", 2 * depth + 2, "");
    if (member) {
      g_autoptr(json_t) key = json_string(json_object_iter_key(member));
      kj_append_json(out, key, 0);
      g_string_append(out, ": ");
    }
    append_nested(out, member ? json_object_iter_value(member) : json_array_get(value, i),
                  depth + 1);
    member = json_object_iter_next(value, member);
  }
  g_string_append_printf(out, "\n%*s%c", 2 * depth, "", is_list ? ']' : '}');
}

void kj_append_map(GString *out, const json_t *map) {
  append_nested(out, (json_t *)map, 0);
  g_string_append_c(out, '\n');
}

void kj_append_tiled(GString *out, const kj_record *record) {
  const kj_level *level = &record->level;
  g_autoptr(json_t) map = json_pack(
      "{ss ss ss ss sb sisi sisi ss sisi}", "type", "map", "version", "1.8", "orientation",
      "orthogonal", "renderorder", "right-down", "infinite", false, "width", level->width, "height",
      level->height, "tilewidth", TILE_PIXELS, "tileheight", TILE_PIXELS, "backgroundcolor",
      "#f2ecdc", "nextlayerid", 1, "nextobjectid", 1);
  g_autoptr(json_t) format = kj_level_value(level, KJ_KEY_FORMAT);
  kj_tiled_set_field(map, KJ_KEY_FORMAT, format);
  for (kj_key key = KJ_KEY_NAME; key < KJ_KEY_COUNT; key++)
    if (!kj_is_board_key(key))
      kj_tiled_set_field(map, key, json_object_get(record->json, kj_key_names[key]));
  kj_tiled_set_board(map, level);
  kj_append_map(out, map);
}
