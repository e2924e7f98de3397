#include "tests/levels/reading.h"

TEST(convert_writes_the_samples_from_each_other) {
  shell_ok(
      "cp \"$REPO\"/tests/samples/{drawings.txt,pack.json,levels.jsonl} .;"
      "jewels convert --to json drawings.txt | cmp - pack.json &&"
      "jewels convert pack.json -o out.jsonl && cmp out.jsonl levels.jsonl &&"
      "jewels convert pack.json -o out.txt && jewels convert out.txt --to json | cmp - pack.json");
}

TEST(json_is_a_lone_level_or_keeps_its_list) {
  static const char *const cases[][2] = {
      {"{" TINY "}", "{\n  \"width\""},
      {"[{" TINY "}]", "[\n  {\n    \"width\""},
      {"{\"levels\":[{" TINY "}]}", "{\n  \"format\": 1,\n  \"levels\": [\n    {\n      \"width\""},
      {"P T\n\nP T", "{\n  \"format\": 1,\n  \"levels\": ["},
      {"title: A\nP T", "{\n  \"format\": 1,\n  \"title\": \"A\","}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const char *json = shell_ok("jewels convert --to json <<< '%s'", cases[i][0]);
    ck_assert_msg(g_str_has_prefix(json, cases[i][1]), "%s gives %s", cases[i][0], json);
  }
}

TEST(convert_needs_to_know_the_form) {
  shell_result result = shell("echo P T | jewels convert -o level.dat");
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, "needs --to");
}

TEST(a_map_gets_its_image_but_a_repainted_one_stays) {
  shell_ok("mkdir maps; echo P T | jewels convert -o maps/a.tmj");
  ASSERT_CONTAINS(read_text("maps/killer-jewels.xpm"), "XPM");
  shell_ok("printf mine > maps/killer-jewels.xpm");
  shell_ok("echo P T | jewels convert -o maps/a.tmj");
  ck_assert_str_eq(read_text("maps/killer-jewels.xpm"), "mine");
}

TEST(several_maps_go_in_a_folder_and_replace_none) {
  write_text("two.txt", "name: ../Été, 2!\nP T\n\nT P\n");
  shell_result result = shell("jewels convert two.txt -o two.tmj");
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, "name a folder");
  ck_assert_int_eq(shell("jewels convert --to tiled two.txt missing -o maps/").status, 2);
  ck_assert_str_eq(shell_ok("ls -A"), "two.txt\n");

  ck_assert_str_eq(
      shell_ok("jewels convert --to tiled two.txt -o maps/ && cd maps && printf '%%s ' *"),
      "001-été-2.tmj 002.tmj killer-jewels.xpm ");
  ck_assert_str_eq(shell_ok("jewels convert --to jsonl maps"), read_levels(read_text("two.txt")));
  shell_ok("rm maps/002.tmj; jewels convert two.txt -o maps/ && test -s maps/002.tmj");
  shell_ok("printf edited > maps/002.tmj");
  ASSERT_CONTAINS(shell("jewels convert --to tiled two.txt -o maps").err, "is already there");
  ck_assert_str_eq(read_text("maps/002.tmj"), "edited");
}
