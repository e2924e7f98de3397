#include "game/shell/task.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>

#include "game/shell/terminal.h"

enum { MOMENT_NANOSECONDS = 6000000, NANOSECONDS = 1000000000 };

/* Held by both its thread and its starter: the last to let go frees it. */
struct task {
  task_work *work;
  void *data;
  GDestroyNotify free_data;
  atomic_bool is_done, is_dropped;
  atomic_int holders;
  sem_t finished;
};

static void let_go(task *self) {
  if (--self->holders > 0)
    return;
  self->free_data(self->data);
  sem_destroy(&self->finished);
  g_free(self);
}

static bool is_dropped(void *context) {
  return ((task *)context)->is_dropped;
}

static void *run(void *argument) {
  task *self = argument;
  self->work(self->data, (kj_budget){.cancelled = is_dropped, .context = self});
  self->is_done = true;
  sem_post(&self->finished);
  terminal_wake();
  let_go(self);
  return NULL;
}

task *task_start(task_work *work, void *data, GDestroyNotify free_data) {
  task *self = g_new(task, 1);
  *self = (task){.work = work, .data = data, .free_data = free_data, .holders = 2};
  sem_init(&self->finished, 0, 0);
  pthread_t thread;
  if (pthread_create(&thread, NULL, run, self) != 0)
    g_error("cannot start a thread");
  pthread_detach(thread);
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  long until = now.tv_nsec + MOMENT_NANOSECONDS;
  sem_timedwait(&self->finished,
                &(struct timespec){now.tv_sec + until / NANOSECONDS, until % NANOSECONDS});
  return self;
}

void *task_result(task *self) {
  return self && self->is_done ? self->data : NULL;
}

void task_drop(task **self) {
  if (!*self)
    return;
  (*self)->is_dropped = true;
  g_clear_pointer(self, let_go);
}
