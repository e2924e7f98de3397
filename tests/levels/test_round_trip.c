#include "levels/formats/level_json.h"
#include "levels/formats/patch.h"
#include "levels/formats/writer.h"
#include "tests/levels/reading.h"
#include "tests/solver/odd_levels.h"

static json_t *odd_text(kj_random *random) {
  static const char *const pieces[] = {"a", " ",      "\"", "\\", "\n",    "\t",          "\x1b[2J",
                                       "é", "P T",    "{",  "]",  ":",     "//",          "#",
                                       "7", "\u2028", "😀",  "\r", "\"a\"", "\"levels\":["};
  g_autoptr(GString) text = g_string_new(NULL);
  for (int left = kj_random_below(random, 4); left > 0; left--)
    g_string_append(text, pieces[kj_random_below(random, G_N_ELEMENTS(pieces))]);
  return json_string(text->str);
}

static json_t *odd_value(kj_random *random, int depth) {
  int kind = kj_random_below(random, depth > 0 ? 6 : 4);
  if (kind < 4)
    return kind == 0   ? odd_text(random)
           : kind == 1 ? json_integer((json_int_t)kj_random_bits(random))
           : kind == 2 ? json_real(kj_random_between(random, -999, 999) / 70.0)
                       : json_null();
  json_t *container = kind == 4 ? json_array() : json_object();
  for (int left = kj_random_below(random, 7); left > 0; left--) {
    g_autoptr(json_t) key = odd_text(random);
    json_t *value = odd_value(random, depth - 1);
    if (kind == 4)
      json_array_append_new(container, value);
    else
      json_object_set_new(container, json_string_value(key), value);
  }
  return container;
}

static kj_record *odd_record(kj_random *random) {
  kj_level level = odd_level(random, 20);
  level.energy = kj_random_below(random, 2) ? kj_random_between(random, 1, KJ_MAX_ENERGY) : 0;
  kj_record *record = kj_record_new(&level);
  if (kj_random_below(random, 2))
    kj_record_set(record, "meta", odd_value(random, 2));
  if (kj_random_below(random, 2))
    kj_record_set(record, "origin", json_pack("{so}", "options", odd_value(random, 1)));
  if (kj_random_below(random, 2))
    kj_record_set(record, "name", odd_text(random));
  if (kj_random_below(random, 2))
    kj_record_set(record, "expect", json_pack("{sisb}", "journeys", 2, "winnable", true));
  if (kj_random_below(random, 2))
    kj_record_set(record, "solution", json_string(&"UDLR"[kj_random_below(random, 5)]));
  return record;
}

static void assert_round_trip(kj_random *random, kj_shape shape) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GString) expected = g_string_new(NULL);
  g_autoptr(json_t) title = odd_text(random);
  kj_writer writer = {.shape = shape};
  /* The title comes before any level, or at the end, or never. */
  int count = kj_random_between(random, 1, 3), title_at = kj_random_below(random, 6);
  for (int i = 0; i <= count; i++) {
    if (i == title_at)
      writer.title = json_string_value(title);
    if (i < count) {
      g_autoptr(kj_record) record = odd_record(random);
      kj_append_level(expected, record, KJ_SHAPE_LINES);
      kj_writer_add(&writer, text, record);
    }
  }
  kj_writer_end(&writer, text);
  if (writer.title &&
      (shape == KJ_SHAPE_JSON || shape == KJ_SHAPE_PACK || shape == KJ_SHAPE_DRAWING))
    g_string_append_printf(expected, "title: %s\n", writer.title);
  ck_assert_str_eq(read_levels(text->str), expected->str);
  ck_assert(!strchr(text->str, '\x1b'));
  if (shape == KJ_SHAPE_JSON || shape == KJ_SHAPE_PACK || shape == KJ_SHAPE_ARRAY) {
    g_autoptr(json_t) whole = json_loads(text->str, 0, NULL);
    ck_assert_msg(whole, "not one JSON value: %s", text->str);
  }
}

TEST(every_shape_gives_back_every_field) {
  kj_random random = kj_random_from("round trip", 0);
  for (int round = 0; round < 200; round++)
    for (kj_shape shape = KJ_SHAPE_JSON; shape <= KJ_SHAPE_PACK; shape++)
      assert_round_trip(&random, shape);
}

TEST(the_largest_level_fits_every_shape) {
  kj_level level = {.width = 64, .height = 64, .teleporter = {63, 0}, .item_count = KJ_MAX_ITEMS};
  for (int i = 0; i < KJ_MAX_SIDE; i++) {
    level.items[i] = (kj_item){{(uint8_t)i, 63}, KJ_MAX_VALUE, KJ_JEWEL};
    level.blocked[i] = i > 0 && i < 63 ? UINT64_MAX : 0;
    level.barrier_right[i] = UINT64_MAX >> 1;
    level.barrier_below[i] = i < 63 ? UINT64_MAX : 0;
  }
  g_autoptr(kj_record) record = kj_record_new(&level);
  for (kj_shape shape = KJ_SHAPE_JSON; shape <= KJ_SHAPE_TILED; shape++) {
    g_autoptr(GString) text = g_string_new(NULL);
    kj_append_level(text, record, shape);
    ck_assert(json_equal(first_record(text->str, NULL)->json, record->json));
  }
}

TEST(an_edit_written_in_place_reads_back_as_edited) {
  kj_random random = kj_random_from("edits", 0);
  for (int round = 0; round < 400; round++) {
    g_autoptr(kj_record) original = odd_record(&random);
    g_autoptr(kj_record) other = odd_record(&random);
    g_autoptr(GString) text = g_string_new(NULL);
    kj_append_level(text, original, (kj_shape)(round % (KJ_SHAPE_TILED + 1)));
    kj_slice slice;
    kj_record *record = first_record(text->str, &slice);
    if (kj_random_below(&random, 2))
      kj_record_set_level(record, &other->level);
    for (kj_key key = KJ_KEY_SOLUTION; key < KJ_KEY_COUNT; key++)
      if (kj_random_below(&random, 2))
        kj_record_set(record, kj_key_names[key],
                      json_incref(json_object_get(other->json, kj_key_names[key])));
    g_autoptr(GString) patched = g_string_new(NULL);
    g_autoptr(GString) expected = g_string_new(NULL);
    kj_append_patched(patched, &slice, original->json, record);
    kj_append_level(expected, record, KJ_SHAPE_LINES);
    ck_assert_str_eq(read_levels(patched->str), expected->str);
  }
}

TEST(editing_a_record_keeps_its_other_keys_and_their_order) {
  kj_record *record =
      first_record("{\"meta\":1,\"bamboo\":[],\"jewels\":[{\"cost\":2,\"at\":[1,0]}]"
                   "," TINY ",\"origin\":{}}",
                   NULL);
  kj_level level = record->level;
  level.energy = 5;
  level.barrier_right[0] = 1;
  kj_record_set_level(record, &level);
  g_autoptr(GString) text = g_string_new(NULL);
  kj_append_level(text, record, KJ_SHAPE_LINES);
  ck_assert_str_eq(text->str,
                   "{\"meta\":1,\"bamboo\":[],\"jewels\":[{\"cost\":2,\"at\":[1,0]}],\"width\":3,"
                   "\"height\":1,\"energy\":5,\"start\":[0,0],\"teleporter\":[2,0],"
                   "\"barriers\":[[[0,0],[1,0]]],\"origin\":{}}\n");
}
