#include "levels/formats/level_json.h"
#include "levels/formats/shape.h"
#include "levels/level.h"

/* Makes the list if it is NULL, so that a list with no entry is never made. */
static json_t *with_entry(json_t *list, json_t *entry) {
  list = list ? list : json_array();
  json_array_append_new(list, entry);
  return list;
}

static json_t *pair(json_t *first, json_t *second) {
  return with_entry(with_entry(NULL, first), second);
}

static json_t *square_json(int x, int y) {
  return pair(json_integer(x), json_integer(y));
}

static json_t *items_json(const kj_level *level, kj_item_kind kind) {
  json_t *list = NULL;
  for (kj_item_set left = kj_items_of_kind(level, kind); left; left &= left - 1) {
    kj_item item = level->items[kj_first(left)];
    json_t *entry = json_object();
    json_object_set_new_nocheck(entry, "at", square_json(item.at.x, item.at.y));
    if (kind != KJ_MULTIPLIER)
      json_object_set_new_nocheck(entry, kj_value_key(kind), json_integer(item.value));
    list = with_entry(list, entry);
  }
  return list;
}

static json_t *blocked_json(const kj_level *level) {
  json_t *list = NULL;
  for (int y = 0; y < level->height; y++)
    for (uint64_t row = level->blocked[y]; row; row &= row - 1)
      list = with_entry(list, square_json(kj_first(row), y));
  return list;
}

static json_t *barriers_json(const kj_level *level) {
  json_t *list = NULL;
  for (int y = 0; y < level->height; y++)
    for (uint64_t row = level->barrier_right[y] | level->barrier_below[y]; row; row &= row - 1) {
      int x = kj_first(row);
      if (kj_has(level->barrier_right[y], x))
        list = with_entry(list, pair(square_json(x, y), square_json(x + 1, y)));
      if (kj_has(level->barrier_below[y], x))
        list = with_entry(list, pair(square_json(x, y), square_json(x, y + 1)));
    }
  return list;
}

json_t *kj_level_value(const kj_level *level, kj_key key) {
  switch (key) {
  case KJ_KEY_FORMAT:
    return json_integer(KJ_LEVEL_FORMAT);
  case KJ_KEY_WIDTH:
    return json_integer(level->width);
  case KJ_KEY_HEIGHT:
    return json_integer(level->height);
  case KJ_KEY_ENERGY:
    return level->energy ? json_integer(level->energy) : NULL;
  case KJ_KEY_START:
    return square_json(level->start.x, level->start.y);
  case KJ_KEY_TELEPORTER:
    return square_json(level->teleporter.x, level->teleporter.y);
  case KJ_KEY_JEWELS:
  case KJ_KEY_BAMBOO:
  case KJ_KEY_MULTIPLIERS:
    return items_json(level, key - KJ_KEY_JEWELS);
  case KJ_KEY_BLOCKED:
    return blocked_json(level);
  case KJ_KEY_BARRIERS:
    return barriers_json(level);
  default:
    return NULL;
  }
}

json_t *kj_level_with_fields(const kj_level *level, json_t *const *fields) {
  json_t *json = json_object();
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++) {
    json_t *value = fields[key] ? json_incref(fields[key]) : kj_level_value(level, key);
    if (value)
      json_object_set_new_nocheck(json, kj_key_names[key], value);
  }
  return json;
}
