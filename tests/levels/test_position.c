/* The rules of one step, by example. The solver and its brute force both rest on them. */
#include "levels/level.h"
#include "tests/levels/reading.h"

typedef struct {
  const char *drawing;
  kj_energy energy;
  const char *moves;
  /* After as many of the moves as are made. */
  size_t made;
  kj_energy left;
  kj_outcome outcome;
} example;

static void assert_walks(const example *examples, size_t count) {
  for (const example *each = examples; each < examples + count; each++) {
    const kj_level *level = &first_record(each->drawing, NULL)->level;
    kj_position position = kj_start(level, each->energy);
    size_t made = kj_walk(level, &position, each->moves);
    ck_assert_msg(made == each->made && position.energy == each->left &&
                      position.outcome == each->outcome,
                  "%s in %s: %zu made, %d left, outcome %d", each->moves, each->drawing, made,
                  position.energy, position.outcome);
  }
}

TEST(a_refused_move_costs_nothing) {
  static const char penned[] = "T ._ .\n.| P_| .\n. . .", blocked[] = "T # .\n# P #\n. # .";
  static const char *const drawings[] = {penned, blocked}, *const moves[] = {"U", "D", "L", "R"};
  for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
    for (size_t j = 0; j < G_N_ELEMENTS(drawings); j++)
      assert_walks(&(example){drawings[j], 5, moves[i], 0, 5, KJ_PLAYING}, 1);
    assert_walks(&(example){i < 2 ? "P T" : "P\nT", 5, moves[i], 0, 5, KJ_PLAYING}, 1);
  }
  assert_walks(&(example){"P T", 5, "r", 0, 5, KJ_PLAYING}, 1);
}

TEST(an_item_takes_effect_after_the_step_and_only_once) {
  static const example examples[] = {
      {"P -3 . T", 9, "R", 1, 5, KJ_PLAYING},  {"P +3 . T", 9, "R", 1, 11, KJ_PLAYING},
      {"P x2 . T", 9, "R", 1, 16, KJ_PLAYING}, {"P +3 . T", 9, "RLR", 3, 9, KJ_PLAYING},
      {"P +3 . T", 1, "R", 1, 3, KJ_PLAYING},  {"P x2 . T", 1, "R", 1, 0, KJ_LOST},
      {"P -3 . T", 4, "R", 1, 0, KJ_LOST},     {"P -3 . T", 5, "R", 1, 1, KJ_PLAYING}};
  assert_walks(examples, G_N_ELEMENTS(examples));
}

TEST(the_game_ends_on_the_open_teleporter_or_with_no_energy) {
  static const example examples[] = {
      {"P . T .", 2, "RR", 2, 0, KJ_WON},  {"P . T .", 9, "RRR", 2, 7, KJ_WON},
      {"P . T .", 1, "RR", 1, 0, KJ_LOST}, {"P T -1", 9, "R", 1, 8, KJ_PLAYING},
      {"P T -1", 1, "R", 1, 0, KJ_LOST},   {"P T -1", 4, "RRL", 3, 0, KJ_WON},
      {"+1 P T x2", 9, "RR", 1, 8, KJ_WON}};
  assert_walks(examples, G_N_ELEMENTS(examples));
}

TEST(a_solution_has_no_refused_move_and_wins_with_its_last) {
  const kj_level *level = &first_record("P . T .", NULL)->level;
  ck_assert(kj_walk_wins(level, kj_start(level, 9), "RLRR"));
  static const char *const wrong[] = {"", "R", "RRR", "URR"};
  for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
    ck_assert(!kj_walk_wins(level, kj_start(level, 9), wrong[i]));
}

TEST(turns_are_changes_of_direction) {
  ck_assert_int_eq(kj_turns(""), 0);
  ck_assert_int_eq(kj_turns("RRR"), 0);
  ck_assert_int_eq(kj_turns("DDURRL"), 3);
}

TEST(a_leg_s_energy_is_that_of_its_steps_and_can_be_worked_backwards) {
  static const char *const drawings[] = {"P . . -2 T", "P . . +2 T", "P . . x2 T"};
  for (size_t i = 0; i < G_N_ELEMENTS(drawings); i++) {
    const kj_level *level = &first_record(drawings[i], NULL)->level;
    kj_item item = level->items[0];
    for (kj_energy energy = 1; energy < 10; energy++) {
      kj_position position = kj_start(level, energy);
      kj_walk(level, &position, "RRR");
      ck_assert_int_eq(kj_energy_after(energy, 3, item), position.energy);
      kj_energy least = kj_energy_before(energy, 3, item);
      ck_assert_int_ge(kj_energy_after(least, 3, item), energy);
      ck_assert_int_lt(kj_energy_after(least - 1, 3, item), energy);
    }
  }
}
