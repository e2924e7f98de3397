/* The level format: which keys there are, and a plain level from and to its JSON. */
#ifndef KJ_LEVELS_FORMATS_LEVEL_JSON_H
#define KJ_LEVELS_FORMATS_LEVEL_JSON_H

#include <killerjewels/level.h>

#include "support/json.h"

/* In the order in which they are written. */
typedef enum {
  KJ_KEY_FORMAT,
  KJ_KEY_NAME,
  KJ_KEY_WIDTH,
  KJ_KEY_HEIGHT,
  KJ_KEY_ENERGY,
  KJ_KEY_START,
  KJ_KEY_TELEPORTER,
  /* These three are in the order of kj_item_kind. */
  KJ_KEY_JEWELS,
  KJ_KEY_BAMBOO,
  KJ_KEY_MULTIPLIERS,
  KJ_KEY_BLOCKED,
  KJ_KEY_BARRIERS,
  KJ_KEY_SOLUTION,
  KJ_KEY_EXPECT,
  KJ_KEY_ORIGIN,
  KJ_KEY_META,
  KJ_KEY_COUNT,
} kj_key;

/* NULL-ended. */
extern const char *const kj_key_names[KJ_KEY_COUNT + 1];

/* KJ_KEY_COUNT for a name that is no key. */
kj_key kj_key_named(const char *name);

/* Whether the key is part of the board, which a drawing or a map shows. The rest are fields. */
static inline bool kj_is_board_key(kj_key key) {
  return key >= KJ_KEY_WIDTH && key <= KJ_KEY_BARRIERS && key != KJ_KEY_ENERGY;
}

/* "cost", "gain", or NULL for a multiplier. */
const char *kj_value_key(kj_item_kind kind);

/* Checks every key, and turns 5.0 into 5 where a whole number is wanted. `error` is not NULL. */
bool kj_level_from_json(json_t *json, kj_level *level, kj_error *error);

/* Refuses a newer format. That may have keys and rules of its own, so it is looked at first. */
bool kj_check_format(const json_t *value, kj_error *error);

/* Checks a pack's keys other than `levels`. */
bool kj_check_pack_keys(json_t *pack, kj_error *error);

/* The value that a valid level gives `key`, or NULL if it has none. */
json_t *kj_level_value(const kj_level *level, kj_key key);

/* A level's JSON. `fields` has a value or NULL for each key; those it has are shared, and overrule
 * the level's. */
json_t *kj_level_with_fields(const kj_level *level, json_t *const *fields);

#endif
