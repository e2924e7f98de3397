#include "solver/least.h"

#include <glib.h>

#include "solver/journey.h"
#include "solver/polish.h"
#include "solver/team.h"

kj_search kj_inquiry_search(kj_inquiry *inquiry) {
  return (kj_search){.map = &inquiry->map,
                     .bounds = &inquiry->bounds,
                     .memo = &inquiry->memo,
                     .meter = &inquiry->meter,
                     .try_choices = kj_try_in_turn};
}

static void keep_if_better(const kj_inquiry *inquiry, const kj_journey *journey, kj_solution *out) {
  kj_energy need = kj_journey_need_to_keep(&inquiry->map, journey, inquiry->bounds.first.reserve);
  if (!out->upper_bound || need < out->upper_bound) {
    out->journey = *journey;
    out->upper_bound = need;
  }
}

static void keep_win(const kj_inquiry *inquiry, const kj_search *search, kj_solution *out) {
  uint8_t order[KJ_MAX_ITEMS];
  int count = kj_winning_order(search, order);
  kj_journey journey;
  kj_journey_through(&inquiry->map, inquiry->bounds.first.left, order, count, &journey);
  keep_if_better(inquiry, &journey, out);
}

kj_verdict kj_probe(kj_inquiry *inquiry, kj_energy energy, kj_solution *out) {
  kj_search search = kj_inquiry_search(inquiry);
  kj_state state = inquiry->bounds.first;
  state.energy = energy;
  kj_verdict verdict = kj_search_together(inquiry->pool, &search, &state, &inquiry->bounds.outset);
  if (verdict == KJ_SOLVED)
    keep_win(inquiry, &search, out);
  else if (verdict == KJ_UNSOLVABLE)
    out->lower_bound = MAX(out->lower_bound, energy + 1);
  return verdict;
}

static int mean_value(const kj_map *map) {
  int total = 0;
  for (int i = 0; i < map->item_count; i++)
    total += ABS(kj_item_price(map->items[i]));
  return total / MAX(map->item_count, 1);
}

/* A stride skips this share of the mean value, and of the way climbed so far. */
enum { STRIDE_SHARE = 16 };

/* It works upwards, because each unit of spare energy about trebles a search: all the searches
 * below the answer cost less than one above it. With large values a unit matters less, and it
 * takes longer strides. The energies tried depend on answers alone, never on timing. */
kj_verdict kj_close_in(kj_inquiry *inquiry, kj_solution *out) {
  kj_energy first_bound = out->lower_bound, least_stride = mean_value(&inquiry->map) / STRIDE_SHARE;
  while (out->lower_bound != out->upper_bound) {
    kj_energy stride = least_stride + (out->lower_bound - first_bound) / STRIDE_SHARE;
    if (out->upper_bound)
      stride = MIN(stride, (out->upper_bound - out->lower_bound) / 2);
    if (kj_probe(inquiry, out->lower_bound + stride, out) == KJ_GAVE_UP)
      return KJ_GAVE_UP;
    if (out->lower_bound == out->upper_bound)
      break;
    kj_bounds_reconsider(&inquiry->bounds, inquiry->meter.work, inquiry->memo.byte_limit,
                         &inquiry->meter.work);
    out->lower_bound = MAX(out->lower_bound, inquiry->bounds.outset.need);
  }
  return KJ_SOLVED;
}

void kj_settle_for_less(kj_inquiry *inquiry, kj_solution *out) {
  /* At most a twentieth of a second or so; and whoever cancels does not want to wait at all. */
  enum { MOST_CHANGES = 400000 };
  const kj_budget *budget = &inquiry->meter.budget;
  bool cancelled = budget->cancelled && budget->cancelled(budget->context);
  int changes = cancelled ? 0 : (int)MIN(inquiry->meter.work / 8, MOST_CHANGES);
  kj_journey journey;
  kj_polish(&inquiry->map, &inquiry->bounds.first, changes, &journey);
  inquiry->meter.work += changes;
  keep_if_better(inquiry, &journey, out);
}
