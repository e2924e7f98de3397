/* What the shell does for both games: sizes, plain terminals, signals and sudden death. */
#include <killerjewels/format.h>
#include <signal.h>
#include <sys/wait.h>

#include "game/jewels/shelf.h"
#include "support/random.h"
#include "tests/game/levels.h"
#include "tests/game/player.h"

TEST(a_resize_to_20x5_and_back_changes_nothing) {
  g_autoptr(player) self = player_start("exec jewels play --level 40");
  expect(self, "m map\n");
  g_autofree char *before = g_strdup(self->text);
  resize(self, 20, 5);
  expect(self, "●.●");
  expect(self, "? help  u undo\n");
  ck_assert(g_str_has_prefix(self->text, "Energy"));
  resize(self, 80, 24);
  expect(self, "%s", before);
  quit(self, 0);
}

TEST(every_screen_survives_every_size_and_any_key) {
  static const char *const games[] = {"exec jewels play", "exec courtier play --seed 1"};
  static const char keys[] = "hjklhjkl\tuyribvnmc?12";
  for (int game = 0; game < 2; game++) {
    g_autoptr(player) self = player_start(games[game]);
    expect(self, "Quit");
    press(self, ENTER);
    expect(self, "? help");
    kj_random random = kj_random_from("monkey", game);
    for (int i = 0; i < 300; i++) {
      int columns = kj_random_between(&random, 1, i % 2 ? 25 : MOST_COLUMNS);
      int rows = kj_random_between(&random, 1, i % 3 ? 8 : MOST_ROWS);
      char key = keys[kj_random_below(&random, sizeof keys - 1)];
      resize(self, columns, rows);
      press(self, (char[]){key, '\0'});
      /* p leaves the title, where Enter might be on Quit. */
      press(self, i % 4 ? "" : "p" ENTER);
      for (int wait = 1; read_screen(self, wait);)
        wait = 0;
    }
    quit(self, 0);
  }
}

TEST(the_board_reads_without_colour_or_unicode) {
  write_text("walled.txt", WALLED);
  g_autoptr(player) plain = player_start("NO_COLOR=1 LC_ALL=C jewels play walled.txt");
  static const char *const things[] = {"(o.o)", "[ T ]", "-3", "+9", "x2", "#####", "====="};
  for (size_t i = 0; i < G_N_ELEMENTS(things); i++)
    expect(plain, "%s", things[i]);
  press(plain, "?");
  expect(plain, "<v^> hjkl");
  quit(plain, 0);
  ck_assert(plain->screen.colours == 0 && plain->screen.non_ascii == 0);
  g_autoptr(player) rich = player_start("jewels play walled.txt");
  expect(rich, "(●.●)");
  quit(rich, 0);
  ck_assert_int_gt(rich->screen.colours, 0);
}

TEST(a_huge_board_scrolls_and_takes_keys_while_a_hint_is_sought) {
  kj_random random = kj_random_from("huge", 0);
  kj_level level = {KJ_MAX_SIDE, KJ_MAX_SIDE, 60, .teleporter = {1, 0}, .item_count = KJ_MAX_ITEMS};
  for (int y = 0; y < KJ_MAX_ITEMS; y++)
    level.items[y] = (kj_item){
        {kj_random_between(&random, 2, KJ_MAX_SIDE - 1), y}, 1 + y % 2 * 14, (kj_item_kind)(y % 2)};
  g_autofree char *text = kj_level_to_json(&level, "Huge", NULL, NULL);
  write_text("huge.json", text);
  g_autoptr(player) self = player_start("jewels play huge.json");
  expect(self, "▶");
  press(self, SHIFT_RIGHT);
  expect_gone(self, "●.●");
  press(self, "ji");
  expect(self, "●.●");
  for (int i = 0; i < 30; i++)
    press(self, "ji");
  expect(self, "Moves 31");
  expect(self, "▲");
  expect(self, "●.●");
  quit(self, 0);
}

TEST(a_key_that_changes_nothing_draws_nothing) {
  write_text("orchard.txt", ORCHARD);
  g_autoptr(player) self = player_start("jewels play orchard.txt");
  expect(self, "m map\n");
  while (read_screen(self, 50)) {
  }
  press(self, "xuyk");
  ck_assert(!read_screen(self, 100));
  quit(self, 0);
}

TEST(each_signal_restores_the_terminal_and_saves) {
  static const struct {
    int number;
    const char *key;
  } endings[] = {{SIGINT, "\003"}, {SIGQUIT, "\034"}, {SIGTERM, NULL}, {SIGHUP, NULL}};
  static const char *const games[] = {"ulimit -c 0; exec jewels play long.txt",
                                      "ulimit -c 0; exec courtier play"};
  write_text("long.txt", "P . . . . . T\n");
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(endings); i++) {
    g_autoptr(player) self = player_start(games[i % 2]);
    if (i % 2 == 0) {
      expect(self, "Moves %zu", i / 2);
      press(self, "l");
      expect(self, "Moves %zu", i / 2 + 1);
    } else {
      expect(self, "Quit");
    }
    ck_assert(self->screen.is_alternate && self->screen.hides_cursor && self->screen.reports_mouse);
    if (endings[i / 2].key)
      press(self, endings[i / 2].key);
    else
      kill(self->job, endings[i / 2].number);
    int status = await_job(self);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == endings[i / 2].number);
    assert_terminal_restored(self);
  }
}

