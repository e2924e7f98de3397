#include "generator/workbench/tune.h"
#include "levels/level.h"
#include "tests/solver/brute_force.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

static int winners(const kj_level *level, kj_energy energy) {
  return brute_count_journeys(level, kj_start(level, energy), 2);
}

static kj_energy least_energy(const kj_level *level) {
  return brute_least_energy(level, kj_start(level, 0));
}

/* A solvable level whose values are small enough for the brute force to be quick. */
static kj_level small_level(kj_random *random) {
  for (;;) {
    kj_level level = odd_level(random, 5);
    for (int i = 0; i < level.item_count; i++)
      if (level.items[i].value > 9)
        level.items[i].value = 1 + level.items[i].value % 9;
    if (least_energy(&level))
      return level;
  }
}

static bool one_change_would_do(kj_level level) {
  for (int i = 0; i < level.item_count; i++) {
    kj_item old = level.items[i];
    for (int value = 1; old.kind != KJ_MULTIPLIER && value <= 9; value++) {
      level.items[i].value = value;
      if (winners(&level, least_energy(&level)) == 1)
        return true;
    }
    level.items[i] = old;
  }
  return false;
}

typedef struct {
  int values, steps;
} changes;

static changes assert_tuned(const kj_level *before, const kj_level *after) {
  ck_assert(kj_level_validate(after, NULL));
  ck_assert_int_eq(after->energy, least_energy(after));
  ck_assert_int_eq(winners(after, after->energy), 1);
  ck_assert_int_eq(after->item_count, before->item_count);
  ck_assert_mem_eq(after->blocked, before->blocked, sizeof after->blocked);
  changes made = {.steps = kj_steps_apart(before->start, after->start) +
                           kj_steps_apart(before->teleporter, after->teleporter)};
  for (int i = 0; i < before->item_count; i++) {
    ck_assert_int_eq(after->items[i].kind, before->items[i].kind);
    ck_assert_int_le(after->items[i].value, 9);
    made.values += after->items[i].value != before->items[i].value;
    made.steps += kj_steps_apart(after->items[i].at, before->items[i].at);
  }
  return made;
}

static void assert_tied(kj_solver *solver, const kj_level *level, const kj_journey tie[2]) {
  ck_assert(tie[0].length != tie[1].length ||
            memcmp(tie[0].items, tie[1].items, tie[0].length) != 0);
  kj_position start = kj_start(level, least_energy(level));
  for (int i = 0; i < 2; i++)
    ck_assert(kj_walk_wins(level, start, kj_journey_moves(solver, &tie[i])));
}

TEST(the_brute_force_agrees_with_every_tuning_and_every_tie) {
  kj_solver *solver = kj_solver_new(NULL);
  kj_random random = kj_random_from("tune", 0);
  int changed = 0, tied = 0, moved = 0;
  for (int i = 0; i < 250; i++) {
    kj_level level = small_level(&random);
    kj_tuning tuning;
    kj_tune_result result = kj_tune(solver, &level, &(kj_tune_options){0}, (kj_budget){0}, &tuning);
    int values = INT_MAX;
    if (result == KJ_TUNED) {
      changes made = assert_tuned(&level, &tuning.level);
      ck_assert_int_eq(made.steps, 0);
      ck_assert_int_eq(made.values == 0, winners(&level, least_energy(&level)) == 1);
      values = made.values;
      changed += values > 0;
    } else {
      ck_assert_int_eq(result, KJ_TUNE_TIED);
      assert_tied(solver, &level, tuning.journeys);
      tied++;
      kj_tune_options freer = {.may_move = true};
      if (kj_tune(solver, &level, &freer, (kj_budget){0}, &tuning) == KJ_TUNED)
        moved += assert_tuned(&level, &tuning.level).steps == 1;
    }
    ck_assert(values <= 1 || !one_change_would_do(level));
  }
  ck_assert_int_ge(changed, 30);
  ck_assert_int_ge(tied, 3);
  ck_assert_int_ge(4 * moved, 3 * tied);
  kj_solver_free(solver);
}

/* The two jewels are mirror images, so no values can part the two orders. */
static const char mirror[] = "P   -1\n"
                             "-2  T\n";

static const char spare_bamboo[] =
    "{\"name\":\"Spare\",\"width\":5,\"height\":2,\"energy\":5,\"start\":[0,0],"
    "\"teleporter\":[4,0],\"jewels\":[{\"at\":[1,0],\"cost\":1}],"
    "\"bamboo\":[{\"at\":[2,1],\"gain\":2}],\"solution\":\"RRDRRU\","
    "\"expect\":{\"journeys\":2,\"status\":\"solved\"},\"origin\":{\"seed\":\"s\"},"
    "\"meta\":{\"z\":0.1,\"a\":[null]}}\n";

