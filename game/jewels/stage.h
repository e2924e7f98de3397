/* A level made ready to be played: solved, so that its energy and its star are known. */
#ifndef KJ_GAME_JEWELS_STAGE_H
#define KJ_GAME_JEWELS_STAGE_H

#include <killerjewels/solver.h>

#include "levels/formats/record.h"

typedef struct {
  kj_record record;
  /* What the panda starts with. */
  kj_energy energy;
  kj_verdict verdict;
  /* The least energy, or after KJ_GAVE_UP a lower bound. A route that wins from it is perfect. */
  kj_energy least;
  /* The best winning walk known, which may need more than `energy`. Empty if no energy would do. */
  char *solution;
} stage;

/* Copies the record. A level that is too hard is played with what a short search finds. */
stage *stage_new(const kj_record *record, kj_budget budget);
void stage_free(stage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(stage, stage_free)

/* Whether any question about the level takes only a moment, as in the campaign. It is then answered
 * before the next key is read, so that keys typed ahead always mean the same. */
bool is_quick_to_solve(const kj_level *level);

/* Whether the solution wins with the energy that the panda has. */
bool stage_has_solution(const stage *self);

/* Printable, as a new string. */
char *level_label(const kj_record *record);

/* The text under `key` in the level's meta, made printable, as a new string; or NULL. */
char *level_note(const kj_record *record, const char *key);

#endif
