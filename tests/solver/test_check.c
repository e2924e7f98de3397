#include "solver/analysis/check.h"
#include "tests/levels/reading.h"

/* The reasons, a line each. */
static const char *check(const char *drawing, kj_check_demands demands, kj_budget budget,
                         kj_check_result expected) {
  kj_solver *solver = kj_solver_new(NULL);
  g_autoptr(GPtrArray) reasons = g_ptr_array_new_with_free_func(g_free);
  ck_assert_int_eq(kj_check_level(solver, first_record(drawing, NULL), demands, budget, reasons),
                   expected);
  kj_solver_free(solver);
  g_ptr_array_add(reasons, NULL);
  g_autofree char *lines = g_strjoinv("\n", (char **)reasons->pdata);
  return g_intern_string(lines);
}

static void assert_reasons(const char *drawing, kj_check_demands demands, const char *reasons) {
  ck_assert_str_eq(
      check(drawing, demands, (kj_budget){0}, *reasons ? KJ_CHECK_FAILED : KJ_CHECK_PASSED),
      reasons);
}

TEST(a_level_must_be_winnable_unless_it_expects_not_to_be) {
  static const char *const cases[][2] = {
      {"P . T", ""},
      {"energy: 2\nP . T", ""},
      {"energy: 1\nP . T", "cannot be won with energy 1; it needs 2"},
      {"energy: 1\nexpect: {\"winnable\": false}\nP . T", ""},
      {"energy: 2\nexpect: {\"winnable\": false}\nP . T", "expected winnable false, found true"},
      {"P # T", "unsolvable: the teleporter at [2, 0] is walled off"},
      {"energy: 9\nP T | -1", "unsolvable: the jewel at [2, 0] is walled off"},
      {"expect: {\"status\": \"unsolvable\", \"journeys\": 0, \"nearest_first_wins\": false}\nP # "
       "T",
       ""},
      {"expect: {\"status\": \"unsolvable\"}\nP T",
       "expected status \"unsolvable\", found \"solved\""},
      {"expect: {\"winnable\": false, \"least_energy\": 2}\nP # T",
       "expected least_energy 2, found none"},
      {"energy: 9\nexpect: {\"least_energy\": 3, \"journeys\": 2, \"nearest_first_wins\": "
       "false}\nP . T",
       "expected least_energy 3, found 2\nexpected journeys 2, found 1\n"
       "expected nearest_first_wins false, found true"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_reasons(cases[i][0], (kj_check_demands){0}, cases[i][1]);
}

TEST(a_stored_solution_must_win_on_its_last_move) {
  static const char *const cases[][2] = {
      {"solution: RR\nP . T", ""},
      {"energy: 4\nsolution: RLRR\nP . T", ""},
      {"solution: RLRR\nP . T", "the solution runs out of energy on move 2 of 4, at [0, 0]"},
      {"solution: RUR\nP . T", "move 2 of the solution, U from [1, 0], is refused"},
      {"solution: RRL\nP . T", "the solution wins on move 2, but goes on to 3"},
      {"solution: R\nP . T", "the solution ends at [1, 0] short of the teleporter"},
      {"solution: R\nP T -1", "the solution ends at [1, 0] with a jewel left"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_reasons(cases[i][0], (kj_check_demands){0}, cases[i][1]);
}

TEST(tight_and_unique_are_asked_for_apart) {
  kj_check_demands tight = {.tight = true}, unique = {.unique = true};
  const char *two_ways = "P +1\n. T";
  assert_reasons("energy: 3\nsolution: RR\nP . T", tight,
                 "not tight: its energy is 3, and the least is 2");
  assert_reasons("energy: 3\nP . T", unique, "");
  assert_reasons(two_ways, tight, "");
  assert_reasons(two_ways, unique, "");
  assert_reasons(replaced("energy: 2\n@", "@", two_ways), unique,
                 "not unique: 2 or more journeys win with energy 2");
  assert_reasons("expect: {\"winnable\": false}\nP # T", (kj_check_demands){true, true},
                 "not tight: it is unsolvable\nnot unique: no journey wins");
}

TEST(a_spent_budget_is_neither_a_pass_nor_a_failure) {
  const char *hard = "P -3 +4 -2 +5 -7\n+2 -4 +6 -1 +3 -5\n-6 +1 -2 +7 -3 +2\n+4 -5 +3 -8 +1 T";
  kj_budget little = {.work = 1};
  check(hard, (kj_check_demands){.unique = true}, little, KJ_CHECK_GAVE_UP);
  ASSERT_CONTAINS(
      check(replaced("solution: U\n@", "@", hard), (kj_check_demands){0}, little, KJ_CHECK_FAILED),
      "is refused");
}