TEST(tune_renews_what_is_stale_and_keeps_the_rest) {
  write_text("in.jsonl", spare_bamboo);
  shell_result tuned = shell("jewels tune in.jsonl -o in.jsonl");
  ck_assert_int_eq(tuned.status, 0);
  ASSERT_CONTAINS(tuned.err, "\"Spare\": bamboo at [2, 1] 2 -> 1; solution RRDRRU -> RRRR; "
                             "expected journeys 2 -> 1\n");
  ASSERT_CONTAINS(read_text("in.jsonl"),
                  "\"expect\":{\"journeys\":1,\"status\":\"solved\"},\"origin\":{\"seed\":\"s\","
                  "\"edits\":[\"tune\"]},\"meta\":{\"z\":0.1,\"a\":[null]}}\n");
  shell_ok("jewels check --tight --unique in.jsonl");

  shell_result again = shell("jewels tune in.jsonl");
  ck_assert_str_eq(again.out, read_text("in.jsonl"));
  ASSERT_CONTAINS(again.err, "unique already");
}

TEST(tune_can_make_the_stored_solution_the_winner) {
  write_text("in.jsonl", spare_bamboo);
  const char *tuned = shell_ok("jewels tune --keep-solution in.jsonl | tee out.jsonl");
  ASSERT_CONTAINS(tuned, "\"solution\":\"RRDRRU\"");
  shell_ok("jewels check --tight --unique out.jsonl");

  write_text("none.txt", mirror);
  shell_result none = shell("jewels tune --keep-solution none.txt");
  ck_assert_int_eq(none.status, 2);
  ASSERT_CONTAINS(none.err, "needs a solution");
}

TEST(changed_values_stay_in_the_ranges_asked_for) {
  write_text("in.jsonl", spare_bamboo);
  ASSERT_CONTAINS(shell("jewels tune --gain 20-30 --cost 1 in.jsonl").err, "[2, 1] 2 -> 20");
}

TEST(spare_energy_stays_only_while_one_journey_wins) {
  write_text("line.txt", "energy: 9\nP -1 T\n\nenergy: 9\nP -1 T\n. . +1\n");
  const char *tuned = shell_ok("jewels tune line.txt");
  ck_assert(g_str_has_prefix(tuned, "energy: 9\n"));
  ASSERT_CONTAINS(tuned, "energy: 3\n");
}

TEST(a_tie_is_named_and_the_level_left_as_it_was) {
  write_text("mirror.txt", mirror);
  shell_result tied = shell("jewels tune mirror.txt");
  ck_assert_int_eq(tied.status, 1);
  ck_assert_str_eq(tied.out, mirror);
  ASSERT_CONTAINS(tied.err, "two journeys stay tied");
  ASSERT_CONTAINS(tied.err, "[1, 0] then [0, 1]");
  ASSERT_CONTAINS(tied.err, "[0, 1] then [1, 0]");

  write_text("roomy.txt", "P . -1\n. . .\n-2 . T\n");
  ASSERT_CONTAINS(shell("jewels tune --move roomy.txt -o roomy.txt").err, "moves to");
  shell_ok("jewels check --tight --unique roomy.txt");
}

TEST(an_unsolvable_level_is_left_as_it_was) {
  write_text("shut.txt", "P # T\n");
  for (int i = 0; i < 2; i++) {
    shell_result result = shell("jewels %s shut.txt", i ? "thin" : "tune");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "P # T\n");
    ASSERT_CONTAINS(result.err, "walled off");
  }
}

TEST(a_search_that_is_cut_short_does_not_claim_a_tie) {
  kj_level level = {.width = 2,
                    .height = 2,
                    .teleporter = {1, 1},
                    .item_count = 2,
                    .items = {{{1, 0}, 1, KJ_JEWEL}, {{0, 1}, 2, KJ_JEWEL}}};
  kj_solver *solver = kj_solver_new(NULL);
  kj_tuning tuning;
  kj_budget cancelled = {.cancelled = cancel_at_once};
  ck_assert_int_eq(kj_tune(solver, &level, &(kj_tune_options){0}, cancelled, &tuning),
                   KJ_TUNE_GAVE_UP);
  kj_solver_free(solver);
}

TEST(the_workbench_gives_the_same_bytes_for_any_jobs) {
  shell_ok("jewels generate --raw --count 60 --blocked 4 --seed jobs -o raw.jsonl");
  static const char *const commands[] = {"tune --move", "thin", "pick"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    shell_result one = shell("jewels %s --jobs 1 raw.jsonl", commands[i]);
    shell_result four = shell("jewels %s --jobs 4 raw.jsonl", commands[i]);
    ASSERT_CONTAINS(one.out, "solution");
    ck_assert(strcmp(one.out, four.out) == 0 && strcmp(one.err, four.err) == 0);
  }
}
