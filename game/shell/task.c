#include "game/shell/task.h"

#include <stdatomic.h>

#include "game/shell/terminal.h"

pthread_t thread_start(void *(*routine)(void *argument), void *argument) {
  pthread_t thread;
  if (pthread_create(&thread, NULL, routine, argument) != 0)
    g_error("cannot start a thread");
  return thread;
}

/* Held by both its thread and its starter: the last to let go frees it. */
struct task {
  task_work *work;
  void *data;
  GDestroyNotify free_data;
  atomic_bool is_done, is_dropped;
  atomic_int holders;
};

static void let_go(task *self) {
  if (--self->holders > 0)
    return;
  self->free_data(self->data);
  g_free(self);
}

static bool is_dropped(void *context) {
  return ((task *)context)->is_dropped;
}

static void *run(void *argument) {
  task *self = argument;
  self->work(self->data, (kj_budget){.cancelled = is_dropped, .context = self});
  self->is_done = true;
  terminal_wake();
  let_go(self);
  return NULL;
}

task *task_start(task_work *work, void *data, GDestroyNotify free_data) {
  task *self = g_new(task, 1);
  *self = (task){.work = work, .data = data, .free_data = free_data, .holders = 2};
  pthread_detach(thread_start(run, self));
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
