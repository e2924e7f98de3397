#include "tests/game/player.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "levels/level.h"

/* Far above what any screen needs: it is there to end a hang. */
enum { PATIENCE_MILLISECONDS = 20000 };

const char *const arrow_keys[] = {ARROW_UP, ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT};
const char *const vi_keys[] = {"k", "j", "h", "l"};
const char *const wasd_keys[] = {"w", "s", "a", "d"};

/* Only on failure does this talk to Check, which writes a file for every assertion. */
static void require(bool is_done, const char *what) {
  if (!is_done)
    ck_abort_msg("cannot %s: %s", what, g_strerror(errno));
}

static void become_job(int device, const char *command) {
  setpgid(0, 0);
  signal(SIGTTOU, SIG_IGN);
  tcsetpgrp(device, getpid());
  for (int number = 1; number < NSIG; number++)
    signal(number, SIG_DFL);
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    dup2(device, stream);
  execlp("env", "env", "-u", "LINES", "-u", "COLUMNS", "TERM=xterm-256color", "LC_ALL=C.UTF-8",
         "sh", "-c", command, (char *)NULL);
  _exit(EXIT_FAILURE);
}

/* Ctrl-Z only stops a job whose parent is in its session. Reports the job's number and then each
 * change in its status, and holds the terminal until that is closed. */
static void become_shell(const char *device_name, int reports, const char *command) {
  signal(SIGHUP, SIG_DFL);
  setsid();
  int device = open(device_name, O_RDWR | O_CLOEXEC);
  pid_t job = fork();
  if (job == 0)
    become_job(device, command);
  for (int report = job; write(reports, &report, sizeof report) > 0;)
    if (waitpid(job, &report, WUNTRACED) < 0)
      pause();
  _exit(EXIT_FAILURE);
}

void resize(player *self, int columns, int rows) {
  emulator_resize(&self->screen, columns, rows);
  ioctl(self->terminal, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = columns});
}

player *player_start(const char *command) {
  player *self = g_new0(player, 1);
  int ends[2];
  self->terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  require(self->terminal >= 0 && grantpt(self->terminal) == 0 && unlockpt(self->terminal) == 0 &&
              tcgetattr(self->terminal, &self->modes_before) == 0 && pipe2(ends, O_CLOEXEC) == 0,
          "open a pseudo-terminal");
  resize(self, 80, 24);
  const char *device_name = ptsname(self->terminal);
  self->shell = fork();
  if (self->shell == 0) {
    close(self->terminal);
    become_shell(device_name, ends[1], command);
  }
  close(ends[1]);
  self->reports = ends[0];
  require(read(self->reports, &self->job, sizeof self->job) > 0, "start a job");
  self->text = g_strdup("");
  return self;
}

void player_free(player *self) {
  close(self->terminal);
  close(self->reports);
  kill(self->shell, SIGKILL);
  waitpid(self->shell, NULL, 0);
  g_free(self->text);
  g_free(self);
}

void press(player *self, const char *keys) {
  require(write(self->terminal, keys, strlen(keys)) == (ssize_t)strlen(keys), "type");
}

void press_moves(player *self, const char *moves, const char *const *keys) {
  for (; *moves; moves++)
    press(self, keys[strchr(KJ_MOVES, *moves) - KJ_MOVES]);
}

void click_at(player *self, int x, int y) {
  require(self->screen.reports_mouse, "click, since the mouse is off");
  g_autofree char *down_and_up =
      g_strdup_printf("\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
  press(self, down_and_up);
}

bool read_screen(player *self, int milliseconds) {
  char bytes[1 << 14];
  if (poll(&(struct pollfd){.fd = self->terminal, .events = POLLIN}, 1, milliseconds) <= 0)
    return false;
  ssize_t length = read(self->terminal, bytes, sizeof bytes);
  require(length > 0, "read the terminal");
  emulator_feed(&self->screen, bytes, (size_t)length);
  g_free(self->text);
  self->text = emulator_text(&self->screen);
  return true;
}

static void read_more(player *self, const char *awaited) {
  if (!read_screen(self, PATIENCE_MILLISECONDS))
    ck_abort_msg("waited in vain on \"%.300s\" at this screen:\n%.3500s", awaited, self->text);
}

bool expect_either(player *self, const char *first, const char *second) {
  while (!strstr(self->text, first) && !strstr(self->text, second))
    read_more(self, first);
  return strstr(self->text, first);
}

void expect(player *self, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  expect_either(self, text, text);
}

void expect_gone(player *self, const char *text) {
  while (strstr(self->text, text))
    read_more(self, text);
}

void expect_at(player *self, const char *text, int *x, int *y) {
  expect(self, "%s", text);
  const char *found = strstr(self->text, text), *row = self->text;
  *y = 0;
  for (const char *end; (end = strchr(row, '\n')) < found; row = end + 1)
    ++*y;
  *x = (int)g_utf8_pointer_to_offset(row, found);
}

void click_on(player *self, const char *text) {
  int x, y;
  expect_at(self, text, &x, &y);
  click_at(self, x, y);
}

int await_job(player *self) {
  struct pollfd sources[] = {{.fd = self->reports, .events = POLLIN},
                             {.fd = self->terminal, .events = POLLIN}};
  while (!sources[0].revents) {
    if (poll(sources, G_N_ELEMENTS(sources), PATIENCE_MILLISECONDS) == 0)
      ck_abort_msg("the game stays at this screen:\n%.3500s", self->text);
    while (read_screen(self, 0)) {
    }
  }
  int status;
  require(read(self->reports, &status, sizeof status) > 0, "wait for the job");
  return status;
}

void assert_terminal_restored(const player *self) {
  struct termios now, before = self->modes_before;
  ck_assert(tcgetattr(self->terminal, &now) == 0);
  ck_assert(now.c_lflag == before.c_lflag && now.c_iflag == before.c_iflag &&
            now.c_oflag == before.c_oflag);
  ck_assert(!self->screen.is_alternate && !self->screen.hides_cursor &&
            !self->screen.reports_mouse);
}

void quit(player *self, int status) {
  press(self, "q");
  int ended = await_job(self);
  ck_assert_msg(WIFEXITED(ended) && WEXITSTATUS(ended) == status, "it ended with %#x:\n%.3500s",
                ended, self->text);
  assert_terminal_restored(self);
}