TEST(ctrl_z_lends_the_terminal_back) {
  write_text("orchard.txt", ORCHARD);
  g_autoptr(player) self = player_start("exec jewels play orchard.txt");
  expect(self, "Moves 0");
  for (int round = 1; round <= 2; round++) {
    press(self, "\032");
    ck_assert(WIFSTOPPED(await_job(self)));
    assert_terminal_restored(self);
    kill(self->job, SIGCONT);
    while (!self->screen.reports_mouse || !self->screen.hides_cursor)
      ck_assert(read_screen(self, 30000));
    press(self, ARROW_DOWN);
    expect(self, "Moves %d", round);
  }
  click_on(self, "undo");
  expect(self, "Moves 1");
  press(self, "\032");
  ck_assert(WIFSTOPPED(await_job(self)));
  kill(self->job, SIGTERM);
  kill(self->job, SIGCONT);
  ck_assert_int_eq(WTERMSIG(await_job(self)), SIGTERM);
  assert_terminal_restored(self);
}

TEST(a_terminal_that_cannot_draw_is_named) {
  g_autoptr(player) self = player_start("TERM=dumb jewels play");
  ck_assert_int_eq(WEXITSTATUS(await_job(self)), 2);
  ASSERT_CONTAINS(self->text, "terminal of type \"dumb\"");
  assert_terminal_restored(self);
}

static int finished_on_title(player *self) {
  expect(self, "Quit");
  const char *row = strstr(self->text, "Level map");
  ck_assert_msg(row && !strstr(self->text, "damaged"), "%s", self->text);
  return (int)g_ascii_strtoll(row + strlen("Level map"), NULL, 10);
}

/* The levels are won in order, so their number says which are finished. Most kills come within a
 * few milliseconds of the winning key, while the save is being replaced. */
TEST(no_finished_level_is_lost_to_100_sigkills) {
  g_autoptr(shelf) campaign = shelf_of_campaign();
  kj_random random = kj_random_from("kill", 0);
  int finished = 0, wins_seen = 0;
  for (int kills = 0;; kills++) {
    if (finished >= shelf_count(campaign) - 4 && kills < 100) {
      shell_ok("rm " JEWELS_SAVE);
      finished = 0;
    }
    g_autoptr(player) self = player_start("exec jewels play");
    int found = finished_on_title(self);
    ck_assert_int_ge(found, finished);
    if (kills == 100)
      break;
    const char *solution = kj_record_solution(shelf_level(campaign, found));
    press(self, ENTER "r");
    press_moves(self, solution, vi_keys);
    press(self, "x");
    int moment = kj_random_below(&random, 5);
    if (moment > 0)
      expect_either(self, moment < 4 ? "(^.^)" : "Teleported", "Teleported");
    g_usleep(kj_random_below(&random, moment == 0 ? 8000 : 1000));
    kill(self->job, SIGKILL);
    await_job(self);
    bool is_won = strstr(self->text, "Teleported");
    wins_seen += is_won;
    finished = found + is_won;
  }
  ck_assert_int_gt(wins_seen, 10);
  ck_assert_str_eq(shell_ok("ls -A $(dirname " JEWELS_SAVE ")"), "jewels.json\n");
}

TEST(two_games_at_once_keep_each_others_levels) {
  g_autoptr(shelf) campaign = shelf_of_campaign();
  player *players[] = {player_start("jewels play --level 1"),
                       player_start("jewels play --level 2")};
  for (int i = 0; i < 2; i++)
    expect(players[i], "Energy");
  for (int i = 0; i < 2; i++)
    press_moves(players[i], kj_record_solution(shelf_level(campaign, i)), vi_keys);
  for (int i = 0; i < 2; i++) {
    quit(players[i], 0);
    player_free(players[i]);
  }
  g_autoptr(player) later = player_start("jewels play");
  ck_assert_int_eq(finished_on_title(later), 2);
  quit(later, 0);
}

TEST(the_player_is_told_of_a_damaged_save_and_of_one_that_fails) {
  shell_ok("mkdir -p $(dirname " JEWELS_SAVE ") && echo '{' > " JEWELS_SAVE);
  g_autoptr(player) self = player_start("jewels play");
  expect(self, "The saved game was damaged");
  shell_ok("mkdir " JEWELS_SAVE);
  press(self, ENTER);
  expect(self, "Your progress is not being saved");
  quit(self, 2);
}
