#include "solver/search.h"

bool kj_worth_searching(kj_search *search, const kj_state *state, kj_end end,
                        const kj_estimate *before, kj_estimate *estimate) {
  if (kj_memo_lost(search->memo, state))
    return false;
  kj_bounds_estimate(search->bounds, state, end, before, estimate, &search->meter->work);
  if (estimate->need <= state->energy)
    return true;
  kj_state richest_lost = *state;
  richest_lost.energy = estimate->need - 1;
  kj_memo_note_lost(search->memo, &richest_lost);
  return false;
}

/* The open teleporter (or the ending that leads to it) if it is in reach, or else each item in
 * turn, recursively. */
static kj_verdict explore(kj_search *search, const kj_state *state, const kj_estimate *before,
                          kj_energy slack) {
  if (kj_closing_leg(search->map, state) != KJ_NO_WAY) {
    search->added[KJ_FRONT] = search->added[KJ_BACK] = 0;
    return KJ_SOLVED;
  }
  kj_end end =
      kj_bounds_cover_back(search->bounds, state) ? kj_choose_end(state, before, slack) : KJ_FRONT;
  kj_estimate estimate;
  if (!kj_worth_searching(search, state, end, before, &estimate))
    return KJ_UNSOLVABLE;
  if (!kj_meter_spend(search->meter, 1))
    return KJ_GAVE_UP;

  kj_choices choices;
  kj_rank_choices(search->map, state, &estimate, &choices);
  kj_verdict verdict = search->try_choices(search, state, &estimate, &choices);
  if (verdict == KJ_UNSOLVABLE)
    kj_memo_note_lost(search->memo, state);
  return verdict;
}

kj_verdict kj_try_item(kj_search *search, const kj_state *state, const kj_estimate *estimate,
                       int item) {
  kj_end end = estimate->end;
  kj_state next = *state;
  if (kj_extend(search->map, &next, end, item, &search->meter->work) == KJ_NO_WAY)
    return KJ_UNSOLVABLE;
  kj_energy slack = state->energy - estimate->through[item] / KJ_PARTS;
  kj_verdict verdict = explore(search, &next, estimate, slack);
  if (verdict == KJ_SOLVED)
    search->items[end][search->added[end]++] = item;
  return verdict;
}

kj_verdict kj_try_in_turn(kj_search *search, const kj_state *state, const kj_estimate *estimate,
                          const kj_choices *choices) {
  kj_verdict verdict = KJ_UNSOLVABLE;
  for (int i = 0; i < choices->count && verdict == KJ_UNSOLVABLE; i++)
    verdict = kj_try_item(search, state, estimate, choices->items[i]);
  return verdict;
}

kj_verdict kj_search_from(kj_search *search, const kj_state *state, const kj_estimate *before) {
  return explore(search, state, before, state->energy - before->need);
}

int kj_winning_order(const kj_search *search, uint8_t *order) {
  int count = 0;
  for (int i = search->added[KJ_FRONT] - 1; i >= 0; i--)
    order[count++] = search->items[KJ_FRONT][i];
  for (int i = 0; i < search->added[KJ_BACK]; i++)
    order[count++] = search->items[KJ_BACK][i];
  return count;
}
