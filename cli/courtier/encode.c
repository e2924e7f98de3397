#include <killerjewels/encoder.h>
#include <stdatomic.h>
#include <string.h>

#include "cli/overwrite.h"
#include "cli/results.h"
#include "courtier/cover.h"
#include "support/error.h"
#include "support/input.h"
#include "support/json.h"
#include "support/parallel.h"
#include "support/text.h"

enum {
  MAX_SECRETS_BYTES = 64 << 20,
  MAX_OPENING_BYTES = 1 << 20,
  WORK_PER_EFFORT = 200000,
  /* How often in a row --count may get a letter that it has already. */
  MAX_REPEATS = 30,
};

typedef struct {
  kj_encode_request request;
  int count, effort;
  const char *secrets, *draft, *grammar;
  bool print_grammar;
} encode_settings;

static encode_settings settings = {.count = 1, .effort = 5000};

static const kj_option options[] = {
    {.name = "every",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(encode_settings, request.every),
     .min = 2,
     .max = 99,
     .help = "The key (default: one that suits the secret). A greater key gives a longer letter."},
    {.name = "seed",
     .kind = KJ_OPTION_TEXT,
     .offset = offsetof(encode_settings, request.seed),
     .help = "Any text. The same seed gives the same letter everywhere."},
    {.name = "count",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(encode_settings, count),
     .min = 1,
     .max = 10000,
     .help = "Write N different letters for each secret."},
    {.name = "form",
     .kind = KJ_OPTION_CHOICE,
     .offset = offsetof(encode_settings, request.form),
     .choices = (const char *const[]){"prose", "verse", NULL},
     .help = "Set the letter out as prose (the default) or in lines of verse."},
    {.name = "plot",
     .kind = KJ_OPTION_TEXT,
     .offset = offsetof(encode_settings, request.plot),
     .value_name = "NAME",
     .help = "What the letter is about, such as love or treason (default: what suits the secret)."},
    {.name = "opening",
     .kind = KJ_OPTION_TEXT,
     .offset = offsetof(encode_settings, request.opening),
     .help = "Your own first words, which the letter carries on from."},
    {.name = "draft",
     .kind = KJ_OPTION_FILE,
     .offset = offsetof(encode_settings, draft),
     .help = "Take the opening from FILE, and the secret too if its front matter has one."},
    {.name = "secrets",
     .kind = KJ_OPTION_FILE,
     .offset = offsetof(encode_settings, secrets),
     .help = "Hide each line of FILE in a letter of its own, and print them as JSON."},
    {.name = "grammar",
     .kind = KJ_OPTION_FILE,
     .offset = offsetof(encode_settings, grammar),
     .help = "Write with the phrases of FILE, not the built-in ones."},
    {.name = "print-grammar",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(encode_settings, print_grammar),
     .help = "Print the built-in grammar, to start your own from."},
    {.name = "effort",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(encode_settings, effort),
     .min = 1,
     .max = 1000000,
     .help = "Give up on a letter after N units of work, each about 10 ms (default: 5000)."},
    {0},
};

typedef struct {
  const kj_grammar *grammar;
  bool json;
  results out;
  exit_status status;
  bool has_letters;

  /* The secrets still to come: the lines of a file, or the one that was typed. */
  const char *unread, *end;
  const char *line;
  size_t line_length;
  int line_number, copies_left;
  /* The last line that failed. Its further copies are not wanted. */
  atomic_int failed_line;

  /* The letters printed for the present secret. */
  GHashTable *printed;
  uint32_t spare_variant;
} encode_run;

typedef struct {
  GString *secret;
  int line_number;
  uint32_t variant;
  kj_encode_status status;
  kj_encoding letter;
  kj_error error;
} encode_job;

/* Moves to the next secret, past blank lines. */
static bool next_secret(encode_run *run) {
  while (run->unread) {
    size_t left = run->end - run->unread;
    kj_line line = settings.secrets ? kj_line_at(run->unread, left, 0) : (kj_line){0, left, left};
    run->line = run->unread;
    run->line_length = line.end;
    run->line_number++;
    run->unread = line.end == left ? NULL : run->unread + line.next;
    while (run->line_length && g_ascii_isspace(run->line[run->line_length - 1]))
      run->line_length--;
    if (run->line_length || !settings.secrets)
      return true;
  }
  return false;
}

