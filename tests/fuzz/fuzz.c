#include "tests/fuzz/fuzz.h"

#include "support/json.h"
#include "support/random.h"
#include "support/text.h"

void require_printable(const char *text) {
  g_assert_true(g_utf8_validate(text, -1, NULL));
  for (; *text; text = g_utf8_next_char(text))
    g_assert_true(*text == '\n' || !kj_is_control(g_utf8_get_char(text)));
}

void require_placed_error(const kj_error *error, const char *name) {
  require_printable(error->message);
  g_assert_null(strchr(error->message, '\n'));
  g_assert_true(g_str_has_prefix(error->message, name));
}

/* A value's place: in an object if it has a key, and otherwise in an array. */
typedef struct {
  json_t *parent, *value;
  const char *key;
  size_t index;
} member;

static void list_members(json_t *parent, GArray *members) {
  member each = {.parent = parent};
  json_array_foreach (parent, each.index, each.value)
    list_members(each.value, g_array_append_val(members, each));
  json_object_foreach (parent, each.key, each.value)
    list_members(each.value, g_array_append_val(members, each));
}

static member any_member(const GArray *members, kj_random *random) {
  return g_array_index(members, member, kj_random_below(random, (int)members->len));
}

static json_t *odd_value(const json_t *old, kj_random *random) {
  static const char *const values[] = {
      "0",    "-1",      "0.5",   "5.0",           "64",         "65",         "999",
      "1000", "1000000", "1e300", "536870919",     "2147483656", "4294967297", "\"\"",
      "null", "true",    "[]",    "\"a\\u0000b\"", "[[0,0]]",    "{}",         "\"\\u001b\""};
  if (json_is_number(old) && kj_random_below(random, 2)) {
    int step = kj_random_between(random, -2, 2);
    double moved = json_number_value(old) + (kj_random_below(random, 2) ? step : 16 * step);
    return json_integer((json_int_t)CLAMP(moved, -1e18, 1e18));
  }
  return json_loads(values[kj_random_below(random, G_N_ELEMENTS(values))],
                    JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
}

static void change_member(member target, member other, kj_random *random) {
  enum { DROP, ADD_COPY, BECOME_COPY, CHOICES = 6 };
  int change = kj_random_below(random, CHOICES);
  json_t *value = change == DROP          ? NULL
                  : change <= BECOME_COPY ? json_deep_copy(other.value)
                                          : odd_value(target.value, random);
  g_autofree char *key = g_strdup(change == ADD_COPY && other.key ? other.key : target.key);
  if (target.key && value)
    json_object_set_new(target.parent, key, value);
  else if (target.key)
    json_object_del(target.parent, key);
  else if (change == ADD_COPY)
    json_array_insert_new(target.parent, target.index, value);
  else if (value)
    json_array_set_new(target.parent, target.index, value);
  else
    json_array_remove(target.parent, target.index);
}

size_t mutate_json(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  kj_random random = {seed};
  g_autoptr(json_t) json = kj_random_below(&random, 3)
                               ? json_loadb((const char *)data, size, JSON_ALLOW_NUL, NULL)
                               : NULL;
  g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(member));
  list_members(json, members);
  if (members->len == 0)
    return LLVMFuzzerMutate(data, size, capacity);
  member target = any_member(members, &random);
  member other = any_member(members, &random);
  change_member(target, other, &random);
  size_t length = json_dumpb(json, (char *)data, capacity, JSON_COMPACT);
  return MIN(length, capacity);
}
