/* What is asked of the search, for one key: which letter each position of the text must have. */
#ifndef KJ_COURTIER_ENCODER_TASK_H
#define KJ_COURTIER_ENCODER_TASK_H

#include "courtier/encoder/grammar.h"
#include "support/budget.h"
#include "support/random.h"

/* A position is the number of letters written so far. */
typedef struct {
  const kj_grammar *grammar;
  const gunichar *secret;
  int key;
  /* The text starts at `begin`, past any opening, and ends from `shortest` to `longest`. */
  int begin, shortest, longest;
  /* False if the opening has named the key already. */
  bool needs_ordinal;
  /* Whether there is an opening, and the rule that ends its last sentence, or KJ_NO_NODE. */
  bool resumes;
  int32_t bridge;
  /* What the best letter so far costs, or INT32_MAX. The search may overlook any that costs more.
   */
  int32_t ceiling;
  /* Drawn from the seed. */
  uint64_t taste;
  kj_meter *meter;
} kj_task;

/* In bytes. The table may take three quarters of it, and the beam the rest. */
static inline size_t kj_memory_allowed(const kj_task *task) {
  return kj_budget_memory(task->meter->budget);
}

/* The first mark at or after a position: its index in the secret, and how far on it lies. */
typedef struct {
  int index, distance;
} kj_mark;

static inline kj_mark kj_mark_from(const kj_task *task, int position) {
  int index = (position + task->key - 1) / task->key;
  return (kj_mark){index, index * task->key - position};
}

/* Whether `phrase`, which must end by `longest`, has the secret's letters on `next` and after. */
static inline bool kj_phrase_fits(const kj_task *task, const kj_phrase *phrase, kj_mark next) {
  const gunichar *letters = &g_array_index(task->grammar->letters, gunichar, phrase->letters);
  for (; next.distance < phrase->length; next.distance += task->key)
    if (letters[next.distance] != task->secret[next.index++])
      return false;
  return true;
}

/* A cost below `range` that the seed adds to `thing`, so that no phrase is always the cheapest. */
static inline int kj_whim(const kj_task *task, uint64_t thing, int range) {
  return kj_random_below(&(kj_random){task->taste + thing}, range);
}

#endif
