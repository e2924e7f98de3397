#include "tests/test.h"

#define GREEN_FIRST "P . -3 . x2\n. ._| . # .\n+12 . . . T\n"

static void write_level(const char *fields) {
  g_autofree char *text = g_strconcat(fields, GREEN_FIRST, NULL);
  write_text("a.txt", text);
}

/* Runs `command` on a terminal of that width. */
static const char *on_terminal(int columns, const char *command) {
  return shell_ok("TERM=xterm script -qec 'stty cols %d; %s' /dev/null </dev/null", columns,
                  command);
}

TEST(show_draws_a_route_that_doubles_back) {
  write_level("name: Green first\nenergy: 2\nsolution: DDUURRRRDD\n");
  ck_assert_str_eq(shell_ok("LC_ALL=C jewels show --route a.txt"),
                   "Green first: 5x3, energy 2, 10 moves, 3 turns\n"
                   "      0      1      2      3      4\n"
                   "   +----------------------------------+\n"
                   " 0 |  P  >>  2  >> 2:-3>>  3  >> 3:x2 |\n"
                   "   |  v^         +                v   |\n"
                   " 1 | 1,2     .   |  .    #####    4   |\n"
                   "   |  v^  +------+                v   |\n"
                   " 2 |1:+12    .      .      .     4:T  |\n"
                   "   +----------------------------------+\n"
                   "leg  to                       steps  energy  moves\n"
                   "     start at [0, 0]                      2\n"
                   "  1  bamboo +12 at [0, 2]         2      12  D2\n"
                   "  2  jewel -3 at [2, 0]           4       5  U2 R2\n"
                   "  3  multiplier x2 at [4, 0]      2       6  R2\n"
                   "  4  teleporter at [4, 2]         2       4  D2\n");
}

TEST(show_keeps_the_route_to_itself_unless_asked) {
  ck_assert_str_eq(shell_ok("echo 'P +5 # \n-1 . T' | LC_ALL=C.UTF-8 jewels show | cut -d: -f3"),
                   " 3x2, least energy 1\n"
                   "      0  1  2\n"
                   "   ╭──────────╮\n"
                   " 0 │  P +5 ▒▒ │\n"
                   " 1 │ -1  ·  T │\n"
                   "   ╰──────────╯\n");
}

TEST(show_uses_colour_only_where_it_is_wanted) {
  write_level("");
  ASSERT_CONTAINS(on_terminal(80, "jewels show a.txt"), "\033[0;1;32m+12");
  ASSERT_CONTAINS(shell_ok("jewels show --colour a.txt"), "\033[0;1;32m+12");
  ck_assert(!strchr(on_terminal(80, "NO_COLOR=1 jewels show a.txt"), '\033'));
  ck_assert(!strchr(on_terminal(80, "jewels show a.txt | cat"), '\033'));
}

TEST(show_fits_a_narrow_terminal) {
  write_level("");
  const char *out = on_terminal(20, "NO_COLOR=1 LC_ALL=C jewels show a.txt");
  ASSERT_CONTAINS(out, "     0   1\r\n");
  ASSERT_CONTAINS(out, "     2   3   4\r\n");
}

TEST(show_does_not_draw_a_stale_solution) {
  write_level("energy: 2\nsolution: RRRRDD\n");
  const char *out = shell_ok("jewels show --route a.txt");
  ASSERT_CONTAINS(out, "its stored solution does not win");
  ASSERT_CONTAINS(out, "1  bamboo +12 at [0, 2]");
  ASSERT_CONTAINS(out, "teleporter at [4, 2]");
}

TEST(show_prefers_a_stored_solution_that_wins) {
  const char *out = shell_ok("printf 'energy: 9\nsolution: RLRR\nP . T' | LC_ALL=C jewels show -r");
  ASSERT_CONTAINS(out, "4       5  R1 L1 R2\n");
}

TEST(show_says_why_a_level_has_no_route) {
  write_level("energy: 1\n");
  shell_result starved = shell("jewels show --route a.txt");
  ck_assert_int_eq(starved.status, 1);
  ASSERT_CONTAINS(starved.out, "cannot be won: it needs energy 2");
  shell_result walled = shell("echo 'P # T' | jewels show --route");
  ck_assert_int_eq(walled.status, 1);
  ASSERT_CONTAINS(walled.out, "the teleporter at [2, 0] is walled off");
  ck_assert(!strstr(walled.out, "leg"));
}

TEST(show_keeps_a_name_as_text) {
  write_level("name: \"<script>\\u001b[31m\\u009b&\"\n");
  ASSERT_CONTAINS(shell_ok("jewels show a.txt"), "<script>\\x1b[31m\\u009b&: 5x3");
  ASSERT_CONTAINS(shell_ok("jewels show --svg a.txt"), "&lt;script&gt;\\x1b[31m\\u009b");
}

TEST(show_writes_svg_for_a_name_that_asks_for_it) {
  write_level("");
  shell_ok("jewels show --route a.txt a.txt -o two.SVG");
  ck_assert_str_eq(read_text("two.SVG"), shell_ok("jewels show --svg --route a.txt a.txt"));
  ck_assert_str_eq(shell_ok("grep -c \"class='panel'\" two.SVG"), "2\n");
}

TEST(show_refuses_a_picture_that_it_cannot_write) {
  write_level("");
  shell_result result = shell("jewels show a.txt -o a.PNG");
  ck_assert(result.status == 2 && !g_file_test("a.PNG", G_FILE_TEST_EXISTS));
  ASSERT_CONTAINS(result.err, "text or SVG");
}

TEST(show_says_when_a_sheet_is_full) {
  shell_result result = shell("printf 'P T\n\n%%.0s' {1..1001} | jewels show -o full.svg");
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, "only the first 1000 levels");
  ck_assert_str_eq(shell_ok("grep -c \"class='panel'\" full.svg"), "1000\n");
}

TEST(show_made_the_picture_in_the_manual) {
  write_level("name: Green first\nenergy: 2\nsolution: DDUURRRRDD\n");
  shell_ok("jewels show --route --svg a.txt | cmp - \"$REPO/docs/green-first.svg\"");
}
