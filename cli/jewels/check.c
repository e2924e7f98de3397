#include <inttypes.h>
#include <stdatomic.h>

#include "cli/jewels/batch.h"
#include "solver/analysis/check.h"
#include "support/text.h"

static kj_check_demands demands;

static const kj_option options[] = {
    {.name = "tight",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(kj_check_demands, tight),
     .help = "Also require each level's energy to be its least energy."},
    {.name = "unique",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(kj_check_demands, unique),
     .help = "Also require that exactly one journey wins."},
    {0}};

typedef struct {
  bool json;
  /* By kj_check_result. */
  _Atomic int64_t counts[KJ_CHECK_GAVE_UP + 1];
} tally;

static void append_json_report(GString *out, const kj_record *record, kj_check_result result,
                               const GPtrArray *reasons) {
  static const char *const names[] = {
      [KJ_CHECK_PASSED] = "passed", [KJ_CHECK_FAILED] = "failed", [KJ_CHECK_GAVE_UP] = "gave-up"};
  json_t *report =
      json_pack("{sO?ss}", "name", json_object_get(record->json, "name"), "status", names[result]);
  if (result != KJ_CHECK_PASSED) {
    g_autofree char *file = g_utf8_make_valid(record->file, -1);
    json_object_set_new(report, "file", json_string(file));
    json_object_set_new(report, "line", json_integer(record->line));
  }
  if (result == KJ_CHECK_FAILED) {
    json_t *list = json_array();
    for (guint i = 0; i < reasons->len; i++)
      json_array_append_new(list, json_string(reasons->pdata[i]));
    json_object_set_new(report, "reasons", list);
  }
  kj_append_json_line(out, report);
}

static void append_reason(GString *out, const kj_record *record, const char *reason) {
  kj_append_place(out, record);
  g_string_append_printf(out, ": %s\n", reason);
}

static exit_status check_level(level_job *job) {
  tally *sum = job->context;
  g_autoptr(GPtrArray) reasons = g_ptr_array_new_with_free_func(g_free);
  kj_check_result result = kj_check_level(job->solver, job->record, demands, job->budget, reasons);
  sum->counts[result]++;
  if (sum->json)
    append_json_report(job->out, job->record, result, reasons);
  else if (result == KJ_CHECK_GAVE_UP)
    append_reason(job->out, job->record, "gave up; try a longer --timeout");
  for (guint i = 0; !sum->json && i < reasons->len; i++)
    append_reason(job->out, job->record, reasons->pdata[i]);
  static const exit_status statuses[] = {[KJ_CHECK_PASSED] = STATUS_YES,
                                         [KJ_CHECK_FAILED] = STATUS_NO,
                                         [KJ_CHECK_GAVE_UP] = STATUS_GAVE_UP};
  return statuses[result];
}

static exit_status sum_up(void *context, exit_status status, const char *title G_GNUC_UNUSED,
                          GString *out) {
  tally *sum = context;
  if (sum->json)
    return status;
  int64_t passed = sum->counts[KJ_CHECK_PASSED], failed = sum->counts[KJ_CHECK_FAILED],
          undecided = sum->counts[KJ_CHECK_GAVE_UP];
  g_string_append_printf(out, "%" PRId64 " level%s passed", passed, kj_plural(passed));
  if (failed)
    g_string_append_printf(out, ", %" PRId64 " failed", failed);
  if (undecided)
    g_string_append_printf(out, ", %" PRId64 " undecided", undecided);
  g_string_append(out, status == STATUS_BAD_INPUT ? ", and some input is bad\n" : "\n");
  return status;
}

static exit_status run_check(const invocation *call) {
  tally sum = {.json = call->json};
  return run_batch(call, &(level_batch){.context = &sum, .work = check_level, .end = sum_up});
}

const command check_command = {
    .name = "check",
    .operands = "[FILE|FOLDER...]",
    .summary = "test that levels can be won and keep their promises",
    .description = "Passes a level if it can be won with its energy, its stored solution wins and "
                   "its \"expect\" holds. Says which levels fail and why, and then exits 1.",
    .options = {{options, &demands}, TIMEOUT_OPTION},
    .takes = TAKES_JSON | TAKES_OUTPUT | TAKES_JOBS,
    .run = run_check};
