/* Getting from one level to another. Reading, generating and solving can all take time. */
#include "game/jewels/screens.h"
#include "support/text.h"

typedef struct {
  course course;
  int index;
  /* A copy of the shelf's, unless the level is to be generated. */
  kj_record record;
  stage *ready;
  kj_error error;
} preparation;

static void prepare(void *data, kj_budget budget) {
  preparation *self = data;
  self->ready = self->record.json
                    ? stage_new(&self->record, budget)
                    : course_generate(&self->course, self->index, budget, &self->error);
}

static void free_preparation(void *data) {
  preparation *self = data;
  json_decref(self->record.json);
  stage_free(self->ready);
  g_free(self);
}

void jewels_game_clear(jewels_game *game) {
  task_drop(&game->task);
  attempt_clear(&game->attempt);
  attempt_clear(&game->replay);
  g_clear_pointer(&game->stage, stage_free);
  g_clear_pointer(&game->hint, g_free);
  g_clear_pointer(&game->remark, g_free);
}

const screen *level_screen(const jewels_game *game) {
  static const screen *const screens[] = {
      [KJ_PLAYING] = &play_screen, [KJ_WON] = &win_screen, [KJ_LOST] = &loss_screen};
  return screens[attempt_now(&game->attempt).outcome];
}

const screen *way_out(const jewels_game *game) {
  return game->course.levels ? &map_screen : &title_screen;
}

static const screen *begin(jewels_game *game, stage *ready) {
  task_drop(&game->task);
  game->stage = ready;
  game->attempt = attempt_begin(&ready->record.level, ready->energy);
  game->eye = (camera){0};
  progress_resume(game->save, &game->attempt);
  course_set_place(&game->course, game->save, game->index);
  return level_screen(game);
}

static void start_preparing(jewels_game *game, const kj_record *record) {
  preparation *job = g_new(preparation, 1);
  *job = (preparation){.course = game->course, .index = game->index};
  if (record)
    job->record = *record;
  job->record.json = json_deep_copy(job->record.json);
  game->task = task_start(prepare, job, free_preparation);
}

/* Takes whichever step towards play is possible now. */
static const screen *proceed(jewels_game *game) {
  shelf *levels = game->course.levels;
  bool is_whole = levels && shelf_is_whole(levels);
  const kj_record *record = levels ? shelf_level(levels, game->index) : NULL;
  if (levels && !record)
    return is_whole ? &map_screen : &loading_screen;
  if (record && is_quick_to_solve(&record->level))
    return begin(game, stage_new(record, (kj_budget){0}));
  if (!game->task)
    start_preparing(game, record);
  preparation *done = task_result(game->task);
  if (!done)
    return &loading_screen;
  if (done->ready)
    return begin(game, g_steal_pointer(&done->ready));
  screen_notice(done->error.message);
  task_drop(&game->task);
  return way_out(game);
}

const screen *open_level(jewels_game *game, int index) {
  jewels_game_clear(game);
  game->index = index;
  if (game->course.levels)
    shelf_approach(game->course.levels, index);
  return proceed(game);
}

const screen *open_course(jewels_game *game, course chosen) {
  game->course = chosen;
  return open_level(game, course_place(&chosen, game->save));
}

bool show_new_faults(jewels_game *game) {
  const char *first = NULL;
  int count = 0;
  for (const char *fault;
       game->course.levels && (fault = shelf_fault(game->course.levels, game->faults_shown));
       game->faults_shown++)
    first = count++ == 0 ? fault : first;
  if (!first)
    return false;
  g_autofree char *text = g_strdup_printf("Left out %d bad input%s: %s%s", count, kj_plural(count),
                                          first, count > 1 ? "; ..." : "");
  screen_notice(text);
  return true;
}

static const screen *handle(void *state, event what) {
  jewels_game *game = state;
  if (what.key == ON_ESCAPE) {
    task_drop(&game->task);
    return way_out(game);
  }
  return what.key == ON_NEWS ? proceed(game) : NULL;
}

static void draw(void *state) {
  jewels_game *game = state;
  draw_waiting_page(game->task ? "Preparing the level..." : "Waiting for a level...");
}

const screen loading_screen = {NULL, handle, draw};
