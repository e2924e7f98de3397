#include "game/jewels/keepers.h"
#include "tests/game/levels.h"
#include "tests/test.h"

#define CANDIDATE                                                                                  \
  "{\"name\":\"Caf\xC3\xA9\",\"width\":2,\"height\":1,\"start\":[0,0],\"teleporter\":[1,0],"       \
  "\"solution\":\"R\",\"meta\":{\"z\":0.1,\"a\":[null]}}"

TEST(keeping_adds_the_whole_record_to_a_file_of_any_shape) {
  static const char *const beginnings[] = {
      "jewels convert old.txt --to jsonl | tr -d '\\n'", "jewels convert old.txt --to json",
      "echo \"[$(jewels convert old.txt --to jsonl)]\"",
      "echo \"{\\\"levels\\\": [$(jewels convert old.txt --to jsonl)]}\"", "cat old.txt"};
  write_text("old.txt", ORCHARD);
  write_text("new.json", CANDIDATE);
  const char *both =
      shell_ok("jewels convert old.txt new.json --to jsonl | jewels convert --to drawing");
  const kj_record *candidate = first_record(CANDIDATE, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(beginnings); i++) {
    shell_ok("%s > kept", beginnings[i]);
    ck_assert(keepers_check("kept", NULL));
    ck_assert_int_eq(keepers_add("kept", candidate, NULL), 2);
    ck_assert_str_eq(shell_ok("jewels convert kept --to drawing"), both);
    ck_assert_int_eq(keepers_add("kept", candidate, NULL), 2);
  }
  ck_assert(g_str_has_prefix(read_text("kept"), ORCHARD));
}

TEST(keeping_leaves_a_pack_its_title) {
  const kj_record *candidate = first_record(CANDIDATE, NULL);
  write_text("pack.json", "{\"format\": 1, \"levels\": [], \"title\": \"Best\"}");
  ck_assert_int_eq(keepers_add("pack.json", candidate, NULL), 1);
  ASSERT_CONTAINS(read_text("pack.json"), "\"title\": \"Best\"");
  ck_assert_int_eq(keepers_add("fresh.jsonl", candidate, NULL), 1);
  ck_assert_str_eq(read_text("fresh.jsonl"), CANDIDATE "\n");
}

TEST(a_file_with_no_level_yet_keeps_what_it_has) {
  const kj_record *candidate = first_record(CANDIDATE, NULL);
  static const char *const cases[][3] = {
      {"notes.txt", "// For the second chapter.\n", "// For the second chapter.\nname: "},
      {"pack.jsonl", "{\"title\": \"Best\", \"levels\": []}\n", "\"title\": \"Best\""},
      {"blank.jsonl", "\n", CANDIDATE}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_text(cases[i][0], cases[i][1]);
    ck_assert_int_eq(keepers_add(cases[i][0], candidate, NULL), 1);
    ASSERT_CONTAINS(read_text(cases[i][0]), cases[i][2]);
    ck_assert_str_eq(shell_ok("jewels check %s", cases[i][0]), "1 level passed\n");
  }
}

TEST(a_file_that_cannot_take_a_level_is_left_alone) {
  const kj_record *candidate = first_record(CANDIDATE, NULL);
  write_text("broken.jsonl", CANDIDATE "\n{\"width\":\n");
  write_text("old.txt", ORCHARD);
  shell_ok("jewels convert old.txt --to tiled > map.json");
  kj_error error;
  ck_assert_int_eq(keepers_add("broken.jsonl", candidate, &error), 0);
  ASSERT_CONTAINS(error.message, "broken.jsonl:2");
  ck_assert_str_eq(read_text("broken.jsonl"), CANDIDATE "\n{\"width\":\n");
  ck_assert(!keepers_check("map.json", &error));
  ASSERT_CONTAINS(error.message, "Tiled");
  ck_assert(!keepers_check("new.tmj", NULL) && !keepers_check(".", NULL) &&
            !keepers_check("nowhere/kept.json", NULL));
}
