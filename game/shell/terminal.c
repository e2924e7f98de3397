#include "game/shell/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "game/shell/canvas.h"
#include "support/error.h"

/* How long a lone Escape waits for the rest of a key's sequence. */
enum { ESCAPE_MILLISECONDS = 10, DELETE = 127, FORM_FEED = 12, MOST_MOUSE_EVENTS = 8 };

static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

static SCREEN *curses;
static FILE *device;
static int keyboard;
static MEVENT mouse_events[MOST_MOUSE_EVENTS];
static int mouse_count;
/* Signals and threads set a flag and write to this pipe, so one poll waits for everything. It is
 * never closed, since a thread may outlive the terminal. */
static int alarm_reader;
static atomic_int alarm_writer = -1, fatal_signal;
static atomic_bool has_news, was_resized, must_suspend;

static void sound_alarm(void) {
  int saved = errno;
  (void)!write(alarm_writer, "", 1);
  errno = saved;
}

static void on_signal(int number) {
  if (number == SIGWINCH)
    was_resized = true;
  else if (number == SIGTSTP)
    must_suspend = true;
  else
    fatal_signal = number;
  sound_alarm();
}

void terminal_wake(void) {
  has_news = true;
  sound_alarm();
}

/* A signal that the parent had us ignore, as nohup does, stays ignored. */
static void set_handler(int number, void (*handler)(int)) {
  struct sigaction action;
  if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
    sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

static void set_handlers(void (*handler)(int)) {
  for (size_t i = 0; i < G_N_ELEMENTS(caught_signals); i++)
    set_handler(caught_signals[i], handler);
}

static bool start_curses(kj_error *error) {
  /* Levels may be coming through standard input. */
  if (!(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) && !(device = fopen("/dev/tty", "r+e")))
    return kj_fail(error, "the game needs a terminal, and there is none");
  keyboard = device ? fileno(device) : STDIN_FILENO;
  curses = newterm(NULL, device ? device : stdout, device ? device : stdin);
  if (curses && tigetstr("cup"))
    return true;
  return kj_fail(error, "cannot draw on a terminal of type \"%s\"; try TERM=xterm",
                 g_getenv("TERM") ? g_getenv("TERM") : "");
}

bool terminal_open(kj_error *error) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0)
    return kj_fail(error, "cannot make a pipe: %s", g_strerror(errno));
  alarm_reader = ends[0];
  alarm_writer = ends[1];
  setlocale(LC_CTYPE, "");
  /* Before curses starts, or it would put in handlers of its own, which save nothing. */
  set_handlers(on_signal);
  if (!start_curses(error))
    return false;
  cbreak();
  noecho();
  nodelay(stdscr, TRUE);
  keypad(stdscr, TRUE);
  set_escdelay(ESCAPE_MILLISECONDS);
  curs_set(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
  mouseinterval(0);
  canvas_open();
  return true;
}

void terminal_close(void) {
  if (curses) {
    canvas_close();
    /* A job that is killed while suspended would be stopped again for touching the terminal. */
    if (!isendwin())
      endwin();
    g_clear_pointer(&curses, delscreen);
  }
  g_clear_pointer(&device, fclose);
}

void terminal_pass_on_signal(void) {
  set_handlers(SIG_DFL);
  if (fatal_signal)
    raise(fatal_signal);
}

void terminal_suspend(void) {
  endwin();
  set_handler(SIGTSTP, SIG_DFL);
  raise(SIGTSTP);
  set_handler(SIGTSTP, on_signal);
  /* The frame that this brings takes the terminal again, whose size may have changed. */
  was_resized = true;
}

void terminal_ring(void) {
  beep();
}

static event start_afresh(void) {
  struct winsize size;
  if (ioctl(keyboard, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
    resize_term(size.ws_row, size.ws_col);
  clearok(curscr, TRUE);
  return (event){.key = ON_REDRAW};
}

/* Curses gathers a burst of mouse events under one key, and gives the newest first. */
static event gather_mouse(void) {
  while (mouse_count < MOST_MOUSE_EVENTS && getmouse(&mouse_events[mouse_count]) == OK)
    mouse_count++;
  return (event){0};
}

static event translate_mouse(MEVENT mouse) {
  if (mouse.bstate & BUTTON1_PRESSED)
    return canvas_click(mouse.x, mouse.y);
  if (mouse.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
    return (event){.key = mouse.bstate & BUTTON4_PRESSED ? ON_SCROLL_UP : ON_SCROLL_DOWN};
  return (event){0};
}

/* An event without a key is one to pass over. */
static event translate(int code) {
  static const int keys[][2] = {{'\n', ON_ENTER},
                                {KEY_ENTER, ON_ENTER},
                                {'\033', ON_ESCAPE},
                                {'\b', ON_BACKSPACE},
                                {DELETE, ON_BACKSPACE},
                                {KEY_BACKSPACE, ON_BACKSPACE},
                                {'\t', ON_TAB},
                                {KEY_UP, ON_UP},
                                {KEY_DOWN, ON_DOWN},
                                {KEY_LEFT, ON_LEFT},
                                {KEY_RIGHT, ON_RIGHT},
                                {KEY_SR, ON_SCROLL_UP},
                                {KEY_SF, ON_SCROLL_DOWN},
                                {KEY_SLEFT, ON_SCROLL_LEFT},
                                {KEY_SRIGHT, ON_SCROLL_RIGHT},
                                {KEY_PPAGE, ON_SCROLL_UP},
                                {KEY_NPAGE, ON_SCROLL_DOWN},
                                {KEY_F(1), '?'}};
  if (code == KEY_MOUSE)
    return gather_mouse();
  if (code == KEY_RESIZE || code == FORM_FEED)
    return start_afresh();
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    if (keys[i][0] == code)
      return (event){.key = keys[i][1]};
  return (event){.key = code >= ' ' && code < DELETE ? g_ascii_tolower((char)code) : ON_OTHER_KEY};
}

static event event_at_hand(void) {
  for (char bytes[64]; read(alarm_reader, bytes, sizeof bytes) > 0;) {
  }
  if (fatal_signal)
    return (event){.key = ON_STOP};
  if (atomic_exchange(&must_suspend, false))
    return (event){.key = ON_SUSPEND};
  if (atomic_exchange(&was_resized, false))
    return start_afresh();
  if (atomic_exchange(&has_news, false))
    return (event){.key = ON_NEWS};
  event next = {0};
  for (int code = OK; !next.key && (mouse_count > 0 || (code = getch()) != ERR);)
    next = mouse_count > 0 ? translate_mouse(mouse_events[--mouse_count]) : translate(code);
  return next;
}

event terminal_wait(int64_t deadline) {
  for (;;) {
    event next = event_at_hand();
    if (next.key)
      return next;
    int64_t left = deadline - g_get_monotonic_time();
    if (deadline && left <= 0)
      return (event){.key = ON_TICK};
    struct pollfd sources[] = {{.fd = keyboard, .events = POLLIN},
                               {.fd = alarm_reader, .events = POLLIN}};
    poll(sources, G_N_ELEMENTS(sources), deadline ? (int)(left / 1000) + 1 : -1);
    if (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL))
      return (event){.key = ON_STOP};
  }
}
