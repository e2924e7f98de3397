#include "game/jewels/shelf.h"

#include <pthread.h>

#include "game/shell/task.h"
#include "game/shell/terminal.h"
#include "levels/formats/reader.h"
#include "support/embedded.h"
#include "support/error.h"
#include "support/input.h"

extern const kj_embedded kj_embedded_campaign_json;

enum { READ_AHEAD = 500, MOST_FAULTS = 100, SETTLING_MILLISECONDS = 150 };

/* The reader may be stuck on a pipe when the game ends, so the last of the two to let go frees it.
 */
struct shelf {
  GPtrArray *paths;
  /* Guards the rest. */
  pthread_mutex_t mutex;
  pthread_cond_t changed;
  GPtrArray *records, *faults;
  guint wanted;
  int holders;
  bool is_whole, is_abandoned;
};

static void free_record(void *record) {
  kj_record_free(record);
}

static shelf *shelf_new(GPtrArray *paths) {
  shelf *self = g_new(shelf, 1);
  *self = (shelf){.paths = paths,
                  .mutex = PTHREAD_MUTEX_INITIALIZER,
                  .changed = PTHREAD_COND_INITIALIZER,
                  .records = g_ptr_array_new_with_free_func(free_record),
                  .faults = g_ptr_array_new_with_free_func(g_free),
                  .wanted = READ_AHEAD,
                  .holders = 1};
  return self;
}

/* Sets the flag that says why. */
static void let_go(shelf *self, bool *reason) {
  pthread_mutex_lock(&self->mutex);
  *reason = true;
  bool is_last = --self->holders == 0;
  pthread_cond_broadcast(&self->changed);
  pthread_mutex_unlock(&self->mutex);
  if (!is_last)
    return;
  g_clear_pointer(&self->paths, g_ptr_array_unref);
  g_ptr_array_unref(self->records);
  g_ptr_array_unref(self->faults);
  g_free(self);
}

void shelf_free(shelf *self) {
  if (self)
    let_go(self, &self->is_abandoned);
}

/* Adds a level, or else its fault, and waits until more is wanted. False if no more ever will be.
 */
static bool add(shelf *self, kj_record *record, const kj_error *fault) {
  pthread_mutex_lock(&self->mutex);
  if (record)
    g_ptr_array_add(self->records, record);
  else
    g_ptr_array_add(self->faults, g_strdup(fault->message));
  bool is_hopeless = self->faults->len == MOST_FAULTS;
  if (is_hopeless)
    g_ptr_array_add(self->faults, g_strdup("too much bad input; the rest was not read"));
  pthread_cond_broadcast(&self->changed);
  terminal_wake();
  while (self->records->len > self->wanted && !self->is_abandoned)
    pthread_cond_wait(&self->changed, &self->mutex);
  bool goes_on = !self->is_abandoned && !is_hopeless;
  pthread_mutex_unlock(&self->mutex);
  return goes_on;
}

static bool add_all(shelf *self, kj_reader *reader) {
  kj_error fault;
  for (kj_slice slice; kj_reader_next(reader, &slice);)
    if (slice.kind != KJ_SLICE_FILLER && !add(self, kj_parse_slice(&slice, &fault), &fault))
      return false;
  return true;
}

static bool add_file(shelf *self, const char *path) {
  kj_error fault;
  FILE *stream = kj_input_open(path, &fault);
  if (!stream)
    return add(self, NULL, &fault);
  /* A copy of a record may outlive the shelf, and borrows the name. */
  g_autoptr(kj_reader) reader = kj_reader_new(fileno(stream), g_intern_string(kj_input_name(path)));
  bool goes_on = add_all(self, reader);
  kj_input_close(stream);
  return goes_on;
}

static void *read_files(void *argument) {
  shelf *self = argument;
  for (guint i = 0; i < self->paths->len && add_file(self, self->paths->pdata[i]); i++) {
  }
  let_go(self, &self->is_whole);
  terminal_wake();
  return NULL;
}

shelf *shelf_of_campaign(void) {
  shelf *self = shelf_new(NULL);
  g_autoptr(kj_reader) reader = kj_reader_of_text(kj_embedded_campaign_json.bytes,
                                                  kj_embedded_campaign_json.length, "campaign");
  self->is_whole = add_all(self, reader);
  return self;
}

shelf *shelf_of_files(GPtrArray *paths) {
  shelf *self = shelf_new(paths);
  self->holders++;
  pthread_detach(thread_start(read_files, self));
  pthread_mutex_lock(&self->mutex);
  while (self->records->len == 0 && !self->is_whole)
    pthread_cond_wait(&self->changed, &self->mutex);
  pthread_mutex_unlock(&self->mutex);
  /* An ordinary file is then whole before the first screen counts its levels. */
  for (int waited = 0;
       waited < SETTLING_MILLISECONDS && !shelf_is_whole(self) && shelf_count(self) < READ_AHEAD;
       waited++)
    g_usleep(G_TIME_SPAN_MILLISECOND);
  return self;
}

int shelf_count(shelf *self) {
  pthread_mutex_lock(&self->mutex);
  int count = (int)self->records->len;
  pthread_mutex_unlock(&self->mutex);
  return count;
}

bool shelf_is_whole(shelf *self) {
  pthread_mutex_lock(&self->mutex);
  bool is_whole = self->is_whole;
  pthread_mutex_unlock(&self->mutex);
  return is_whole;
}

void shelf_approach(shelf *self, int index) {
  pthread_mutex_lock(&self->mutex);
  self->wanted = MAX(self->wanted, (guint)index + READ_AHEAD);
  pthread_cond_broadcast(&self->changed);
  pthread_mutex_unlock(&self->mutex);
}

const kj_record *shelf_level(shelf *self, int index) {
  pthread_mutex_lock(&self->mutex);
  const kj_record *record = (guint)index < self->records->len ? self->records->pdata[index] : NULL;
  pthread_mutex_unlock(&self->mutex);
  return record;
}

const char *shelf_fault(shelf *self, int index) {
  pthread_mutex_lock(&self->mutex);
  const char *fault = (guint)index < self->faults->len ? self->faults->pdata[index] : NULL;
  pthread_mutex_unlock(&self->mutex);
  return fault;
}
