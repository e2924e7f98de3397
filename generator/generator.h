/* What the commands use of the generator beyond its public calls. */
#ifndef KJ_GENERATOR_GENERATOR_H
#define KJ_GENERATOR_GENERATOR_H

#include "generator/plan.h"

/* kj_generate, for a batch that works out its plan once. */
kj_verdict kj_follow_plan(kj_solver *solver, const kj_plan *plan, int64_t index, kj_budget budget,
                          kj_generated *out, kj_error *error);

#endif
