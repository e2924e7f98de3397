#include <killerjewels/analysis.h>
#include <killerjewels/format.h>

#include "levels/level.h"
#include "levels/symmetry.h"
#include "support/embedded.h"
#include "support/json.h"
#include "tests/solver/brute_force.h"
#include "tests/test.h"

extern const kj_embedded kj_embedded_campaign_json;

typedef enum { ORDER, DECOYS, WALLS, BARRIERS, MULTIPLIER, CHAPTERS } chapter;
enum { CHAPTER_LENGTH = 8, LEVELS = CHAPTERS * CHAPTER_LENGTH, LESSONS = 3 };

/* These two last until the test ends. */
static kj_pack *pack;
static kj_solver *solver;

static const kj_level *level_at(int index) {
  if (!pack) {
    const kj_embedded *file = &kj_embedded_campaign_json;
    pack = kj_pack_parse(file->bytes, file->length, "campaign", NULL);
    solver = kj_solver_new(NULL);
    ck_assert(pack && kj_pack_count(pack) == LEVELS);
  }
  return kj_pack_level(pack, (size_t)index);
}

static kj_analysis analysis_of(const kj_level *level) {
  kj_analysis analysis;
  ck_assert_int_eq(kj_analyze(solver, level, (kj_budget){0}, &analysis), KJ_SOLVED);
  return analysis;
}

static bool has_idea(const kj_level *level, chapter idea) {
  if (idea == DECOYS)
    return analysis_of(level).route.decoys;
  if (idea == WALLS)
    return kj_count_blocked(level) > 0;
  if (idea == BARRIERS)
    return kj_count_barriers(level) > 0;
  return kj_count_kind(level, KJ_MULTIPLIER) > 0;
}

TEST(the_campaign_passes_check) {
  ck_assert_str_eq(shell_ok("jewels check \"$REPO/levels/packs/campaign.json\""),
                   "40 levels passed\n");
}

TEST(every_level_is_named_small_and_unlike_the_others) {
  for (int i = 0; i < LEVELS; i++) {
    const kj_level *level = level_at(i);
    const char *name = kj_pack_name(pack, i), *solution = kj_pack_solution(pack, i);
    ck_assert(name && solution && level->energy);
    ck_assert_msg(level->item_count <= 14 && strlen(solution) <= 45, "%s is too long", name);
    ck_assert_msg(level->width <= 11 && level->height <= 8, "%s does not fit the screen", name);
    kj_energy least = analysis_of(level).solution.upper_bound;
    ck_assert_msg(kj_walk_wins(level, kj_start(level, least), solution), "%s: no star", name);
    for (int j = 0; j < i; j++)
      ck_assert(strcmp(name, kj_pack_name(pack, j)) != 0 && !kj_alike(level, level_at(j)));
  }
}

TEST(every_level_has_its_chapter_and_each_new_idea_a_lesson) {
  static const char *const titles[] = {"Order", "Decoys", "Walls", "Barriers", "The multiplier"};
  enum { TWO_LINES = 140 };
  for (int i = 0; i < LEVELS; i++) {
    level_at(i);
    g_autofree char *text = kj_pack_json(pack, i);
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    const char *title, *lesson = NULL;
    ck_assert(json_unpack(json, "{s{ss,s?s}s{}}", "meta", "chapter", &title, "lesson", &lesson,
                          "expect") == 0);
    ck_assert_str_eq(title, titles[i / CHAPTER_LENGTH]);
    ck_assert(lesson ? strlen(lesson) <= TWO_LINES : i >= LESSONS && i % CHAPTER_LENGTH != 0);
  }
}

TEST(difficulty_rises_within_each_chapter_and_from_finale_to_finale) {
  int difficulty[LEVELS];
  for (int i = 0; i < LEVELS; i++) {
    difficulty[i] = analysis_of(level_at(i)).difficulty;
    const char *name = kj_pack_name(pack, i);
    /* The lessons leave the model player no choice, so they all have difficulty 0. */
    if (i < LESSONS)
      ck_assert_int_eq(difficulty[i], 0);
    else if (i % CHAPTER_LENGTH != 0)
      ck_assert_msg(difficulty[i] > difficulty[i - 1], "%s is no harder than the last", name);
    if (i > CHAPTER_LENGTH && (i + 1) % CHAPTER_LENGTH == 0)
      ck_assert_int_gt(difficulty[i], difficulty[i - CHAPTER_LENGTH]);
  }
}

