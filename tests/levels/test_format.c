/* The public calls, the stored samples and the schema. */
#include <killerjewels/format.h>

#include "tests/levels/reading.h"

TEST(every_stored_sample_opens_whole) {
  static const char *const files[] = {"level.json", "map.tmj", "levels.jsonl", "pack.json",
                                      "drawings.txt"};
  g_autoptr(json_t) sample = json_load_file(repo_path("tests/samples/level.json"), 0, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    kj_error error;
    kj_pack *pack = kj_pack_load(repo_path(replaced("tests/samples/@", "@", files[i])), &error);
    ck_assert_msg(pack, "%s", error.message);
    ck_assert_uint_eq(kj_pack_count(pack), i < 2 ? 1 : 2);
    ck_assert_pstr_eq(kj_pack_title(pack), i < 3 ? NULL : "Two samples");
    ck_assert_str_eq(kj_pack_name(pack, 0), "Café corner");
    const kj_level *level = kj_pack_level(pack, 0);
    ck_assert(kj_walk_wins(level, kj_start(level, level->energy), kj_pack_solution(pack, 0)));
    char *line = kj_pack_json(pack, 0);
    g_autoptr(json_t) loaded = json_loads(line, 0, NULL);
    ck_assert_msg(json_equal(loaded, sample), "%s gives %s", files[i], line);
    kj_free(line);
    kj_pack_free(pack);
  }
}

TEST(a_pack_answers_null_for_what_it_lacks) {
  kj_pack *pack = kj_pack_parse("P T and no more", 3, "text", NULL);
  ck_assert_int_eq(kj_pack_level(pack, 0)->width, 2);
  ck_assert(!kj_pack_name(pack, 0) && !kj_pack_solution(pack, 0));
  ck_assert(!kj_pack_level(pack, 1) && !kj_pack_name(pack, 1) && !kj_pack_json(pack, 1));
  kj_pack_free(pack);
}

TEST(a_pack_that_does_not_load_says_why) {
  kj_error error;
  ck_assert(!kj_pack_load("missing.json", &error));
  ASSERT_CONTAINS(error.message, "missing.json: No such file");
  ck_assert(!kj_pack_load(".", &error));
  ASSERT_CONTAINS(error.message, "Is a directory");
  ck_assert(!kj_pack_parse("[]", 2, "text", &error));
  ck_assert_str_eq(error.message, "text: no level found");
  static const char *const bad[] = {"P T\n\nP ?", "{" TINY "}\n{}", "[{" TINY "}", "{"};
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
    ck_assert(!kj_pack_parse(bad[i], strlen(bad[i]), "text", NULL));
}

TEST(a_level_is_written_only_if_it_would_load) {
  kj_level level = {.width = 3, .height = 1, .teleporter = {2, 0}};
  g_autofree char *json = kj_level_to_json(&level, "a", "RR", NULL);
  ck_assert_str_eq(json, "{\"format\":1,\"name\":\"a\"," TINY ",\"solution\":\"RR\"}\n");
  kj_error error;
  ck_assert(!kj_level_to_json(&level, "caf\xE9", NULL, &error));
  ASSERT_CONTAINS(error.message, "name is not UTF-8");
  ck_assert(!kj_level_to_json(&level, NULL, "right", NULL));
  level.width = 2;
  ck_assert(!kj_level_to_json(&level, NULL, NULL, &error));
  ASSERT_CONTAINS(error.message, "off the 2x1 board");
}

TEST(the_schema_takes_good_levels_and_refuses_bad_ones) {
  if (!has_package("python3-jsonschema", "/usr/bin/python3 -c 'import jsonschema'"))
    return;
  const char *validate =
      "/usr/bin/python3 -m jsonschema \"$REPO/docs/level.schema.json\" -o pretty";
  shell_ok(
      "head -n 60 \"$REPO/tests/levels/cases.jsonl\" | paste -sd, | sed 's/.*/[&]/' > list.json;"
      "%s -i list.json -i \"$REPO/tests/samples/level.json\" -i \"$REPO/tests/samples/pack.json\"",
      validate);
  static const char *const bad[] = {"{" TINY ",\"jewel\":[]}",
                                    "[{" TINY ",\"energy\":0}]",
                                    "{\"levels\":[{" TINY ",\"solution\":\"X\"}]}",
                                    "{\"levels\":[],\"format\":2}",
                                    "{" TINY ",\"bamboo\":[{\"at\":[1,0],\"gain\":1000}]}",
                                    "{\"width\":3}"};
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autofree char *name = g_strdup_printf("bad%zu", i);
    write_text(name, bad[i]);
  }
  shell_result result = shell("%s $(printf -- '-i %%s ' bad*)", validate);
  ck_assert_str_eq(result.out, "");
  ASSERT_CONTAINS(result.err, "'jewel' was unexpected");
}
