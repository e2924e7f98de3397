#include "tests/test.h"

TEST(a_batch_passes_check_and_is_the_same_on_any_number_of_threads) {
  shell_ok("jewels generate --count 300 --jobs 1 > one.jsonl && jewels check --tight --unique "
           "one.jsonl");
  shell_ok("jewels generate --count 300 --jobs 4 | cmp - one.jsonl");
  ck_assert_str_eq(shell_ok("sed 's/.*\"width\"//; s/\"origin.*//' one.jsonl | sort -u | wc -l"),
                   "300\n");
  shell_ok("jewels generate --first 101 --count 20 | cmp - <(sed -n 101,120p one.jsonl)");
  ck_assert_int_eq(shell("jewels generate --count 300 --seed other | cmp -s - one.jsonl").status,
                   1);
}

/* When this fails, a seed has come to mean other levels. If that is intended, raise
 * KJ_GENERATOR_VERSION and renew the file. */
TEST(seeds_mean_what_the_catalogue_says) {
  shell_ok("bash \"$REPO/tests/generator/catalogue.sh\" | diff "
           "\"$REPO/tests/generator/catalogue.txt\" -");
}

TEST(shards_join_to_the_single_run) {
  shell_ok("for count in 3 50; do for kind in --raw --maze; do"
           "  for i in 1 2 3 4 5; do jewels generate $kind --count $count --shard $i/5; done |"
           "  cmp - <(jewels generate $kind --count $count) || exit; done; done");
  shell_ok("jewels generate --shard 1/2 -o empty.json && grep -q levels empty.json");
}

/* Level 21 takes more work than a first level gets. */
TEST(a_shard_that_opens_with_an_unlucky_level_still_makes_it) {
  ASSERT_CONTAINS(shell_ok("jewels generate --cost 1-2 --gain 20-30 --difficulty medium --count 24 "
                           "--shard 21/24"),
                  "\"index\":21,");
}

TEST(shards_under_gnu_parallel_join_to_the_single_run) {
  if (has_package("parallel", "parallel --version | grep -q GNU"))
    shell_ok(
        "parallel --keep-order --halt now,fail=1 jewels generate --difficulty medium --count 100"
        " --jobs 1 --shard {}/8 ::: $(seq 8) | cmp - <(jewels generate --difficulty medium --count "
        "100)");
}

TEST(the_name_of_the_output_chooses_its_shape) {
  shell_ok("jewels generate --count 3 > plain && jewels generate --count 3 --json | cmp - plain");
  shell_ok("for name in a.jsonl a.json a.txt other; do jewels generate --count 3 -o $name &&"
           "  jewels convert --to jsonl $name | cmp - plain || exit; done");
  ck_assert_str_eq(shell_ok("ls -A"), "a.json\na.jsonl\na.txt\nother\nplain\n");
  ASSERT_CONTAINS(read_text("a.txt"), "name: ");
  ASSERT_CONTAINS(shell_ok("jewels generate -o one.json && cat one.json"), "\"levels\": [");
  shell_ok("jewels generate --count 3 -o /dev/stdout | cmp - plain");
}

TEST(a_level_is_remade_from_its_origin_alone) {
  shell_ok("{ jewels generate --seed 'a \"b\" é' --first 7 --count 2 --maze --size 8x6 --gain 3-9;"
           "  jewels generate --raw --jewels 0; jewels generate --difficulty hard; } > made.jsonl");
  shell_ok("sed 's/\"energy\":[0-9]*/\"energy\":999/' made.jsonl | jewels generate --remake - | "
           "cmp - made.jsonl");
  shell_ok("sed -E 's/(\"index\":[0-9]+)/\\1.0/' made.jsonl | jewels generate --remake - | cmp - "
           "made.jsonl");
}

TEST(remaking_keeps_the_designers_notes) {
  shell_ok("jewels generate | sed 's/}$/,\"meta\":{\"by\":\"me\"}}/' > noted.jsonl");
  shell_ok("grep -q meta noted.jsonl && jewels generate --remake noted.jsonl | cmp - noted.jsonl");
}

