/* Walking about a level, and lying where the energy ran out. */
#include <string.h>

#include "game/jewels/advice.h"
#include "game/jewels/level_view.h"
#include "levels/pictures/scene.h"
#include "support/text.h"

static const char never_winnable[] = "This level cannot be won, even from its start.";

static bool is_hopeless(const stage *playing) {
  return playing->verdict == KJ_UNSOLVABLE || playing->least > playing->energy;
}

static const screen *finish(jewels_game *game) {
  const course *run = &game->course;
  bool was_complete = run->levels && course_unfinished(run, game->save, 0) < 0;
  bool is_perfect = attempt_wins_from(&game->attempt, game->stage->least);
  progress_finish(game->save, &game->stage->record, run->kind == COURSE_CAMPAIGN,
                  is_perfect ? STARRED : FINISHED);
  if (run->kind == COURSE_ENDLESS)
    course_set_place(run, game->save, game->index + 1);
  game->completes_course = run->levels && !was_complete && shelf_is_whole(run->levels) &&
                           course_unfinished(run, game->save, 0) < 0;
  game->sparks = 1;
  return &win_screen;
}

static const screen *after_change(jewels_game *game) {
  forget_advice(game);
  kj_outcome outcome = attempt_now(&game->attempt).outcome;
  if (outcome != KJ_PLAYING)
    ring_bell(game);
  if (outcome == KJ_WON)
    return finish(game);
  progress_keep_history(game->save, &game->attempt);
  return level_screen(game);
}

/* A hint stays up for as long as it is followed. */
static const screen *walk(jewels_game *game, const char *moves) {
  if (!attempt_walk(&game->attempt, moves)) {
    ring_bell(game);
    return NULL;
  }
  bool has_more = game->hint && g_str_has_prefix(game->hint, moves) && game->hint[strlen(moves)];
  char *rest = has_more ? g_strdup(game->hint + strlen(moves)) : NULL;
  const screen *next = after_change(game);
  game->hint = rest;
  return next;
}

static const screen *walk_to(jewels_game *game, kj_square target) {
  g_autofree char *way = attempt_way_to(&game->attempt, target);
  if (way)
    return walk(game, way);
  ring_bell(game);
  remark(game, STYLE_PLAIN, "There is no clear way to that square.");
  return &play_screen;
}

static const screen *take_rewind(jewels_game *game, const advice *answer) {
  int undone = (int)(game->attempt.made - answer->kept);
  kj_verdict verdict = answer->verdict;
  game->attempt.made = answer->kept;
  const screen *next = after_change(game);
  if (verdict == KJ_UNSOLVABLE)
    remark(game, STYLE_BAD, "%s", never_winnable);
  else if (undone == 0 && verdict == KJ_SOLVED)
    remark(game, STYLE_GOOD, "No need to rewind: you can still win from here.");
  else
    remark(game, STYLE_GOOD, "Rewound %d move%s%s", undone, kj_plural(undone),
           verdict == KJ_SOLVED
               ? ", to the last point from which you can still win."
               : ". The level is too large to be sure that this is the right point.");
  return next;
}

/* The answer may be the task's, and then it is gone once the advice is forgotten. */
static const screen *take_advice(jewels_game *game, advice *answer) {
  if (answer->kind == ADVICE_REWIND)
    return take_rewind(game, answer);
  kj_verdict verdict = answer->verdict;
  char *leg = g_steal_pointer(&answer->leg);
  forget_advice(game);
  game->hint = leg;
  if (verdict == KJ_UNSOLVABLE && is_hopeless(game->stage))
    remark(game, STYLE_BAD, "%s", never_winnable);
  else if (verdict == KJ_UNSOLVABLE)
    remark(game, STYLE_BAD,
           "There is no way home from here. Press b to rewind to where there was.");
  else if (verdict == KJ_GAVE_UP)
    remark(game, STYLE_BAD, "No hint: this level is too large to see through in time.");
  return &play_screen;
}

static void think(void *question, kj_budget budget) {
  advice_answer(question, budget);
}

static void free_advice(void *question) {
  advice_free(question);
}

