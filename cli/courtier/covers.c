#include "cli/courtier/covers.h"

#include "cli/overwrite.h"
#include "cli/results.h"
#include "courtier/cover.h"
#include "courtier/marks.h"
#include "support/error.h"
#include "support/input.h"
#include "support/parallel.h"
#include "support/text.h"

const kj_option reading_options[] = {
    {.name = "rule",
     .kind = KJ_OPTION_CHOICE,
     .offset = offsetof(kj_reading, rule),
     .choices = kj_rule_names,
     .help = "Mark every Nth letter (the default); the Nth in every word, in every line, or "
             "following any of . , : ; ! ?; or letter k of line k."},
    {.name = "every",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(kj_reading, every),
     .min = -KJ_MAX_KEY,
     .max = KJ_MAX_KEY,
     .help = "The rule's N, in place of the text's ordinal (default under the other rules: 1). "
             "A negative N counts from the end."},
    {.name = "start",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(kj_reading, start),
     .min = 1,
     .max = INT_MAX,
     .value_name = "K",
     .help = "Begin at letter K, or under the other rules at word, line or clause K."},
    {0},
};

bool accept_reading(kj_reading *reading) {
  if (reading->every == 0) {
    complain("--every cannot be 0: letters are counted from 1, or backwards from -1");
    return false;
  }
  if (reading->every == NOT_TYPED)
    reading->every = 0;
  if (reading->rule == KJ_RULE_DIAGONAL && reading->every != 0 && reading->every != 1) {
    complain("--rule diagonal always takes letter k of line k; leave out --every");
    return false;
  }
  return true;
}

bool accept_secret(const char *typed) {
  kj_error error;
  g_autofree char *letters = typed ? kj_secret_letters(typed, &error) : NULL;
  if (typed && !letters)
    complain("%s", error.message);
  return !typed || letters;
}

const char *check_cover(cover_file *file, const char *typed, kj_reading reading,
                        bool allow_trailing, kj_check_report *report) {
  const char *secret = typed ? typed : file->cover.secret;
  kj_error error = {"no secret; give --secret, or a \"secret: ...\" line in front matter"};
  if (secret && kj_check(&file->cover, secret, reading, allow_trailing, report, &error))
    return secret;
  kj_fail(&file->complaint, "%s: %s", file->name, error.message);
  return NULL;
}

void append_json_answer(cover_file *file, json_t *fields) {
  g_autofree char *name = g_utf8_make_valid(file->name, -1);
  json_t *answer = json_pack("{ss}", "file", name);
  json_object_update_new(answer, fields);
  kj_append_json_line(file->out, answer);
}

typedef struct {
  const char *path;
  cover_file file;
  exit_status status;
} cover_job;

typedef struct {
  GPtrArray *paths;
  guint taken;
  bool json;
  cover_handler *handle;
  results out;
  exit_status status;
  int counts[STATUS_GAVE_UP + 1];
} cover_batch;

static void *next_job(void *context) {
  cover_batch *batch = context;
  if (batch->taken == batch->paths->len)
    return NULL;
  cover_job *job = g_new0(cover_job, 1);
  job->path = batch->paths->pdata[batch->taken++];
  job->file = (cover_file){.name = kj_input_name(job->path),
                           .json = batch->json,
                           .colour = batch->out.colour,
                           .alone = batch->paths->len == 1,
                           .out = g_string_new(NULL)};
  return job;
}

static void do_job(void *context, void *item, int worker G_GNUC_UNUSED) {
  const cover_batch *batch = context;
  cover_job *job = item;
  cover_file *file = &job->file;
  g_autoptr(GString) bytes = kj_read_file(job->path, KJ_MAX_COVER_BYTES, &file->complaint);
  bool is_open =
      bytes && kj_cover_open(&file->cover, bytes->str, bytes->len, file->name, &file->complaint);
  job->status = is_open ? batch->handle(file) : STATUS_BAD_INPUT;
  kj_cover_close(&file->cover);
  if (job->status == STATUS_BAD_INPUT && file->json)
    append_json_answer(file,
                       json_pack("{ss,ss}", "status", "error", "error", file->complaint.message));
}

static bool finish_job(void *context, void *item) {
  cover_batch *batch = context;
  const cover_job *job = item;
  if (job->file.complaint.message[0])
    complain("%s", job->file.complaint.message);
  batch->counts[job->status]++;
  batch->status = worse_status(batch->status, job->status);
  return results_write(&batch->out, job->file.out);
}

static void release_job(void *item) {
  cover_job *job = item;
  g_string_free(job->file.out, TRUE);
  g_free(job);
}

exit_status for_each_cover(const invocation *call, cover_handler *handle,
                           cover_summary *summarise) {
  g_autoptr(GPtrArray) paths =
      kj_list_inputs(call->operands, (const char *[]){".txt", ".md", NULL});
  if (paths->len == 0)
    return complain("%s: no .txt or .md file to read", call->operands[0]);
  cover_batch batch = {.paths = paths, .json = call->json, .handle = handle};
  if (would_replace_any(call, paths) || !results_open(&batch.out, call))
    return STATUS_BAD_INPUT;
  kj_parallel_map(paths->len > 1 ? call->pool : NULL,
                  &(kj_batch){&batch, next_job, do_job, finish_job, release_job});
  /* With no answer at all, an old -o file is worth more than the new one. */
  if (batch.counts[STATUS_BAD_INPUT] == (int)paths->len) {
    results_abandon(&batch.out);
    return STATUS_BAD_INPUT;
  }
  if (summarise && paths->len > 1 && !call->json) {
    g_autoptr(GString) summary = g_string_new(NULL);
    summarise(summary, batch.counts);
    results_write(&batch.out, summary);
  }
  return results_close(&batch.out, batch.status);
}
