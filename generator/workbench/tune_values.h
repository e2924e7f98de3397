/* The search for values on one layout. */
#ifndef KJ_GENERATOR_WORKBENCH_TUNE_VALUES_H
#define KJ_GENERATOR_WORKBENCH_TUNE_VALUES_H

#include "generator/workbench/tune_rivals.h"
#include "support/random.h"

typedef struct {
  kj_rivals rivals;
  /* The level as it came, which changes are measured from. */
  const kj_level *original;
  /* The items that have a value, and for jewels and bamboo where a new one may lie. */
  kj_item_set valued;
  int range[2][2];
  kj_random random;
  /* The search stops when the rivals' meter gets here. */
  uint64_t work_limit;

  /* The best so far: fewest values changed, then least change in all. Start at INT_MAX. */
  int best_price;
  kj_level best;
  kj_journey winner;
} kj_tuner;

static inline bool kj_has_tuned(const kj_tuner *self) {
  return self->best_price < INT_MAX;
}

static inline bool kj_may_go_on(const kj_tuner *self) {
  return !self->rivals.meter.spent && self->rivals.meter.work < self->work_limit;
}

/* Call it just after kj_rivals_confirm has passed. */
void kj_keep_if_better(kj_tuner *self);

/* Gives an item a random value in its range. */
void kj_scramble_value(kj_tuner *self, int item);

/* Each tries values on the rivals' layout, improves `best` if it can, and puts the values back. */

/* Every way of changing `count` values by a few each. */
void kj_try_changes(kj_tuner *self, int count);

/* A random walk through all values that never adds to the ties, and then back as far as it can.
 * It starts from the old values, or from afar. */
void kj_wander(kj_tuner *self, bool from_afar);

#endif
