#include "solver/memo.h"

#include <string.h>
#include <sys/mman.h>

#include "support/random.h"

enum { GROWTH = 4 };

_Static_assert(KJ_MEMO_FIRST_BUCKETS % KJ_MEMO_LOCKS == 0, "a bucket must have just one lock");

uint64_t kj_state_hash(const kj_state *state) {
  uint64_t ends = (uint64_t)state->goal << 8 | state->at;
  return kj_mix(state->left ^ kj_mix(state->ending ^ ends * 0x9E3779B97F4A7C15U));
}

/* Whether `a` is `b` with as much energy or more, and no more to keep in reserve. */
static bool at_least_as_good(const kj_state *a, const kj_state *b) {
  return a->left == b->left && a->at == b->at && a->ending == b->ending && a->goal == b->goal &&
         a->energy >= b->energy && a->reserve <= b->reserve;
}

static void release(const kj_memo *memo, kj_memo_bucket *buckets, size_t count) {
  if (buckets != memo->first)
    munmap(buckets, count * sizeof *buckets);
}

void kj_memo_init(kj_memo *memo) {
  for (int i = 0; i < KJ_MEMO_LOCKS; i++)
    pthread_mutex_init(&memo->locks[i].mutex, NULL);
  memo->buckets = memo->first;
  memo->bucket_count = KJ_MEMO_FIRST_BUCKETS;
  memo->shared = false;
  kj_memo_clear(memo);
}

void kj_memo_clear(kj_memo *memo) {
  release(memo, memo->buckets, memo->bucket_count);
  memset(memo->first, 0, sizeof memo->first);
  memo->buckets = memo->first;
  memo->bucket_count = KJ_MEMO_FIRST_BUCKETS;
  for (int i = 0; i < KJ_MEMO_LOCKS; i++)
    memo->locks[i].notes = 0;
}

static void lock(kj_memo *memo, uint64_t hash) {
  if (memo->shared)
    pthread_mutex_lock(&memo->locks[hash % KJ_MEMO_LOCKS].mutex);
}

static void unlock(kj_memo *memo, uint64_t hash) {
  if (memo->shared)
    pthread_mutex_unlock(&memo->locks[hash % KJ_MEMO_LOCKS].mutex);
}

static kj_state *places_for(const kj_memo *memo, uint64_t hash) {
  return memo->buckets[hash & (memo->bucket_count - 1)].lost;
}

/* A place whose note `state` makes needless, or else an empty one, or else that with the fewest
 * items left. */
static kj_state *place_for(const kj_memo *memo, const kj_state *state, uint64_t hash) {
  kj_state *places = places_for(memo, hash), *cheapest = places;
  for (kj_state *place = places; place < places + KJ_MEMO_WAYS; place++) {
    if (!place->energy || at_least_as_good(state, place))
      return place;
    if (kj_count(place->left) < kj_count(cheapest->left))
      cheapest = place;
  }
  return cheapest;
}

bool kj_memo_lost(kj_memo *memo, const kj_state *state) {
  uint64_t hash = kj_state_hash(state);
  bool lost = false;
  lock(memo, hash);
  const kj_state *places = places_for(memo, hash);
  for (int way = 0; way < KJ_MEMO_WAYS && !lost; way++)
    lost = at_least_as_good(&places[way], state);
  unlock(memo, hash);
  return lost;
}

static bool wants_to_grow(const kj_memo *memo, uint64_t hash) {
  size_t notes = memo->locks[hash % KJ_MEMO_LOCKS].notes * KJ_MEMO_LOCKS;
  return notes > memo->bucket_count * KJ_MEMO_WAYS &&
         (1 + GROWTH) * memo->bucket_count * sizeof(kj_memo_bucket) <= memo->byte_limit;
}

static void grow(kj_memo *memo) {
  kj_memo_bucket *old = memo->buckets;
  size_t old_count = memo->bucket_count;
  /* Mapped memory comes zeroed and aligned, and goes back to the system after a hard level. */
  void *memory = mmap(NULL, GROWTH * old_count * sizeof *old, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
  if (memory == MAP_FAILED) {
    memo->byte_limit = 0;
    return;
  }
  memo->buckets = memory;
  memo->bucket_count *= GROWTH;
  for (size_t i = 0; i < old_count; i++)
    for (const kj_state *lost = old[i].lost; lost < old[i].lost + KJ_MEMO_WAYS; lost++)
      if (lost->energy)
        *place_for(memo, lost, kj_state_hash(lost)) = *lost;
  release(memo, old, old_count);
}

void kj_memo_note_lost(kj_memo *memo, const kj_state *state) {
  uint64_t hash = kj_state_hash(state);
  lock(memo, hash);
  kj_state *place = place_for(memo, state, hash);
  memo->locks[hash % KJ_MEMO_LOCKS].notes += !at_least_as_good(state, place);
  *place = *state;
  bool crowded = wants_to_grow(memo, hash);
  unlock(memo, hash);
  if (!crowded)
    return;

  for (int i = 0; i < KJ_MEMO_LOCKS; i++)
    lock(memo, i);
  if (wants_to_grow(memo, hash))
    grow(memo);
  for (int i = 0; i < KJ_MEMO_LOCKS; i++)
    unlock(memo, i);
}
