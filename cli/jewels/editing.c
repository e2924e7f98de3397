#include "cli/jewels/editing.h"

#include "cli/overwrite.h"
#include "solver/analysis/check.h"

exit_status run_edits(const invocation *call, exit_status (*edit)(level_job *job)) {
  /* No name asks for an array, so that stands for a name that asks for nothing. */
  kj_shape unnamed = KJ_SHAPE_ARRAY, wanted = kj_shape_of_name(call->output, unnamed);
  const char *input = *call->operands ? *call->operands : "-";
  if (wanted == unnamed || wanted == kj_shape_of_name(input, unnamed) || is_the_output(call, input))
    return run_batch(call, &(level_batch){.writes = WRITES_EDITED_LEVELS, .work = edit});
  if (wanted == KJ_SHAPE_TILED)
    return complain("only a .tmj file is edited into a Tiled map; \"jewels convert\" makes one");
  return run_batch(
      call, &(level_batch){.writes = WRITES_CONVERTED_LEVELS, .shape = wanted, .work = edit});
}

exit_status leave_for_lack_of_time(level_job *job) {
  return job_complain(job, STATUS_GAVE_UP, "left as it was: gave up; try a longer --timeout");
}

exit_status solve_before_editing(level_job *job, kj_solution *solution) {
  kj_verdict verdict = kj_solve(job->solver, &job->record->level, job->budget, solution);
  if (verdict == KJ_SOLVED)
    return STATUS_YES;
  if (verdict == KJ_GAVE_UP)
    return leave_for_lack_of_time(job);
  g_autoptr(GString) why = g_string_new(NULL);
  kj_append_walled_off(why, &job->record->level, solution);
  return job_complain(job, STATUS_NO, "left as it was: %s", why->str);
}

exit_status finish_edit(level_job *job, kj_edit edit, GPtrArray *changes, const char *otherwise) {
  if (!kj_apply_edit(job->record, edit, job->solver, job->budget, changes))
    return leave_for_lack_of_time(job);
  for (guint i = 0; i < changes->len; i++)
    job_complain(job, STATUS_YES, "%s", (const char *)changes->pdata[i]);
  return changes->len ? STATUS_YES : job_complain(job, STATUS_YES, "%s", otherwise);
}