TEST(remaking_does_not_replace_its_input) {
  const char *edited = shell_ok("jewels generate | sed 's/\"name\":\"/&My /' | tee a.jsonl");
  ck_assert_int_eq(shell("jewels generate --remake a.jsonl -o ./a.jsonl").status, 2);
  ck_assert_str_eq(read_text("a.jsonl"), edited);
}

TEST(an_origin_that_would_give_another_level_is_refused) {
  static const char *const cases[][2] = {
      {"s/\"generator\":1/\"generator\":2/", "generator version 2"},
      {"s/,\"origin\".*/}/", "it has no origin"},
      {"s/\"index\":1/\"index\":1.5/", "a whole index"},
      {"s/\"index\":1,//", "damaged"},
      {"s/\"index\"/\"edits\":[],&/", "edited"},
      {"s/\"options\":{/&\"loops\":\"2\"/", "no option \"loops\""},
      {"s/\"options\":{/&\"maze\":0/", "must be true"},
      {"s/\"options\":{/&\"size\":\"99x1\"/", "--size takes"},
  };
  shell_ok("jewels generate > level.jsonl");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_result result = shell("sed '%s' level.jsonl | jewels generate --remake -", cases[i][0]);
    ck_assert(result.status == 2 && !*result.out);
    ASSERT_CONTAINS(result.err, cases[i][1]);
  }
}

TEST(options_that_cannot_be_met_say_which_to_change) {
  static const char *const cases[][2] = {
      {"--size 3x3 --jewels 5 --bamboo 5", "need 12 squares, and 3x3 has 9: raise --size"},
      {"--jewels 40 --bamboo 40", "80 items"},
      {"--size 30x30 --density 50", "lower --density"},
      {"--size 5x5 --density 9 --jewels 1 --bamboo 1", "nothing to settle"},
      {"--size 4x4 --barriers 10", "room for 9 barriers"},
      {"--size 9x1 --maze", "raise --size"},
      {"--jewels 1 --bamboo 0", "--difficulty easy or --raw"},
      {"--jewels 1 --bamboo 2 --difficulty hard", "takes 4 items or more"},
      {"--difficulty expert --bamboo 2", "need --bamboo 3"},
      {"--raw --difficulty hard", "cannot aim at --difficulty"},
      {"--ringed-bamboo --jewels 2", "needs --jewels 3"},
      {"--timed-multiplier --multipliers 0", "needs --multipliers"},
      {"--forced-away --jewels 0", "raise --jewels"},
      {"--turns 9 --moves 9", "lower --turns"},
      {"--jewels 9 --moves 9", "lower --jewels"},
      {"--shard 3/2", "--shard"},
      {"--resume", "needs -o"},
      {"--remake x --maze", "leave out"},
      {"-o x.tmj", "jewels convert"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_result result = shell("jewels generate %s", cases[i][0]);
    ck_assert_msg(result.status == 2 && !*result.out, "%s", cases[i][0]);
    ASSERT_CONTAINS(result.err, cases[i][1]);
  }
}

TEST(a_search_that_finds_nothing_ends_and_names_the_obstacle) {
  write_text("old.jsonl", "old");
  shell_result result =
      shell("jewels generate --size 7x7 --blocked 20 --barriers 30 --count 1000 -o old.jsonl");
  ck_assert_int_eq(result.status, 3);
  ASSERT_CONTAINS(result.err, "lower --barriers or --blocked");
  ck_assert_str_eq(shell_ok("cat old.jsonl; ls -A"), "oldold.jsonl\n");
}

TEST(the_progress_bar_shows_on_a_terminal_and_is_cleared) {
  const char *screen = shell_ok("(until grep -qs left screen; do sleep 0.05; done; printf '\\3') | "
                                "SHELL=bash TERM=xterm script "
                                "-qfc 'jewels generate --count 10000000 --jobs 1 -o big.jsonl' "
                                "screen >/dev/null; cat screen");
  ck_assert(g_regex_match_simple("\r\\[\\.{24}\\] \\d+/10000000  [\\d.]+ a second  "
                                 "\\d+:\\d\\d:\\d\\d left\033\\[K.*\r\033\\[K",
                                 screen, 0, 0));
}
