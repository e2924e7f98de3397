#include "levels/pictures/gallery.h"

#include <unistd.h>

#include "cli/jewels/answer.h"
#include "cli/jewels/batch.h"
#include "cli/jewels/portrait.h"
#include "solver/analysis/analysis.h"

static void begin_page(void *context G_GNUC_UNUSED, GString *out) {
  kj_append_gallery_head(out);
}

static exit_status add_level(level_job *job) {
  const kj_level *level = &job->record->level;
  kj_analysis analysis;
  kj_verdict verdict = kj_analyze(job->solver, level, job->budget, &analysis);
  g_autoptr(json_t) figures = answer_json(job->record, verdict, &analysis.solution);
  if (verdict == KJ_SOLVED)
    kj_add_analysis(figures, level, &analysis);
  g_auto(portrait) self = portrait_of(job->record, verdict, &analysis.solution, true);
  kj_append_gallery_level(job->out, job->record, &self.picture, figures);
  exit_status status = answer_status(level, verdict, &analysis.solution);
  return self.warning->len ? job_complain(job, status, "%s", self.warning->str) : status;
}

static exit_status end_page(void *context G_GNUC_UNUSED, exit_status status, const char *title,
                            GString *out) {
  kj_append_gallery_end(out, title);
  return status;
}

static exit_status run(const invocation *call) {
  if (!call->output && isatty(STDOUT_FILENO))
    return complain("the gallery is a web page; name a file for it, as in -o gallery.html");
  return run_batch(call, &(level_batch){.begin = begin_page, .work = add_level, .end = end_page});
}

const command gallery_command = {
    .name = "gallery",
    .operands = "[FILE...]",
    .summary = "make a web page for choosing among levels",
    .description = "Writes one self-contained HTML page of the boards with their figures. In a "
                   "browser you can sort and filter them, reveal routes, tick the keepers and "
                   "download those as a pack.",
    .options = {TIMEOUT_OPTION},
    .takes = TAKES_OUTPUT | TAKES_JOBS,
    .run = run,
};
