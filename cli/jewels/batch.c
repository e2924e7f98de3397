#include "cli/jewels/batch.h"

#include <sys/stat.h>
#include <unistd.h>

#include "cli/overwrite.h"
#include "cli/results.h"
#include "levels/formats/patch.h"
#include "support/error.h"
#include "support/input.h"
#include "support/parallel.h"
#include "support/text.h"

enum { DEFAULT_TIMEOUT_SECONDS = 60, LONGEST_TIMEOUT_SECONDS = 2000000 };
int timeout_milliseconds = DEFAULT_TIMEOUT_SECONDS * 1000;
const kj_option timeout_table[] = {{.name = "timeout",
                                    .kind = KJ_OPTION_DECIMAL,
                                    .min = 1,
                                    .max = LONGEST_TIMEOUT_SECONDS * 1000,
                                    .value_name = "SECONDS",
                                    .help = "Give up on a level after this long (default: 60)."},
                                   {0}};

/* Quick levels go to the threads in bundles, or taking turns at the locks would cost more than the
 * levels do. A bundle is sized to take about this long, and slow levels go one by one. */
enum { BUNDLE_MICROSECONDS = 500, LARGEST_BUNDLE = 64 };

typedef struct {
  /* Its text is at `text_offset` in the bundle's input. */
  kj_slice slice;
  size_t text_offset;
  const char *title;
  level_job job;
  exit_status status;
  bool is_good;
  size_t output_length;
} entry;

typedef struct {
  const level_batch *batch;
  GArray *entries;
  GString *input, *output;
} bundle;

typedef struct {
  const invocation *call;
  const level_batch *batch;
  kj_solver **solvers;
  _Atomic int bundle_size;

  /* For reading, which one thread does at a time. */
  GPtrArray *paths;
  guint next_path;
  FILE *stream;
  kj_reader *reader;
  char *title;
  int64_t levels;
  /* Fixed before the first level is worked on. */
  kj_shape shape;
  bool keeps_layout;

  /* For writing, likewise. */
  results results;
  kj_writer writer;
  GString *text;
  bool has_written;
  int64_t good_levels;
  exit_status status;
} batch_run;

static bool writes_records(const level_batch *batch) {
  return batch->writes == WRITES_EDITED_LEVELS || batch->writes == WRITES_CONVERTED_LEVELS;
}

/* Arrays and packs stay what they are when JSON is asked for. */
static kj_shape output_shape(const level_batch *batch, kj_shape input) {
  bool is_list = input == KJ_SHAPE_ARRAY || input == KJ_SHAPE_PACK;
  bool follows_input =
      batch->writes == WRITES_EDITED_LEVELS || (batch->shape == KJ_SHAPE_JSON && is_list);
  return follows_input ? input : batch->shape;
}

static void add_entry(batch_run *run, bundle *self, kj_slice slice) {
  if (slice.kind == KJ_SLICE_FILLER && !run->keeps_layout)
    return;
  if (slice.kind == KJ_SLICE_LEVEL && run->levels++ == 0)
    run->shape = output_shape(run->batch, slice.shape);
  entry added = {.slice = slice, .text_offset = self->input->len, .title = run->title};
  added.job.number = run->levels;
  g_array_append_val(self->entries, added);
  g_string_append_len(self->input, slice.text, (gssize)slice.length);
}

static void close_input(batch_run *run) {
  g_clear_pointer(&run->reader, kj_reader_free);
  g_clear_pointer(&run->stream, kj_input_close);
}

/* A file that was cut to nothing must not pass among good ones. A shard may have no lines. */
static bool is_empty_level_file(const char *path) {
  struct stat status;
  return kj_shape_of_name(path, KJ_SHAPE_LINES) != KJ_SHAPE_LINES && stat(path, &status) == 0 &&
         S_ISREG(status.st_mode) && status.st_size == 0;
}

static void open_input(batch_run *run, bundle *self, const char *path) {
  kj_error error;
  if (is_empty_level_file(path))
    kj_fail(&error, "%s: no level found; the file is empty", path);
  else
    run->stream = kj_input_open(path, &error);
  if (!run->stream) {
    add_entry(
        run, self,
        (kj_slice){.kind = KJ_SLICE_FAULT, .text = error.message, .length = strlen(error.message)});
    return;
  }
  if (isatty(fileno(run->stream)))
    complain("reading levels from the terminal; end with Ctrl-D, or name a file");
  /* A record that is collected outlives the list of paths. */
  run->reader = kj_reader_new(fileno(run->stream), g_intern_string(kj_input_name(path)));
}

