#include "game/shell/save.h"

#include <errno.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/shell/lock.h"
#include "game/shell/task.h"
#include "game/shell/terminal.h"
#include "support/error.h"
#include "support/input.h"
#include "support/output.h"

struct save_file {
  const save_kind *kind;
  char *path;
  pthread_t writer;
  /* Guards the rest. */
  pthread_mutex_t mutex;
  pthread_cond_t changed;
  /* The file as last seen with this game's changes, and those of them that are yet to be written.
   */
  json_t *known, *unsaved;
  /* Counts of changes: all, and those that the writer has dealt with, well or badly. */
  uint64_t made, tried;
  bool is_closing, has_failed, is_awaited;
  kj_error failure;
  char *news;
};

static char *save_path(const save_kind *kind) {
  return g_strdup_printf("%s/killerjewels/%s.json", g_get_user_data_dir(), kind->game);
}

static void announce(save_file *self, const char *text) {
  pthread_mutex_lock(&self->mutex);
  g_free(self->news);
  self->news = g_strdup(text);
  pthread_mutex_unlock(&self->mutex);
  terminal_wake();
}

static bool set_aside(save_file *self, const kj_error *damage, kj_error *error) {
  g_autofree char *aside = NULL;
  for (int number = 1; !aside || access(aside, F_OK) == 0; number++) {
    g_free(aside);
    aside = g_strdup_printf("%s.damaged-%d", self->path, number);
  }
  if (rename(self->path, aside) != 0)
    return kj_fail(error, "%s is damaged (%s) and cannot be set aside: %s", self->path,
                   damage->message, g_strerror(errno));
  kj_error report;
  kj_fail(&report, "The saved game was damaged (%s). It has been set aside as %s.", damage->message,
          aside);
  announce(self, report.message);
  return true;
}

/* Under the folder's lock. Leaves `*out` alone if there is no file, or no longer one. */
static bool load(save_file *self, json_t **out, kj_error *error) {
  if (access(self->path, F_OK) != 0)
    return true;
  g_autoptr(GString) bytes = kj_read_file(self->path, MAX_SAVE_BYTES, error);
  if (!bytes)
    return false;
  kj_error fault;
  save_health health = save_parse(self->kind, bytes->str, bytes->len, out, &fault);
  if (health == SAVE_NEWER)
    return kj_fail(error, "%s: %s", self->path, fault.message);
  return health == SAVE_SOUND || set_aside(self, &fault, error);
}

/* Under the folder's lock. `*written` comes in as what to write if the file is gone. */
static bool merge_into_file(save_file *self, json_t *changes, json_t **written, kj_error *error) {
  json_t *found = NULL;
  if (!load(self, &found, error))
    return false;
  if (found) {
    json_decref(*written);
    *written = found;
    save_merge(found, changes);
  }
  g_autoptr(GString) text = g_string_new(NULL);
  kj_append_json(text, *written, JSON_INDENT(1));
  g_string_append_c(text, '\n');
  if (text->len > MAX_SAVE_BYTES)
    return kj_fail(error, "%s has reached its limit of %d bytes", self->path, MAX_SAVE_BYTES);
  return kj_write_file(self->path, text->str, text->len, error);
}

static bool store(save_file *self, json_t *changes, json_t **written, kj_error *error) {
  g_autofree char *folder = g_path_get_dirname(self->path);
  if (g_mkdir_with_parents(folder, S_IRWXU) != 0)
    return kj_fail(error, "cannot make the folder %s: %s", folder, g_strerror(errno));
  int lock = lock_folder_of(self->path, error);
  if (lock < 0)
    return false;
  bool is_stored = merge_into_file(self, changes, written, error);
  close(lock);
  return is_stored;
}

/* Called with the mutex held, which it releases while the disk is busy. After a failure the changes
 * stay unsaved, and go with the next. */
static void write_changes(save_file *self) {
  uint64_t made = self->made;
  g_autoptr(json_t) changes = json_deep_copy(self->unsaved);
  g_autoptr(json_t) written = json_deep_copy(self->known);
  bool had_failed = self->has_failed;
  pthread_mutex_unlock(&self->mutex);
  kj_error error = {0};
  bool is_stored = store(self, changes, &written, &error);
  if (!is_stored && !had_failed) {
    g_autofree char *text = g_strdup_printf("Your progress is not being saved: %s.", error.message);
    announce(self, text);
  }
  pthread_mutex_lock(&self->mutex);
  if (is_stored && made == self->made) {
    json_decref(self->unsaved);
    self->unsaved = save_empty(self->kind);
    json_decref(self->known);
    self->known = g_steal_pointer(&written);
  }
  self->has_failed = !is_stored;
  self->failure = error;
  self->tried = made;
  if (self->is_awaited)
    terminal_wake();
  self->is_awaited = false;
  pthread_cond_broadcast(&self->changed);
}

