#include "game/jewels/course.h"

#include "generator/origin.h"

enum { OPEN_UNFINISHED_LEVELS = 3 };

course endless_course(kj_tier tier, const char *seed) {
  return (course){COURSE_ENDLESS, NULL, tier, g_intern_string(seed ? seed : "endless")};
}

course daily_course(const GDate *date) {
  GDate today = {0};
  g_date_set_time_t(&today, time(NULL));
  date = date ? date : &today;
  g_autofree char *seed = g_strdup_printf("%04d-%02d-%02d", g_date_get_year(date),
                                          g_date_get_month(date), g_date_get_day(date));
  bool is_weekend = g_date_get_weekday(date) >= G_DATE_SATURDAY;
  return (course){COURSE_DAILY, NULL, is_weekend ? KJ_HARD : KJ_MEDIUM, g_intern_string(seed)};
}

standing course_standing(const course *self, save_file *save, int index) {
  return progress_standing(save, shelf_level(self->levels, index), self->kind == COURSE_CAMPAIGN);
}

int course_tally(const course *self, save_file *save, standing least) {
  int tally = 0;
  for (int i = shelf_count(self->levels); i-- > 0;)
    tally += course_standing(self, save, i) >= least;
  return tally;
}

int course_reach(const course *self, save_file *save) {
  int count = shelf_count(self->levels), reach = 0, unfinished = 0;
  if (self->kind != COURSE_CAMPAIGN)
    return count;
  for (int i = 0; i < count; i++)
    if (course_standing(self, save, i) != UNFINISHED || ++unfinished <= OPEN_UNFINISHED_LEVELS)
      reach = i + 1;
  return reach;
}

int course_unfinished(const course *self, save_file *save, int index) {
  for (int count = shelf_count(self->levels), i = 0; i < count; i++)
    if (course_standing(self, save, (index + i) % count) == UNFINISHED)
      return (index + i) % count;
  return -1;
}

static char *endless_key(const course *self) {
  return g_strdup_printf("endless %s %s", kj_tier_name(self->tier), self->seed);
}

int course_place(const course *self, save_file *save) {
  if (!self->levels) {
    g_autofree char *key = endless_key(self);
    return self->kind == COURSE_ENDLESS ? save_best(save, key) : 0;
  }
  int place = 0;
  for (int i = 0; self->kind == COURSE_CAMPAIGN && i < shelf_count(self->levels); i++)
    place = progress_is_place(save, shelf_level(self->levels, i)) ? i : place;
  int unfinished = course_unfinished(self, save, place);
  return unfinished < 0 ? place : unfinished;
}

void course_set_place(const course *self, save_file *save, int index) {
  if (self->kind == COURSE_CAMPAIGN) {
    progress_set_place(save, shelf_level(self->levels, index));
  } else if (self->kind == COURSE_ENDLESS) {
    g_autofree char *key = endless_key(self);
    save_raise(save, key, index);
  }
}

char *course_caption(const course *self, int index) {
  if (self->kind == COURSE_DAILY)
    return g_strdup_printf("Daily level, %s", self->seed);
  if (self->kind == COURSE_ENDLESS)
    return g_strdup_printf("Endless, %s: %d", kj_tier_name(self->tier), index + 1);
  return g_strdup_printf("%d of %d%s", index + 1, shelf_count(self->levels),
                         shelf_is_whole(self->levels) ? "" : "+");
}

stage *course_generate(const course *self, int index, kj_budget budget, kj_error *error) {
  kj_recipe recipe = kj_recipe_default();
  recipe.seed = self->seed;
  recipe.difficulty = self->tier;
  kj_solver *solver = kj_solver_new(NULL);
  kj_generated made;
  g_autoptr(kj_record) record = NULL;
  if (kj_generate(solver, &recipe, index + 1, budget, &made, error) == KJ_SOLVED)
    record = kj_generated_record(&recipe, index + 1, &made);
  kj_solver_free(solver);
  return record ? stage_new(record, budget) : NULL;
}
