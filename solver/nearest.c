#include "solver/nearest.h"

/* The items at the end of the shortest legs that the panda survives, and the steps of those legs.
 */
static kj_item_set nearest_items(const kj_map *map, kj_state state, kj_energy energy, int *fewest) {
  kj_item_set nearest = 0;
  *fewest = KJ_NO_WAY - 1;
  KJ_EACH_ITEM (item, state.left) {
    int steps = kj_leg_steps(map, state.at, item, state.left, *fewest);
    if (steps == KJ_NO_WAY || !kj_energy_after(energy, steps, map->items[item]))
      continue;
    nearest = (steps == *fewest ? nearest : 0) | kj_only(item);
    *fewest = steps;
  }
  return nearest;
}

/* Where no journey wins, this player does not either, so the bounds and the memo apply. It adds
 * nothing to the memo: a state that it loses may be won by better play. */
kj_verdict kj_play_nearest_first(kj_search *search, kj_state state, kj_energy energy,
                                 const kj_estimate *estimate) {
  const kj_map *map = search->map;
  if (estimate->need > energy || energy <= kj_memo_too_little(search->memo, state))
    return KJ_UNSOLVABLE;
  if (!kj_meter_spend(search->meter, 4))
    return KJ_GAVE_UP;
  if (!(state.left & map->jewels) &&
      kj_leg_steps(map, state.at, KJ_TELEPORTER_STOP, state.left, energy) != KJ_NO_WAY)
    return KJ_SOLVED;

  int steps;
  KJ_EACH_ITEM (item, nearest_items(map, state, energy, &steps)) {
    kj_state next = {item, state.left ^ kj_only(item)};
    kj_energy after = kj_energy_after(energy, steps, map->items[item]);
    kj_estimate ahead;
    kj_bounds_estimate(search->bounds, next, after, estimate, &ahead, &search->meter->work);
    kj_verdict verdict = kj_play_nearest_first(search, next, after, &ahead);
    if (verdict != KJ_UNSOLVABLE)
      return verdict;
  }
  return KJ_UNSOLVABLE;
}
