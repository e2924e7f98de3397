/* One try at a level, with every position that led here and the moves that were undone. */
#ifndef KJ_GAME_JEWELS_ATTEMPT_H
#define KJ_GAME_JEWELS_ATTEMPT_H

#include <glib.h>
#include <killerjewels/level.h>

typedef struct {
  /* Borrowed. */
  const kj_level *level;
  /* The first `made` moves lead to the present position, and the rest can be redone. */
  GString *moves;
  size_t made;
  /* The moment before each move, and one after the last. */
  GArray *moments;
} attempt;

attempt attempt_begin(const kj_level *level, kj_energy energy);

/* Harmless on a zeroed attempt. */
void attempt_clear(attempt *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(attempt, attempt_clear)

/* The position after `made` moves. */
kj_position attempt_at(const attempt *self, size_t made);

static inline kj_position attempt_now(const attempt *self) {
  return attempt_at(self, self->made);
}

/* Makes moves until one is refused or the game ends, as one stride: undo and redo take it whole.
 * This and the next two return whether anything changed. */
bool attempt_walk(attempt *self, const char *moves);
bool attempt_undo(attempt *self);
bool attempt_redo(attempt *self);

/* A shortest way to `target` that collects nothing else and does not cross the open teleporter, as
 * a new string; or NULL if there is none. */
char *attempt_way_to(const attempt *self, kj_square target);

/* Whether the moves made would also win from `energy`. */
bool attempt_wins_from(const attempt *self, kj_energy energy);

/* The history as a new string such as "DRrr|U": lower case carries on a stride, and the bar stands
 * at the present. */
char *attempt_history(const attempt *self);
bool is_history(const char *text);

/* Replays a history on a new attempt, as far as the rules let it. */
void attempt_resume(attempt *self, const char *history);

#endif
