#include "game/jewels/attempt.h"

#include <string.h>

#include "levels/level.h"

#define HISTORY_MOVES KJ_MOVES "udlr"

typedef struct {
  kj_position position;
  /* Whether the player did not stop here, but was carried on by a click or a hint. */
  bool is_mid_stride;
} moment;

static moment *moment_at(const attempt *self, size_t made) {
  return &g_array_index(self->moments, moment, made);
}

attempt attempt_begin(const kj_level *level, kj_energy energy) {
  attempt self = {level, g_string_new(NULL), 0, g_array_new(FALSE, FALSE, sizeof(moment))};
  g_array_append_vals(self.moments, &(moment){.position = kj_start(level, energy)}, 1);
  return self;
}

void attempt_clear(attempt *self) {
  if (self->moves) {
    g_string_free(self->moves, TRUE);
    g_array_unref(self->moments);
  }
  *self = (attempt){0};
}

kj_position attempt_at(const attempt *self, size_t made) {
  return moment_at(self, made)->position;
}

/* Making the very move that was undone keeps those after it. */
static bool make_move(attempt *self, char move, bool carries_on) {
  moment next = {.position = attempt_now(self)};
  if (!kj_step(self->level, &next.position, (kj_move)move))
    return false;
  if (self->moves->str[self->made] != move) {
    g_string_append_c(g_string_truncate(self->moves, self->made), move);
    g_array_append_val(g_array_set_size(self->moments, self->made + 1), next);
  }
  moment_at(self, self->made++)->is_mid_stride = carries_on;
  return true;
}

bool attempt_walk(attempt *self, const char *moves) {
  size_t made = 0;
  while (moves[made] && make_move(self, moves[made], made > 0))
    made++;
  return made > 0;
}

bool attempt_undo(attempt *self) {
  if (self->made == 0)
    return false;
  while (moment_at(self, --self->made)->is_mid_stride) {
  }
  return true;
}

bool attempt_redo(attempt *self) {
  if (self->made == self->moves->len)
    return false;
  while (moment_at(self, ++self->made)->is_mid_stride) {
  }
  return true;
}

static bool stops_a_walk(const kj_level *level, const kj_position *now, kj_square square) {
  int item = kj_item_at(level, square);
  return (item >= 0 && !kj_has(now->collected, item)) ||
         (kj_same_square(square, level->teleporter) && kj_teleporter_open(level, now));
}

typedef struct {
  kj_square square;
  /* The move that led here, from that earlier entry of the queue. */
  char move;
  int earlier;
} footstep;

static char *retrace(const footstep *queue, int last) {
  GString *way = g_string_new(NULL);
  for (; last > 0; last = queue[last].earlier)
    g_string_append_c(way, queue[last].move);
  return g_strreverse(g_string_free(way, FALSE));
}

char *attempt_way_to(const attempt *self, kj_square target) {
  kj_position now = attempt_now(self);
  footstep queue[KJ_MAX_SIDE * KJ_MAX_SIDE] = {{.square = now.at}};
  uint64_t seen[KJ_MAX_SIDE] = {0};
  kj_rows_add(seen, now.at);
  for (int next = 0, end = 1; next < end; next++) {
    if (kj_same_square(queue[next].square, target))
      return retrace(queue, next);
    if (stops_a_walk(self->level, &now, queue[next].square))
      continue;
    for (const char *move = KJ_MOVES; *move; move++) {
      kj_square to;
      if (kj_neighbour(self->level, queue[next].square, (kj_move)*move, &to) &&
          !kj_rows_have(seen, to)) {
        kj_rows_add(seen, to);
        queue[end++] = (footstep){to, *move, next};
      }
    }
  }
  return NULL;
}

bool attempt_wins_from(const attempt *self, kj_energy energy) {
  g_autofree char *made = g_strndup(self->moves->str, self->made);
  return kj_wins_with(self->level, energy, made);
}

char *attempt_history(const attempt *self) {
  GString *history = g_string_new(self->moves->str);
  for (size_t i = 0; i < history->len; i++)
    if (moment_at(self, i)->is_mid_stride)
      history->str[i] = g_ascii_tolower(history->str[i]);
  return g_string_free(g_string_insert_c(history, (gssize)self->made, '|'), FALSE);
}

bool is_history(const char *text) {
  const char *bar = text + strspn(text, HISTORY_MOVES);
  return *bar == '|' && !bar[1 + strspn(bar + 1, HISTORY_MOVES)];
}

void attempt_resume(attempt *self, const char *history) {
  for (const char *next = history; *next; next++)
    if (*next != '|' &&
        !make_move(self, g_ascii_toupper(*next), self->made > 0 && g_ascii_islower(*next)))
      break;
  self->made = MIN(self->made, strcspn(history, "|"));
}
