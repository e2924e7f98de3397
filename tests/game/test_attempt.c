/* The play state and its advice, without a terminal. */
#include "game/jewels/advice.h"
#include "levels/level.h"
#include "support/random.h"
#include "tests/game/levels.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

static void assert_history(const attempt *walked, const char *expected) {
  g_autofree char *history = attempt_history(walked);
  ck_assert_str_eq(history, expected);
}

static void assert_way(const attempt *walked, kj_square target, const char *expected) {
  g_autofree char *way = attempt_way_to(walked, target);
  ck_assert_pstr_eq(way, expected);
}

static advice *advise(advice_kind kind, const stage *playing, const attempt *walked) {
  advice *answer = advice_ask(kind, playing, walked);
  advice_answer(answer, (kj_budget){0});
  return answer;
}

TEST(undo_and_redo_take_whole_strides) {
  g_autoptr(stage) orchard = stage_of(ORCHARD);
  g_auto(attempt) walked = attempt_begin(&orchard->record.level, 5);
  ck_assert(!attempt_undo(&walked) && !attempt_redo(&walked) && !attempt_walk(&walked, "U"));
  ck_assert(attempt_walk(&walked, "DDR") && attempt_walk(&walked, "U"));
  ck_assert_int_eq(attempt_now(&walked).energy, 10);
  ck_assert(attempt_undo(&walked) && attempt_undo(&walked));
  assert_history(&walked, "|DdrU");
  ck_assert(attempt_redo(&walked));
  assert_history(&walked, "Ddr|U");
}

TEST(only_a_different_move_forgets_what_was_undone) {
  g_autoptr(stage) orchard = stage_of(ORCHARD);
  g_auto(attempt) walked = attempt_begin(&orchard->record.level, 5);
  attempt_resume(&walked, "|DDR");
  attempt_walk(&walked, "D");
  assert_history(&walked, "D|DR");
  attempt_walk(&walked, "R");
  assert_history(&walked, "DR|");
}

TEST(a_history_is_resumed_only_as_far_as_the_rules_allow) {
  g_autoptr(stage) orchard = stage_of(ORCHARD);
  g_auto(attempt) walked = attempt_begin(&orchard->record.level, 5);
  attempt_resume(&walked, "dDDR|U");
  assert_history(&walked, "DD|");
  ck_assert(is_history("|") && is_history("Ur|dL"));
  ck_assert(!is_history("") && !is_history("U||") && !is_history("UX|"));
}

TEST(a_click_goes_round_items_and_the_open_teleporter) {
  g_autoptr(stage) shut = stage_of("P +1 . T .\n. . . # -1\n");
  g_auto(attempt) walked = attempt_begin(&shut->record.level, 20);
  assert_way(&walked, (kj_square){1, 0}, "R");
  assert_way(&walked, (kj_square){4, 1}, "DRRURRD");
  assert_way(&walked, (kj_square){3, 1}, NULL);
  attempt_walk(&walked, "DRRURRD");
  assert_way(&walked, (kj_square){3, 0}, "UL");
  assert_way(&walked, (kj_square){2, 0}, NULL);
}

TEST(a_route_is_perfect_if_it_wins_from_the_least_energy) {
  g_autoptr(stage) orchard = stage_of(ORCHARD);
  ck_assert_int_eq(orchard->least, 3);
  g_auto(attempt) direct = attempt_begin(&orchard->record.level, 5);
  g_auto(attempt) dithered = attempt_begin(&orchard->record.level, 5);
  attempt_walk(&direct, ORCHARD_WALK);
  attempt_walk(&dithered, "DU" ORCHARD_WALK);
  ck_assert(attempt_now(&direct).outcome == KJ_WON && attempt_now(&dithered).outcome == KJ_WON);
  ck_assert(attempt_wins_from(&direct, 3) && !attempt_wins_from(&dithered, 3));
}