/* Waits for input only while the bundle is empty. False when there is no more to be had for it. */
static bool read_into(batch_run *run, bundle *self) {
  bool may_wait = self->entries->len == 0;
  if (!run->reader) {
    if (!may_wait || run->next_path == run->paths->len)
      return false;
    open_input(run, self, run->paths->pdata[run->next_path++]);
    return true;
  }
  kj_slice slice;
  if (!(may_wait ? kj_reader_next : kj_reader_next_at_hand)(run->reader, &slice)) {
    if (may_wait)
      close_input(run);
    return may_wait;
  }
  if (!run->title && kj_reader_title(run->reader))
    run->title = g_strdup(kj_reader_title(run->reader));
  add_entry(run, self, slice);
  return true;
}

static void release_job(const level_batch *batch, level_job *job) {
  g_clear_pointer(&job->record, kj_record_free);
  if (job->result && batch->free_result)
    batch->free_result(g_steal_pointer(&job->result));
}

static void release_bundle(void *job) {
  bundle *self = job;
  for (guint i = 0; i < self->entries->len; i++) {
    level_job *each = &g_array_index(self->entries, entry, i).job;
    release_job(self->batch, each);
    if (each->complaint)
      g_string_free(each->complaint, TRUE);
  }
  g_array_unref(self->entries);
  if (self->input)
    g_string_free(self->input, TRUE);
  g_string_free(self->output, TRUE);
  g_free(self);
}

static void *next_bundle(void *context) {
  batch_run *run = context;
  guint size = (guint)run->bundle_size;
  bundle *self = g_new(bundle, 1);
  *self = (bundle){run->batch, g_array_sized_new(FALSE, FALSE, sizeof(entry), size),
                   g_string_new(NULL), g_string_new(NULL)};
  while (self->entries->len < size && read_into(run, self)) {
  }
  if (self->entries->len > 0)
    return self;
  release_bundle(self);
  return NULL;
}

exit_status job_complain(level_job *job, exit_status status, const char *format, ...) {
  if (job->complaint) {
    g_string_append(job->complaint, "; ");
  } else {
    job->complaint = g_string_new(NULL);
    kj_append_place(job->complaint, job->record);
    g_string_append(job->complaint, ": ");
  }
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(job->complaint, format, arguments);
  va_end(arguments);
  return status;
}

static void report_bad(const batch_run *run, entry *self, const kj_error *error) {
  bool in_place = run->call->json && run->batch->writes == WRITES_REPORT;
  if (in_place)
    kj_append_json_line(self->job.out,
                        json_pack("{ssss}", "status", "error", "error", error->message));
  if (!in_place || run->call->output || self->slice.kind == KJ_SLICE_FAULT)
    self->job.complaint = g_string_new(error->message);
  self->status = STATUS_BAD_INPUT;
}

static void work_on_entry(const batch_run *run, entry *self) {
  const level_batch *batch = run->batch;
  level_job *job = &self->job;
  kj_error error;
  if (self->slice.kind != KJ_SLICE_FILLER && !(job->record = kj_parse_slice(&self->slice, &error)))
    report_bad(run, self, &error);
  if (!job->record) {
    /* What cannot be edited is not lost. */
    if (run->keeps_layout && self->slice.kind != KJ_SLICE_FAULT)
      g_string_append_len(job->out, self->slice.text, (gssize)self->slice.length);
    return;
  }
  self->is_good = true;
  g_autoptr(json_t) before = run->keeps_layout ? json_deep_copy(job->record->json) : NULL;
  if (batch->work)
    self->status = batch->work(job);
  if (run->keeps_layout)
    kj_append_patched(job->out, &self->slice, before, job->record);
  else if (writes_records(batch))
    kj_append_level(job->out, job->record, run->shape);
  if (!batch->collect)
    release_job(batch, job);
}

static void work_on_bundle(void *context, void *job, int worker) {
  batch_run *run = context;
  bundle *self = job;
  if (!run->solvers[worker])
    run->solvers[worker] = kj_solver_new(run->call->pool);
  int64_t start = g_get_monotonic_time();
  for (guint i = 0; i < self->entries->len; i++) {
    entry *each = &g_array_index(self->entries, entry, i);
    each->slice.text = self->input->str + each->text_offset;
    each->job = (level_job){.call = run->call,
                            .context = run->batch->context,
                            .number = each->job.number,
                            .solver = run->solvers[worker],
                            .budget = {.milliseconds = timeout_milliseconds},
                            .out = self->output,
                            .colour = run->results.colour};
    size_t before = self->output->len;
    work_on_entry(run, each);
    each->output_length = self->output->len - before;
  }
  /* Many bundles may wait behind one slow level. */
  g_string_free(g_steal_pointer(&self->input), TRUE);
  /* It at most doubles, since one quick level says little about the next. */
  int64_t count = self->entries->len, spent = g_get_monotonic_time() - start + 1;
  run->bundle_size =
      (int)CLAMP(count * BUNDLE_MICROSECONDS / spent, 1, MIN(2 * count, LARGEST_BUNDLE));
}

