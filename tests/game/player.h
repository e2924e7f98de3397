/* A player at a pseudo-terminal, running one of the real programs as a shell's foreground job. */
#ifndef KJ_TESTS_GAME_PLAYER_H
#define KJ_TESTS_GAME_PLAYER_H

#include <termios.h>

#include "tests/game/emulator.h"
#include "tests/test.h"

#define JEWELS_SAVE ".local/share/killerjewels/jewels.json"
#define COURTIER_SAVE ".local/share/killerjewels/courtier.json"

#define ENTER "\r"
#define ESCAPE "\033"
#define ARROW_UP "\033OA"
#define ARROW_DOWN "\033OB"
#define ARROW_RIGHT "\033OC"
#define ARROW_LEFT "\033OD"
#define SHIFT_RIGHT "\033[1;2C"

typedef struct {
  pid_t job, shell;
  int terminal, reports;
  struct termios modes_before;
  emulator screen;
  /* The screen as last read. */
  char *text;
} player;

/* Starts `command`, a line for sh, in an 80x24 xterm with UTF-8. Say "exec" to signal the game. */
player *player_start(const char *command);

/* Closes the terminal, on whatever may still be running in it. */
void player_free(player *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(player, player_free)

void press(player *self, const char *keys);

/* Walks with one set of four keys, for up, down, left and right. */
void press_moves(player *self, const char *moves, const char *const *keys);
extern const char *const arrow_keys[], *const vi_keys[], *const wasd_keys[];

void click_at(player *self, int x, int y);

/* Waits for the text, and clicks its first character. */
void click_on(player *self, const char *text);

void resize(player *self, int columns, int rows);

/* Takes in output, waiting up to that long for some. False if there was none. */
bool read_screen(player *self, int milliseconds);

/* These wait for the screen to show something, and fail the test if it never does. */
void expect(player *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void expect_gone(player *self, const char *text);
/* Returns whether it was the first. */
bool expect_either(player *self, const char *first, const char *second);
/* Where it is. */
void expect_at(player *self, const char *text, int *x, int *y);

/* Waits for the job to end or stop. Returns the status as waitpid gives it. */
int await_job(player *self);

/* Presses q, and checks the exit status and that the terminal is as it was. */
void quit(player *self, int status);
void assert_terminal_restored(const player *self);

#endif
