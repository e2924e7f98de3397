#include "game/jewels/keepers.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/shell/lock.h"
#include "levels/formats/reader.h"
#include "levels/formats/tiled.h"
#include "levels/formats/writer.h"
#include "support/error.h"
#include "support/input.h"
#include "support/output.h"

enum { MAX_KEEPERS_BYTES = 16 << 20 };

/* The file with one more level. */
typedef struct {
  GString *text;
  kj_writer writer;
  int count;
  bool has_it_already;
} addition;

/* Such a file keeps its every byte, comments included. Other shapes are written anew. */
static bool grows_at_end(kj_shape shape) {
  return shape == KJ_SHAPE_LINES || shape == KJ_SHAPE_DRAWING;
}

static bool refuse_map(const char *path, kj_error *error) {
  return kj_fail(error, "%s: a Tiled map holds one level; keep levels in a .json or .jsonl file",
                 path);
}

/* Whether a level states its format can depend on the shape of its file. */
static bool is_same(const kj_record *a, const kj_record *b) {
  g_autoptr(json_t) first = json_copy(a->json);
  g_autoptr(json_t) second = json_copy(b->json);
  json_object_del(first, "format");
  json_object_del(second, "format");
  return json_equal(first, second);
}

static bool take_in(addition *self, const kj_slice *slice, const kj_record *added,
                    kj_error *error) {
  g_autoptr(kj_record) record = kj_parse_slice(slice, error);
  if (!record)
    return false;
  g_autoptr(json_t) raw = json_loadb(slice->text, slice->length, 0, NULL);
  if (raw && kj_is_tiled_map(raw))
    return refuse_map(slice->file, error);
  self->count++;
  self->has_it_already = self->has_it_already || (added && is_same(added, record));
  if (!grows_at_end(self->writer.shape))
    kj_writer_add(&self->writer, self->text, record);
  return true;
}

static void add_last(addition *self, const GString *old, const kj_record *added) {
  if (old->len > 0 && grows_at_end(self->writer.shape)) {
    g_string_append_len(self->text, old->str, (gssize)old->len);
    g_string_append(self->text, old->str[old->len - 1] == '\n' ? "" : "\n");
    self->writer = (kj_writer){.shape = self->writer.shape, .count = self->count};
  }
  kj_writer_add(&self->writer, self->text, added);
  self->count += !self->has_it_already;
}

/* Under the folder's lock. With no level `added`, it only reads. */
static int rewrite(const char *path, const kj_record *added, kj_error *error) {
  bool exists = access(path, F_OK) == 0;
  g_autoptr(GString) old = exists ? kj_read_file(path, MAX_KEEPERS_BYTES, error) : g_string_new("");
  if (!old)
    return -1;
  g_autoptr(GString) text = g_string_new(NULL);
  addition self = {text, .writer.shape = kj_shape_of_collection(path, KJ_SHAPE_LINES)};
  g_autoptr(kj_reader) reader = kj_reader_of_text(old->str, old->len, path);
  bool is_sound = true, is_blank = !old->str[strspn(old->str, " \t\r\n")];
  for (kj_slice slice; is_sound && kj_reader_next(reader, &slice);) {
    self.writer.title = kj_reader_title(reader);
    /* A file that has only comments or a title so far has a shape too. */
    if (self.count == 0 && !is_blank)
      self.writer.shape = slice.shape;
    is_sound = slice.kind == KJ_SLICE_FILLER || take_in(&self, &slice, added, error);
  }
  self.writer.title = kj_reader_title(reader);
  if (added)
    add_last(&self, old, added);
  kj_writer_end(&self.writer, text);
  if (is_sound && added && !self.has_it_already)
    is_sound = kj_write_file(path, text->str, text->len, error);
  return is_sound ? self.count : -1;
}

static int rewrite_in_turn(const char *path, const kj_record *added, kj_error *error) {
  int lock = lock_folder_of(path, error);
  if (lock < 0)
    return -1;
  int count = rewrite(path, added, error);
  close(lock);
  return count;
}

bool keepers_check(const char *path, kj_error *error) {
  struct stat status;
  if (g_str_equal(path, "-") || (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
    return kj_fail(error, "%s: levels can only be kept in an ordinary file", path);
  if (kj_shape_of_name(path, KJ_SHAPE_LINES) == KJ_SHAPE_TILED)
    return refuse_map(path, error);
  kj_output trial;
  if (!kj_output_open(&trial, path, error))
    return false;
  kj_output_abandon(&trial);
  return rewrite_in_turn(path, NULL, error) >= 0;
}

int keepers_add(const char *path, const kj_record *record, kj_error *error) {
  int count = rewrite_in_turn(path, record, error);
  return MAX(count, 0);
}
