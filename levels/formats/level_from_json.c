#include <limits.h>
#include <string.h>

#include "levels/formats/level_json.h"
#include "levels/formats/shape.h"
#include "levels/level.h"
#include "support/error.h"
#include "support/text.h"

const char *const kj_key_names[] = {"format",  "name",       "width",    "height", "energy",
                                    "start",   "teleporter", "jewels",   "bamboo", "multipliers",
                                    "blocked", "barriers",   "solution", "expect", "origin",
                                    "meta",    NULL};

kj_key kj_key_named(const char *name) {
  kj_key key = 0;
  while (key < KJ_KEY_COUNT &&
         (name[0] != kj_key_names[key][0] || strcmp(name, kj_key_names[key]) != 0))
    key++;
  return key;
}

const char *kj_value_key(kj_item_kind kind) {
  static const char *const keys[] = {[KJ_JEWEL] = "cost", [KJ_BAMBOO] = "gain", NULL};
  return keys[kind];
}

/* Fails with "WHAT must be WANTED, not VALUE". */
static bool fail_wanting(const char *what, const char *wanted, const json_t *value,
                         kj_error *error) {
  enum { SHOWN = 40 };
  g_autoptr(GString) text = g_string_new(NULL);
  kj_append_json(text, value, 0);
  if (g_utf8_strlen(text->str, -1) > SHOWN)
    g_string_append(
        g_string_truncate(text, (gsize)(g_utf8_offset_to_pointer(text->str, SHOWN) - text->str)),
        "...");
  return kj_fail(error, "%s must be %s, not %s", what, wanted, text->str);
}

static bool fail_unknown(const char *key, const char *const *known, kj_error *error) {
  const char *meant = kj_closest_name(key, known);
  if (meant)
    return kj_fail(error, "unknown key \"%.80s\"; did you mean \"%s\"?", key, meant);
  g_autofree char *list = g_strjoinv(", ", (char **)known);
  return kj_fail(error, "unknown key \"%.80s\"; the keys are %s", key, list);
}

static bool is_whole(const json_t *value, int min, int max, int *out) {
  double number = json_number_value(value);
  if (!json_is_number(value) || number < min || number > max)
    return false;
  *out = (int)number;
  return *out == number;
}

static bool read_whole(json_t *object, const char *key, const json_t *value, int min, int max,
                       int *out, kj_error *error) {
  if (!is_whole(value, min, max, out)) {
    g_autofree char *wanted = g_strdup_printf("a whole number from %d to %d", min, max);
    return fail_wanting(key, wanted, value, error);
  }
  if (json_is_real(value))
    json_object_set_new(object, key, json_integer(*out));
  return true;
}

static bool check_text(const char *key, const json_t *value, kj_error *error) {
  if (!json_is_string(value))
    return fail_wanting(key, "text in quotes", value, error);
  return strlen(json_string_value(value)) == json_string_length(value) ||
         kj_fail(error, "%s holds a NUL character", key);
}

bool kj_check_format(const json_t *value, kj_error *error) {
  int format;
  if (!is_whole(value, 1, INT_MAX, &format))
    return fail_wanting("format", "1", value, error);
  return format <= KJ_LEVEL_FORMAT ||
         kj_fail(error, "format %d is newer than this version can read (format %d)", format,
                 KJ_LEVEL_FORMAT);
}

static bool read_square(json_t *value, const char *what, const kj_level *level, kj_square *square,
                        kj_error *error) {
  int at[2];
  for (size_t i = 0; i < 2; i++) {
    json_t *number = json_array_get(value, i);
    if (json_array_size(value) != 2 || !is_whole(number, INT_MIN, INT_MAX, &at[i]))
      return fail_wanting(what, "a square [x, y] on the board", value, error);
    if (json_is_real(number))
      json_array_set_new(value, i, json_integer(at[i]));
  }
  if (at[0] < 0 || at[0] >= level->width || at[1] < 0 || at[1] >= level->height)
    return kj_fail(error, "%s: [%d, %d] is off the %dx%d board, which runs from [0, 0] to [%d, %d]",
                   what, at[0], at[1], level->width, level->height, level->width - 1,
                   level->height - 1);
  *square = (kj_square){(uint8_t)at[0], (uint8_t)at[1]};
  return true;
}

