#include "tests/generator/backtracker.h"

#include <glib.h>

#include "support/random.h"
#include "tests/generator/stepping.h"

enum { GAMES = 5, PARTS_OF_A_STEP = 16, MISJUDGED_STEPS = 2 };

typedef struct {
  const kj_level *level;
  kj_random random;
  int legs_walked;
  /* For each set of collected items and the last of them, the most energy that it was stuck with.
   */
  kj_energy *stuck;
} game;

static bool wins_from(game *self, kj_position from) {
  leg_list list = legs_from(self->level, from);
  int seeming[KJ_MAX_ITEMS + 1];
  for (int i = 0; i < list.count; i++) {
    if (list.legs[i].item < 0)
      return true;
    seeming[i] = list.legs[i].steps * PARTS_OF_A_STEP +
                 kj_random_below(&self->random, MISJUDGED_STEPS * PARTS_OF_A_STEP);
  }
  for (int tried = 0; tried < list.count; tried++) {
    int nearest = 0;
    for (int i = 1; i < list.count; i++)
      nearest = seeming[i] < seeming[nearest] ? i : nearest;
    seeming[nearest] = INT_MAX;
    stepped_leg leg = list.legs[nearest];
    kj_energy *stuck = &self->stuck[leg.end.collected * self->level->item_count + leg.item];
    if (leg.end.energy <= *stuck)
      continue;
    self->legs_walked++;
    if (wins_from(self, leg.end))
      return true;
    *stuck = leg.end.energy;
  }
  return false;
}

int backtracker_effort(const kj_level *level) {
  int efforts[GAMES];
  for (int played = 0; played < GAMES; played++) {
    g_autofree kj_energy *stuck = g_new0(kj_energy, (size_t)level->item_count << level->item_count);
    game self = {level, kj_random_from("backtracker", played), 0, stuck};
    wins_from(&self, kj_start(level, level->energy));
    int place = played;
    for (; place > 0 && efforts[place - 1] > self.legs_walked; place--)
      efforts[place] = efforts[place - 1];
    efforts[place] = self.legs_walked;
  }
  return efforts[GAMES / 2];
}
