/* What the search has learnt: for each state, the most energy that is known to be too little.
 * More energy never hurts, so an entry stays true whatever energy is asked about later. */
#ifndef KJ_SOLVER_MEMO_H
#define KJ_SOLVER_MEMO_H

#include <stdatomic.h>

#include "solver/bounds.h"

enum { KJ_MEMO_WAYS = 4, KJ_MEMO_FIRST_BUCKETS = 16, KJ_MEMO_LOCKS = 1024 };

/* One line of the cache. An entry with `too_little` zero is empty. */
typedef struct {
  _Alignas(64) kj_item_set left[KJ_MEMO_WAYS];
  kj_energy too_little[KJ_MEMO_WAYS];
  uint8_t at[KJ_MEMO_WAYS];
  /* Held for one look-up or note, while threads share the memo. */
  atomic_bool locked;
} kj_memo_bucket;

/* It starts small, so that clearing it for an easy level is cheap, and grows up to its limit. After
 * that, or if memory runs out, it forgets the states that were cheapest to search. */
typedef struct {
  kj_memo_bucket *buckets;
  size_t bucket_count, entries, byte_limit;
  bool shared;
  kj_memo_bucket first[KJ_MEMO_FIRST_BUCKETS];
} kj_memo;

/* Forgets everything and gives back what it has grown. The first time, `memo` must be zeroed. */
void kj_memo_clear(kj_memo *memo);

/* A shared memo may be used by several threads at once, and does not grow. */
void kj_memo_share(kj_memo *memo, bool shared);

/* Zero if nothing is known. */
kj_energy kj_memo_too_little(kj_memo *memo, kj_state state);

void kj_memo_note(kj_memo *memo, kj_state state, kj_energy too_little);

uint64_t kj_state_hash(kj_state state);

#endif
