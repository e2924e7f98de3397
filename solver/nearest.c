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

/* Where no journey wins, this player does not either, so the search's bounds and memo apply. But
 * its `losses` say nothing of better play, and are kept apart. */
static kj_verdict play(kj_search *search, kj_memo *losses, const kj_state *state,
                       const kj_estimate *before) {
  if (kj_closing_leg(search->map, state) != KJ_NO_WAY)
    return KJ_SOLVED;
  /* With less energy it may shun a jewel and win, so a note must match only this very energy. */
  kj_state note = *state;
  note.reserve = note.energy;
  kj_estimate estimate;
  if (kj_memo_lost(losses, &note) ||
      !kj_worth_searching(search, state, KJ_FRONT, before, &estimate))
    return KJ_UNSOLVABLE;
  if (!kj_meter_spend(search->meter, 1))
    return KJ_GAVE_UP;

  KJ_EACH_ITEM (item, nearest_items(search, state)) {
    kj_state next = *state;
    kj_extend(search->map, &next, KJ_FRONT, item, &search->meter->work);
    kj_verdict verdict = play(search, losses, &next, &estimate);
    if (verdict != KJ_UNSOLVABLE)
      return verdict;
  }
  kj_memo_note_lost(losses, &note);
  return KJ_UNSOLVABLE;
}

kj_verdict kj_play_nearest_first(kj_search *search, const kj_state *state,
                                 const kj_estimate *before) {
  kj_memo losses;
  kj_memo_init(&losses);
  losses.byte_limit = search->memo->byte_limit;
  kj_verdict verdict = play(search, &losses, state, before);
  kj_memo_clear(&losses);
  return verdict;
}
