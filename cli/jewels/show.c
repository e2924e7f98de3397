#include <locale.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/jewels/answer.h"
#include "cli/jewels/batch.h"
#include "cli/jewels/portrait.h"
#include "support/text.h"

enum {
  /* A sheet's size heads its file, so its boards are held until the end. */
  MOST_SHEET_LEVELS = 1000,
  /* The effort spent on a caption's least energy, which is not worth a wait. */
  GLANCE_WORK = 200000,
};

typedef struct {
  bool route, svg, colour;
} show_settings;

typedef struct {
  GPtrArray *panels;
  bool has_more_levels;
} sheet;

static show_settings settings;

static const kj_option options[] = {
    {.name = "route",
     .letter = 'r',
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(show_settings, route),
     .help = "Draw a winning route, and list its legs with the energy after each."},
    {.name = "svg",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(show_settings, svg),
     .help = "Write one SVG sheet of the levels. -o NAME.svg does so too."},
    {.name = "colour",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(show_settings, colour),
     .help = "Use colour in a pipe too, as for less -RS."},
    {0},
};

static void caption_route(portrait *self) {
  int moves = (int)strlen(self->picture.moves), turns = kj_turns(self->picture.moves);
  g_string_append_printf(self->caption, ", %d move%s, %d turn%s", moves, kj_plural(moves), turns,
                         kj_plural(turns));
  self->picture.caption = self->caption->str;
}

static void draw(level_job *job, const kj_picture *picture) {
  if (settings.svg) {
    job->result = kj_svg_panel_new(picture);
    return;
  }
  kj_text_style style = *(const kj_text_style *)job->context;
  style.colour = settings.colour || job->colour;
  if (job->number > 1)
    g_string_append_c(job->out, '\n');
  kj_append_text_picture(job->out, picture, style);
}

static exit_status show(level_job *job) {
  if (settings.svg && job->number > MOST_SHEET_LEVELS)
    return STATUS_YES;
  const kj_level *level = &job->record->level;
  bool solves = settings.route ? !has_winning_solution(job->record) : !level->energy;
  kj_budget budget = job->budget;
  budget.work = settings.route ? 0 : GLANCE_WORK;
  kj_solution solution;
  kj_verdict verdict = solves ? kj_solve(job->solver, level, budget, &solution) : KJ_SOLVED;
  bool has_answer = solves && (settings.route || verdict != KJ_GAVE_UP);
  g_auto(portrait) self =
      portrait_of(job->record, verdict, has_answer ? &solution : NULL, settings.route);
  if (self.picture.moves)
    caption_route(&self);
  draw(job, &self.picture);
  exit_status status =
      settings.route && solves ? answer_status(level, verdict, &solution) : STATUS_YES;
  /* Nobody is looking at the caption of a file. */
  if (self.warning->len && (settings.svg || job->call->output))
    job_complain(job, status, "%s", self.warning->str);
  return status;
}

static void keep_panel(level_job *job) {
  sheet *self = job->context;
  if (job->result)
    g_ptr_array_add(self->panels, g_steal_pointer(&job->result));
  else
    self->has_more_levels = true;
}

static exit_status write_sheet(void *context, exit_status status, const char *title G_GNUC_UNUSED,
                               GString *out) {
  const sheet *self = context;
  kj_append_svg_sheet(out, self->panels);
  if (self->has_more_levels)
    return complain("the sheet has only the first %d levels; \"jewels gallery\" takes any number",
                    MOST_SHEET_LEVELS);
  return status;
}

static void free_panel(void *panel) {
  kj_svg_panel_free(panel);
}

static exit_status run_svg(const invocation *call) {
  g_autoptr(GPtrArray) panels = g_ptr_array_new_with_free_func(free_panel);
  sheet self = {.panels = panels};
  return run_batch(call, &(level_batch){.context = &self,
                                        .work = show,
                                        .collect = keep_panel,
                                        .free_result = free_panel,
                                        .end = write_sheet});
}

static exit_status run(const invocation *call) {
  g_autofree char *output = g_ascii_strdown(call->output ? call->output : "", -1);
  settings.svg = settings.svg || g_str_has_suffix(output, ".svg");
  if (settings.svg)
    return run_svg(call);
  if (g_regex_match_simple("\\.(png|jpe?g|gif|webp|bmp|tiff?|pdf|html?)$", output, 0, 0))
    return complain("%s: show writes text or SVG; name a .svg or .txt file", call->output);
  setlocale(LC_CTYPE, "");
  kj_text_style style = {.unicode = g_get_charset(NULL)};
  struct winsize window;
  if (!call->output && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0)
    style.columns = window.ws_col;
  return run_batch(call, &(level_batch){.context = &style, .work = show});
}

const command show_command = {
    .name = "show",
    .operands = "[FILE...]",
    .summary = "draw levels, as text or SVG",
    .description = "Draws each level: in colour on a terminal, plainly in a pipe or under "
                   "NO_COLOR, and in ASCII where the locale is not UTF-8. The route is the "
                   "level's stored solution if that still wins, and otherwise the solver's.",
    .options = {{options, &settings}, TIMEOUT_OPTION},
    .takes = TAKES_OUTPUT | TAKES_JOBS,
    .run = run,
};
