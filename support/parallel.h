/* The one way that a batch uses several cores. It is built on pthreads, since ThreadSanitizer
 * cannot see GLib's locks. */
#ifndef KJ_SUPPORT_PARALLEL_H
#define KJ_SUPPORT_PARALLEL_H

#include <killerjewels/base.h>

typedef struct {
  void *context;
  /* The next job, or NULL after the last. One call at a time, though alongside `finish`. */
  void *(*next)(void *context);
  /* Runs on any thread. `worker`, below kj_pool_size, is that thread's index for scratch space. */
  void (*work)(void *context, void *job, int worker);
  /* One call at a time, in the order of `next`. False ends the batch. */
  bool (*finish)(void *context, void *job);
  /* Called last for every job, finished or not. */
  void (*release)(void *job);
} kj_batch;

/* Runs a batch with a bounded number of jobs in flight. `pool` may be NULL, for one thread. */
void kj_parallel_map(kj_pool *pool, const kj_batch *batch);

/* 1 for a NULL pool. */
int kj_pool_size(const kj_pool *pool);

/* Claims a core that nothing is using, if there is one: the last jobs of a batch borrow the cores
 * of the workers that have run out of jobs. */
bool kj_pool_borrow(kj_pool *pool);
void kj_pool_give_back(kj_pool *pool);

#endif
