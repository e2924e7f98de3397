/* Whether a level keeps its promises: it can be won, its solution wins, and its `expect` holds. */
#ifndef KJ_SOLVER_ANALYSIS_CHECK_H
#define KJ_SOLVER_ANALYSIS_CHECK_H

#include <killerjewels/solver.h>

#include "levels/formats/record.h"

/* What is asked of every level, beyond its own promises. */
typedef struct {
  bool tight, unique;
} kj_check_demands;

typedef enum { KJ_CHECK_PASSED, KJ_CHECK_FAILED, KJ_CHECK_GAVE_UP } kj_check_result;

/* Adds to `reasons` a new string for each thing that is wrong. What has failed before the budget
 * runs out has failed. */
kj_check_result kj_check_level(kj_solver *solver, const kj_record *record, kj_check_demands demands,
                               kj_budget budget, GPtrArray *reasons);

/* A new object with the keys of `expect`, and the values that would pass for a level that its
 * energy wins. NULL if the budget runs out. */
json_t *kj_find_expected(json_t *expect, const kj_level *level, kj_solver *solver,
                         kj_budget budget);

/* "solved", "unsolvable" or "gave-up", as reports and `expect` have it. */
const char *kj_verdict_name(kj_verdict verdict);

/* Appends "unsolvable: the jewel at [3, 0] is walled off". */
void kj_append_walled_off(GString *out, const kj_level *level, const kj_solution *solution);

#endif
