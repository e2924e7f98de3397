/* What every part of the library shares: its version, errors, budgets and the thread pool.
 *
 * The library keeps no global state. Calls on different objects may run in different threads at
 * once, and an object passed as `const` may be shared between them. */
#ifndef KILLERJEWELS_BASE_H
#define KILLERJEWELS_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KJ_VERSION "0.1.0"

#ifdef __cplusplus
#define KJ_API extern "C" __attribute__((visibility("default")))
#else
#define KJ_API __attribute__((visibility("default")))
#endif

/* Why a call failed: one line of UTF-8 that is safe to print on a terminal. Any call takes NULL
 * in place of one. */
typedef struct {
  char message[512];
} kj_error;

/* Limits on one call. A zero field means no limit, so a zeroed budget is a boundless one. */
typedef struct {
  /* Units of search effort. The count does not depend on the machine, or on earlier calls. */
  uint64_t work;
  /* Time on the clock. */
  int64_t milliseconds;
  /* Bytes for each of the tables that a search grows. Zero means the default, 256 MB. */
  size_t memory;
  /* Polled during the call, on the calling thread; true stops it. */
  bool (*cancelled)(void *context);
  void *context;
} kj_budget;

/* Releases text that the library returned for the caller to own. */
KJ_API void kj_free(void *memory);

/* A share of the machine's cores. A call uses one thread unless it was handed a pool. Threads may
 * share one, and it must outlive the solvers that were made with it. */
typedef struct kj_pool kj_pool;

/* `threads` counts the caller's own; zero means one for each core. */
KJ_API kj_pool *kj_pool_new(int threads);
KJ_API void kj_pool_free(kj_pool *pool);

#endif
