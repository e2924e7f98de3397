#include <killerjewels/analysis.h>

#include "generator/workbench/thin.h"
#include "levels/level.h"
#include "tests/solver/brute_force.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

/* What is promised of a tight, unique level. Only the tier is not the brute force's own. */
typedef struct {
  kj_solver *solver;
  const char *moves;
  kj_tier tier;
  bool nearest_first_wins;
} promise;

static bool is_tight_and_unique(const kj_level *level) {
  return brute_least_energy(level, kj_start(level, 0)) == level->energy &&
         brute_count_journeys(level, kj_start(level, level->energy), 2) == 1;
}

static bool keeps(const promise *promised, const kj_level *level) {
  kj_position start = kj_start(level, level->energy);
  kj_analysis analysis;
  return kj_walk_wins(level, start, promised->moves) && is_tight_and_unique(level) &&
         (promised->nearest_first_wins || !brute_nearest_first_wins(level, start)) &&
         kj_analyze(promised->solver, level, (kj_budget){0}, &analysis) == KJ_SOLVED &&
         strlen(analysis.solution.moves) == strlen(promised->moves) &&
         kj_tier_of(analysis.difficulty) == promised->tier;
}

static void assert_nothing_can_go(const promise *promised, const kj_level *level) {
  for (int i = 0; i < level->item_count; i++) {
    kj_level less = *level;
    less.items[i] = less.items[--less.item_count];
    ck_assert(!keeps(promised, &less));
  }
  kj_level less = *level;
  uint64_t *const walls[] = {less.blocked, less.barrier_right, less.barrier_below};
  for (size_t kind = 0; kind < G_N_ELEMENTS(walls); kind++)
    for (int y = 0; y < level->height; y++)
      KJ_EACH_ITEM (x, walls[kind][y]) {
        kj_rows_remove(walls[kind], (kj_square){x, y});
        ck_assert(!keeps(promised, &less));
        kj_rows_add(walls[kind], (kj_square){x, y});
      }
}

TEST(thinning_keeps_its_promise_and_no_further_removal_does) {
  kj_solver *solver = kj_solver_new(NULL);
  kj_random random = kj_random_from("thin", 0);
  int lost_items = 0, lost_walls = 0;
  for (int tested = 0; tested < 300;) {
    kj_level level = odd_level(&random, 7);
    kj_analysis analysis;
    if (kj_analyze(solver, &level, (kj_budget){0}, &analysis) != KJ_SOLVED ||
        analysis.journeys != 1 || analysis.solution.upper_bound > 40)
      continue;
    tested++;
    level.energy = analysis.solution.upper_bound;
    g_autofree char *moves = g_strdup(analysis.solution.moves);
    promise promised = {solver, moves, kj_tier_of(analysis.difficulty),
                        analysis.nearest_first_wins};
    kj_level thinned = level;
    ck_assert(kj_thin(solver, &thinned, moves, (kj_thin_options){0}, (kj_budget){0}));
    ck_assert(keeps(&promised, &thinned));
    promised.nearest_first_wins =
        brute_nearest_first_wins(&thinned, kj_start(&thinned, level.energy));
    assert_nothing_can_go(&promised, &thinned);
    lost_items += thinned.item_count < level.item_count;
    lost_walls += memcmp(thinned.blocked, level.blocked, sizeof level.blocked) != 0;
  }
  ck_assert_int_ge(lost_items, 30);
  ck_assert_int_ge(lost_walls, 30);
  kj_solver_free(solver);
}

TEST(thinned_levels_stay_in_their_tier) {
  shell_ok("jewels generate --difficulty hard --count 20 --seed thin | jewels thin -o thin.jsonl");
  shell_ok("jewels check --tight --unique thin.jsonl");
  shell_ok("jewels pick --count 20 --difficulty hard --beats-nearest-first thin.jsonl");
}

static const char cluttered[] = "name: Cluttered\n"
                                "meta: {\"by\": \"me\"}\n"
                                "origin: {\"seed\": \"s\"}\n"
                                "P  #  T  .  .  #\n"
                                ".  -1 .  . | . +1\n";

TEST(thin_says_what_went_and_keeps_the_record) {
  write_text("in.txt", cluttered);
  shell_result thinned = shell("jewels thin in.txt | jewels convert --to jsonl");
  ck_assert_int_eq(thinned.status, 0);
  ASSERT_CONTAINS(thinned.err, "removed the +1 at [5, 1], 2 blocked squares, 1 barrier\n");
  ASSERT_CONTAINS(thinned.out, "\"edits\":[\"thin\"]");
  ASSERT_CONTAINS(thinned.out, "\"meta\":{\"by\":\"me\"}");
  ASSERT_CONTAINS(shell("jewels thin in.txt | jewels thin").err, "nothing can go");
}

TEST(an_edit_is_written_in_the_form_that_its_name_asks_for) {
  write_text("in.txt", "// Mine.\nP -1 T\n");
  shell_ok("jewels tune in.txt -o a.json && jewels thin a.json -o b.txt");
  ck_assert(g_str_has_prefix(read_text("a.json"), "{\n"));
  ASSERT_CONTAINS(read_text("b.txt"), "\nP  -1 T\n");
  ck_assert_int_eq(shell("jewels thin in.txt -o a.tmj").status, 2);
  shell_ok("jewels thin in.txt -o c.txt && jewels thin -o c.txt < c.txt");
  ASSERT_CONTAINS(read_text("c.txt"), "// Mine.");
}

TEST(thin_spares_what_it_is_told_to) {
  write_text("in.txt", cluttered);
  ASSERT_CONTAINS(shell("jewels thin --keep-walls in.txt").err, "removed the +1 at [5, 1]\n");
  ASSERT_CONTAINS(shell("jewels thin --keep-items in.txt").err, "removed 2 blocked squares");
  ck_assert_int_eq(shell("jewels thin --keep-items --keep-walls in.txt").status, 2);

  write_text("decoy.txt", "+3 . P . +9 . . . . . . . . T\n");
  ASSERT_CONTAINS(shell("jewels thin decoy.txt").err, "removed the +3");
  ASSERT_CONTAINS(shell("jewels thin --keep-decoys decoy.txt").err, "nothing can go");
}

TEST(thin_leaves_a_level_that_its_energy_cannot_win) {
  write_text("in.txt", "energy: 1\nP . T #\n");
  shell_result result = shell("jewels thin in.txt");
  ck_assert_int_eq(result.status, 1);
  ck_assert_str_eq(result.out, read_text("in.txt"));
  ASSERT_CONTAINS(result.err, "it needs 2");
}
