#include "cli/jewels/batch.h"
#include "cli/jewels/series.h"
#include "cli/overwrite.h"
#include "generator/generator.h"
#include "generator/origin.h"
#include "generator/recipe.h"

enum { MOST_LEVELS = 1000000000, MOST_SHARDS = 1000000, MOST_EFFORT = 10000 };

typedef struct {
  int count, first, shard[2], effort;
  bool resume, json;
  const char *remake;
} generate_settings;

static generate_settings settings = {.count = 1, .first = 1, .shard = {1, 1}, .effort = 1};
static kj_recipe recipe = KJ_RECIPE_DEFAULT;

static const kj_option options[] = {
    {.name = "count",
     .letter = 'n',
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(generate_settings, count),
     .min = 1,
     .max = MOST_LEVELS,
     .help = "Make N levels (default: 1)."},
    {.name = "first",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(generate_settings, first),
     .min = 1,
     .max = MOST_LEVELS,
     .help = "Begin with the seed's level N (default: 1)."},
    {.name = "shard",
     .kind = KJ_OPTION_SHARE,
     .offset = offsetof(generate_settings, shard),
     .min = 1,
     .max = MOST_SHARDS,
     .help = "Make only part I of N. The parts, joined in order, are the whole batch."},
    {.name = "resume",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(generate_settings, resume),
     .help = "Carry on from the FILE.partial that an interrupted -o FILE left, and refuse one that "
             "was made with other options."},
    {.name = "effort",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(generate_settings, effort),
     .min = 1,
     .max = MOST_EFFORT,
     .help = "Search N times as long before giving up. The levels are the same."},
    {.name = "json",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(generate_settings, json),
     .help = "Changes nothing: what is printed is JSON Lines already."},
    {.name = "remake",
     .kind = KJ_OPTION_FILE,
     .offset = offsetof(generate_settings, remake),
     .help = "Make the levels of FILE again, each from its origin alone."},
    {0}};

static exit_status remake_level(level_job *job) {
  json_t *origin = json_object_get(job->record->json, "origin");
  kj_recipe stored;
  kj_plan plan;
  int64_t index;
  kj_error error;
  if (!kj_origin_read(origin, &stored, &index, &error) || !kj_plan_of(&stored, &plan, &error))
    return job_complain(job, STATUS_BAD_INPUT, "cannot be remade: %s", error.message);
  kj_generated made;
  kj_budget budget = {.work = plan.work * settings.effort * PROVEN_RECIPE_EFFORT};
  if (kj_follow_plan(job->solver, &plan, index, budget, &made, &error) != KJ_SOLVED)
    return job_complain(job, STATUS_BAD_INPUT, "cannot be remade: %s", error.message);
  job->result = kj_generated_record(&stored, index, &made);
  kj_record_set(job->result, "meta", json_incref(json_object_get(job->record->json, "meta")));
  return STATUS_YES;
}

static void write_remade(level_job *job) {
  if (job->result)
    kj_writer_add(job->context, job->out, job->result);
}

static void free_remade(void *record) {
  kj_record_free(record);
}

static exit_status end_remaking(void *context, exit_status status, const char *title,
                                GString *out) {
  kj_writer *writer = context;
  writer->title = title;
  kj_writer_end(writer, out);
  return status;
}

static bool asks_for_a_series(void) {
  kj_recipe usual = kj_recipe_default();
  g_autoptr(json_t) asked = kj_origin_new(&recipe, settings.first);
  g_autoptr(json_t) unasked = kj_origin_new(&usual, 1);
  return !json_equal(asked, unasked) || settings.count != 1 || settings.shard[1] != 1 ||
         settings.resume;
}

static exit_status remake(const invocation *call) {
  if (asks_for_a_series())
    return complain("--remake takes its options from each level's origin: leave out the others");
  /* Whatever was changed by hand would be lost. */
  if (would_replace(call, settings.remake))
    return STATUS_BAD_INPUT;
  kj_writer writer = {.shape = generated_shape(call->output)};
  invocation reading = *call;
  reading.operands = (const char *[]){settings.remake, NULL};
  return run_batch(&reading, &(level_batch){.context = &writer,
                                            .writes = WRITES_CHOSEN_LEVELS,
                                            .work = remake_level,
                                            .collect = write_remade,
                                            .free_result = free_remade,
                                            .end = end_remaking});
}

/* How many of the batch's levels are in its first `shards` shards. */
static int64_t levels_in(int shards) {
  return (int64_t)settings.count * shards / settings.shard[1];
}

static exit_status run_generate(const invocation *call) {
  if (generated_shape(call->output) == KJ_SHAPE_TILED)
    return complain("generate writes no Tiled maps; pass its levels to \"jewels convert\"");
  if (settings.remake)
    return remake(call);
  kj_plan plan;
  kj_error error;
  if (!kj_plan_of(&recipe, &plan, &error))
    return complain("%s", error.message);
  plan.work *= settings.effort;
  int64_t before = levels_in(settings.shard[0] - 1);
  level_series series = {&recipe, settings.first + before, levels_in(settings.shard[0]) - before};
  return make_series(call, &plan, &series, settings.resume);
}

const command generate_command = {
    .name = "generate",
    .summary = "make levels that are worth playing",
    .description =
        "Makes levels, each with its least energy, a solution and the origin from which it can be "
        "made again. Unless it is --raw, exactly one journey wins a level; unless it is also easy, "
        "nearest-first loses, as on most boards does the cheapest tour. It prints "
        "JSON Lines; -o NAME.json "
        "writes a pack, and -o NAME.txt drawings. Exits 3 if the search gives up.",
    .options = {{options, &settings}, {kj_recipe_options, &recipe}},
    .takes = TAKES_OUTPUT | TAKES_JOBS,
    .run = run_generate};
