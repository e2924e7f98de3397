/* Times the real game in a pseudo-terminal, from writing a key to reading its effect on the screen.
 * It borrows the tests' runner for an empty home folder, and judges no figure. */
#include <killerjewels/format.h>
#include <killerjewels/solver.h>
#include <stdio.h>
#include <time.h>

#include "game/jewels/shelf.h"
#include "levels/level.h"
#include "tests/game/player.h"
#include "tests/solver/odd_levels.h"

static GArray *new_times(void) {
  return g_array_new(FALSE, FALSE, sizeof(int64_t));
}

/* `effect` is a regular expression. */
static void time_key(GArray *times, player *self, const char *key, const char *effect) {
  int64_t start = g_get_monotonic_time();
  press(self, key);
  do
    ck_assert(read_screen(self, 30000));
  while (!g_regex_match_simple(effect, self->text, 0, 0));
  while (read_screen(self, 0)) {
  }
  int64_t spent = g_get_monotonic_time() - start;
  g_array_append_val(times, spent);
}

static void time_move(GArray *times, player *self, const char *key, int moves) {
  g_autofree char *effect = g_strdup_printf("Moves %d\n", moves);
  time_key(times, self, key, effect);
}

static int compare_times(const void *a, const void *b) {
  return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static void report(const char *what, GArray *times) {
  g_array_sort(times, compare_times);
  const int64_t *sorted = (const int64_t *)times->data;
  guint median = times->len / 2, high = times->len * 99 / 100;
  printf("%-40s %4u times: median %5.1f ms, 99%% %5.1f ms, worst %5.1f ms\n", what, times->len,
         sorted[median] / 1e3, sorted[high] / 1e3, sorted[times->len - 1] / 1e3);
  g_array_unref(times);
}

/* Before each move of each solution, the panda steps aside and asks for a hint, which the stored
 * solution then cannot supply. */
TEST(campaign) {
  g_autoptr(shelf) campaign = shelf_of_campaign();
  GArray *moves = new_times(), *hints = new_times(), *levels = new_times(), *wins = new_times();
  g_autoptr(player) self = player_start("jewels play");
  expect(self, "Quit");
  for (int i = 0; i < shelf_count(campaign); i++) {
    const kj_record *record = shelf_level(campaign, i);
    const char *solution = kj_record_solution(record);
    kj_position now = kj_start(&record->level, record->level.energy);
    time_move(levels, self, ENTER, 0);
    for (int made = 0; solution[made]; made++) {
      int way = (int)(strchr(KJ_MOVES, solution[made]) - KJ_MOVES), aside = (way + 2) % 4;
      kj_position astray = now;
      if (kj_step(&record->level, &astray, KJ_MOVES[aside]) && astray.outcome == KJ_PLAYING) {
        time_move(moves, self, arrow_keys[aside], made + 1);
        time_key(hints, self, "i", "Hint:|no way home");
        time_move(moves, self, "u", made);
      }
      kj_step(&record->level, &now, solution[made]);
      time_move(moves, self, arrow_keys[way], made + 1);
    }
    time_key(wins, self, " ", "Enter go on");
  }
  quit(self, 0);
  report("campaign: a move or an undo", moves);
  report("campaign: opening a level", levels);
  report("campaign: skipping the sparks", wins);
  report("campaign: a hint off the solution", hints);
}

/* Writes a maze whose energy lies between what a short search can refute and what it can win with.
 */
static void write_hard_level(kj_random *random) {
  kj_solver *solver = kj_solver_new(NULL);
  kj_level level;
  kj_solution found;
  int tries = 0;
  do
    level = level_of_class(random, (level_class){KJ_MAX_SIDE, 28, 28, 8, 400, 1200, {2, 9}});
  while (kj_solve(solver, &level, (kj_budget){.milliseconds = 300}, &found) != KJ_GAVE_UP &&
         ++tries < 20);
  kj_solver_free(solver);
  level.energy = (found.lower_bound + found.upper_bound) / 2;
  g_autofree char *text = kj_level_to_json(&level, "Hard", NULL, NULL);
  write_text("hard.json", text);
}

TEST(huge_level_while_thinking) {
  GArray *asks = new_times(), *keys = new_times();
  kj_random random = kj_random_from("bench", 0);
  int busy = 0;
  for (int level = 0; level < 5; level++) {
    write_hard_level(&random);
    g_autoptr(player) self = player_start("exec jewels play hard.json");
    expect(self, "Energy");
    resize(self, 160, 50);
    for (int i = 0; i < 20; i++) {
      time_key(asks, self, "i", "Thinking|Hint:|no way home");
      read_screen(self, 30);
      busy += strstr(self->text, "Thinking") != NULL;
      time_key(keys, self, "?", "Esc back");
      time_key(keys, self, "x", "u undo");
    }
    quit(self, 0);
  }
  report("64x64, 64 items: asking for a hint", asks);
  report("64x64, 64 items: the keys after that", keys);
  printf("%d of those hints were still being sought at the next key\n", busy);
}

TEST(idle) {
  g_autoptr(player) self = player_start("exec jewels play --level 40");
  expect(self, "Energy");
  while (read_screen(self, 500)) {
  }
  clockid_t clock;
  struct timespec before, after;
  ck_assert(clock_getcpuclockid(self->job, &clock) == 0 && clock_gettime(clock, &before) == 0);
  bool has_drawn = read_screen(self, 5000);
  ck_assert(!has_drawn && clock_gettime(clock, &after) == 0);
  printf("idle for 5 s: %ld ns of CPU time\n",
         (after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec);
  quit(self, 0);
}