static bool write_text(batch_run *run) {
  run->has_written |= run->text->len > 0;
  bool is_written = results_write(&run->results, run->text);
  g_string_truncate(run->text, 0);
  return is_written;
}

static void finish_entry(batch_run *run, entry *self, const char *output) {
  run->status = worse_status(run->status, self->status);
  if (self->is_good && run->good_levels++ == 0 && run->batch->begin)
    run->batch->begin(run->batch->context, run->text);
  if (self->is_good && writes_records(run->batch) && !run->keeps_layout) {
    if (run->good_levels == 1)
      run->writer.shape = run->shape;
    run->writer.title = self->title;
    kj_writer_add_text(&run->writer, run->text, output, self->output_length);
  } else {
    g_string_append_len(run->text, output, (gssize)self->output_length);
  }
  if (self->job.complaint) {
    /* On a terminal, it then stands among the answers where it belongs. */
    write_text(run);
    complain("%s", self->job.complaint->str);
  }
  self->job.out = run->text;
  if (self->is_good && run->batch->collect)
    run->batch->collect(&self->job);
}

static bool finish_bundle(void *context, void *job) {
  batch_run *run = context;
  bundle *self = job;
  const char *output = self->output->str;
  for (guint i = 0; i < self->entries->len; i++) {
    entry *each = &g_array_index(self->entries, entry, i);
    finish_entry(run, each, output);
    output += each->output_length;
  }
  return write_text(run);
}

/* Whether the output should replace an old file. */
static bool is_worth_keeping(const batch_run *run) {
  if (run->batch->writes == WRITES_REPORT)
    return run->levels > 0 && (run->good_levels > 0 || run->call->json);
  return run->has_written && run->status != STATUS_BAD_INPUT;
}

static exit_status end_run(batch_run *run) {
  const level_batch *batch = run->batch;
  if (run->good_levels == 0 && run->status != STATUS_BAD_INPUT) {
    const char *const *operands = run->call->operands;
    g_autofree char *names = g_strjoinv(", ", (char **)operands);
    run->status = complain("no level found in %s", *operands ? names : "standard input");
  }
  if (run->good_levels > 0 && writes_records(batch) && !run->keeps_layout) {
    run->writer.title = run->title;
    kj_writer_end(&run->writer, run->text);
  }
  if (run->good_levels > 0 && batch->end && !run->results.failure)
    run->status = batch->end(batch->context, run->status, run->title, run->text);
  write_text(run);
  if (is_worth_keeping(run) || !run->results.file.temporary || run->results.failure)
    return results_close(&run->results, run->status);
  results_abandon(&run->results);
  complain("%s was not written", run->call->output);
  return run->status;
}

GPtrArray *list_level_files(const invocation *call) {
  static const char *const suffixes[] = {".json", ".jsonl", ".tmj", ".txt", NULL};
  return kj_list_inputs(call->operands, suffixes);
}

exit_status run_batch(const invocation *call, const level_batch *batch) {
  g_autoptr(GPtrArray) paths = list_level_files(call);
  if (batch->writes == WRITES_REPORT && would_replace_any(call, paths))
    return STATUS_BAD_INPUT;
  batch_run run = {.call = call,
                   .batch = batch,
                   .bundle_size = 1,
                   .paths = paths,
                   .keeps_layout = batch->writes == WRITES_EDITED_LEVELS && paths->len == 1};
  if (!results_open(&run.results, call))
    return STATUS_BAD_INPUT;
  run.text = g_string_new(NULL);
  run.solvers = g_new0(kj_solver *, kj_pool_size(call->pool));
  kj_parallel_map(call->pool,
                  &(kj_batch){&run, next_bundle, work_on_bundle, finish_bundle, release_bundle});
  close_input(&run);
  for (int i = 0; i < kj_pool_size(call->pool); i++)
    g_clear_pointer(&run.solvers[i], kj_solver_free);
  g_free(run.solvers);
  exit_status status = end_run(&run);
  g_string_free(run.text, TRUE);
  g_free(run.title);
  return status;
}
