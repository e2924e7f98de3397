/* Tries a grammar's plots on one task. */
#ifndef KJ_COURTIER_ENCODER_COMPOSE_H
#define KJ_COURTIER_ENCODER_COMPOSE_H

#include "courtier/encoder/task.h"

typedef struct {
  /* Of `const char *`, for the caller to release. */
  GPtrArray *phrases;
  const char *plot;
} kj_composition;

/* Finds the best letter of the NULL-ended `plots` that it has time for. With a NULL `out` it only
 * finds whether there is one. It lowers the task's ceiling to that letter's cost. */
kj_encode_status kj_compose(kj_task *task, const char *const *plots, kj_composition *out);

#endif
