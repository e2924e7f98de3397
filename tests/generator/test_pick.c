#include "generator/workbench/pick.h"
#include "support/json.h"
#include "support/random.h"
#include "tests/test.h"

static bool offer(kj_picker *picker, kj_traits traits) {
  return kj_picker_offer(picker,
                         g_memdup2(&(kj_candidate){.traits = traits}, sizeof(kj_candidate)));
}

static const kj_traits *traits_at(const GPtrArray *picked, guint index) {
  return &((const kj_candidate *)picked->pdata[index])->traits;
}

TEST(any_batch_gives_as_many_unlike_levels_as_it_can_in_order) {
  kj_random random = kj_random_from("pick", 0);
  for (int round = 0; round < 300; round++) {
    int count = kj_random_between(&random, 1, 64), spread = 1 << kj_random_below(&random, 11);
    g_autoptr(kj_picker) picker = kj_picker_new(count);
    uint64_t offered = 0, seen = 0;
    for (int i = kj_random_below(&random, 120); i > 0; i--) {
      kj_traits traits = {.board = kj_random_below(&random, 64)};
      traits.difficulty = kj_random_below(&random, spread);
      offer(picker, traits);
      offered |= UINT64_C(1) << traits.board;
    }
    g_autoptr(GPtrArray) picked = kj_picker_choose(picker);
    for (guint i = 0; i < picked->len; i++) {
      seen |= UINT64_C(1) << traits_at(picked, i)->board;
      ck_assert(i == 0 || traits_at(picked, i - 1)->difficulty <= traits_at(picked, i)->difficulty);
    }
    ck_assert_int_eq(picked->len, MIN(count, __builtin_popcountll(offered)));
    ck_assert_int_eq(picked->len, __builtin_popcountll(seen));
  }
}

TEST(a_pack_climbs_evenly_though_the_batch_is_mostly_easy) {
  g_autoptr(kj_picker) picker = kj_picker_new(5);
  for (int i = 0; i < 1000; i++)
    offer(picker, (kj_traits){.board = i, .difficulty = i < 900 ? i % 50 : (i - 900) * 10});
  g_autoptr(GPtrArray) picked = kj_picker_choose(picker);
  for (guint i = 0; i < 5; i++)
    ck_assert_int_eq(traits_at(picked, i)->difficulty / 200, i);
}

TEST(a_new_shape_comes_before_a_new_order_and_that_before_contrast) {
  static const kj_traits rivals[] = {
      {.board = 1}, {.board = 2, .moves = 9}, {.board = 3, .order = 1}, {.board = 4, .shape = 1}};
  for (size_t count = 1; count <= G_N_ELEMENTS(rivals); count++) {
    g_autoptr(kj_picker) picker = kj_picker_new(2);
    offer(picker, (kj_traits){0});
    for (size_t i = 0; i < count; i++) {
      kj_traits rival = rivals[i];
      rival.difficulty = 500;
      offer(picker, rival);
    }
    g_autoptr(GPtrArray) picked = kj_picker_choose(picker);
    ck_assert_uint_eq(traits_at(picked, 1)->board, count);
  }
}

TEST(a_turned_or_mirrored_level_is_picked_once) {
  write_text("in.txt", "title: Mine\n\n"
                       "name: first\nmeta: {\"z\": 1, \"a\": 2}\nP -1 T\n. +2 #\n\n"
                       "name: mirrored\nT -1 P\n# +2 .\n\n"
                       "name: turned\nenergy: 9\n. P\n+2 -1\n# T\n\n"
                       "name: shut\nP # T\n\n"
                       "name: weak\nenergy: 1\nP . T\n");
  shell_result picked = shell("jewels pick --count 3 in.txt");
  ck_assert_int_eq(picked.status, 1);
  ASSERT_CONTAINS(picked.out, "\"title\": \"Mine\"");
  ASSERT_CONTAINS(picked.out, "\"name\": \"first\"");
  ASSERT_CONTAINS(picked.out, "\"meta\": {\"z\": 1, \"a\": 2}");
  ASSERT_CONTAINS(picked.err, "picked 1 of 5 levels, short of --count 3");
  ASSERT_CONTAINS(picked.err, "left out 2 that cannot be won, 2 alike to an earlier one");
}

/* A number, a truth as 0 or 1, or the length of a list. */
static double figure_of(const json_t *analysis, const char *key) {
  const json_t *value = json_object_get(analysis, key);
  ck_assert_msg(value, "no %s", key);
  return json_number_value(value) + json_is_true(value) + (double)json_array_size(value);
}

TEST(each_filter_passes_just_the_levels_that_analyze_says_it_should) {
  static const struct {
    const char *filter, *key;
    double low, high;
  } cases[] = {{"--difficulty medium", "difficulty", 5, 9.995},
               {"--bits 3-4", "difficulty", 3, 4.995},
               {"--unique", "journeys", 1, 1},
               {"--beats-nearest-first", "nearest_first_wins", 0, 0},
               {"--energy 5-9", "least_energy", 5, 9},
               {"--moves 20-24", "steps", 20, 24},
               {"--turns 8", "turns", 8, 8},
               {"--far-legs 2", "far_legs", 2, 64},
               {"--close-calls 2", "close_calls", 2, 64},
               {"--decoys 1", "decoys", 1, 64}};
  shell_ok("jewels generate --raw --count 150 --seed filters -o raw.jsonl");
  g_auto(GStrv) lines = g_strsplit(shell_ok("jewels analyze --json raw.jsonl"), "\n", -1);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const char *pack = shell("jewels pick --count 999 %s raw.jsonl", cases[i].filter).out;
    int passed = 0;
    for (char **line = lines; **line; line++) {
      g_autoptr(json_t) analysis = json_loads(*line, 0, NULL);
      double figure = figure_of(analysis, cases[i].key);
      g_autofree char *name =
          g_strdup_printf("\"%s\"", json_string_value(json_object_get(analysis, "name")));
      bool passes = figure >= cases[i].low && figure <= cases[i].high;
      ck_assert_msg(passes == (strstr(pack, name) != NULL), "%s: %s", cases[i].filter, *line);
      passed += passes;
    }
    ck_assert_msg(passed > 0 && passed < 150, "%s tests nothing", cases[i].filter);
  }
}

TEST(the_name_of_the_output_gives_its_shape) {
  write_text("in.txt", "P -1 T\n");
  shell_ok("for f in a.json a.jsonl a.txt; do jewels pick --count 1 in.txt -o $f; done");
  ASSERT_CONTAINS(read_text("a.json"), "\"levels\": [");
  ck_assert(g_str_has_prefix(read_text("a.jsonl"), "{\"format\":1,"));
  ck_assert(g_str_has_prefix(read_text("a.txt"), "P "));
  ck_assert_int_eq(shell("jewels pick in.txt -o a.tmj").status, 2);
}

TEST(picking_nothing_leaves_the_old_file) {
  write_text("in.txt", "P -1 T\n");
  shell_result none = shell("jewels pick --items 2-9 in.txt -o in.txt");
  ck_assert_int_eq(none.status, 1);
  ASSERT_CONTAINS(none.err, "left out 1 by --items");
  ck_assert_str_eq(read_text("in.txt"), "P -1 T\n");
}
