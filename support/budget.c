#include "support/budget.h"

#include <glib.h>

/* Reading the clock costs as much as a little search, so it is read only now and then. */
enum { WORK_BETWEEN_CHECKS = 4096 };

static void schedule_check(kj_meter *meter) {
  meter->next_check = meter->work + WORK_BETWEEN_CHECKS;
  if (meter->budget.work)
    meter->next_check = MIN(meter->next_check, meter->budget.work);
}

kj_meter kj_meter_start(kj_budget budget) {
  kj_meter meter = {.budget = budget};
  if (budget.milliseconds)
    meter.deadline = g_get_monotonic_time() + budget.milliseconds * 1000;
  schedule_check(&meter);
  return meter;
}

bool kj_meter_check(kj_meter *meter) {
  const kj_budget *budget = &meter->budget;
  meter->spent = meter->spent || (budget->work && meter->work >= budget->work) ||
                 (meter->deadline && g_get_monotonic_time() >= meter->deadline) ||
                 (budget->cancelled && budget->cancelled(budget->context));
  if (!meter->spent)
    schedule_check(meter);
  return !meter->spent;
}

kj_budget kj_meter_remaining(const kj_meter *meter) {
  kj_budget budget = meter->budget;
  if (meter->deadline) {
    int64_t left = (meter->deadline - g_get_monotonic_time()) / 1000;
    budget.milliseconds = MAX(left, 1);
  }
  return budget;
}
