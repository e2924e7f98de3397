#include "game/shell/screen.h"

#include "game/shell/terminal.h"
#include "game/shell/widgets.h"

const screen no_screen = {0};

static int64_t tick_deadline;
static char *notice;

void screen_tick_in(int milliseconds) {
  tick_deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
}

void screen_notice(const char *text) {
  g_autofree char *earlier = notice;
  notice = earlier ? g_strconcat(earlier, "\n", text, NULL) : g_strdup(text);
}

static void draw_notice(void) {
  rect area = canvas_area();
  g_autoptr(GPtrArray) lines = wrap_text(notice, area.width - 2);
  canvas_fill(take_top(&area, (int)lines->len), STYLE_NOTICE, " ");
  for (guint i = 0; i < lines->len; i++)
    canvas_text(1, (int)i, STYLE_NOTICE, lines->pdata[i]);
}

static void enter(const screen *next, void *state) {
  tick_deadline = 0;
  if (next->enter)
    next->enter(state);
}

static void draw(const screen *current, void *state) {
  canvas_begin();
  current->draw(state);
  if (notice)
    draw_notice();
  canvas_show();
}

static bool show_news_of(save_file *progress) {
  g_autofree char *news = save_take_news(progress);
  if (news)
    screen_notice(news);
  return news;
}

/* Like a screen's `handle`, but with the shell's own share of the events. */
static const screen *answer(const screen *current, void *state, save_file *progress, event what) {
  if (what.key == ON_STOP || what.key == 'q')
    return &no_screen;
  if (what.key == ON_SUSPEND) {
    /* A stopped process must not hold the lock that other games wait for. */
    save_flush(progress);
    terminal_suspend();
    return NULL;
  }
  if (what.key == ON_REDRAW)
    return current;
  if (what.key == ON_TICK)
    tick_deadline = 0;
  bool clears_notice = notice && is_from_player(what);
  if (clears_notice)
    g_clear_pointer(&notice, g_free);
  const screen *next = current->handle(state, what);
  bool has_news = show_news_of(progress);
  return next || !(clears_notice || has_news) ? next : current;
}

static void loop(const screen *first, void *state, save_file *progress) {
  show_news_of(progress);
  const screen *current = first, *next = first;
  enter(first, state);
  while (next != &no_screen) {
    if (next && next != current) {
      current = next;
      enter(current, state);
    }
    if (next)
      draw(current, state);
    next = answer(current, state, progress, terminal_wait(tick_deadline));
  }
  g_clear_pointer(&notice, g_free);
}

bool screens_run(const screen *first, void *state, save_file *progress, kj_error *error) {
  bool has_terminal = terminal_open(error);
  if (has_terminal)
    loop(first, state, progress);
  terminal_close();
  bool is_saved = save_close(progress, has_terminal ? error : NULL);
  terminal_pass_on_signal();
  return has_terminal && is_saved;
}
