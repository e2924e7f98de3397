/* Work that may take long runs on a thread of its own, so that the screen never waits for it. */
#ifndef KJ_GAME_SHELL_TASK_H
#define KJ_GAME_SHELL_TASK_H

#include <glib.h>
#include <killerjewels/base.h>
#include <pthread.h>

/* The games cannot go on without their threads, so this ends the process if it fails. */
pthread_t thread_start(void *(*routine)(void *argument), void *argument);

typedef struct task task;

/* `budget` has no limit but that it runs out when the task is dropped. */
typedef void task_work(void *data, kj_budget budget);

/* Takes over `data`, which must not point at anything that its caller may free. ON_NEWS is sent
 * when the work is done. */
task *task_start(task_work *work, void *data, GDestroyNotify free_data);

/* The data once the work is done. NULL until then, and for no task. */
void *task_result(task *self);

/* Lets go of the task, if there is one, done or not, without waiting. */
void task_drop(task **self);

#endif
