#include "tests/test.h"

static const char *analyze(const char *drawing, const char *options) {
  write_text("level.txt", drawing);
  return shell("jewels analyze %s level.txt", options).out;
}

static const char *const decoyed = "name: Decoyed\n"
                                   "+3 . P . . +9 . -2 . T\n"
                                   ".  . . . . .  . .  . .\n"
                                   "+1 . . . . .  . .  . .\n";

TEST(the_json_has_every_figure) {
  ck_assert_str_eq(
      analyze(decoyed, "--json"),
      "{\"name\":\"Decoyed\",\"status\":\"solved\",\"least_energy\":3,\"moves\":\"RRRRRRR\","
      "\"journeys\":1,\"nearest_first_wins\":false,\"steps\":7,\"turns\":0,\"energy_left\":3,"
      "\"difficulty\":1.87,\"tier\":\"easy\",\"far_legs\":1,\"close_calls\":[[5,0]],"
      "\"decoys\":[[0,0]],\"idle\":[[0,2]],\"detour\":2,\"cheapest_tour_wins\":true,"
      "\"trick\":\"At the start, the +3 at [0, 0] is nearest but would leave the panda 1 energy "
      "short: go to the +9 at [5, 0] instead, and never take that bamboo.\"}\n");
}

TEST(the_report_names_the_items) {
  const char *report = analyze(decoyed, "");
  ASSERT_CONTAINS(report, "Decoyed: least energy 3: RRRRRRR\n");
  ASSERT_CONTAINS(report, "\n  close calls  the +9 at [5, 0]\n  decoys       the +3 at [0, 0]\n"
                          "  idle         the +1 at [0, 2]\n");
}

TEST(the_levels_own_energy_decides_what_wins) {
  const char *rich = analyze("energy: 30\n+3 . P . . +9 . -2 . T\n", "--json");
  ASSERT_CONTAINS(rich, "\"winnable\":true,\"journeys\":4,\"nearest_first_wins\":true");
  ASSERT_CONTAINS(rich, "\"trick\":\"To win with 3 energy, at the start");
  ASSERT_CONTAINS(analyze("energy: 2\n+3 . P . . +9 . -2 . T\n", "--json"),
                  "\"winnable\":false,\"journeys\":0,\"nearest_first_wins\":false");
  ck_assert_int_eq(shell("jewels analyze level.txt").status, 1);
}

TEST(an_unsolvable_level_has_no_journeys) {
  ASSERT_CONTAINS(analyze("P T # -1\n", "--json"), "\"journeys\":0,\"nearest_first_wins\":false}");
  ck_assert_int_eq(shell("jewels analyze level.txt").status, 1);
}

/* Its solve is too little work to look at the clock, and its journeys are many and long. */
TEST(an_analysis_that_runs_out_of_time_still_gives_the_least_energy) {
  shell_ok("jewels generate --raw --size 64x64 --jewels 2 --bamboo 12 --blocked 1500 | "
           "sed 's/\"energy\":[0-9]*/\"energy\":9999/' > rich.json");
  shell_result cut = shell("jewels analyze --json --timeout 0.001 rich.json");
  ck_assert_int_eq(cut.status, 3);
  ASSERT_CONTAINS(cut.out, "\"least_energy\":111");
  ASSERT_CONTAINS(shell("jewels analyze --timeout 0.001 rich.json").out,
                  "gave up after finding the least energy, 111");
}

TEST(each_kind_of_level_gets_its_own_sentence) {
  static const char *const cases[][2] = {
      {"P . T\n", "Walk straight to the teleporter."},
      {"P +2 -1 T\n", "survives, starting with the +2 at [1, 0]."},
      {"-1 P -2 T\n", "choose the -1 at [0, 0] when it is as near as the -2 at [2, 0]."},
      {"+9 . P x2 . . . . . . . . . . . T\n",
       "come back for that multiplier when it doubles 6 energy."},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    ASSERT_CONTAINS(analyze(cases[i][0], ""), cases[i][1]);
}

TEST(analyze_agrees_with_the_known_levels) {
  const char *fields = "grep -oE '\"(journeys|nearest_first_wins)\":[a-z0-9]+'";
  shell_ok("grep '\"journeys.*\"nearest_first_wins' \"$REPO/tests/levels/cases.jsonl\" | sed -n "
           "1,150p > known");
  shell_ok("[ -s known ] && diff <(jewels analyze --json known | %s) <(%s known)", fields, fields);
}
