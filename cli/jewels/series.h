/* Makes a series of levels on all cores and writes them in order. */
#ifndef KJ_CLI_JEWELS_SERIES_H
#define KJ_CLI_JEWELS_SERIES_H

#include "cli/jewels/partial.h"
#include "generator/plan.h"

/* How many times the usual work a level gets once its recipe is known to give levels. */
enum { PROVEN_RECIPE_EFFORT = 30 };

/* `resume` refuses a partial file of another series. */
exit_status make_series(const invocation *call, const kj_plan *plan, const level_series *series,
                        bool resume);

#endif
