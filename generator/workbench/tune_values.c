#include "generator/workbench/tune_values.h"

enum {
  /* How far from a value its near alternatives lie. It spans the usual range, 1 to 9. */
  REACH = 8,
  /* Changing one more value costs more than any amounts do. */
  PRICE_OF_A_CHANGE = KJ_MAX_ITEMS * KJ_MAX_VALUE,
  WANDER_STEPS_AN_ITEM = 16,
};

static int old_value(const kj_tuner *self, int item) {
  return self->original->items[item].value;
}

static int value_of(const kj_tuner *self, int item) {
  return self->rivals.level.items[item].value;
}

static const int *range_of(const kj_tuner *self, int item) {
  return self->range[self->original->items[item].kind];
}

static int price(const kj_tuner *self) {
  int sum = 0;
  KJ_EACH_ITEM (item, self->valued) {
    int amount = ABS(value_of(self, item) - old_value(self, item));
    sum += amount ? PRICE_OF_A_CHANGE + amount : 0;
  }
  return sum;
}

static bool is_unique(kj_tuner *self) {
  return kj_rivals_tied(&self->rivals) == 1 && kj_rivals_confirm(&self->rivals);
}

void kj_keep_if_better(kj_tuner *self) {
  if (price(self) >= self->best_price)
    return;
  self->best_price = price(self);
  self->best = self->rivals.level;
  self->winner = self->rivals.winner;
}

/* The alternatives to an item's old value, nearest first. Returns how many. */
static int near_values(const kj_tuner *self, int item, int values[2 * REACH + 1]) {
  const int *range = range_of(self, item);
  int old = old_value(self, item), centre = CLAMP(old, range[0], range[1]), count = 0;
  for (int i = 0; i <= 2 * REACH; i++) {
    int value = i % 2 ? centre - (i + 1) / 2 : centre + i / 2;
    if (value != old && value >= range[0] && value <= range[1])
      values[count++] = value;
  }
  return count;
}

static void change_some(kj_tuner *self, kj_item_set candidates, int count) {
  if (price(self) + count * PRICE_OF_A_CHANGE >= self->best_price)
    return;
  if (count == 0) {
    /* Single changes are few enough to solve them all, which also brings in the rivals. */
    bool is_single = price(self) < 2 * PRICE_OF_A_CHANGE;
    if (is_single ? kj_rivals_confirm(&self->rivals) : is_unique(self))
      kj_keep_if_better(self);
    return;
  }
  KJ_EACH_ITEM (item, candidates) {
    candidates ^= kj_only(item);
    int values[2 * REACH + 1], choices = near_values(self, item, values);
    for (int i = 0; i < choices && kj_may_go_on(self); i++) {
      kj_rivals_set_value(&self->rivals, item, values[i]);
      change_some(self, candidates, count - 1);
    }
    kj_rivals_set_value(&self->rivals, item, old_value(self, item));
  }
}

void kj_try_changes(kj_tuner *self, int count) {
  change_some(self, self->valued, count);
}

void kj_scramble_value(kj_tuner *self, int item) {
  const int *range = range_of(self, item);
  kj_rivals_set_value(&self->rivals, item, kj_random_between(&self->random, range[0], range[1]));
}

/* Keeps `value` if it is nearer to the old one and the level stays unique. */
static bool retreat_to(kj_tuner *self, int item, int value) {
  int present = value_of(self, item), old = old_value(self, item);
  if (ABS(value - old) >= ABS(present - old))
    return false;
  kj_rivals_set_value(&self->rivals, item, value);
  if (kj_may_go_on(self) && is_unique(self)) {
    kj_keep_if_better(self);
    return true;
  }
  kj_rivals_set_value(&self->rivals, item, present);
  return false;
}

/* Takes back every change, or part of one, that a unique level can do without. */
static void retreat(kj_tuner *self) {
  for (bool has_moved = true; has_moved;) {
    has_moved = false;
    KJ_EACH_ITEM (item, self->valued) {
      has_moved |= retreat_to(self, item, old_value(self, item));
      int values[2 * REACH + 1], choices = near_values(self, item, values);
      for (int i = 0; i < choices; i++)
        has_moved |= retreat_to(self, item, values[i]);
    }
  }
}

static int random_item(kj_tuner *self) {
  kj_item_set rest = self->valued;
  for (int skipped = kj_random_below(&self->random, kj_count(rest)); skipped > 0; skipped--)
    rest &= rest - 1;
  return kj_first(rest);
}

static bool wander_to_unique(kj_tuner *self) {
  int steps = WANDER_STEPS_AN_ITEM * kj_count(self->valued), tied = kj_rivals_tied(&self->rivals);
  for (int step = 0; step < steps && kj_may_go_on(self); step++) {
    int item = random_item(self), before = value_of(self, item);
    kj_scramble_value(self, item);
    int now = kj_rivals_tied(&self->rivals);
    if (now > tied) {
      kj_rivals_set_value(&self->rivals, item, before);
      continue;
    }
    /* Far from the old values the best journey may be a stranger, so ask now and then anyway. */
    if (now == 1 || step % (steps / 4) == 0) {
      if (kj_rivals_confirm(&self->rivals))
        return true;
      now = kj_rivals_tied(&self->rivals);
    }
    tied = now;
  }
  return false;
}

/* Ties that hold near the old values often break only where energy is scarce at the start and
 * plentiful later, or the other way about. So most values start at an end of their range. */
static void start_far_away(kj_tuner *self) {
  enum { SHARES = 8 };
  int generosity = kj_random_between(&self->random, 1, SHARES - 1);
  KJ_EACH_ITEM (item, self->valued) {
    bool is_generous = kj_random_below(&self->random, SHARES) < generosity;
    bool is_high = is_generous == (self->original->items[item].kind == KJ_BAMBOO);
    kj_rivals_set_value(&self->rivals, item, range_of(self, item)[is_high]);
  }
}

void kj_wander(kj_tuner *self, bool from_afar) {
  if (from_afar)
    start_far_away(self);
  if (wander_to_unique(self)) {
    kj_keep_if_better(self);
    retreat(self);
  }
  KJ_EACH_ITEM (item, self->valued)
    kj_rivals_set_value(&self->rivals, item, old_value(self, item));
}