static const screen *ask(jewels_game *game, advice_kind kind) {
  forget_advice(game);
  g_autoptr(advice) question = advice_ask(kind, game->stage, &game->attempt);
  if (is_quick_to_solve(&question->level)) {
    advice_answer(question, (kj_budget){0});
    return take_advice(game, question);
  }
  remark(game, STYLE_FAINT, "Thinking...");
  game->task = task_start(think, g_steal_pointer(&question), free_advice);
  return level_screen(game);
}

static const screen *handle_history(jewels_game *game, event what) {
  if (what.key == 'u' || what.key == 'z' || what.key == ON_BACKSPACE)
    return attempt_undo(&game->attempt) ? after_change(game) : NULL;
  if (what.key == 'y')
    return attempt_redo(&game->attempt) ? after_change(game) : NULL;
  if (what.key == 'b')
    return ask(game, ADVICE_REWIND);
  if (what.key == ON_NEWS && task_result(game->task))
    return take_advice(game, task_result(game->task));
  return handle_level_keys(game, what);
}

static void enter_play(void *state) {
  show_new_faults(state);
}

static const screen *handle_play(void *state, event what) {
  static const char *const steps[] = {"U", "D", "L", "R"};
  jewels_game *game = state;
  int arrow = as_arrow(what.key);
  if (is_arrow(arrow))
    return walk(game, steps[arrow - ON_UP]);
  if (what.key == ON_CLICK && what.target != NO_TARGET)
    return walk_to(game, clicked_square(what.target));
  if (game->hint && is_confirmation(what))
    return walk(game, game->hint);
  return what.key == 'i' ? ask(game, ADVICE_HINT) : handle_history(game, what);
}

static char *describe_hint(const jewels_game *game) {
  kj_position now = attempt_now(&game->attempt), then = now;
  int steps = (int)kj_walk(game->attempt.level, &then, game->hint);
  kj_scene scene = kj_scene_at(game->attempt.level, &now);
  kj_view goal = kj_scene_view(&scene, then.at);
  const char *way = *game->hint == KJ_UP     ? "up"
                    : *game->hint == KJ_DOWN ? "down"
                    : *game->hint == KJ_LEFT ? "left"
                                             : "right";
  return g_strdup_printf("Hint: go %s, %d step%s to the %s %s. Enter walks there.", way, steps,
                         kj_plural(steps), kj_thing_name(goal.thing), goal.label);
}

/* The level's lesson, unless there is something wrong with it that a designer should know. */
static char *describe_level(const stage *playing) {
  if (playing->verdict == KJ_UNSOLVABLE)
    return g_strdup("This level cannot be won: a jewel or the teleporter is walled off.");
  if (playing->least > playing->energy)
    return g_strdup_printf("This level cannot be won: it gives %d energy, and needs at least %d.",
                           playing->energy, playing->least);
  char *lesson = level_note(&playing->record, "lesson");
  return lesson ? lesson : g_strdup("");
}

static void draw_play(void *state) {
  jewels_game *game = state;
  g_autofree char *message = game->hint ? describe_hint(game) : describe_level(game->stage);
  draw_level(game, &(board_picture){.walked = &game->attempt, .hint = game->hint},
             game->hint ? STYLE_GOLD : STYLE_PLAIN, message,
             (button[]){{'?', "help"},
                        {'u', "undo"},
                        {'y', "redo"},
                        {'r', "restart"},
                        {'i', "hint"},
                        {'b', "rewind"},
                        {'v', "solution"},
                        keep_button(game),
                        skip_button(game),
                        way_out_button(game),
                        {0}});
}

const screen play_screen = {enter_play, handle_play, draw_play};

static const screen *handle_loss(void *state, event what) {
  return is_confirmation(what) ? ask(state, ADVICE_REWIND) : handle_history(state, what);
}

static void draw_loss(void *state) {
  jewels_game *game = state;
  draw_level(game, &(board_picture){.walked = &game->attempt}, STYLE_BAD,
             "Out of energy!\nPress b to rewind to the last point from which you could still win.",
             (button[]){{'b', "rewind"},
                        {'u', "undo"},
                        {'r', "restart"},
                        {'v', "solution"},
                        keep_button(game),
                        skip_button(game),
                        way_out_button(game),
                        {'q', "quit"},
                        {0}});
}

const screen loss_screen = {NULL, handle_loss, draw_loss};
