#include "solver/memo.h"

#include <sched.h>
#include <string.h>
#include <sys/mman.h>

#include "support/random.h"

enum { GROWTH = 4 };

uint64_t kj_state_hash(kj_state state) {
  return kj_mix(state.left ^ state.at * 0x9E3779B97F4A7C15U);
}

static void release(kj_memo *memo, kj_memo_bucket *buckets, size_t count) {
  if (buckets && buckets != memo->first)
    munmap(buckets, count * sizeof *buckets);
}

void kj_memo_clear(kj_memo *memo) {
  release(memo, memo->buckets, memo->bucket_count);
  memset(memo->first, 0, sizeof memo->first);
  memo->buckets = memo->first;
  memo->bucket_count = KJ_MEMO_FIRST_BUCKETS;
  memo->entries = 0;
}

static kj_memo_bucket *open_bucket(kj_memo *memo, kj_state state) {
  kj_memo_bucket *bucket = &memo->buckets[kj_state_hash(state) & (memo->bucket_count - 1)];
  while (memo->shared && atomic_exchange_explicit(&bucket->locked, true, memory_order_acquire))
    sched_yield();
  return bucket;
}

static void close_bucket(const kj_memo *memo, kj_memo_bucket *bucket) {
  if (memo->shared)
    atomic_store_explicit(&bucket->locked, false, memory_order_release);
}

static int way_of(const kj_memo_bucket *bucket, kj_state state) {
  for (int way = 0; way < KJ_MEMO_WAYS; way++)
    if (bucket->left[way] == state.left && bucket->at[way] == state.at)
      return way;
  return -1;
}

kj_energy kj_memo_too_little(kj_memo *memo, kj_state state) {
  kj_memo_bucket *bucket = open_bucket(memo, state);
  int way = way_of(bucket, state);
  kj_energy too_little = way < 0 ? 0 : bucket->too_little[way];
  close_bucket(memo, bucket);
  return too_little;
}

/* An empty way, or else the state with the fewest items left. */
static int cheapest_way(const kj_memo_bucket *bucket) {
  int cheapest = 0;
  for (int way = 0; way < KJ_MEMO_WAYS; way++) {
    if (!bucket->too_little[way])
      return way;
    if (kj_count(bucket->left[way]) < kj_count(bucket->left[cheapest]))
      cheapest = way;
  }
  return cheapest;
}

static void store(kj_memo *memo, kj_state state, kj_energy too_little) {
  kj_memo_bucket *bucket = open_bucket(memo, state);
  int way = way_of(bucket, state);
  if (way < 0) {
    way = cheapest_way(bucket);
    bucket->left[way] = state.left;
    bucket->at[way] = state.at;
    bucket->too_little[way] = too_little;
  } else if (too_little > bucket->too_little[way]) {
    bucket->too_little[way] = too_little;
  }
  close_bucket(memo, bucket);
}

static void grow(kj_memo *memo, size_t count) {
  kj_memo_bucket *old = memo->buckets;
  size_t old_count = memo->bucket_count;
  while (count > old_count && (count + old_count) * sizeof *old > memo->byte_limit)
    count /= 2;
  if (count <= old_count)
    return;
  /* Mapped memory comes zeroed and aligned, and goes back to the system after a hard level. */
  void *memory = mmap(NULL, count * sizeof *old, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
  if (memory == MAP_FAILED) {
    memo->byte_limit = 0;
    return;
  }
  memo->buckets = memory;
  memo->bucket_count = count;
  for (size_t i = 0; i < old_count; i++)
    for (int way = 0; way < KJ_MEMO_WAYS && old[i].too_little[way]; way++)
      store(memo, (kj_state){old[i].at[way], old[i].left[way]}, old[i].too_little[way]);
  release(memo, old, old_count);
}

void kj_memo_share(kj_memo *memo, bool shared) {
  memo->shared = shared;
}

void kj_memo_note(kj_memo *memo, kj_state state, kj_energy too_little) {
  if (!memo->shared && ++memo->entries > memo->bucket_count * KJ_MEMO_WAYS / 2)
    grow(memo, memo->bucket_count * GROWTH);
  store(memo, state, too_little);
}