TEST(early_levels_have_slack_and_late_ones_a_single_answer) {
  for (int i = 0; i < LEVELS; i++) {
    kj_analysis analysis = analysis_of(level_at(i));
    bool has_slack = level_at(i)->energy > analysis.solution.upper_bound;
    if (i < CHAPTER_LENGTH / 2 || i % CHAPTER_LENGTH == 0)
      ck_assert_msg(has_slack, "%s has no slack", kj_pack_name(pack, i));
    if (i % CHAPTER_LENGTH >= CHAPTER_LENGTH - 2)
      ck_assert(!has_slack && analysis.journeys == 1 && !analysis.nearest_first_wins);
  }
}

TEST(each_idea_fills_its_chapter_and_does_not_come_before_it) {
  for (chapter idea = DECOYS; idea < CHAPTERS; idea++)
    for (int i = 0; i < (int)(idea + 1) * CHAPTER_LENGTH; i++)
      ck_assert_msg(has_idea(level_at(i), idea) == (i / CHAPTER_LENGTH == (int)idea),
                    "level %d and the idea of chapter %d", i + 1, idea + 1);
}

/* The one journey that wins a chapter's small opening level, even with its slack. */
static kj_journey only_journey(const kj_level *level) {
  ck_assert_int_le(level->item_count, 4);
  ck_assert_int_eq(brute_count_journeys(level, kj_start(level, level->energy), 2), 1);
  return analysis_of(level).solution.journey;
}

static kj_item_kind kind_at(const kj_level *level, kj_journey journey, int leg) {
  ck_assert_int_lt(leg, journey.length);
  return level->items[journey.items[leg]].kind;
}

TEST(the_three_lessons_teach_walking_eating_and_order) {
  ck_assert_int_eq(level_at(0)->item_count, 0);
  ck_assert_int_eq(level_at(1)->item_count, 1);
  ck_assert_int_eq(kind_at(level_at(1), only_journey(level_at(1)), 0), KJ_BAMBOO);
  ck_assert_int_eq(level_at(2)->item_count, 2);
  ck_assert_int_eq(kind_at(level_at(2), only_journey(level_at(2)), 0), KJ_BAMBOO);
  ck_assert_int_eq(kind_at(level_at(2), only_journey(level_at(2)), 1), KJ_JEWEL);
}

TEST(the_first_decoy_is_the_nearest_item_and_must_be_left) {
  const kj_level *level = level_at(DECOYS * CHAPTER_LENGTH);
  ck_assert_int_eq(only_journey(level).length, level->item_count - 1);
  ck_assert_int_eq(kj_count(analysis_of(level).route.decoys), 1);
  ck_assert(!brute_nearest_first_wins(level, kj_start(level, level->energy)));
}

TEST(who_plans_as_if_the_first_walls_or_barriers_were_not_there_loses) {
  for (chapter idea = WALLS; idea <= BARRIERS; idea++) {
    const kj_level *level = level_at((int)idea * CHAPTER_LENGTH);
    kj_level open = *level;
    memset(open.blocked, 0, sizeof open.blocked);
    memset(open.barrier_right, 0, sizeof open.barrier_right);
    memset(open.barrier_below, 0, sizeof open.barrier_below);
    ck_assert_int_ne(analysis_of(&open).solution.journey.items[0], only_journey(level).items[0]);
  }
}

TEST(the_first_multiplier_is_needed_and_must_wait) {
  const kj_level *level = level_at(MULTIPLIER * CHAPTER_LENGTH);
  ck_assert_int_eq(kind_at(level, only_journey(level), 0), KJ_BAMBOO);
  ck_assert_int_eq(kind_at(level, only_journey(level), 1), KJ_MULTIPLIER);
  ck_assert(!brute_nearest_first_wins(level, kj_start(level, level->energy)));
}