static void *next_job(void *context) {
  encode_run *run = context;
  if (!run->copies_left || run->failed_line == run->line_number) {
    if (!next_secret(run))
      return NULL;
    run->copies_left = settings.count;
  }
  encode_job *job = g_new0(encode_job, 1);
  /* Of a line far past the limit, enough to be refused for it, cut between two characters. */
  size_t length = MIN(run->line_length, KJ_MAX_ENCODED_BYTES + 4);
  while (length < run->line_length && length > KJ_MAX_ENCODED_BYTES + 1 &&
         (run->line[length] & 0xC0) == 0x80)
    length--;
  job->secret = g_string_new_len(run->line, (gssize)length);
  job->line_number = run->line_number;
  job->variant = settings.count - run->copies_left--;
  return job;
}

static void write_letter(void *context, void *shared, int worker G_GNUC_UNUSED) {
  const encode_run *run = context;
  encode_job *job = shared;
  kj_encode_request request = settings.request;
  request.secret = job->secret->str;
  request.variant = job->variant;
  request.budget.work = (uint64_t)settings.effort * WORK_PER_EFFORT;
  const char *name = settings.secrets ? kj_input_name(settings.secrets) : "secret";
  if (!kj_require_utf8(job->secret->str, job->secret->len, name, job->line_number, &job->error)) {
    job->status = KJ_ENCODE_BAD_REQUEST;
    return;
  }
  job->status = kj_encode(run->grammar, &request, &job->letter, &job->error);
  if (job->status != KJ_ENCODED && settings.secrets)
    kj_fail(&job->error, "%s:%d: %s", name, job->line_number, job->error.message);
}

/* Writes the letter again, from variants that --count does not reach, until it is a new one. */
static void make_different(encode_run *run, encode_job *job) {
  if (job->variant == 0) {
    g_hash_table_remove_all(run->printed);
    run->spare_variant = settings.count;
  }
  for (int repeats = 0;
       job->letter.text && !g_hash_table_add(run->printed, g_strdup(job->letter.text));) {
    g_clear_pointer(&job->letter.text, kj_free);
    if (++repeats == MAX_REPEATS) {
      guint found = g_hash_table_size(run->printed);
      job->status = KJ_ENCODE_GAVE_UP;
      kj_fail(&job->error, "found only %u different letter%s; a greater key gives more", found,
              kj_plural(found));
      return;
    }
    job->variant = run->spare_variant++;
    write_letter(run, job, 0);
  }
}

static json_t *as_json(const encode_job *job) {
  static const char *const failures[] = {[KJ_ENCODE_IMPOSSIBLE] = "impossible",
                                         [KJ_ENCODE_BAD_REQUEST] = "error",
                                         [KJ_ENCODE_GAVE_UP] = "gave-up"};
  g_autofree char *secret = g_utf8_make_valid(job->secret->str, (gssize)job->secret->len);
  if (job->status == KJ_ENCODED)
    return json_pack("{ss,si,ss*,ss}", "secret", secret, "every", job->letter.every, "plot",
                     job->letter.plot, "text", job->letter.text);
  int every = settings.request.every;
  return json_pack("{ss,so?,ss,ss}", "secret", secret, "every", every ? json_integer(every) : NULL,
                   "status", failures[job->status], "error", job->error.message);
}

static bool print_letter(void *context, void *shared) {
  static const exit_status statuses[] = {[KJ_ENCODED] = STATUS_YES,
                                         [KJ_ENCODE_IMPOSSIBLE] = STATUS_NO,
                                         [KJ_ENCODE_BAD_REQUEST] = STATUS_BAD_INPUT,
                                         [KJ_ENCODE_GAVE_UP] = STATUS_GAVE_UP};
  encode_run *run = context;
  encode_job *job = shared;
  if (run->failed_line == job->line_number)
    return true;
  make_different(run, job);
  run->status = worse_status(run->status, statuses[job->status]);
  run->has_letters |= job->status == KJ_ENCODED;
  if (job->status != KJ_ENCODED) {
    run->failed_line = job->line_number;
    complain("%s", job->error.message);
  }
  g_autoptr(GString) text = g_string_new(NULL);
  if (run->json)
    kj_append_json_line(text, as_json(job));
  else if (job->status == KJ_ENCODED)
    g_string_printf(text, "%s%s", job->variant ? "\n* * *\n\n" : "", job->letter.text);
  return results_write(&run->out, text);
}

