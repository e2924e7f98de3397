#include <errno.h>
#include <inttypes.h>

#include "cli/jewels/batch.h"
#include "levels/formats/tiled.h"
#include "support/input.h"
#include "support/output.h"

/* In the order of kj_shape. */
static const char *const shape_names[] = {"json", "jsonl", "drawing", "tiled", NULL};

enum { NO_SHAPE_GIVEN = -1 };
static int wanted_shape = NO_SHAPE_GIVEN;

static const kj_option options[] = {
    {.name = "to",
     .kind = KJ_OPTION_CHOICE,
     .choices = shape_names,
     .help = "The form to write (default: by the ending of the -o name, .json, .jsonl, .txt or "
             ".tmj)."},
    {0}};

/* One that is there may have been repainted, and stays. */
static exit_status write_tileset_image(const char *folder) {
  g_autofree char *path = g_build_filename(folder, KJ_TILESET_IMAGE, NULL);
  kj_error error;
  if (g_file_test(path, G_FILE_TEST_EXISTS) ||
      kj_write_file(path, kj_embedded_tileset_xpm.bytes, kj_embedded_tileset_xpm.length, &error))
    return STATUS_YES;
  return complain("%s", error.message);
}

static exit_status refuse_second_map(level_job *job) {
  if (job->number != 2)
    return STATUS_YES;
  return job_complain(job, STATUS_BAD_INPUT,
                      "a Tiled map holds one level; for a map each, name a folder, as in -o maps/");
}

static exit_status convert_to_map(const invocation *call) {
  exit_status status = run_batch(call, &(level_batch){.writes = WRITES_CONVERTED_LEVELS,
                                                      .shape = KJ_SHAPE_TILED,
                                                      .work = refuse_second_map});
  if (status != STATUS_YES || !g_file_test(call->output, G_FILE_TEST_IS_REGULAR))
    return status;
  g_autofree char *folder = g_path_get_dirname(call->output);
  return write_tileset_image(folder);
}

typedef struct {
  const char *path;
  /* Nothing is written until all the input has proved good. */
  GPtrArray *records;
} map_folder;

static void keep_record(level_job *job) {
  map_folder *folder = job->context;
  g_ptr_array_add(folder->records, g_steal_pointer(&job->record));
}

/* Such as "007-green-first.tmj": the numbers keep the levels in order, and apart. */
static char *map_path(const map_folder *folder, guint index) {
  enum { LONGEST_NAME = 60 };
  int digits = g_snprintf(NULL, 0, "%u", folder->records->len);
  g_autoptr(GString) file = g_string_new(NULL);
  g_string_printf(file, "%0*u", MAX(digits, 3), index + 1);
  const char *name = kj_record_name(folder->records->pdata[index]);
  for (bool in_word = false; name && *name && file->len < LONGEST_NAME;
       name = g_utf8_next_char(name)) {
    bool is_letter = g_unichar_isalnum(g_utf8_get_char(name));
    if (is_letter)
      g_string_append_unichar(g_string_append(file, in_word ? "" : "-"),
                              g_unichar_tolower(g_utf8_get_char(name)));
    in_word = is_letter;
  }
  return g_build_filename(folder->path, g_string_append(file, ".tmj")->str, NULL);
}

static GString *map_text(const map_folder *folder, guint index) {
  GString *text = g_string_new(NULL);
  kj_append_level(text, folder->records->pdata[index], KJ_SHAPE_TILED);
  return text;
}

/* The very same map is no loss: a run that was cut short left it. */
static bool is_taken(const char *path, const map_folder *folder, guint index) {
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return false;
  g_autoptr(GString) text = map_text(folder, index);
  g_autoptr(GString) there = kj_read_file(path, text->len, NULL);
  return !there || !g_string_equal(there, text);
}

static exit_status write_maps(void *context, exit_status status, const char *title G_GNUC_UNUSED,
                              GString *out G_GNUC_UNUSED) {
  const map_folder *folder = context;
  if (status != STATUS_YES)
    return complain("no map was written");
  /* The user did not name these files, and a map that is there may hold a designer's work. */
  for (guint i = 0; i < folder->records->len; i++) {
    g_autofree char *path = map_path(folder, i);
    if (is_taken(path, folder, i))
      return complain("%s is already there, so no map was written; name another folder", path);
  }
  if (g_mkdir_with_parents(folder->path, 0777) != 0)
    return complain("cannot make %s: %s", folder->path, g_strerror(errno));
  for (guint i = 0; i < folder->records->len; i++) {
    g_autofree char *path = map_path(folder, i);
    g_autoptr(GString) text = map_text(folder, i);
    kj_error error;
    if (!kj_write_file(path, text->str, text->len, &error))
      return complain("%s", error.message);
  }
  return write_tileset_image(folder->path);
}

static exit_status convert_to_folder(const invocation *call) {
  g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)kj_record_free);
  map_folder folder = {call->output, records};
  invocation reading = *call;
  reading.output = NULL;
  return run_batch(&reading,
                   &(level_batch){.context = &folder, .collect = keep_record, .end = write_maps});
}

static exit_status run_convert(const invocation *call) {
  bool to_folder = call->output && (g_str_has_suffix(call->output, "/") ||
                                    g_file_test(call->output, G_FILE_TEST_IS_DIR));
  int shape = wanted_shape;
  if (shape == NO_SHAPE_GIVEN)
    shape =
        to_folder ? KJ_SHAPE_TILED : (int)kj_shape_of_name(call->output, (kj_shape)NO_SHAPE_GIVEN);
  if (shape == NO_SHAPE_GIVEN)
    return complain("convert needs --to json, jsonl, drawing or tiled");
  if (shape != KJ_SHAPE_TILED || !call->output)
    return run_batch(call, &(level_batch){.writes = WRITES_CONVERTED_LEVELS, .shape = shape});
  return to_folder ? convert_to_folder(call) : convert_to_map(call);
}

const command convert_command = {
    .name = "convert",
    .operands = "[FILE...]",
    .summary = "write levels as JSON, JSON Lines, drawings or Tiled maps",
    .description =
        "Writes the same levels in another form, with every field kept. As JSON, several "
        "levels make a pack. A Tiled map holds one level and needs the image that -o "
        "puts beside it; with -o FOLDER/ each level gets a map there.",
    .options = {{options, &wanted_shape}},
    .takes = TAKES_OUTPUT | TAKES_JOBS,
    .run = run_convert};
