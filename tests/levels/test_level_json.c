#include "tests/levels/reading.h"

TEST(each_bad_level_names_its_cause) {
  static const char *const cases[][2] = {
      {"\"jewel\":[]", "unknown key \"jewel\"; did you mean \"jewels\"?"},
      {"\"colour\":1", "unknown key \"colour\"; the keys are format, name"},
      {"\"levels\":3", "\"levels\" belongs to a pack"},
      {"\"width\":4", "duplicate object key"},
      {"\"format\":2,\"portals\":[]", "format 2 is newer"},
      {"\"format\":\"1\"", "format must be 1, not \"1\""},
      {"\"name\":7", "name must be text in quotes, not 7"},
      {"\"name\":\"a\\u0000b\"", "name holds a NUL"},
      {"\"energy\":0", "energy must be a whole number from 1 to 1000000, not 0"},
      {"\"energy\":1000001", "not 1000001"},
      {"\"energy\":4294967301", "not 4294967301"},
      {"\"energy\":2.5", "not 2.5"},
      {"\"energy\":\"5\"", "not \"5\""},
      {"\"jewels\":{}", "jewels must be a list"},
      {"\"jewels\":[[1,0]]", "jewels, entry 1: it must be an object"},
      {"\"jewels\":[{\"at\":[1,0]}]", "\"cost\" is missing"},
      {"\"jewels\":[{\"cost\":1}]", "\"at\" is missing"},
      {"\"jewels\":[{\"at\":[1,0],\"gain\":1}]", "unknown key \"gain\"; the keys are at, cost"},
      {"\"bamboo\":[{\"at\":[1,0],\"gain\":1000}]", "gain must be a whole number from 1 to 999"},
      {"\"bamboo\":[{\"at\":[0,0],\"gain\":1}]", "two things on square [0, 0]: start and bamboo"},
      {"\"multipliers\":[{\"at\":[3,0]}]", "[3, 0] is off the 3x1 board"},
      {"\"multipliers\":[{\"at\":[257,0]}]", "[257, 0] is off"},
      {"\"blocked\":[[1,-1]]", "[1, -1] is off"},
      {"\"blocked\":[[1,0,0]]", "must be a square [x, y]"},
      {"\"blocked\":[[2,0]]", "teleporter and blocked"},
      {"\"blocked\":[[1,0],[1,0]]", "entry 2: two things on square [1, 0]"},
      {"\"barriers\":[[0,0],[1,0]]", "a barrier must be two squares"},
      {"\"barriers\":[[[0,0],[2,0]]]", "[0, 0] and [2, 0] are not"},
      {"\"barriers\":[[[2,0],[3,0]]]", "[3, 0] is off"},
      {"\"solution\":\"Ré\"", "move 2 is \"é\""},
      {"\"expect\":[]", "expect must be an object"},
      {"\"expect\":{\"journey\":1}", "did you mean \"journeys\"?"},
      {"\"expect\":{\"journeys\":1001}", "from 0 to 1000"},
      {"\"expect\":{\"status\":\"won\"}", "\"solved\" or \"unsolvable\""},
      {"\"expect\":{\"winnable\":1}", "true or false"},
      {"\"origin\":1", "origin must be an object"},
      {"\"meta\":18446744073709551616", "put a number this large in quotes"},
      {"\"meta\":“a”", "JSON needs straight quotes"},
      {"\"name\":\"caf\xE9\"", "byte 0xE9 is not UTF-8"},
      {"\"\\u001b[2J\":1", "unknown key \"\\x1b[2J\""},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const char *report = read_levels(replaced("\n{" TINY ",@}", "@", cases[i][0]));
    ASSERT_CONTAINS(report, cases[i][1]);
    ck_assert_msg(g_str_has_prefix(report, "f:2:"), "%s", report);
  }
}

TEST(the_size_and_both_ends_are_required) {
  ASSERT_CONTAINS(read_levels("{\"width\":3,\"height\":1,\"start\":[0,0]}"),
                  "\"teleporter\" is missing");
  ASSERT_CONTAINS(read_levels(replaced("{" TINY "}", "3", "65")), "from 1 to 64, not 65");
}

static const char *with_items(const char *list, const char *value, int count) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text,
                  "{\"name\":\"ok\",\"width\":64,\"height\":64,\"start\":[0,63],"
                  "\"teleporter\":[63,63],\"%s\":[",
                  list);
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "%s{\"at\":[%d,%d]%s}", i ? "," : "", i % 64, i / 64, value);
  return read_names(g_string_append(text, "]}")->str);
}

TEST(items_are_limited) {
  ck_assert_str_eq(with_items("jewels", ",\"cost\":999", 64), "ok\n");
  ASSERT_CONTAINS(with_items("jewels", ",\"cost\":999", 65), "65 items; the limit is 64");
  ck_assert_str_eq(with_items("multipliers", "", 8), "ok\n");
  ASSERT_CONTAINS(with_items("multipliers", "", 9), "9 multipliers; the limit is 8");
}

TEST(a_whole_real_is_a_whole_number_except_in_meta) {
  ck_assert_str_eq(
      read_levels("{\"format\":1.0,\"width\":3.0,\"height\":1e0,\"start\":[0.0,0],\"teleporter\":"
                  "[2,0],\"jewels\":[{\"at\":[1.0,0],\"cost\":5.0}],\"expect\":{\"journeys\":1.0},"
                  "\"meta\":5.0}"),
      "{\"format\":1," TINY ",\"jewels\":[{\"at\":[1,0],\"cost\":5}],\"expect\":{\"journeys\":1},"
      "\"meta\":5.0}\n");
}

TEST(the_order_of_a_list_does_not_change_the_level) {
  const char *text = "{\"width\":2,\"height\":2,\"start\":[0,0],\"teleporter\":[1,1],\"jewels\":["
                     "{\"at\":[0,1],\"cost\":1},{\"at\":[1,0],\"cost\":2}]}\n";
  ck_assert_int_eq(first_record(text, NULL)->level.items[0].value, 2);
  ck_assert_str_eq(read_levels(text), text);
}