TEST(a_stale_solution_is_not_shown) {
  g_autoptr(stage) stale = stage_of("solution: RRRDD\n" ORCHARD);
  g_autoptr(stage) sound = stage_of("solution: RDDURURDD\n" ORCHARD);
  g_autoptr(stage) starved = stage_of("energy: 1\nP . T\n");
  ck_assert(stage_has_solution(stale) && !stage_has_solution(starved));
  ck_assert_str_eq(sound->solution, "RDDURURDD");
}

/* The judge of rewinds: every walk is tried, square by square. */
static bool can_win(const kj_level *level, kj_position from, GHashTable *most_tried) {
  if (from.outcome != KJ_PLAYING)
    return from.outcome == KJ_WON;
  void *place = GSIZE_TO_POINTER(from.collected << 12 | from.at.y << 6 | from.at.x);
  if (GPOINTER_TO_INT(g_hash_table_lookup(most_tried, place)) >= from.energy)
    return false;
  g_hash_table_insert(most_tried, place, GINT_TO_POINTER(from.energy));
  for (const char *move = KJ_MOVES; *move; move++) {
    kj_position next = from;
    if (kj_step(level, &next, (kj_move)*move) && can_win(level, next, most_tried))
      return true;
  }
  return false;
}

static bool is_winnable(const attempt *walked, size_t made) {
  g_autoptr(GHashTable) most_tried = g_hash_table_new(NULL, NULL);
  return can_win(walked->level, attempt_at(walked, made), most_tried);
}

static void follow_hints(const stage *playing, attempt *walked) {
  for (int legs = 0; attempt_now(walked).outcome == KJ_PLAYING; legs++) {
    g_autoptr(advice) hint = advise(ADVICE_HINT, playing, walked);
    ck_assert(hint->verdict == KJ_SOLVED && legs <= walked->level->item_count);
    kj_item_set before = attempt_now(walked).collected;
    attempt_walk(walked, hint->leg);
    ck_assert_int_le(kj_count(attempt_now(walked).collected & ~before), 1);
  }
  ck_assert(attempt_now(walked).outcome == KJ_WON);
}

TEST(after_any_loss_a_rewind_and_hints_win) {
  int losses = 0;
  for (int seed = 0; seed < 200; seed++) {
    kj_random random = kj_random_from("wander", seed);
    kj_level level = odd_level(&random, 6);
    level.energy = 0;
    g_autoptr(kj_record) record = kj_record_new(&level);
    g_autoptr(stage) playing = stage_new(record, (kj_budget){0});
    if (playing->verdict != KJ_SOLVED || playing->least > 30)
      continue;
    playing->energy += seed % 4;
    g_auto(attempt) walked = attempt_begin(&playing->record.level, playing->energy);
    follow_hints(playing, &walked);
    ck_assert(attempt_wins_from(&walked, playing->least));
    walked.made = 0;
    for (int tries = 0; tries < 300; tries++)
      attempt_walk(&walked, (char[]){KJ_MOVES[kj_random_below(&random, 4)], '\0'});
    if (attempt_now(&walked).outcome != KJ_LOST)
      continue;
    losses++;
    g_autoptr(advice) back = advise(ADVICE_REWIND, playing, &walked);
    ck_assert(back->verdict == KJ_SOLVED && !is_winnable(&walked, back->kept + 1));
    walked.made = back->kept;
    follow_hints(playing, &walked);
  }
  ck_assert_int_gt(losses, 30);
}

TEST(advice_admits_that_there_is_no_way) {
  g_autoptr(stage) starved = stage_of("energy: 1\nP . T\n");
  g_auto(attempt) walked = attempt_begin(&starved->record.level, 1);
  g_autoptr(advice) hint = advise(ADVICE_HINT, starved, &walked);
  attempt_walk(&walked, "R");
  g_autoptr(advice) back = advise(ADVICE_REWIND, starved, &walked);
  ck_assert(hint->verdict == KJ_UNSOLVABLE && back->verdict == KJ_UNSOLVABLE && back->kept == 0);
}
