/* Counts a search's work against its budget. */
#ifndef KJ_SUPPORT_BUDGET_H
#define KJ_SUPPORT_BUDGET_H

#include <killerjewels/base.h>

typedef struct {
  kj_budget budget;
  /* On the monotonic clock, in microseconds; zero for none. */
  int64_t deadline;
  uint64_t work, next_check;
  bool spent;
} kj_meter;

static inline size_t kj_budget_memory(kj_budget budget) {
  return budget.memory ? budget.memory : (size_t)256 << 20;
}

kj_meter kj_meter_start(kj_budget budget);

/* Looks at every limit, the clock included. Returns whether the search may go on. */
bool kj_meter_check(kj_meter *meter);

/* Adds work, in units of very roughly 100 ns. Returns whether the search may go on. */
static inline bool kj_meter_spend(kj_meter *meter, uint64_t work) {
  meter->work += work;
  return meter->work < meter->next_check || kj_meter_check(meter);
}

/* The meter's budget with only the time that is left, so that several calls share one deadline. */
kj_budget kj_meter_remaining(const kj_meter *meter);

#endif
