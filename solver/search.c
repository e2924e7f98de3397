#include "solver/search.h"

#include "solver/choices.h"
#include "solver/team.h"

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

static kj_verdict explore(kj_search *search, const kj_state *state, const kj_estimate *before,
                          kj_energy slack);

/* Tries each choice in turn, up to the first win. If `passed_over` is not NULL, those that another
 * thread is busy with are left out, and that is recorded there. */
static kj_verdict try_each(kj_search *search, const kj_state *state, const kj_estimate *estimate,
                           const kj_choices *choices, bool *passed_over) {
  kj_end end = estimate->end;
  for (int i = 0; i < choices->count; i++) {
    int item = choices->items[i];
    kj_state next = *state;
    if (kj_extend(search->map, &next, end, item, &search->meter->work) == KJ_NO_WAY)
      continue;
    /* The first choice is the likeliest to win, so every thread follows it. */
    if (passed_over && i > 0 && kj_team_is_busy(search->team, &next)) {
      *passed_over = true;
      continue;
    }
    kj_team_set_busy(search->team, &next, true);
    kj_verdict verdict =
        explore(search, &next, estimate, state->energy - estimate->through[item] / KJ_PARTS);
    kj_team_set_busy(search->team, &next, false);
    if (verdict == KJ_SOLVED)
      search->items[end][search->added[end]++] = item;
    if (verdict != KJ_UNSOLVABLE)
      return verdict;
  }
  return KJ_UNSOLVABLE;
}

/* The open teleporter if it is in reach, or else each item in turn, recursively. */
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
  kj_team_recruit(search->team, search);

  kj_choices choices;
  kj_rank_choices(search->map, state, &estimate, &choices);
  bool passed_over = false;
  kj_verdict verdict = try_each(search, state, &estimate, &choices, &passed_over);
  /* Only the first win in order counts. The choices already refuted cost a look in the memo. */
  if (passed_over)
    verdict = try_each(search, state, &estimate, &choices, NULL);
  if (verdict == KJ_UNSOLVABLE)
    kj_memo_note_lost(search->memo, state);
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