static void *run_writer(void *argument) {
  save_file *self = argument;
  pthread_mutex_lock(&self->mutex);
  while (self->tried < self->made || !self->is_closing) {
    if (self->tried < self->made)
      write_changes(self);
    else
      pthread_cond_wait(&self->changed, &self->mutex);
  }
  pthread_mutex_unlock(&self->mutex);
  return NULL;
}

static void free_save(save_file *self) {
  json_decref(self->known);
  json_decref(self->unsaved);
  g_free(self->path);
  g_free(self->news);
  g_free(self);
}

/* Under the folder's lock, any temporary file beside the save is that of a game that was killed. */
static void sweep_up(const save_file *self) {
  g_autofree char *path = g_path_get_dirname(self->path);
  g_autofree char *pattern = g_strdup_printf(".%s.json.??????", self->kind->game);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *file = g_build_filename(path, name, NULL);
    if (g_pattern_match_simple(pattern, name))
      unlink(file);
  }
}

static bool load_first(save_file *self, kj_error *error) {
  if (!self->path || access(self->path, F_OK) != 0)
    return true;
  int lock = lock_folder_of(self->path, error);
  if (lock < 0)
    return false;
  sweep_up(self);
  bool is_loaded = load(self, &self->known, error);
  close(lock);
  return is_loaded;
}

save_file *save_open(const save_kind *kind, bool on_disk, kj_error *error) {
  save_file *self = g_new(save_file, 1);
  *self = (save_file){.kind = kind,
                      .path = on_disk ? save_path(kind) : NULL,
                      .mutex = PTHREAD_MUTEX_INITIALIZER,
                      .changed = PTHREAD_COND_INITIALIZER,
                      .unsaved = save_empty(kind)};
  if (!load_first(self, error)) {
    free_save(self);
    return NULL;
  }
  if (!self->known)
    self->known = save_empty(kind);
  self->writer = thread_start(run_writer, self);
  return self;
}

bool save_close(save_file *self, kj_error *error) {
  pthread_mutex_lock(&self->mutex);
  self->is_closing = true;
  /* One more try, in case the player has made room since. */
  self->made += self->has_failed;
  pthread_cond_broadcast(&self->changed);
  pthread_mutex_unlock(&self->mutex);
  pthread_join(self->writer, NULL);
  bool is_saved =
      !self->has_failed || kj_fail(error, "progress was not saved: %s", self->failure.message);
  free_save(self);
  return is_saved;
}

static json_t *look_up(save_file *self, const char *part, const char *name) {
  pthread_mutex_lock(&self->mutex);
  json_t *value = json_deep_copy(json_object_get(json_object_get(self->known, part), name));
  pthread_mutex_unlock(&self->mutex);
  return value;
}

static void change(save_file *self, const char *part, const char *name, json_t *value) {
  pthread_mutex_lock(&self->mutex);
  json_object_set_new(json_object_get(self->unsaved, part), name, value);
  save_merge(self->known, self->unsaved);
  self->made += self->path != NULL;
  pthread_cond_broadcast(&self->changed);
  pthread_mutex_unlock(&self->mutex);
}

int save_best(save_file *self, const char *name) {
  g_autoptr(json_t) best = look_up(self, "best", name);
  return (int)json_integer_value(best);
}

void save_raise(save_file *self, const char *name, int best) {
  if (best > save_best(self, name))
    change(self, "best", name, json_integer(MIN(best, MAX_BEST)));
}

json_t *save_state(save_file *self, const char *name) {
  return look_up(self, "state", name);
}

void save_set_state(save_file *self, const char *name, json_t *value) {
  change(self, "state", name, value ? value : json_null());
}

bool save_is_settled(save_file *self) {
  pthread_mutex_lock(&self->mutex);
  bool is_settled = self->tried == self->made;
  self->is_awaited = !is_settled;
  pthread_mutex_unlock(&self->mutex);
  return is_settled;
}

void save_flush(save_file *self) {
  pthread_mutex_lock(&self->mutex);
  while (self->tried < self->made)
    pthread_cond_wait(&self->changed, &self->mutex);
  pthread_mutex_unlock(&self->mutex);
}

char *save_take_news(save_file *self) {
  pthread_mutex_lock(&self->mutex);
  char *news = g_steal_pointer(&self->news);
  pthread_mutex_unlock(&self->mutex);
  return news;
}
