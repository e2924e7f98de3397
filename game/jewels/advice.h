/* Hints and rewinds. A question is a copy of all that it needs, so any thread may answer it. */
#ifndef KJ_GAME_JEWELS_ADVICE_H
#define KJ_GAME_JEWELS_ADVICE_H

#include "game/jewels/attempt.h"
#include "game/jewels/stage.h"

typedef enum { ADVICE_HINT, ADVICE_REWIND } advice_kind;

typedef struct {
  advice_kind kind;
  kj_level level;
  kj_energy energy, least;
  char *made, *solution;

  /* KJ_SOLVED comes with a hint's `leg`, or with the most moves, `kept`, after which the level can
   * still be won. A rewind that gave up has the most that it is sure of. */
  kj_verdict verdict;
  char *leg;
  size_t kept;
} advice;

advice *advice_ask(advice_kind kind, const stage *playing, const attempt *so_far);
void advice_answer(advice *self, kj_budget budget);
void advice_free(advice *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(advice, advice_free)

#endif
