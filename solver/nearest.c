#include "solver/nearest.h"

/* The items at the end of the shortest legs that the panda survives. */
static kj_item_set nearest_items(kj_search *search, const kj_state *state) {
  kj_item_set nearest = 0;
  int fewest = KJ_NO_WAY - 1;
  KJ_EACH_ITEM (item, state->left) {
    if (search->map->distance[state->at][item] > fewest)
      continue;
    kj_state next = *state;
    int steps = kj_extend(search->map, &next, KJ_FRONT, item, &search->meter->work);
    if (steps > fewest)
      continue;
    nearest = (steps == fewest ? nearest : 0) | kj_only(item);
    fewest = steps;
  }
  return nearest;
}

kj_verdict kj_play_nearest_first(kj_search *search, const kj_state *state,
                                 const kj_estimate *before) {
  if (kj_closing_leg(search->map, state) != KJ_NO_WAY)
    return KJ_SOLVED;
  /* Where no journey wins, this player does not either. But its own losses say nothing of better
   * play, nor even of its own with less energy, so they are noted under a goal that no real
   * state has and that differs for each energy. */
  kj_state own = *state;
  own.goal = -state->energy;
  kj_estimate estimate;
  if (kj_memo_lost(search->memo, &own) ||
      !kj_worth_searching(search, state, KJ_FRONT, before, &estimate))
    return KJ_UNSOLVABLE;
  if (!kj_meter_spend(search->meter, 1))
    return KJ_GAVE_UP;

  KJ_EACH_ITEM (item, nearest_items(search, state)) {
    kj_state next = *state;
    kj_extend(search->map, &next, KJ_FRONT, item, &search->meter->work);
    kj_verdict verdict = kj_play_nearest_first(search, &next, &estimate);
    if (verdict != KJ_UNSOLVABLE)
      return verdict;
  }
  kj_memo_note_lost(search->memo, &own);
  return KJ_UNSOLVABLE;
}
