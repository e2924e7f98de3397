/* Picking: from a batch, a few levels that differ from each other, in rising difficulty. */
#ifndef KJ_GENERATOR_WORKBENCH_PICK_H
#define KJ_GENERATOR_WORKBENCH_PICK_H

#include <glib.h>

#include "generator/workbench/pick_traits.h"

typedef struct {
  kj_traits traits;
  /* The level, in whatever form the caller wants it back. */
  char *text;
} kj_candidate;

void kj_candidate_free(void *candidate);

typedef struct kj_picker kj_picker;

/* `count` is 1 or more. Memory grows with it, and not with the batch. */
kj_picker *kj_picker_new(int count);
void kj_picker_free(kj_picker *picker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(kj_picker, kj_picker_free)

/* Takes over the candidate. False if the picker holds one alike under rotation or reflection. */
bool kj_picker_offer(kj_picker *picker, kj_candidate *candidate);

/* The picked candidates, easiest first, which the picker still owns. There are fewer than `count`
 * only if fewer unlike ones were offered. */
GPtrArray *kj_picker_choose(kj_picker *picker);

#endif
