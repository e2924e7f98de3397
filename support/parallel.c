#include "support/parallel.h"

#include <glib.h>
#include <pthread.h>
#include <stdatomic.h>

struct kj_pool {
  int size;
  /* Below zero for a while when a worker wakes to find its core lent out. */
  atomic_int idle;
};

kj_pool *kj_pool_new(int threads) {
  kj_pool *pool = g_new(kj_pool, 1);
  pool->size = threads > 0 ? threads : (int)g_get_num_processors();
  atomic_init(&pool->idle, pool->size - 1);
  return pool;
}

void kj_pool_free(kj_pool *pool) {
  g_free(pool);
}

int kj_pool_size(const kj_pool *pool) {
  return pool ? pool->size : 1;
}

bool kj_pool_borrow(kj_pool *pool) {
  int idle = pool ? atomic_load(&pool->idle) : 0;
  while (idle > 0)
    if (atomic_compare_exchange_weak(&pool->idle, &idle, idle - 1))
      return true;
  return false;
}

void kj_pool_give_back(kj_pool *pool) {
  atomic_fetch_add(&pool->idle, 1);
}

static void take_core(kj_pool *pool) {
  atomic_fetch_sub(&pool->idle, 1);
}

/* How far each worker may run ahead of one slow job. */
enum { WINDOW_PER_WORKER = 256 };

typedef struct {
  const kj_batch *batch;
  kj_pool *pool;
  atomic_int workers;
  atomic_bool stopped;

  pthread_mutex_t input_lock;
  uint64_t taken;
  bool exhausted;

  pthread_mutex_t output_lock;
  pthread_cond_t has_room;
  /* Job n waits in done[n % window] for its turn. */
  void **done;
  uint64_t window, finished;
} parallel_map;

static void *take_job(parallel_map *map, uint64_t *number) {
  pthread_mutex_lock(&map->input_lock);
  void *job = map->exhausted || map->stopped ? NULL : map->batch->next(map->batch->context);
  map->exhausted = !job;
  *number = map->taken++;
  pthread_mutex_unlock(&map->input_lock);
  return job;
}

static void hand_in(parallel_map *map, void *job, uint64_t number) {
  pthread_mutex_lock(&map->output_lock);
  while (number >= map->finished + map->window) {
    kj_pool_give_back(map->pool);
    pthread_cond_wait(&map->has_room, &map->output_lock);
    take_core(map->pool);
  }
  map->done[number % map->window] = job;
  for (void *ready; (ready = map->done[map->finished % map->window]); map->finished++) {
    map->done[map->finished % map->window] = NULL;
    if (!map->stopped && !map->batch->finish(map->batch->context, ready))
      map->stopped = true;
    map->batch->release(ready);
  }
  if (number < map->finished)
    pthread_cond_broadcast(&map->has_room);
  pthread_mutex_unlock(&map->output_lock);
}

static void *run_worker(void *shared) {
  parallel_map *map = shared;
  int worker = atomic_fetch_add(&map->workers, 1);
  uint64_t number;
  for (void *job; (job = take_job(map, &number));) {
    map->batch->work(map->batch->context, job, worker);
    hand_in(map, job, number);
  }
  kj_pool_give_back(map->pool);
  return NULL;
}

void kj_parallel_map(kj_pool *pool, const kj_batch *batch) {
  kj_pool alone = {.size = 1};
  parallel_map map = {.batch = batch,
                      .pool = pool ? pool : &alone,
                      .input_lock = PTHREAD_MUTEX_INITIALIZER,
                      .output_lock = PTHREAD_MUTEX_INITIALIZER,
                      .has_room = PTHREAD_COND_INITIALIZER};
  map.window = (uint64_t)map.pool->size * WINDOW_PER_WORKER;
  map.done = g_new0(void *, map.window);
  g_autofree pthread_t *threads = g_new(pthread_t, map.pool->size);
  int started = 0;
  while (started < map.pool->size - 1 && kj_pool_borrow(map.pool)) {
    if (pthread_create(&threads[started], NULL, run_worker, &map) != 0) {
      kj_pool_give_back(map.pool);
      break;
    }
    started++;
  }
  run_worker(&map);
  while (started > 0)
    pthread_join(threads[--started], NULL);
  take_core(map.pool);
  g_free(map.done);
}
