#include <string.h>

#include "levels/level.h"
#include "levels/tiled.h"

enum { TILE_PIXELS = 32, FIRST_GID = 1 };

const char *const kj_tile_types[] = {"jewel",        "bamboo",  "multiplier",    "start",
                                     "teleporter",   "blocked", "barrier-right", "barrier-below",
                                     "barrier-both", NULL};

static json_t *property_json(const char *name, json_t *value) {
  return json_pack("{ssssso}", "name", name, "type", json_is_integer(value) ? "int" : "string",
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
  if (!json_is_array(json_object_get(map, "properties")))
    json_object_set_new(map, "properties", json_array());
  json_t *properties = json_object_get(map, "properties"), *property;
  size_t index;
  json_array_foreach (properties, index, property)
    if (g_ascii_strcasecmp(json_string_value(json_object_get(property, "name")),
                           kj_key_names[key]) == 0) {
      json_array_remove(properties, index);
      break;
    }
  if (value)
    json_array_insert_new(properties, index, field_property(key, value));
}

static void set_value(json_t *thing, kj_tile tile, int value) {
  if (tile == KJ_TILE_JEWEL || tile == KJ_TILE_BAMBOO)
    json_object_set_new(
        thing, "properties",
        json_pack("[o]", property_json(kj_value_key((kj_item_kind)tile), json_integer(value))));
}

static json_t *tileset_json(void) {
  json_t *tiles = json_array();
  for (kj_tile tile = 0; tile < KJ_TILE_COUNT; tile++) {
    json_t *entry = json_pack("{siss}", "id", tile, "type", kj_tile_types[tile]);
    set_value(entry, tile, 1);
    json_array_append_new(tiles, entry);
  }
  return json_pack("{si ss ss sisi sisi sisi sisi so}", "firstgid", FIRST_GID, "name",
                   "Killer Jewels", "image", KJ_TILESET_IMAGE, "imagewidth",
                   KJ_TILE_COUNT * TILE_PIXELS, "imageheight", TILE_PIXELS, "tilewidth",
                   TILE_PIXELS, "tileheight", TILE_PIXELS, "tilecount", KJ_TILE_COUNT, "columns",
                   KJ_TILE_COUNT, "margin", 0, "spacing", 0, "tiles", tiles);
}

/* Without `opacity` and `visible`, Tiled hides a layer. */
static json_t *add_layer(json_t *layers, const char *name, const char *type) {
  json_t *layer = json_pack("{si ss ss sisi si sb}", "id", (int)json_array_size(layers) + 1, "name",
                            name, "type", type, "x", 0, "y", 0, "opacity", 1, "visible", true);
  json_array_append_new(layers, layer);
  return layer;
}

/* These give a square's tile number, or 0 for none. */
static int blocked_gid(const kj_level *level, kj_square at) {
  return kj_rows_have(level->blocked, at) ? FIRST_GID + KJ_TILE_BLOCKED : 0;
}

static int barrier_gid(const kj_level *level, kj_square at) {
  bool right = kj_rows_have(level->barrier_right, at);
  if (kj_rows_have(level->barrier_below, at))
    return FIRST_GID + (right ? KJ_TILE_BARRIER_BOTH : KJ_TILE_BARRIER_BELOW);
  return right ? FIRST_GID + KJ_TILE_BARRIER_RIGHT : 0;
}

static void add_tile_layer(json_t *layers, const char *name, const kj_level *level,
                           int (*gid)(const kj_level *, kj_square)) {
  json_t *data = json_array();
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      json_array_append_new(data, json_integer(gid(level, (kj_square){(uint8_t)x, (uint8_t)y})));
  json_object_update_new(
      add_layer(layers, name, "tilelayer"),
      json_pack("{sisiso}", "width", level->width, "height", level->height, "data", data));
}

static void add_object(json_t *objects, kj_tile tile, kj_square at, int value) {
  json_t *object =
      json_pack("{si ss ss si sisi sisi si sb}", "id", (int)json_array_size(objects) + 1, "name",
                "", "type", kj_tile_types[tile], "gid", FIRST_GID + tile, "x", at.x * TILE_PIXELS,
                "y", (at.y + 1) * TILE_PIXELS, "width", TILE_PIXELS, "height", TILE_PIXELS,
                "rotation", 0, "visible", true);
  set_value(object, tile, value);
  json_array_append_new(objects, object);
}

static json_t *map_json(const kj_level *level) {
  json_t *layers = json_array(), *objects = json_array();
  add_tile_layer(layers, "blocked", level, blocked_gid);
  add_tile_layer(layers, "barriers", level, barrier_gid);
  add_object(objects, KJ_TILE_START, level->start, 0);
  add_object(objects, KJ_TILE_TELEPORTER, level->teleporter, 0);
  for (int i = 0; i < level->item_count; i++)
    add_object(objects, (kj_tile)level->items[i].kind, level->items[i].at, level->items[i].value);
  json_object_update_new(add_layer(layers, "things", "objectgroup"),
                         json_pack("{ssso}", "draworder", "topdown", "objects", objects));
  return json_pack("{ss ss ss ss sb sisi sisi ss sisi s[] so s[o]}", "type", "map", "version",
                   "1.8", "orientation", "orthogonal", "renderorder", "right-down", "infinite",
                   false, "width", level->width, "height", level->height, "tilewidth", TILE_PIXELS,
                   "tileheight", TILE_PIXELS, "backgroundcolor", "#f2ecdc", "nextlayerid",
                   (int)json_array_size(layers) + 1, "nextobjectid",
                   (int)json_array_size(objects) + 1, "properties", "layers", layers, "tilesets",
                   tileset_json());
}

/* Objects that hold lists of objects are opened up, and everything else stays on one line. */
static void append_nested(GString *out, json_t *value, int depth) {
  enum { DEEPEST_OPENED = 3 };
  bool is_list = json_is_object(json_array_get(value, 0));
  if (depth > DEEPEST_OPENED || !(is_list || (json_object_size(value) > 3 && depth % 2 == 0))) {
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
  g_autoptr(json_t) map = map_json(&record->level);
  g_autoptr(json_t) format = kj_level_value(&record->level, KJ_KEY_FORMAT);
  kj_tiled_set_field(map, KJ_KEY_FORMAT, format);
  for (kj_key key = KJ_KEY_NAME; key < KJ_KEY_COUNT; key++)
    if (!kj_is_board_key(key))
      kj_tiled_set_field(map, key, json_object_get(record->json, kj_key_names[key]));
  kj_append_map(out, map);
}
