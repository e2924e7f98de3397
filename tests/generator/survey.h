/* The figures of a batch of one tier, for the tests and, at full size, for the benchmark. */
#ifndef KJ_TESTS_SURVEY_H
#define KJ_TESTS_SURVEY_H

#include <killerjewels/generator.h>

enum { LARGEST_SURVEY = 200 };

typedef struct {
  int count;
  int tight_and_unique;
  /* Under rotation and reflection. */
  int different;
  /* The levels whose solutions take jewels and bamboo in the commonest order. */
  int commonest_order;
  /* Both sorted. The effort is the backtracker's. */
  int difficulty[LARGEST_SURVEY], effort[LARGEST_SURVEY];
} tier_survey;

tier_survey survey_tier(kj_tier tier, const char *seed, int count);

/* Of a hundred pairs, one level from each, those in which the backtracker works harder on the level
 * of the harder tier. */
int percent_agreed(const tier_survey *easier, const tier_survey *harder);

#endif
