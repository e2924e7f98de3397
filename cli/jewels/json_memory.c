/* Jansson makes and frees over a hundred small blocks for each level, more than malloc's own cache
 * holds, which takes a fifth of the time to solve a small level. So each thread keeps the blocks
 * that Jansson frees for Jansson to use again. They stay ordinary blocks, which any thread may
 * release, even with free(). The library leaves this choice to the program that embeds it. */
#include <glib.h>
#include <jansson.h>
#include <malloc.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

/* Bin n holds blocks of at least n * STEP bytes. */
enum { STEP = 16, BINS = 12, MOST_IN_A_BIN = 1024 };

typedef struct block {
  struct block *next;
} block;

typedef struct {
  block *first;
  int count;
} bin;

static _Thread_local bin bins[BINS];
static _Thread_local bool is_registered;
static pthread_key_t at_thread_exit;

static void empty_bins(void *unused G_GNUC_UNUSED) {
  for (bin *each = bins; each < bins + BINS; each++)
    for (block *next; each->first; each->first = next, each->count--) {
      next = each->first->next;
      free(each->first);
    }
}

static void *allocate(size_t size) {
  size_t index = (size + STEP - 1) / STEP;
  if (index >= BINS)
    return g_malloc(size);
  block *reused = bins[index].first;
  if (!reused)
    return g_malloc(index * STEP);
  bins[index] = (bin){reused->next, bins[index].count - 1};
  return reused;
}

static void release(void *memory) {
  size_t index = malloc_usable_size(memory) / STEP;
  if (index == 0 || index >= BINS || bins[index].count == MOST_IN_A_BIN) {
    free(memory);
    return;
  }
  if (!is_registered)
    is_registered = pthread_setspecific(at_thread_exit, bins) == 0;
  block *freed = memory;
  freed->next = bins[index].first;
  bins[index] = (bin){freed, bins[index].count + 1};
}

/* Jansson must be told before its first use, whichever command runs. */
__attribute__((constructor)) static void give_jansson_the_bins(void) {
  if (pthread_key_create(&at_thread_exit, empty_bins) == 0)
    json_set_alloc_funcs(allocate, release);
}
