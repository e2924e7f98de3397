/* A run of levels, and how far the player has come in it. */
#ifndef KJ_GAME_JEWELS_COURSE_H
#define KJ_GAME_JEWELS_COURSE_H

#include <killerjewels/analysis.h>

#include "game/jewels/progress.h"
#include "game/jewels/shelf.h"
#include "game/jewels/stage.h"

typedef enum { COURSE_CAMPAIGN, COURSE_FILES, COURSE_ENDLESS, COURSE_DAILY } course_kind;

typedef struct {
  course_kind kind;
  /* For the campaign and for files. Borrowed. */
  shelf *levels;
  /* For the others, whose levels are generated. The daily level's seed is its date. Interned. */
  kj_tier tier;
  const char *seed;
} course;

course endless_course(kj_tier tier, const char *seed);

/* Today's, for a NULL date. */
course daily_course(const GDate *date);

/* Levels are counted from 0. These four are for a course that has a shelf. */
standing course_standing(const course *self, save_file *save, int index);
/* How many have `least` or better. */
int course_tally(const course *self, save_file *save, standing least);
/* How many of the first levels may be opened. The campaign lets a few be left for later. */
int course_reach(const course *self, save_file *save);
/* The first that is unfinished, from `index` on and then from the start; or -1. */
int course_unfinished(const course *self, save_file *save, int index);

/* Where to take the course up. */
int course_place(const course *self, save_file *save);
void course_set_place(const course *self, save_file *save, int index);

/* Such as "3 of 40" or "Endless, hard: 7", as a new string. */
char *course_caption(const course *self, int index);

/* Generates one level of a course that has no shelf. NULL if the budget runs out. */
stage *course_generate(const course *self, int index, kj_budget budget, kj_error *error);

#endif
