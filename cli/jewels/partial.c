#include "cli/jewels/partial.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/jewels/batch.h"
#include "cli/results.h"
#include "generator/origin.h"
#include "support/text.h"

/* Far above any generated level's, whose walls and walk are bounded by the board. */
enum { LONGEST_LINE = 1 << 20, COPY_BYTES = 1 << 16 };

kj_shape generated_shape(const char *output) {
  return kj_shape_of_collection(output, KJ_SHAPE_LINES);
}

bool takes_partial_file(const char *output) {
  struct stat status;
  return output && (stat(output, &status) != 0 || S_ISREG(status.st_mode));
}

static bool cannot(const char *verb, const char *path) {
  complain("cannot %s %s: %s", verb, path, g_strerror(errno));
  return false;
}

static void release(partial_file *self) {
  g_clear_pointer(&self->stream, fclose);
  g_clear_pointer(&self->path, g_free);
}

/* The file is as private as the target. A link in its place is not followed. */
static bool open_and_lock(partial_file *self, const char *target) {
  struct stat old;
  mode_t mode = stat(target, &old) == 0 ? (old.st_mode & 0666) | 0600 : 0666;
  if (access(target, W_OK) != 0 && errno != ENOENT)
    return cannot("write", target);
  int descriptor = open(self->path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, mode);
  if (descriptor < 0)
    return cannot("write", self->path);
  self->stream = fdopen(descriptor, "r+");
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return true;
  complain("another run is writing %s; wait for it, or give -o another name", target);
  return false;
}

static const char *fault_of(const char *line, const level_series *series, int64_t before) {
  g_autoptr(json_t) level = json_loads(line, 0, NULL);
  g_autoptr(json_t) wanted = kj_origin_new(series->recipe, series->first + before);
  json_t *origin = json_object_get(level, "origin");
  if (!origin)
    return "is not a generated level";
  if (!json_equal(json_object_get(origin, "generator"), json_object_get(wanted, "generator")))
    return "was made by another version of the generator";
  if (!json_equal(origin, wanted))
    return "was made with another seed or other options";
  return before < series->count ? NULL : "is past the --count asked for";
}

/* Counts the levels, and stops after the last whole one: a kill may have cut a line short. Returns
 * what is wrong with the next line, if anything. */
static const char *read_levels(partial_file *self, const level_series *series, off_t *length) {
  static const char opening[] = "{\"format\":";
  g_autofree char *line = g_malloc(LONGEST_LINE);
  *length = 0;
  for (self->levels = 0; fgets(line, LONGEST_LINE, self->stream); self->levels++) {
    if (feof(self->stream) && strncmp(line, opening, MIN(strlen(line), strlen(opening))) == 0)
      break;
    const char *fault = fault_of(line, series, self->levels);
    if (fault)
      return fault;
    *length = ftello(self->stream);
  }
  return ferror(self->stream) ? "cannot be read" : NULL;
}

static bool set_aside(partial_file *self) {
  for (int number = 1;; number++) {
    g_autofree char *aside = g_strdup_printf("%s.%d", self->path, number);
    if (g_file_test(aside, G_FILE_TEST_EXISTS))
      continue;
    if (rename(self->path, aside) != 0)
      return cannot("rename", self->path);
    complain("%s was of another batch; it is now %s", self->path, aside);
    g_clear_pointer(&self->stream, fclose);
    self->levels = 0;
    return true;
  }
}

static bool take_over(partial_file *self, const char *target, const level_series *series,
                      bool must_match) {
  off_t length;
  const char *fault = read_levels(self, series, &length);
  if (!fault)
    return (ftruncate(fileno(self->stream), length) == 0 &&
            fseeko(self->stream, length, SEEK_SET) == 0) ||
           cannot("write", self->path);
  if (!must_match)
    return set_aside(self) && open_and_lock(self, target);
  complain("%s:%" PRId64 ": this line %s; repeat the command that began the file, or leave out "
           "--resume to start afresh",
           self->path, self->levels + 1, fault);
  return false;
}

bool partial_open(partial_file *self, const char *target, const level_series *series,
                  bool must_match) {
  *self = (partial_file){.path = g_strconcat(target, ".partial", NULL)};
  if (open_and_lock(self, target) && take_over(self, target, series, must_match))
    return true;
  release(self);
  return false;
}

bool partial_add(partial_file *self, const GString *lines, int count) {
  if (fwrite(lines->str, 1, lines->len, self->stream) != lines->len || fflush(self->stream) != 0)
    return cannot("write", self->path);
  self->levels += count;
  return true;
}

/* With no level at all, the writer still gives a pack its frame. */
static exit_status copy_to_target(partial_file *self, const invocation *call, kj_shape shape) {
  results out;
  if (!results_open(&out, call))
    return STATUS_BAD_INPUT;
  g_autoptr(GString) bytes = g_string_sized_new(COPY_BYTES);
  rewind(self->stream);
  do
    g_string_set_size(bytes, fread(bytes->str, 1, COPY_BYTES, self->stream));
  while (bytes->len > 0 && results_write(&out, bytes));
  if (ferror(self->stream)) {
    cannot("read", self->path);
    results_abandon(&out);
    return STATUS_BAD_INPUT;
  }
  kj_writer_end(&(kj_writer){.shape = shape}, bytes);
  results_write(&out, bytes);
  return results_close(&out, STATUS_YES);
}

exit_status partial_publish(partial_file *self, const invocation *call) {
  kj_shape shape = generated_shape(call->output);
  invocation converting = *call;
  converting.operands = (const char *[]){self->path, NULL};
  exit_status status =
      shape == KJ_SHAPE_LINES || self->levels == 0
          ? copy_to_target(self, call, shape)
          : run_batch(&converting,
                      &(level_batch){.writes = WRITES_CONVERTED_LEVELS, .shape = shape});
  if (status == STATUS_YES)
    self->levels = 0;
  partial_leave(self);
  return status;
}

void partial_leave(partial_file *self) {
  if (self->levels == 0)
    unlink(self->path);
  else
    complain("kept %" PRId64 " level%s in %s; the same command with --resume carries on",
             self->levels, kj_plural(self->levels), self->path);
  release(self);
}