static bool read_item(json_t *entry, kj_item_kind kind, kj_level *level, kj_error *error) {
  if (!json_is_object(entry))
    return fail_wanting("it", "an object such as {\"at\": [2, 0]}", entry, error);
  const char *keys[] = {"at", kj_value_key(kind), NULL}, *key;
  json_t *at = NULL, *amount = NULL;
  for (void *each = json_object_iter(entry); each; each = json_object_iter_next(entry, each)) {
    key = json_object_iter_key(each);
    if (strcmp(key, keys[0]) == 0)
      at = json_object_iter_value(each);
    else if (keys[1] && strcmp(key, keys[1]) == 0)
      amount = json_object_iter_value(each);
    else
      return fail_unknown(key, keys, error);
  }
  if (!at || (keys[1] && !amount))
    return kj_fail(error, "\"%s\" is missing", keys[at ? 1 : 0]);
  kj_square square = {0};
  int value = 0;
  if (!read_square(at, "at", level, &square, error) ||
      (amount && !read_whole(entry, keys[1], amount, 1, KJ_MAX_VALUE, &value, error)))
    return false;
  level->items[level->item_count++] = (kj_item){square, (int16_t)value, kind};
  return true;
}

static bool read_blocked(json_t *entry, kj_level *level, kj_error *error) {
  kj_square at = {0};
  if (!read_square(entry, "the square", level, &at, error))
    return false;
  if (kj_rows_have(level->blocked, at))
    return kj_fail(error, "two things on square [%d, %d]: it is blocked twice", at.x, at.y);
  kj_rows_add(level->blocked, at);
  return true;
}

static bool read_barrier(json_t *entry, kj_level *level, kj_error *error) {
  if (json_array_size(entry) != 2 || !json_is_array(json_array_get(entry, 0)))
    return fail_wanting("a barrier", "two squares [[x, y], [x, y]]", entry, error);
  kj_square a = {0}, b = {0};
  if (!read_square(json_array_get(entry, 0), "one side", level, &a, error) ||
      !read_square(json_array_get(entry, 1), "one side", level, &b, error))
    return false;
  return kj_add_barrier(level, a, b) ||
         kj_fail(error, "a barrier stands between neighbours, and [%d, %d] and [%d, %d] are not",
                 a.x, a.y, b.x, b.y);
}

static bool read_list(const json_t *list, kj_key key, kj_level *level, kj_error *error) {
  if (!json_is_array(list))
    return fail_wanting(kj_key_names[key], "a list in [ ]", list, error);
  for (size_t i = 0, count = json_array_size(list); i < count; i++) {
    json_t *entry = json_array_get(list, i);
    if (!(key == KJ_KEY_BLOCKED    ? read_blocked(entry, level, error)
          : key == KJ_KEY_BARRIERS ? read_barrier(entry, level, error)
                                   : read_item(entry, key - KJ_KEY_JEWELS, level, error)))
      return kj_fail(error, "%s, entry %zu: %s", kj_key_names[key], i + 1, error->message);
  }
  return true;
}

static bool check_solution(const json_t *value, kj_error *error) {
  if (!check_text("solution", value, error))
    return false;
  const char *moves = json_string_value(value);
  size_t good = strspn(moves, KJ_MOVES);
  return !moves[good] ||
         kj_fail(error, "solution may hold only the capitals U, D, L and R; move %zu is \"%.*s\"",
                 good + 1, (int)(g_utf8_next_char(moves + good) - (moves + good)), moves + good);
}

static bool check_expected(json_t *expect, const char *key, const json_t *value, kj_error *error) {
  int number;
  if (strcmp(key, "status") == 0)
    return g_strcmp0(json_string_value(value), "solved") == 0 ||
           g_strcmp0(json_string_value(value), "unsolvable") == 0 ||
           fail_wanting(key, "\"solved\" or \"unsolvable\"", value, error);
  if (strcmp(key, "least_energy") == 0)
    return read_whole(expect, key, value, 1, KJ_MAX_ENERGY, &number, error);
  if (strcmp(key, "journeys") == 0)
    return read_whole(expect, key, value, 0, KJ_MOST_JOURNEYS, &number, error);
  if (strcmp(key, "winnable") == 0 || strcmp(key, "nearest_first_wins") == 0)
    return json_is_boolean(value) || fail_wanting(key, "true or false", value, error);
  static const char *const keys[] = {"status",   "least_energy",       "winnable",
                                     "journeys", "nearest_first_wins", NULL};
  return fail_unknown(key, keys, error);
}

