/* An analysis as the commands show it. For less than a whole one, see difficulty.h and route.h. */
#ifndef KJ_SOLVER_ANALYSIS_ANALYSIS_H
#define KJ_SOLVER_ANALYSIS_ANALYSIS_H

#include <killerjewels/analysis.h>

#include "support/json.h"

/* Adds the fields that `analyze --json` has beyond those of `solve`. The level was KJ_SOLVED. */
void kj_add_analysis(json_t *object, const kj_level *level, const kj_analysis *analysis);

/* Appends "the +5 at [2, 0]". */
void kj_append_item(GString *out, kj_item item);

/* Appends it in bits: "11.59". */
void kj_append_difficulty(GString *out, int difficulty);

#endif
