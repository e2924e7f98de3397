#include <killerjewels/format.h>

#include "tests/levels/reading.h"

TEST(solve_answers_people_and_programs) {
  write_text("levels.txt",
             "name: \"a\\u001b[2J\"\nenergy: 3\nP . T\n\nP # T\n\nenergy: 1\nP . T\n");
  shell_result result = shell("jewels solve levels.txt");
  ck_assert_int_eq(result.status, 1);
  ck_assert_str_eq(result.out,
                   "a\\x1b[2J: least energy 2, with 1 to spare: RR\n"
                   "levels.txt:5: unsolvable: the teleporter at [2, 0] is walled off\n"
                   "levels.txt:7: least energy 2, so it cannot be won with its energy of 1: RR\n");
  ck_assert_str_eq(
      shell("jewels solve --json levels.txt").out,
      "{\"name\":\"a\\u001B[2J\",\"status\":\"solved\",\"least_energy\":2,\"moves\":\"RR\","
      "\"winnable\":true}\n"
      "{\"name\":null,\"status\":\"unsolvable\",\"walled_off\":[2,0]}\n"
      "{\"name\":null,\"status\":\"solved\",\"least_energy\":2,\"moves\":\"RR\",\"winnable\":false}"
      "\n");
  ck_assert_int_eq(shell("printf 'energy: 1\\nP . T' | jewels solve").status, 1);
  ck_assert_int_eq(shell("printf 'energy: 2\\nP . T' | jewels solve -").status, 0);
}

/* 64 items, with 8 multipliers, scattered over the largest board. */
static void write_hard_level(const char *path) {
  kj_level level = {.width = 64, .height = 64, .teleporter = {1, 0}, .item_count = KJ_MAX_ITEMS};
  for (int i = 0; i < KJ_MAX_ITEMS; i++)
    level.items[i] = (kj_item){{(uint8_t)((i * i * 7 + i * 29 + 9) % 64), (uint8_t)i},
                               (int16_t)(i * 37 % 23 + 1),
                               i % 8 == 7 ? KJ_MULTIPLIER
                               : i % 2    ? KJ_BAMBOO
                                          : KJ_JEWEL};
  g_autofree char *json = kj_level_to_json(&level, "hard", NULL, NULL);
  write_text(path, json);
}

TEST(giving_up_is_status_3_and_changes_nothing) {
  write_hard_level("hard.json");
  shell_result result = shell("jewels solve --json --timeout 0.001 hard.json");
  ck_assert_int_eq(result.status, 3);
  g_autoptr(json_t) answer = json_loads(result.out, 0, NULL);
  int lower, upper;
  const char *status, *moves;
  ck_assert_int_eq(json_unpack(answer, "{sssisiss}", "status", &status, "lower_bound", &lower,
                               "upper_bound", &upper, "moves", &moves),
                   0);
  ck_assert_str_eq(status, "gave-up");
  const kj_level *level = &first_record(read_text("hard.json"), NULL)->level;
  ck_assert(lower < upper && kj_walk_wins(level, kj_start(level, upper), moves));

  result = shell("jewels solve --update --timeout 0.001 hard.json");
  ck_assert_int_eq(result.status, 3);
  ck_assert_str_eq(result.out, read_text("hard.json"));
  ck_assert_int_eq(shell("echo 'P # T' | jewels check --timeout 0.001 - hard.json").status, 3);
  ck_assert_int_eq(shell("echo 'P' | jewels solve --timeout 0.001 - hard.json").status, 2);
}

static void assert_updates(const char *options, const char *before, const char *after) {
  write_text("file", before);
  shell_ok("jewels solve --update %s file -o file", options);
  ck_assert_str_eq(shell_ok("cat file && rm file"), after);
}

TEST(update_changes_only_energy_and_solution) {
  assert_updates("", "{" TINY "}\n\n{\"solution\":\"L\",\"energy\":9," TINY ",\"meta\":1.50}",
                 "{\"width\":3,\"height\":1,\"energy\":2,\"start\":[0,0],\"teleporter\":[2,0],"
                 "\"solution\":\"RR\"}\n\n{\"solution\":\"RR\",\"energy\":2," TINY
                 ",\"meta\":1.50}");
  assert_updates(
      "--slack 3",
      "\xEF\xBB\xBF{ \"levels\": [ {\r\n\t\"width\": 3, \"height\": 1,\r\n\t\"start\": [0,0],"
      "\r\n\t\"teleporter\": [ 2, 0 ]\r\n} ], \"title\": \"\\u00e9\" }\r\n",
      "\xEF\xBB\xBF{ \"levels\": [ {\r\n\t\"width\": 3, \"height\": 1,\r\n\t\"energy\": 5,"
      "\r\n\t\"start\": [0,0],\r\n\t\"teleporter\": [ 2, 0 ],\r\n\t\"solution\": \"RR\""
      "\r\n} ], \"title\": \"\\u00e9\" }\r\n");
  assert_updates(
      "", "// mine\r\nEnergy: 9\r\n\r\np  .\tt\r\n\r\nT P",
      "// mine\r\nenergy: 2\r\n\r\nsolution: RR\r\np  .\tt\r\n\r\nenergy: 1\nsolution: L\nT P");
}

TEST(update_keeps_a_solution_that_is_still_as_good_as_any) {
  assert_updates("", "solution: RD\nP .\n. T\nsolution: DR\nP .\n. T\n",
                 "solution: RD\nenergy: 2\nP .\n. T\nsolution: DR\nenergy: 2\nP .\n. T\n");
}

TEST(update_loses_no_level_that_it_cannot_renew) {
  write_text("file", "name: shut\nP # T\n\nP ? T\n\nP T\n");
  shell_result result = shell("jewels solve --update file");
  ck_assert_int_eq(result.status, 2);
  ck_assert_str_eq(result.out, "name: shut\nP # T\n\nP ? T\n\nenergy: 1\nsolution: R\nP T\n");
  ASSERT_CONTAINS(result.err, "file:1: \"shut\": left as it was: unsolvable");
}

TEST(update_joins_files_in_the_shape_of_the_first) {
  write_text("a.json", "[{" TINY "}]");
  write_text("b.txt", "P T");
  g_autoptr(json_t) joined = json_loads(shell_ok("jewels solve --update a.json b.txt"), 0, NULL);
  ck_assert_uint_eq(json_array_size(joined), 2);
  ASSERT_CONTAINS(shell_ok("jewels solve --update b.txt a.json"), "solution: RR\nP  .  T\n");
}

TEST(slack_is_checked) {
  ASSERT_CONTAINS(shell("echo P T | jewels solve --slack 0").err, "--slack needs --update");
  shell_result result = shell("echo P . T | jewels solve --update --slack 999999");
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, "the limit is 1000000");
}
