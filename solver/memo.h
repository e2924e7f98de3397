/* What the search has learnt: for each state, the most energy that is known to be too little.
 * More energy never hurts, so an entry stays true whatever energy is asked about later. */
#ifndef KJ_SOLVER_MEMO_H
#define KJ_SOLVER_MEMO_H

#include <pthread.h>
#include <stdatomic.h>

#include "solver/state.h"

enum { KJ_MEMO_WAYS = 4, KJ_MEMO_FIRST_BUCKETS = 16, KJ_MEMO_LOCKS = 16 };

/* States that are lost. One with no energy is an empty place. */
typedef struct {
  _Alignas(64) kj_state lost[KJ_MEMO_WAYS];
} kj_memo_bucket;

/* It starts small, so that clearing it for an easy level is cheap, and grows up to its limit. After
 * that, or if memory runs out, it forgets the states that were cheapest to search. */
typedef struct {
  kj_memo_bucket first[KJ_MEMO_FIRST_BUCKETS];
  /* A lock guards the buckets whose numbers end in its own; growing takes them all. */
  struct {
    _Alignas(64) pthread_mutex_t mutex;
    size_t notes;
  } locks[KJ_MEMO_LOCKS];
  kj_memo_bucket *buckets;
  size_t bucket_count, byte_limit;
  /* Set it before other threads use the memo. */
  bool shared;
} kj_memo;

void kj_memo_init(kj_memo *memo);

/* Forgets everything, and gives back the memory that it has grown into. */
void kj_memo_clear(kj_memo *memo);

/* Whether `state` is known to be lost, from a note of it with at least this much energy
 * and at most this reserve. */
bool kj_memo_lost(kj_memo *memo, const kj_state *state);

void kj_memo_note_lost(kj_memo *memo, const kj_state *state);

/* Of everything but the energy and the reserve. */
uint64_t kj_state_hash(const kj_state *state);

#endif
