/* The project's own random stream (SplitMix64), so that no library version can change what a seed
 * means. Draw once a statement: compilers evaluate arguments in different orders. */
#ifndef KJ_SUPPORT_RANDOM_H
#define KJ_SUPPORT_RANDOM_H

#include <stdint.h>

typedef struct {
  uint64_t state;
} kj_random;

/* Scrambles 64 bits, one to one. Also serves as a hash. */
static inline uint64_t kj_mix(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

static inline uint64_t kj_random_bits(kj_random *random) {
  return kj_mix(random->state += 0x9E3779B97F4A7C15U);
}

/* Stream number `index` of those that the text `seed` names. */
static inline kj_random kj_random_from(const char *seed, uint64_t index) {
  kj_random random = {0};
  for (; *seed; seed++)
    random.state = kj_random_bits(&random) ^ (unsigned char)*seed;
  random.state = kj_mix(kj_random_bits(&random) ^ kj_mix(index));
  return random;
}

/* From 0 to `count` - 1. */
static inline int kj_random_below(kj_random *random, int count) {
  return (int)((kj_random_bits(random) >> 32) * (uint64_t)count >> 32);
}

/* From `low` to `high`, ends included. */
static inline int kj_random_between(kj_random *random, int low, int high) {
  return low + kj_random_below(random, high - low + 1);
}

#endif
