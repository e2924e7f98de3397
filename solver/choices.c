#include "solver/choices.h"

/* Keeping to one end for a while lets more branches meet in the same states. */
enum { RELUCTANCE = 4 };

kj_end kj_choose_end(const kj_state *state, const kj_estimate *before, kj_energy slack) {
  /* Most of the slack will still be there at the back. */
  kj_energy at_back = state->reserve + slack - slack / 4;
  kj_energy at_front = state->energy + (before->end == KJ_BACK ? RELUCTANCE : -RELUCTANCE);
  return at_back < at_front ? KJ_BACK : KJ_FRONT;
}

void kj_rank_choices(const kj_map *map, const kj_state *state, const kj_estimate *estimate,
                     kj_choices *out) {
  const int16_t *distance = map->distance[kj_stop_at(state, estimate->end)];
  int64_t ranks[KJ_MAX_ITEMS];
  out->count = 0;
  KJ_EACH_ITEM (item, state->left) {
    if (estimate->through[item] > (int64_t)state->energy * KJ_PARTS ||
        (estimate->end == KJ_FRONT &&
         !kj_energy_after(state->energy, distance[item], map->items[item])))
      continue;
    int64_t rank = (int64_t)estimate->through[item] * KJ_NO_WAY + distance[item];
    int place = out->count++;
    for (; place > 0 && ranks[place - 1] > rank; place--) {
      ranks[place] = ranks[place - 1];
      out->items[place] = out->items[place - 1];
    }
    ranks[place] = rank;
    out->items[place] = item;
  }
}
