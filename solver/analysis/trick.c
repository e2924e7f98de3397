#include "solver/analysis/trick.h"

#include "solver/analysis/analysis.h"

/* A fork of the solution at which a nearer item than the right one loses. */
typedef struct {
  int leg, lure;
  /* How much more energy the panda would need on the lure, to win from there. */
  kj_energy shortfall;
} temptation;

/* Zero if the level can still be won after taking `item`, or the budget is spent. */
static kj_energy shortfall_after(kj_solver *solver, const kj_level *level, const kj_forks forks,
                                 int leg, int item, const kj_meter *meter) {
  kj_position there = {.at = level->items[item].at,
                       .collected = (forks[0].left ^ forks[leg].left) | kj_only(item)};
  kj_solution onward;
  kj_solver_load(solver, level, &there);
  if (kj_least_energy(solver, kj_meter_remaining(meter), &onward) != KJ_SOLVED)
    return 0;
  kj_energy has = kj_energy_after(forks[leg].energy, forks[leg].steps[item], level->items[item]);
  return MAX(onward.upper_bound - has, 0);
}

/* Nearness tempts most, and then the promise of more energy. */
static int allure(const kj_level *level, const kj_fork *fork, int right_steps, int item) {
  static const int of_kind[] = {[KJ_JEWEL] = 0, [KJ_BAMBOO] = 3, [KJ_MULTIPLIER] = 9};
  int nearer = right_steps - fork->steps[item];
  return nearer > 0 ? 2 * nearer + of_kind[level->items[item].kind] : 0;
}

static temptation strongest_temptation(kj_solver *solver, const kj_level *level,
                                       const kj_journey *journey, const kj_forks forks,
                                       const kj_meter *meter) {
  kj_item_set cleared[KJ_MAX_ITEMS] = {0};
  for (;;) {
    temptation best = {0};
    int most = 0;
    for (int leg = 0; leg < journey->length; leg++)
      KJ_EACH_ITEM (item, forks[leg].choices & ~cleared[leg]) {
        int pull = allure(level, &forks[leg], journey->steps[leg], (int)item);
        if (pull > most && forks[leg].steps[item] == forks[leg].nearest) {
          most = pull;
          best = (temptation){.leg = leg, .lure = (int)item};
        }
      }
    if (most)
      best.shortfall = shortfall_after(solver, level, forks, best.leg, best.lure, meter);
    if (!most || best.shortfall)
      return best;
    cleared[best.leg] |= kj_only(best.lure);
  }
}

/* The journey's length if it never takes `item`. */
static int leg_to(const kj_journey *journey, int item) {
  int leg = 0;
  while (leg < journey->length && journey->items[leg] != item)
    leg++;
  return leg;
}

static void say(GString *out, const char *words, kj_item item) {
  kj_append_item(g_string_append(out, words), item);
}

static void tell_temptation(GString *out, const kj_level *level, const kj_journey *journey,
                            const kj_forks forks, temptation trap) {
  kj_item lure = level->items[trap.lure];
  if (trap.leg == 0)
    g_string_append(out, "at the start");
  else
    say(out, "after ", level->items[forks[trap.leg].at]);
  say(out, ", ", lure);
  g_string_append_printf(out, " is nearest but would leave the panda %d energy short",
                         trap.shortfall);
  say(out, ": go to ", level->items[journey->items[trap.leg]]);
  const char *kind = kj_item_kind_name(lure.kind);
  int later = leg_to(journey, trap.lure);
  if (later == journey->length) {
    g_string_append_printf(out, " instead, and never take that %s", kind);
    return;
  }
  g_string_append_printf(out, " instead, and come back for that %s", kind);
  if (lure.kind == KJ_MULTIPLIER)
    g_string_append_printf(out, " when it doubles %d energy", forks[later + 1].energy / 2);
  else if (later == trap.leg + 1)
    g_string_append(out, " next");
  else if (later == journey->length - 1)
    g_string_append(out, " last");
  else
    say(out, " after ", level->items[forks[later].at]);
}

/* For a level that nearest-first wins. */
static void tell_plain_route(GString *out, const kj_level *level, const kj_analysis *analysis,
                             const kj_forks forks) {
  const kj_journey *journey = &analysis->solution.journey;
  if (journey->length == 0) {
    g_string_append(out, "walk straight to the teleporter");
    return;
  }
  g_string_append(out, "keep taking a nearest item that the panda survives");
  if (analysis->route.far_legs > 0)
    return;
  for (int leg = 0; leg < journey->length; leg++)
    KJ_EACH_ITEM (rival, forks[leg].choices ^ kj_only(journey->items[leg]))
      if (forks[leg].steps[rival] == forks[leg].nearest) {
        say(out, ", and choose ", level->items[journey->items[leg]]);
        say(out, " when it is as near as ", level->items[rival]);
        return;
      }
  say(out, ", starting with ", level->items[journey->items[0]]);
}

/* For one whose solution passes up only items that would win too, by another way. */
static void tell_one_way(GString *out, const kj_level *level, const kj_journey *journey,
                         const kj_forks forks) {
  int leg = 0;
  while (leg + 1 < journey->length && journey->steps[leg] == forks[leg].nearest)
    leg++;
  say(out, "always taking the nearest item loses; one way to win passes it up for ",
      level->items[journey->items[leg]]);
}

bool kj_tell_trick(kj_solver *solver, const kj_level *level, const kj_forks forks,
                   const kj_meter *meter, kj_analysis *analysis) {
  const kj_journey *journey = &analysis->solution.journey;
  kj_energy least = forks[0].energy;
  g_autoptr(GString) out = g_string_new(NULL);
  if (level->energy && level->energy != least)
    g_string_printf(out, "to win with %d energy, ", least);
  kj_solver_load(solver, level, NULL);
  kj_verdict nearest = kj_nearest_first(solver, least, kj_meter_remaining(meter));
  if (nearest == KJ_SOLVED) {
    tell_plain_route(out, level, analysis, forks);
  } else {
    temptation trap = strongest_temptation(solver, level, journey, forks, meter);
    if (trap.shortfall)
      tell_temptation(out, level, journey, forks, trap);
    else
      tell_one_way(out, level, journey, forks);
  }
  out->str[0] = g_ascii_toupper(out->str[0]);
  g_snprintf(analysis->trick, sizeof analysis->trick, "%s.", out->str);
  return nearest != KJ_GAVE_UP;
}
