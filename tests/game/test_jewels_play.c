/* `jewels play`, played in a pseudo-terminal. */
#include "game/jewels/shelf.h"
#include "tests/game/levels.h"
#include "tests/game/player.h"

static player *play_orchard(const char *options) {
  write_text("orchard.txt", ORCHARD);
  g_autofree char *command = g_strconcat("exec jewels play orchard.txt ", options, NULL);
  player *self = player_start(command);
  expect(self, "Energy");
  return self;
}

static void skip_sparks(player *self) {
  if (expect_either(self, "Space skip", "Teleported"))
    press(self, "x");
  expect(self, "Teleported");
}

static void win_by_hints(player *self) {
  for (bool is_playing = true; is_playing;) {
    press(self, "i");
    expect(self, "Enter walks there");
    is_playing = !strstr(self->text, "to the teleporter");
    press(self, ENTER);
    expect_gone(self, "Enter walks there");
  }
  skip_sparks(self);
}

TEST(the_whole_campaign_is_won_by_keys) {
  static const char *const *const hands[] = {arrow_keys, vi_keys, wasd_keys};
  g_autoptr(shelf) campaign = shelf_of_campaign();
  ck_assert_int_eq(shelf_count(campaign), 40);
  g_autoptr(player) self = player_start("jewels play");
  expect(self, "A panda is stranded");
  for (int i = 0; i < 40; i++) {
    const kj_record *record = shelf_level(campaign, i);
    g_autofree char *lesson = level_note(record, "lesson");
    press(self, ENTER);
    expect(self, " %d of 40", i + 1);
    expect(self, "%s", kj_record_name(record));
    expect(self, "%.30s", lesson ? lesson : "");
    expect(self, "? help");
    expect_gone(self, "Teleported");
    ck_assert_msg(!strstr(self->text, "▼") && !strstr(self->text, "▲"), "level %d scrolls", i + 1);
    press_moves(self, kj_record_solution(record), hands[i % 3]);
    skip_sparks(self);
  }
  press(self, ENTER);
  expect(self, "The last teleporter hums");
  press(self, "m");
  expect(self, "40 of 40 finished, 40 ★");
  quit(self, 0);
}

TEST(a_level_is_won_by_mouse_alone) {
  g_autoptr(player) self = player_start("jewels play");
  click_on(self, "Level map");
  click_on(self, " 3   │");
  click_on(self, "♣+");
  expect_gone(self, "♣+");
  click_on(self, "undo");
  expect(self, "Moves 0");
  click_on(self, "redo");
  expect_gone(self, "Moves 0");
  click_on(self, "restart");
  expect(self, "Moves 0");
  click_on(self, "♣+");
  expect_gone(self, "♣+");
  click_on(self, "◆-");
  click_on(self, "((T))");
  click_on(self, "go on");
  expect(self, "m map\n");
  click_on(self, "map");
  expect(self, "1 of 40 finished");
  click_on(self, "quit");
  ck_assert_int_eq(await_job(self), 0);
}

TEST(a_loss_is_rewound_and_won_without_the_star) {
  g_autoptr(player) self = play_orchard("--bell");
  press_moves(self, "DURR", arrow_keys);
  expect(self, "Out of energy");
  expect(self, "(x.x)");
  press(self, "b");
  expect(self, "Rewound 1 move,");
  expect(self, "Moves 3");
  ck_assert_int_eq(self->screen.bells, 1);
  press_moves(self, "DDUURRDD", arrow_keys);
  skip_sparks(self);
  expect(self, "with 3 energy instead of 5");
  press(self, "r");
  press_moves(self, ORCHARD_WALK, arrow_keys);
  expect(self, "A perfect route");
  quit(self, 0);
}

TEST(hints_are_followed_to_a_win) {
  g_autoptr(player) self = player_start("jewels play --level 40");
  expect(self, "40 of 40");
  win_by_hints(self);
  expect(self, "A perfect route");
  ck_assert_int_eq(self->screen.bells, 0);
  quit(self, 0);
}

TEST(a_hint_counts_down_and_knows_when_all_is_lost) {
  g_autoptr(player) self = play_orchard("");
  press(self, "i");
  expect(self, "go down, 3 steps to the bamboo +9");
  press(self, "j");
  expect(self, "2 steps to the bamboo +9");
  press(self, "ulli");
  expect(self, "Out of energy");
  press(self, "ulu");
  expect(self, "Moves 1");
  press(self, "hlhi");
  expect(self, "no way home from here");
  quit(self, 0);
}

TEST(a_hint_offers_no_rewind_in_a_level_that_cannot_be_won) {
  write_text("starved.txt", "energy: 1\nP . T\n");
  g_autoptr(player) self = player_start("jewels play starved.txt");
  expect(self, "it gives 1 energy");
  press(self, "i");
  expect(self, "cannot be won, even from its start");
  quit(self, 0);
}

TEST(the_replay_leaves_the_attempt_alone) {
  g_autoptr(player) self = play_orchard("");
  press(self, "lv");
  expect(self, "The solution: move 1 of 9");
  press(self, "lllllllll");
  expect(self, "(^.^)");
  press(self, "v");
  expect(self, "Moves 1");
  press(self, "?");
  expect(self, "How to play");
  press(self, ESCAPE);
  expect(self, "Moves 1");
  press(self, "m");
  expect(self, "0 of 1 finished");
  quit(self, 0);
}

