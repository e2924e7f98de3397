#include "solver/search.h"

#include "solver/choices.h"

typedef enum {
  NO_WIN,
  /* There were wins, and the visitor wants more. */
  SOME_WINS,
  /* These two end the whole search. */
  LAST_WIN,
  OUT_OF_BUDGET,
} finding;

static finding explore(kj_search *search, kj_state state, kj_energy energy,
                       const kj_estimate *estimate, int legs);

static finding try_teleporter(kj_search *search, kj_state state, kj_energy energy, int legs) {
  int steps = kj_leg_steps(search->map, state.at, KJ_TELEPORTER_STOP, state.left, energy);
  if (steps == KJ_NO_WAY)
    return NO_WIN;
  search->journey.length = legs;
  search->journey.steps[legs] = steps;
  return search->visit && search->visit(search->context, &search->journey) ? SOME_WINS : LAST_WIN;
}

static finding try_item(kj_search *search, kj_state state, kj_energy energy,
                        const kj_estimate *estimate, int legs, int item) {
  const kj_map *map = search->map;
  int steps = kj_leg_steps(map, state.at, item, state.left, energy);
  if (steps == KJ_NO_WAY || (!search->visit && kj_passes_bamboo(map, state, item, steps)))
    return NO_WIN;
  kj_state next = {item, state.left ^ kj_only(item)};
  kj_energy after = kj_energy_after(energy, steps, map->items[item]);
  if (after <= kj_memo_too_little(search->memo, next))
    return NO_WIN;

  kj_estimate ahead;
  kj_bounds_estimate(search->bounds, next, after, estimate, &ahead, &search->meter->work);
  search->journey.items[legs] = item;
  search->journey.steps[legs] = steps;
  return explore(search, next, after, &ahead, legs + 1);
}

/* The open teleporter if it is in reach, or else each item in turn. */
static finding explore(kj_search *search, kj_state state, kj_energy energy,
                       const kj_estimate *estimate, int legs) {
  if (estimate->need > energy) {
    kj_memo_note(search->memo, state, estimate->need - 1);
    return NO_WIN;
  }
  if (!kj_meter_spend(search->meter, 2))
    return OUT_OF_BUDGET;

  bool open = !(state.left & search->map->jewels);
  finding found = open ? try_teleporter(search, state, energy, legs) : NO_WIN;

  uint8_t items[KJ_MAX_ITEMS];
  int count = kj_rank_choices(search->map, state, energy, estimate, items);
  for (int i = 0; i < count && found < LAST_WIN; i++) {
    finding beyond = try_item(search, state, energy, estimate, legs, items[i]);
    found = beyond > found ? beyond : found;
  }
  if (found == NO_WIN)
    kj_memo_note(search->memo, state, energy);
  return found;
}

kj_verdict kj_search_from(kj_search *search, kj_state state, kj_energy energy,
                          const kj_estimate *estimate) {
  if (energy <= kj_memo_too_little(search->memo, state))
    return KJ_UNSOLVABLE;
  finding found = explore(search, state, energy, estimate, 0);
  return found == NO_WIN ? KJ_UNSOLVABLE : found == OUT_OF_BUDGET ? KJ_GAVE_UP : KJ_SOLVED;
}
