#include "levels/formats/patch.h"
#include "levels/formats/tiled.h"
#include "tests/levels/reading.h"

static const char drawing[] = "P . .\n. -4 .\n. . T\n";
#define NO_TILES "[0, 0, 0, 0, 0, 0, 0, 0, 0]"
#define JEWEL "\"type\": \"jewel\", \"gid\": 1, \"x\": 32, \"y\": 64, \"width\": 32, \"height\": 32"

static const char *edited_map(const char *old, const char *new) {
  g_autoptr(GString) map = g_string_new(NULL);
  kj_append_tiled(map, first_record(drawing, NULL));
  return replaced(map->str, old, new);
}

TEST(a_designer_s_edits_are_read) {
  static const char *const cases[][3] = {
      {"\"x\": 32, \"y\": 64", "\"x\": 58.5, \"y\": 70.25", "P . .\n. . -4\n. . T"},
      {"\"value\": 4", "\"value\": 9", "P . .\n. -9 .\n. . T"},
      /* Tiled 1.9, and a tile object that takes its type and its value from its tile. */
      {"\"type\": \"jewel\"", "\"class\": \"jewel\"", drawing},
      {"\"type\": \"jewel\", \"gid\": 1", "\"type\": \"\", \"gid\": 2147483649", drawing},
      {"\"cost\", \"type\": \"int\", \"value\": 4", "\"note\", \"value\": 4",
       "P . .\n. -1 .\n. . T"},
      /* A rectangle and a point. */
      {JEWEL, "\"type\": \"Jewel\", \"x\": 32, \"y\": 0, \"width\": 32, \"height\": 32",
       "P -4 .\n. . .\n. . T"},
      {JEWEL, "\"type\": \"jewel\", \"x\": 5, \"y\": 95", "P . .\n. . .\n-4 . T"},
      {JEWEL, "\"type\": \"\", \"x\": 500, \"y\": 500", "P . .\n. . .\n. . T"},
      {NO_TILES, "[0, 6, 0, 0, 0, 0, 0, 0, 0]", "P # .\n. -4 .\n. . T"},
      /* Barrier tiles flipped across, turned a quarter, flipped both ways, and at the edge. */
      {NO_TILES, "[0, 0, 0, 0, 2147483655, 0, 0, 0, 0]", "P . .\n.| -4 .\n. . T"},
      {NO_TILES, "[0, 0, 0, 0, 2684354567, 0, 0, 0, 0]", "P . .\n. -4_ .\n. . T"},
      {NO_TILES, "[0, 0, 0, 0, 3221225481, 0, 0, 0, 0]", "P ._ .\n.| -4 .\n. . T"},
      {NO_TILES, "[0, 0, 9, 0, 0, 0, 0, 0, 0]", "P . ._\n. -4 .\n. . T"},
      {"\"layers\": [",
       "\"layers\": [{\"type\": \"group\", \"offsetx\": 32, \"layers\": [{\"type\": "
       "\"objectgroup\","
       " \"offsetx\": 32, \"objects\": [{\"gid\": 3, \"y\": 32, \"width\": 32, \"height\": "
       "32}]}]},",
       "P . x2\n. -4 .\n. . T"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    ck_assert_str_eq(read_levels(edited_map(cases[i][0], cases[i][1])), read_levels(cases[i][2]));
}

TEST(a_map_that_cannot_be_read_says_what_to_change) {
  static const char *const cases[][3] = {
      {NO_TILES, "\"AAAA\"", "layer \"blocked\": it is Base64; in Map Properties"},
      {NO_TILES, "[0]", "not the size of the map"},
      {NO_TILES, "[0, 4, 0, 0, 0, 0, 0, 0, 0]", "a start at [1, 0] and another at"},
      {NO_TILES, "[0, 0, 0, 0, 6, 0, 0, 0, 0]", "two things on square [1, 1]"},
      {"\"infinite\": false", "\"infinite\": true", "turn Infinite off"},
      {"orthogonal", "isometric", "set Orientation"},
      {"\"width\": 3,", "\"width\": 65,", "it is 65x3"},
      {"\"tilewidth\": 32", "\"tilewidth\": 0", "no size"},
      {"\"image\":", "\"source\":", "Embed Tileset"},
      {"\"margin\": 0", "\"objectalignment\": \"center\"", "Object Alignment"},
      {"\"rotation\": 0", "\"rotation\": 90", "object 1 is rotated"},
      {"\"rotation\": 0", "\"template\": \"a.tx\"", "Detach"},
      {"\"width\": 32, ", "\"width\": 64, ", "covers several squares"},
      {"\"x\": 32, \"y\": 64", "\"x\": 96, \"y\": 64", "the jewel with ID 3 is off the 3x3 board"},
      {"\"jewel\", \"gid\": 1", "\"jewl\", \"gid\": 1", "unknown type \"jewl\""},
      {"\"jewel\", \"gid\": 1", "\"jewel\", \"gid\": 2", "its tile shows bamboo"},
      {"\"teleporter\"", "\"\"", "no tile or object of the type \"teleporter\""},
      {"\"value\": 4", "\"value\": 1000", "an int property \"cost\" from 1 to 999"},
      {"\"cost\", \"type\": \"int\", \"value\": 4", "\"cots\", \"value\": 4", "property \"cots\""},
      {"\"name\": \"format\"", "\"name\": \"enrgy\"", "property \"enrgy\""},
      {"\"format\", \"type\": \"int\", \"value\": 1", "\"format\", \"value\": 2",
       "format 2 is newer"},
      {"\"format\", \"type\": \"int\", \"value\": 1", "\"meta\", \"value\": \"{\"",
       "must hold JSON"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    ASSERT_CONTAINS(read_levels(edited_map(cases[i][0], cases[i][1])), cases[i][2]);
}

/* Gives the map the level that `wanted` draws. */
static void assert_edit_keeps(const char *map, const char *wanted, const char *decoration) {
  kj_slice slice;
  kj_record *record = first_record(map, &slice);
  g_autoptr(json_t) before = json_deep_copy(record->json);
  kj_record_set_level(record, &first_record(wanted, NULL)->level);
  g_autoptr(GString) out = g_string_new(NULL);
  kj_append_patched(out, &slice, before, record);
  ck_assert_str_eq(read_levels(out->str), read_levels(wanted));
  ASSERT_CONTAINS(out->str, decoration);
}

TEST(editing_a_map_keeps_its_decoration) {
  const char *map = edited_map(NO_TILES, "[0, 6, 77, 0, 0, 0, 0, 0, 0]");
  assert_edit_keeps(map, "energy: 9\nP # .\n. -4 .\n. . T", "[0, 6, 77, ");
  assert_edit_keeps(map, "P . .\n+2 . #\n.| . T", "[0, 0, 77, 0, 0, 6, ");
  assert_edit_keeps("{\"orientation\":\"orthogonal\",\"width\":2,\"height\":1,\"tilewidth\":8,"
                    "\"tileheight\":16,\"tilesets\":[{\"firstgid\":1,\"tilecount\":20}],\"layers\":"
                    "[{\"objects\":[{\"type\":\"start\"},{\"type\":\"teleporter\",\"x\":9},"
                    "{\"name\":\"mine\"}]}]}",
                    "T P", "\"firstgid\": 21");
}

#define OBJECTS "{\"objects\":[{\"type\":\"start\"},{\"type\":\"teleporter\",\"x\":9},{\"gid\":6}]}"
#define MAP_WITH(tilesets)                                                                         \
  "{\"orientation\":\"orthogonal\",\"width\":2,\"height\":1,\"tilewidth\":8,\"tileheight\":8,"     \
  "\"tilesets\":[" tilesets "],\"layers\":[" OBJECTS "]}"

TEST(an_added_tileset_does_not_turn_decoration_into_things) {
  assert_edit_keeps(MAP_WITH("{\"firstgid\":1,\"tilecount\":1,\"tiles\":[{\"id\":5}]}"), "T P",
                    "\"firstgid\": 7");
  assert_edit_keeps(MAP_WITH(""), "T P", "\"firstgid\": 1");
}

TEST(a_map_saved_again_by_tiled_is_the_same_level) {
  if (!has_package("tiled", "command -v tiled"))
    return;
  shell_ok(
      "{ jewels convert --to jsonl \"$REPO/tests/samples/level.json\";"
      "  grep barriers \"$REPO/tests/levels/cases.jsonl\" | grep -m 4 multipliers; } > in.jsonl;"
      "jewels convert --to tiled in.jsonl -o maps/ && mkdir saved && cd maps &&"
      "for map in *.tmj; do"
      "  QT_QPA_PLATFORM=offscreen tiled --export-map json \"$map\" \"../saved/$map\" || exit;"
      "done");
  ASSERT_CONTAINS(shell_ok("cat saved/001*"), "tiledversion");
  ck_assert_str_eq(shell_ok("jewels convert --to drawing saved"),
                   shell_ok("jewels convert --to drawing in.jsonl"));
}