static void release_job(void *shared) {
  encode_job *job = shared;
  g_string_free(job->secret, TRUE);
  kj_free(job->letter.text);
  g_free(job);
}

static exit_status encode_all(const invocation *call, const kj_grammar *grammar,
                              const GString *secrets) {
  g_autoptr(GHashTable) printed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  encode_run run = {.grammar = grammar,
                    .json = call->json || settings.secrets,
                    .unread = secrets->str + kj_bom_length(secrets->str, secrets->len),
                    .end = secrets->str + secrets->len,
                    .printed = printed};
  if (!results_open(&run.out, call))
    return STATUS_BAD_INPUT;
  kj_pool *pool = settings.secrets || settings.count > 1 ? call->pool : NULL;
  kj_parallel_map(pool, &(kj_batch){&run, next_job, write_letter, print_letter, release_job});
  if (!run.has_letters && !run.status)
    run.status = complain("%s: there is no secret in it", kj_input_name(settings.secrets));
  /* A file of earlier letters is not lost to a run that wrote none. */
  if (!run.has_letters && call->output) {
    results_abandon(&run.out);
    return run.status;
  }
  return results_close(&run.out, run.status);
}

/* From the command line, a file, or the front matter of `draft`, which may be NULL. */
static GString *read_secrets(const invocation *call, const GString *draft, kj_error *error) {
  g_auto(kj_cover) cover = {0};
  if (draft && !kj_cover_open(&cover, draft->str, draft->len, kj_input_name(settings.draft), error))
    return NULL;
  if (cover.secret && !*call->operands && !settings.secrets)
    return g_string_new(cover.secret);
  if (!*call->operands == !settings.secrets) {
    kj_fail(error, "give either a secret, as in: courtier encode \"Fly at once\", or --secrets");
    return NULL;
  }
  if (settings.secrets)
    return kj_read_file(settings.secrets, MAX_SECRETS_BYTES, error);
  g_autofree char *typed = g_strjoinv(" ", (char **)call->operands);
  return g_string_new(typed);
}

static GString *read_draft(kj_error *error) {
  if (settings.request.opening) {
    kj_fail(error, "give --opening or --draft, not both");
    return NULL;
  }
  return kj_read_file(settings.draft, MAX_OPENING_BYTES, error);
}

static kj_grammar *read_grammar(kj_error *error) {
  if (!settings.grammar)
    return kj_grammar_builtin();
  g_autoptr(GString) text = kj_read_file(settings.grammar, KJ_MAX_GRAMMAR_BYTES, error);
  return text ? kj_grammar_parse(text->str, text->len, kj_input_name(settings.grammar), error)
              : NULL;
}

static exit_status print_grammar(const invocation *call) {
  results out;
  if (!results_open(&out, call))
    return STATUS_BAD_INPUT;
  g_autofree char *bytes = kj_grammar_builtin_text();
  g_autoptr(GString) text = g_string_new(bytes);
  results_write(&out, text);
  return results_close(&out, STATUS_YES);
}

static exit_status run_encode(const invocation *call) {
  if (settings.print_grammar)
    return print_grammar(call);
  const char *const inputs[] = {settings.secrets, settings.draft, settings.grammar};
  for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++)
    if (inputs[i] && would_replace(call, inputs[i]))
      return STATUS_BAD_INPUT;
  kj_error error;
  g_autoptr(GString) draft = settings.draft ? read_draft(&error) : NULL;
  g_autoptr(GString) secrets = draft || !settings.draft ? read_secrets(call, draft, &error) : NULL;
  kj_grammar *grammar = secrets ? read_grammar(&error) : NULL;
  if (!grammar)
    return complain("%s", error.message);
  if (draft) {
    settings.request.opening = draft->str;
    settings.request.opening_name = kj_input_name(settings.draft);
  }
  exit_status status = encode_all(call, grammar, secrets);
  kj_grammar_free(grammar);
  return status;
}

const command encode_command = {
    .name = "encode",
    .operands = "SECRET",
    .summary = "write a letter that hides a secret",
    .description = "Writes an Elizabethan courtier's letter that names its key with an ordinal and "
                   "hides SECRET exactly. Exits 1 if the grammar has no such letter, naming keys "
                   "that would work, and 3 if the effort allowed runs out first.",
    .options = {{options, &settings}},
    .takes = TAKES_JSON | TAKES_OUTPUT | TAKES_JOBS,
    .run = run_encode,
};
