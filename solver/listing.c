#include "solver/listing.h"

#include "solver/team.h"

/* From this many items left, the search from both ends finds a dead end so much sooner than listing
 * from the front would that it pays to ask it first. */
enum { ITEMS_TO_ASK_FIRST = 14 };

typedef struct {
  kj_pool *pool;
  kj_search *search;
  kj_journey_visitor *visit;
  void *context;
  kj_journey journey;
  bool stopped;
} listing;

/* Sets `order` to that of a win, ended by the teleporter, or leaves it if asking does not pay. */
static kj_verdict ask_first(listing *list, const kj_state *state, const kj_estimate *estimate,
                            uint8_t *order) {
  if (!kj_bounds_cover_back(list->search->bounds, state) ||
      kj_count(state->left) < ITEMS_TO_ASK_FIRST)
    return KJ_SOLVED;
  kj_verdict verdict = kj_search_together(list->pool, list->search, state, estimate);
  if (verdict == KJ_SOLVED)
    order[kj_winning_order(list->search, order)] = KJ_TELEPORTER_STOP;
  return verdict;
}

/* `known`, if not NULL, is the rest of a win that asking has found, so there is no need to ask. */
static kj_verdict list_from(listing *list, const kj_state *state, const kj_estimate *before,
                            int legs, const uint8_t *known) {
  kj_search *search = list->search;
  kj_estimate estimate;
  if (!kj_worth_searching(search, state, KJ_FRONT, before, &estimate))
    return KJ_UNSOLVABLE;
  if (!kj_meter_spend(search->meter, 1))
    return KJ_GAVE_UP;
  uint8_t found[KJ_MAX_ITEMS + 1] = {KJ_TELEPORTER_STOP};
  kj_verdict verdict = known ? KJ_SOLVED : ask_first(list, state, &estimate, found);
  const uint8_t *order = known ? known : found;
  if (verdict != KJ_SOLVED)
    return verdict;

  list->journey.length = legs;
  list->journey.steps[legs] = kj_closing_leg(search->map, state);
  bool won = list->journey.steps[legs] != KJ_NO_WAY;
  list->stopped = won && !list->visit(list->context, &list->journey);

  kj_choices choices;
  kj_rank_choices(search->map, state, &estimate, &choices);
  for (int i = 0; i < choices.count && !list->stopped; i++) {
    kj_state next = *state;
    int steps = kj_extend(search->map, &next, KJ_FRONT, choices.items[i], &search->meter->work);
    if (steps == KJ_NO_WAY)
      continue;
    list->journey.items[legs] = choices.items[i];
    list->journey.steps[legs] = steps;
    verdict =
        list_from(list, &next, &estimate, legs + 1, choices.items[i] == *order ? order + 1 : NULL);
    if (verdict == KJ_GAVE_UP)
      return KJ_GAVE_UP;
    won = won || verdict == KJ_SOLVED;
  }
  if (!won)
    kj_memo_note_lost(search->memo, state);
  return won ? KJ_SOLVED : KJ_UNSOLVABLE;
}

kj_verdict kj_list_journeys(kj_pool *pool, kj_search *search, const kj_state *state,
                            const kj_estimate *before, kj_journey_visitor *visit, void *context) {
  listing list = {.pool = pool, .search = search, .visit = visit, .context = context};
  return list_from(&list, state, before, 0, NULL);
}
