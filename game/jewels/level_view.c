#include "game/jewels/level_view.h"

#include "game/jewels/keepers.h"
#include "game/shell/terminal.h"
#include "levels/level.h"
#include "support/text.h"

enum { GAUGE_WIDTH = 24, STATUS_WIDTH = 76, ROOMY = 60, LOW_ENERGY = 2, MESSAGE_ROWS = 2 };
enum { FEWEST_ROWS_FOR_LESSON = 6 };

static void draw_title_row(const jewels_game *game, rect *area) {
  const kj_record *record = &game->stage->record;
  static const char *const marks[] = {[UNFINISHED] = "", [FINISHED] = " ✓", [STARRED] = " ★"};
  standing best = progress_standing(game->save, record, game->course.kind == COURSE_CAMPAIGN);
  g_autofree char *label = level_label(record);
  g_autofree char *chapter = level_note(record, "chapter");
  g_autofree char *caption = course_caption(&game->course, game->index);
  g_autofree char *left = g_strconcat(label, marks[best], NULL);
  g_autofree char *right = g_strconcat(chapter ? chapter : "", chapter ? ", " : "", caption, NULL);
  draw_heading(area, left, right);
}

/* A cell of the gauge is one step, until the panda has had more energy than there are cells. */
static int draw_energy(int x, int y, int width, const attempt *walked) {
  kj_energy energy = attempt_now(walked).energy, most = width;
  for (size_t i = 0; i <= walked->made; i++)
    most = MAX(most, attempt_at(walked, i).energy);
  style look = energy <= LOW_ENERGY ? STYLE_BAD : STYLE_GOOD;
  x = canvas_print(canvas_text(x, y, STYLE_STRONG, "Energy "), y, look, "%-2d ", energy);
  return draw_gauge(x, y, width, look, energy, most);
}

static void draw_status(rect *area, const attempt *walked) {
  rect row = narrowed(take_top(area, 1), STATUS_WIDTH);
  kj_item_set jewels = kj_items_of_kind(walked->level, KJ_JEWEL);
  int left = kj_count(jewels & ~attempt_now(walked).collected);
  g_autofree char *goal = left ? g_strdup_printf("%d jewel%s to go", left, kj_plural(left))
                               : g_strdup("Teleporter open");
  g_autofree char *moves = g_strdup_printf("Moves %zu", walked->made);
  bool is_roomy = row.width >= ROOMY;
  int x = draw_energy(row.x, row.y, is_roomy ? GAUGE_WIDTH : row.width / 3, walked);
  if (x + 2 + canvas_width(goal) <= row.x + row.width)
    canvas_text(x + 2, row.y, left ? STYLE_ACCENT : STYLE_GOOD, goal);
  if (is_roomy)
    canvas_text(row.x + row.width - canvas_width(moves), row.y, STYLE_FAINT, moves);
}

void draw_level(jewels_game *game, const board_picture *picture, style look, const char *message,
                const button *buttons) {
  rect area = canvas_area();
  draw_title_row(game, &area);
  draw_buttons(&area, buttons);
  draw_status(&area, picture->walked);
  if (game->remark)
    draw_message(&area, MESSAGE_ROWS, game->remark_look, game->remark);
  else if (look != STYLE_PLAIN || area.height >= FEWEST_ROWS_FOR_LESSON)
    draw_message(&area, MESSAGE_ROWS, look, message);
  draw_board(area, picture, &game->eye);
}

void remark(jewels_game *game, style look, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_free(game->remark);
  game->remark = kj_printable(text);
  game->remark_look = look;
}

void forget_advice(jewels_game *game) {
  task_drop(&game->task);
  g_clear_pointer(&game->hint, g_free);
  g_clear_pointer(&game->remark, g_free);
  game->eye.roams = false;
}

void ring_bell(const jewels_game *game) {
  if (game->rings)
    terminal_ring();
}

static const screen *keep(jewels_game *game) {
  kj_error error;
  int count = keepers_add(game->keep, &game->stage->record, &error);
  if (count)
    remark(game, STYLE_GOOD, "Kept: %s has %d level%s.", game->keep, count, kj_plural(count));
  else
    remark(game, STYLE_BAD, "Not kept: %s.", error.message);
  return level_screen(game);
}

/* The moves stay in the history, to be redone. */
static const screen *restart(jewels_game *game) {
  forget_advice(game);
  game->attempt.made = 0;
  progress_keep_history(game->save, &game->attempt);
  return &play_screen;
}

static const screen *show_solution(jewels_game *game) {
  forget_advice(game);
  if (stage_has_solution(game->stage))
    return &replay_screen;
  remark(game, STYLE_BAD, "No solution is known.");
  return level_screen(game);
}

static const screen *skip_to(jewels_game *game, int index) {
  const course *run = &game->course;
  if (index < 0 || run->kind == COURSE_DAILY)
    return NULL;
  if (!run->levels || !shelf_is_whole(run->levels) || index < game->index ||
      index < course_reach(run, game->save))
    return open_level(game, index);
  remark(game, STYLE_PLAIN,
         index < shelf_count(run->levels) ? "Finish one more level to open the next."
                                          : "This is the last level.");
  return level_screen(game);
}

const screen *handle_level_keys(jewels_game *game, event what) {
  if (camera_handle(&game->eye, what))
    return level_screen(game);
  switch (what.key) {
  case 'r':
    return restart(game);
  case 'v':
    return show_solution(game);
  case 'f':
    return game->keep ? keep(game) : NULL;
  case 'n':
    return skip_to(game, game->index + 1);
  case 'p':
    return skip_to(game, game->index - 1);
  case '?':
    forget_advice(game);
    return open_help(game, level_screen(game));
  case 'm':
  case ON_ESCAPE:
    forget_advice(game);
    return way_out(game);
  case ON_NEWS:
    /* More levels may have come, and the heading counts them. */
    return show_new_faults(game) || game->course.kind == COURSE_FILES ? level_screen(game) : NULL;
  default:
    return NULL;
  }
}

button keep_button(const jewels_game *game) {
  return (button){'f', game->keep ? "keep" : NULL};
}

button skip_button(const jewels_game *game) {
  course_kind kind = game->course.kind;
  return (button){'n', kind == COURSE_FILES || kind == COURSE_ENDLESS ? "next" : NULL};
}

button way_out_button(const jewels_game *game) {
  return (button){'m', game->course.levels ? "map" : "menu"};
}