static bool check_expect(json_t *expect, kj_error *error) {
  if (!json_is_object(expect))
    return fail_wanting("expect", "an object in { }", expect, error);
  const char *key;
  json_t *value;
  json_object_foreach (expect, key, value)
    if (!check_expected(expect, key, value, error))
      return kj_fail(error, "expect: %s", error->message);
  return true;
}

static bool read_key(json_t *json, kj_key key, json_t *value, kj_level *level, kj_error *error) {
  const char *name = kj_key_names[key];
  int format;
  switch (key) {
  case KJ_KEY_FORMAT:
    return read_whole(json, name, value, 1, KJ_LEVEL_FORMAT, &format, error);
  case KJ_KEY_NAME:
    return check_text(name, value, error);
  case KJ_KEY_WIDTH:
    return read_whole(json, name, value, 1, KJ_MAX_SIDE, &level->width, error);
  case KJ_KEY_HEIGHT:
    return read_whole(json, name, value, 1, KJ_MAX_SIDE, &level->height, error);
  case KJ_KEY_ENERGY:
    return read_whole(json, name, value, 1, KJ_MAX_ENERGY, &level->energy, error);
  case KJ_KEY_START:
    return read_square(value, name, level, &level->start, error);
  case KJ_KEY_TELEPORTER:
    return read_square(value, name, level, &level->teleporter, error);
  case KJ_KEY_SOLUTION:
    return check_solution(value, error);
  case KJ_KEY_EXPECT:
    return check_expect(value, error);
  case KJ_KEY_ORIGIN:
    return json_is_object(value) || fail_wanting(name, "an object in { }", value, error);
  case KJ_KEY_META:
    return true;
  default:
    return read_list(value, key, level, error);
  }
}

/* Sorts the values by key. */
static bool gather_keys(json_t *json, json_t **values, kj_error *error) {
  const char *unknown = NULL;
  for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each)) {
    kj_key key = kj_key_named(json_object_iter_key(each));
    if (key < KJ_KEY_COUNT)
      values[key] = json_object_iter_value(each);
    else if (!unknown)
      unknown = json_object_iter_key(each);
  }
  if (values[KJ_KEY_FORMAT] && !kj_check_format(values[KJ_KEY_FORMAT], error))
    return false;
  if (unknown && strcmp(unknown, "levels") == 0)
    return kj_fail(error, "\"levels\" belongs to a pack, where it is a list of levels in [ ]");
  if (unknown)
    return fail_unknown(unknown, kj_key_names, error);
  static const kj_key required[] = {KJ_KEY_WIDTH, KJ_KEY_HEIGHT, KJ_KEY_START, KJ_KEY_TELEPORTER};
  for (size_t i = 0; i < G_N_ELEMENTS(required); i++)
    if (!values[required[i]])
      return kj_fail(error, "\"%s\" is missing", kj_key_names[required[i]]);
  return true;
}

bool kj_level_from_json(json_t *json, kj_level *level, kj_error *error) {
  if (!json_is_object(json))
    return fail_wanting("a level", "an object in { }", json, error);
  json_t *values[KJ_KEY_COUNT] = {0};
  if (!gather_keys(json, values, error))
    return false;
  size_t items = 0;
  for (kj_key key = KJ_KEY_JEWELS; key <= KJ_KEY_MULTIPLIERS; key++)
    items += json_array_size(values[key]);
  if (items > KJ_MAX_ITEMS)
    return kj_fail(error, "%zu items; the limit is %d", items, KJ_MAX_ITEMS);
  *level = (kj_level){0};
  for (kj_key key = 0; key < KJ_KEY_COUNT; key++)
    if (values[key] && !read_key(json, key, values[key], level, error))
      return false;
  kj_sort_items(level);
  return kj_level_validate(level, error);
}

bool kj_check_pack_keys(json_t *pack, kj_error *error) {
  static const char *const keys[] = {"format", "title", "levels", NULL};
  const char *key;
  json_t *value = json_object_get(pack, "format");
  if (value && !kj_check_format(value, error))
    return false;
  json_object_foreach (pack, key, value)
    if (!g_strv_contains(keys, key))
      return fail_unknown(key, keys, error);
  value = json_object_get(pack, "title");
  return !value || check_text("title", value, error);
}
