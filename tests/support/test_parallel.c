#include "support/parallel.h"
#include "tests/test.h"

typedef struct {
  int made, finished, stop_after;
  bool in_order;
} tally;

static void *next_number(void *context) {
  tally *count = context;
  return count->made < 5000 ? g_memdup2(&(int){count->made++}, sizeof(int)) : NULL;
}

static void double_number(void *context G_GNUC_UNUSED, void *job, int worker G_GNUC_UNUSED) {
  int *number = job;
  /* One slow job fills the window behind it. */
  if (*number == 3)
    g_usleep(20000);
  *number *= 2;
}

static bool note_number(void *context, void *job) {
  tally *count = context;
  count->in_order = count->in_order && *(int *)job == 2 * count->finished;
  return ++count->finished != count->stop_after;
}

static tally run_batch(kj_pool *pool, int stop_after) {
  tally count = {.stop_after = stop_after, .in_order = true};
  kj_parallel_map(pool, &(kj_batch){&count, next_number, double_number, note_number, g_free});
  return count;
}

TEST(jobs_finish_in_order_and_the_cores_come_back) {
  kj_pool *pool = kj_pool_new(3);
  tally count = run_batch(pool, -1);
  ck_assert(count.in_order && count.finished == 5000);
  ck_assert(kj_pool_borrow(pool) && kj_pool_borrow(pool) && !kj_pool_borrow(pool));
  kj_pool_free(pool);
}

TEST(a_batch_can_stop_early) {
  kj_pool *pool = kj_pool_new(3);
  tally count = run_batch(pool, 10);
  ck_assert(count.in_order && count.finished == 10 && count.made < 1000);
  ck_assert_int_eq(run_batch(NULL, 10).made, 10);
  kj_pool_free(pool);
}
