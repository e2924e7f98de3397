#include "generator/workbench/tune.h"

#include "generator/workbench/edit.h"
#include "generator/workbench/tune_values.h"
#include "solver/journey.h"

enum {
  USUAL_HIGHEST_VALUE = 9,
  /* Up to this many changed values, every way is tried. */
  FEW_CHANGES = 2,
  WALKS = 256,
  /* Once one walk has found values, a few more may find fewer changes. */
  WALKS_TO_IMPROVE = 8,
  /* What one stage of the search may take. It holds back only levels of more than a dozen items. */
  STAGE_WORK = 1 << 22,
  /* After a move the search gets this much less, since there are many moves to try. */
  MOVE_DISCOUNT = 32,
  TIE_SAMPLES = 64,
};

static void set_range(kj_tuner *self, kj_item_kind kind, const int asked[2]) {
  int highest = USUAL_HIGHEST_VALUE;
  KJ_EACH_ITEM (item, kj_items_of_kind(self->original, kind)) {
    highest = MAX(highest, self->original->items[item].value);
    self->valued |= kj_only(item);
  }
  self->range[kind][0] = asked[0] ? asked[0] : 1;
  self->range[kind][1] = asked[0] ? asked[1] : highest;
}

/* Starts on a layout. False if it is of no use, or needs no search as it is unique already. */
static bool open_layout(kj_tuner *self, const kj_level *level, const kj_journey *intended) {
  if (!kj_rivals_start(&self->rivals, level, intended))
    return false;
  if (kj_rivals_confirm(&self->rivals))
    kj_keep_if_better(self);
  return !self->rivals.meter.spent && self->best_price > 0;
}

static void try_few_changes(kj_tuner *self, int discount) {
  for (int count = 1; count <= FEW_CHANGES; count++) {
    self->work_limit = self->rivals.meter.work + STAGE_WORK / discount;
    kj_try_changes(self, count);
  }
}

static void try_walks(kj_tuner *self, int discount) {
  self->work_limit = self->rivals.meter.work + STAGE_WORK / discount;
  for (int walk = 0, walks = WALKS / discount; walk < walks && kj_may_go_on(self); walk++) {
    /* Walks that start nearby end with fewer changes, and those from afar succeed more often. */
    kj_wander(self, walk >= WALKS / discount / 8);
    if (kj_has_tuned(self))
      walks = MIN(walks, walk + WALKS_TO_IMPROVE);
  }
}

/* Moves are numbered by thing and then by direction. Items come first, since the start and the
 * teleporter do most to make a layout what it is. False if the square is not free. */
static bool make_move(const kj_level *level, int move, kj_level *moved) {
  *moved = *level;
  int thing = move / 4;
  kj_square *at = thing < level->item_count    ? &moved->items[thing].at
                  : thing == level->item_count ? &moved->start
                                               : &moved->teleporter;
  return kj_neighbour(level, *at, KJ_MOVES[move % 4], at) && kj_level_validate(moved, NULL);
}

/* Each pass goes over every move, and the next is made only if it finds nothing. */
static void try_moves(kj_tuner *self, const kj_journey *intended) {
  enum { NO_CHANGE, A_FEW, ANY };
  int moves = 4 * (self->original->item_count + 2);
  for (int pass = NO_CHANGE; pass <= ANY && !kj_has_tuned(self); pass++)
    for (int move = 0; move < moves && self->best_price > 0 && !self->rivals.meter.spent; move++) {
      kj_level moved;
      if (!make_move(self->original, move, &moved) || !open_layout(self, &moved, intended))
        continue;
      if (pass == A_FEW)
        try_few_changes(self, MOVE_DISCOUNT);
      else if (pass == ANY)
        try_walks(self, MOVE_DISCOUNT);
    }
}

/* Of the journeys that are tied with the values as they came, finds the two that random values
 * part least often. */
static void find_firmest_tie(kj_tuner *self, const kj_journey *intended, kj_journey tie[2]) {
  kj_rivals *rivals = &self->rivals;
  open_layout(self, self->original, intended);
  const kj_journey *tied = (const kj_journey *)(void *)rivals->journeys->data;
  int count = (int)rivals->journeys->len, firsts = intended ? 1 : count, firmest = -1;
  for (int a = 0; a < firsts; a++)
    for (int b = a + 1; b < count; b++) {
      int holds = 0;
      for (int sample = 0; sample < TIE_SAMPLES; sample++) {
        KJ_EACH_ITEM (item, self->valued)
          kj_scramble_value(self, item);
        kj_energy lead = kj_journey_need(rivals->map, &tied[a]);
        lead -= kj_journey_need(rivals->map, &tied[b]);
        holds += intended ? lead >= 0 : lead == 0;
      }
      if (holds > firmest) {
        firmest = holds;
        tie[0] = tied[a];
        tie[1] = tied[b];
      }
    }
}

/* Returns whether the search ran its full course. */
static bool try_values(kj_tuner *self, const kj_journey *intended) {
  if (!open_layout(self, self->original, intended))
    return true;
  try_few_changes(self, 1);
  if (!kj_has_tuned(self))
    try_walks(self, 1);
  return kj_may_go_on(self);
}

/* Whether spare energy, which a designer may want, lets no second journey win. */
static bool may_keep_energy(kj_tuner *self) {
  int count = 0;
  return self->original->energy > self->best.energy &&
         kj_count_journeys(self->rivals.solver, self->original->energy, 2,
                           kj_meter_remaining(&self->rivals.meter), &count) == KJ_SOLVED &&
         count == 1;
}

kj_tune_result kj_tune(kj_solver *solver, const kj_level *level, const kj_tune_options *options,
                       kj_budget budget, kj_tuning *out) {
  kj_tuner self = {.original = level, .best_price = INT_MAX};
  set_range(&self, KJ_JEWEL, options->cost);
  set_range(&self, KJ_BAMBOO, options->gain);
  kj_journey route;
  const kj_journey *intended = options->intended ? &route : NULL;
  if (intended)
    kj_journey_of_walk(level, options->intended, &route);

  kj_rivals_init(&self.rivals, solver, budget);
  bool is_thorough = try_values(&self, intended);
  if (self.best_price == 0 && may_keep_energy(&self))
    self.best.energy = level->energy;
  if (options->may_move)
    try_moves(&self, intended);
  kj_tune_result result = KJ_TUNED;
  if (kj_has_tuned(&self)) {
    out->level = self.best;
    out->journeys[0] = self.winner;
    kj_solver_load(solver, &self.best, NULL);
  } else {
    find_firmest_tie(&self, intended, out->journeys);
    result = self.rivals.meter.spent ? KJ_TUNE_GAVE_UP
             : is_thorough           ? KJ_TUNE_TIED
                                     : KJ_TUNE_TIED_SO_FAR;
  }
  kj_rivals_clear(&self.rivals);
  return result;
}