TEST(the_position_and_its_history_are_there_next_time) {
  g_autoptr(player) before = play_orchard("");
  press(before, "jjlku");
  quit(before, 0);
  g_autoptr(player) after = play_orchard("");
  expect(after, "Moves 3");
  press(after, "y");
  expect(after, "Moves 4");
  press(after, "uuuu");
  expect(after, "Moves 0");
  quit(after, 0);
  g_autoptr(player) guest = play_orchard("--no-save");
  const char *saved = read_text(JEWELS_SAVE);
  press(guest, "l");
  quit(guest, 0);
  ck_assert_str_eq(read_text(JEWELS_SAVE), saved);
}

TEST(later_levels_open_as_earlier_ones_are_finished) {
  g_autoptr(player) self = player_start("jewels play");
  expect(self, "Level map");
  press(self, "mlll" ENTER);
  expect(self, "Finish more of the earlier levels");
  press(self, "h" ENTER "n");
  expect(self, "Finish one more level");
  win_by_hints(self);
  press(self, "n");
  expect(self, "4 of 40");
  quit(self, 0);
}

TEST(a_designer_keeps_candidates_from_an_endless_pipe) {
  g_autoptr(player) self =
      player_start("jewels generate --raw --count 1000000000 -j1 | jewels play --keep kept.jsonl");
  expect(self, "+\n");
  press(self, "n");
  expect(self, " 2 of ");
  press(self, "f");
  expect(self, "kept.jsonl has 1 level.");
  press(self, "m");
  expect(self, "0 of 502 finished");
  while (read_screen(self, 50)) {
  }
  ASSERT_CONTAINS(self->text, "0 of 502 finished");
  quit(self, 0);
  ck_assert_str_eq(read_text("kept.jsonl"),
                   shell_ok("jewels generate --raw --count 2 | tail -n 1"));
}

TEST(the_game_waits_for_a_slow_pipe_and_need_not_outlast_it) {
  write_text("one.jsonl", "{\"width\":2,\"height\":1,\"start\":[0,0],\"teleporter\":[1,0]}\n");
  shell_ok("mkfifo pipe");
  g_autoptr(player) self = player_start("cat one.jsonl > pipe & jewels play pipe 3<> pipe");
  expect(self, "1 of 1+");
  press(self, "n");
  expect(self, "Waiting for a level");
  shell_ok("cat one.jsonl > pipe");
  expect(self, "2 of 2+");
  quit(self, 0);
}

TEST(endless_and_daily_levels_are_the_generators) {
  g_autoptr(player) self = player_start("jewels play --keep kept.jsonl");
  click_on(self, "Endless");
  click_on(self, "easy");
  expect(self, "Endless, easy: 1");
  win_by_hints(self);
  quit(self, 0);
  g_autoptr(player) again = player_start("jewels play --endless easy --keep kept.jsonl");
  expect(again, "Endless, easy: 2");
  press(again, "f");
  quit(again, 0);
  g_autoptr(player) daily = player_start("jewels play --date 2026-03-14 --keep kept.jsonl");
  expect(daily, "Daily level, 2026-03-14");
  press(daily, "f");
  quit(daily, 0);
  ck_assert_str_eq(
      read_text("kept.jsonl"),
      shell_ok("jewels generate --difficulty easy --seed endless --count 2 | tail -n 1;"
               "jewels generate --difficulty hard --seed 2026-03-14 --count 1"));
}

TEST(a_bad_line_is_reported_and_the_others_are_played) {
  write_text("mixed.jsonl", "{\"name\":\"\\u001b[31mred\",\"width\":2,\"height\":1,\"start\":[0,0],"
                            "\"teleporter\":[1,0]}\n"
                            "{\"jewel\":[]}\n");
  g_autoptr(player) self = player_start("jewels play mixed.jsonl 2> errors");
  expect(self, "Left out 1 bad input: mixed.jsonl:2");
  press(self, "x");
  expect(self, "\\x1b[31mred");
  quit(self, 2);
  ASSERT_CONTAINS(read_text("errors"), "mixed.jsonl:2");
}

TEST(what_cannot_be_played_is_refused_before_the_screen_opens) {
  static const char *const cases[][2] = {
      {"jewels play missing.json", "missing.json: No such file"},
      {"jewels play < /dev/null", "no level found in standard input"},
      {"jewels play --daily --endless easy", "choose one"},
      {"jewels play --date 2026-02-30", "--date takes a day"},
      {"jewels play orchard.txt --level 2", "the last is 1"},
      {"jewels play orchard.txt --keep nowhere/kept.json", "cannot write nowhere/kept.json"},
      {"setsid -w jewels play orchard.txt", "needs a terminal"}};
  write_text("orchard.txt", ORCHARD);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_result result = shell("%s", cases[i][0]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err, cases[i][1]);
  }
}

/* What stands between `opening` and the end of its block. */
static char *block_after(const char *page, const char *opening) {
  ASSERT_CONTAINS(page, opening);
  const char *start = strstr(page, opening) + strlen(opening);
  return g_strndup(start, strstr(start, "```") - start);
}

TEST(the_screen_in_the_manual_is_the_real_one) {
  const char *page = read_text(repo_path("docs/players.md"));
  g_autofree char *level = block_after(page, "```text file=crossing.txt\n");
  g_autofree char *shown = block_after(page, "```text\n");
  ASSERT_CONTAINS(read_text(repo_path("README.md")), shown);
  write_text("crossing.txt", level);
  g_autoptr(player) self = player_start("exec jewels play crossing.txt");
  expect(self, "Energy");
  resize(self, 80, 19);
  press_moves(self, "RDUUR", arrow_keys);
  press(self, "i");
  expect(self, "%s", shown);
  ck_assert_str_eq(self->text, shown);
  quit(self, 0);
}
