/* What `tune`, `thin` and `solve --update` share: a level is edited, or else left as it was. */
#ifndef KJ_CLI_JEWELS_EDITING_H
#define KJ_CLI_JEWELS_EDITING_H

#include "cli/jewels/batch.h"
#include "generator/workbench/edit.h"

/* Runs `edit` on every level. They keep their layout, unless -o asks for another form than the
 * first input's name does. */
exit_status run_edits(const invocation *call, exit_status (*edit)(level_job *job));

/* These complain, and return the level's status. */

exit_status leave_for_lack_of_time(level_job *job);

/* Anything but STATUS_YES means that there is no solution to work from. */
exit_status solve_before_editing(level_job *job, kj_solution *solution);

/* Applies the edit, and tells the designer of `changes`, new strings, and of what it renewed.
 * `otherwise` is what to say if there is none of either. */
exit_status finish_edit(level_job *job, kj_edit edit, GPtrArray *changes, const char *otherwise);

#endif
