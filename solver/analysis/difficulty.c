#include "solver/analysis/difficulty.h"

#include <glib.h>

#include "levels/level.h"
#include "levels/symmetry.h"
#include "solver/solver.h"
#include "support/budget.h"
#include "support/random.h"

const char *const kj_tier_names[] = {"", "easy", "medium", "hard", "expert", NULL};

const char *kj_tier_name(kj_tier tier) {
  return kj_tier_names[tier];
}

kj_tier kj_tier_of(int difficulty) {
  return (kj_tier)MIN(KJ_EASY + difficulty / (5 * KJ_BIT), KJ_EXPERT);
}

/* Chances are integers, because floating point differs between machines. A leg's is out of SURE. */
enum { SURE_BITS = 30, SURE = 1 << SURE_BITS, WHIM = 4, FURTHEST_WEIGHED = 20 };

/* fraction / SURE / 2^halvings, with the fraction from SURE to twice that. */
typedef struct {
  uint64_t fraction;
  int halvings;
} chance;

static const chance certain = {SURE, 0};

/* Of `parts` / SURE / 2^halvings, which is not zero. */
static chance chance_of(uint64_t parts, int halvings) {
  int excess = 63 - __builtin_clzll(parts) - SURE_BITS;
  return (chance){excess > 0 ? parts >> excess : parts << -excess, halvings - excess};
}

static chance times(chance so_far, uint32_t leg) {
  return chance_of(so_far.fraction * leg, so_far.halvings + SURE_BITS);
}

/* Squaring a number doubles its logarithm, which brings the next binary digit into view. */
static int difficulty_of(chance winning) {
  enum { DIGITS = 16 };
  int64_t bits = winning.halvings;
  for (int digit = 0; digit < DIGITS; digit++) {
    winning.fraction = winning.fraction * winning.fraction >> SURE_BITS;
    bool carries = winning.fraction >= 2 * (uint64_t)SURE;
    winning.fraction >>= carries;
    bits = 2 * bits - carries;
  }
  return (int)((MAX(bits, 0) * KJ_BIT + (1 << (DIGITS - 1))) >> DIGITS);
}

static bool can_finish(const kj_map *map, int at, kj_item_set left, kj_energy energy) {
  return !(left & map->jewels) &&
         kj_leg_steps(map, at, KJ_TELEPORTER_STOP, left, energy) != KJ_NO_WAY;
}

static bool leads_on(const kj_map *map, const kj_fork *fork, int item) {
  kj_energy energy = kj_energy_after(fork->energy, fork->steps[item], map->items[item]);
  kj_item_set left = fork->left ^ kj_only(item);
  KJ_EACH_ITEM (next, left) {
    if (!kj_energy_after(energy, map->distance[item][next], map->items[next]))
      continue;
    int steps = kj_leg_steps(map, item, next, left, energy);
    if (steps != KJ_NO_WAY && kj_energy_after(energy, steps, map->items[next]))
      return true;
  }
  return can_finish(map, item, left, energy);
}

/* What the player might do at a fork. */
typedef struct {
  kj_item_set items;
  uint64_t total_weight;
} shortlist;

static uint64_t weight(const kj_fork *fork, int item) {
  return 1 << (FURTHEST_WEIGHED - MIN(fork->steps[item] - fork->nearest, FURTHEST_WEIGHED));
}

static shortlist consider(const kj_map *map, const kj_fork *fork) {
  shortlist list = {0};
  KJ_EACH_ITEM (item, fork->choices)
    if (leads_on(map, fork, item)) {
      list.items |= kj_only(item);
      list.total_weight += weight(fork, item);
    }
  return list;
}

/* `item` is on the shortlist, as every item of a winning journey is. */
static uint32_t leg_chance(const kj_fork *fork, shortlist list, int item) {
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): so the list is not empty.
  uint64_t by_nearness = SURE * weight(fork, item) / list.total_weight;
  return ((WHIM - 1) * by_nearness + SURE / kj_count(list.items)) / WHIM;
}

int kj_journey_difficulty(const kj_map *map, const kj_journey *journey, const kj_forks forks) {
  chance winning = certain;
  for (int leg = 0; leg < journey->length; leg++)
    winning =
        times(winning, leg_chance(&forks[leg], consider(map, &forks[leg]), journey->items[leg]));
  return difficulty_of(winning);
}

/* No leg's chance is below 1 / (WHIM * KJ_MAX_ITEMS), or 8 halvings. */
enum { MOST_HALVINGS = 8 * KJ_MAX_ITEMS + 1 };

/* The chances of the winning journeys, added up. */
typedef struct {
  const kj_map *map;
  kj_meter *meter;
  int journeys;
  /* Kept apart by halvings, so that the order of the journeys changes no rounding. */
  uint64_t fractions[MOST_HALVINGS + 1];
  /* The journey before, as far as it was followed, since the next mostly begins the same way. */
  int followed;
  uint8_t items[KJ_MAX_ITEMS];
  kj_forks forks;
  chance reaching[KJ_MAX_ITEMS + 1];
} tally;

static bool add_journey(void *context, const kj_journey *journey) {
  tally *sum = context;
  int leg = 0;
  while (leg < MIN(sum->followed, journey->length) && sum->items[leg] == journey->items[leg])
    leg++;
  for (; leg < journey->length; leg++) {
    const kj_fork *fork = &sum->forks[leg];
    /* The player would go home here, by a shorter journey that is counted too. */
    if (can_finish(sum->map, fork->at, fork->left, fork->energy))
      break;
    int item = sum->items[leg] = journey->items[leg];
    sum->reaching[leg + 1] =
        times(sum->reaching[leg], leg_chance(fork, consider(sum->map, fork), item));
    kj_next_fork(sum->map, fork, item, &sum->forks[leg + 1]);
  }
  sum->followed = leg;
  if (leg == journey->length)
    sum->fractions[sum->reaching[leg].halvings] += sum->reaching[leg].fraction;
  return ++sum->journeys < KJ_MOST_JOURNEYS && kj_meter_check(sum->meter);
}

static kj_verdict rate_by_journeys(kj_solver *solver, kj_energy energy, kj_meter *meter,
                                   kj_rating *out) {
  tally sum = {.map = kj_solver_map(solver), .meter = meter, .reaching = {certain}};
  kj_first_fork(sum.map, energy, &sum.forks[0]);
  kj_verdict verdict =
      kj_visit_journeys(solver, energy, kj_meter_remaining(meter), add_journey, &sum);
  int fewest = 0;
  while (fewest < MOST_HALVINGS && !sum.fractions[fewest])
    fewest++;
  uint64_t parts = 0;
  for (int halvings = MIN(fewest + SURE_BITS, MOST_HALVINGS); halvings >= fewest; halvings--)
    parts = parts / 2 + sum.fractions[halvings];
  *out = (kj_rating){sum.journeys, difficulty_of(chance_of(MAX(parts, 1), fewest))};
  return meter->spent ? KJ_GAVE_UP : verdict;
}

static bool wins_a_game(const kj_map *map, kj_energy energy, kj_random *random) {
  kj_fork fork;
  kj_first_fork(map, energy, &fork);
  while (!can_finish(map, fork.at, fork.left, fork.energy)) {
    shortlist list = consider(map, &fork);
    if (!list.items)
      return false;
    int chosen = 0, draw = kj_random_below(random, SURE);
    KJ_EACH_ITEM (item, list.items)
      if (draw >= 0) {
        chosen = item;
        draw -= (int)leg_chance(&fork, list, item);
      }
    kj_next_fork(map, &fork, chosen, &fork);
  }
  return true;
}

/* With too many journeys to add up, those that were added give too high a difficulty, and games
 * played out give a better one unless wins are rare. Both depend on the order of the items, so they
 * are taken from the canonical form. */
static kj_verdict rate_by_games(kj_solver *solver, const kj_level *level, kj_energy energy,
                                kj_meter *meter, kj_rating *out) {
  enum { MOST_GAMES = 512, ENOUGH_WINS = 64, SMALL_LEVEL = 16 };
  /* A game takes time in proportion to the square of the items. */
  int items = MAX(level->item_count, SMALL_LEVEL);
  uint64_t most_games = MOST_GAMES * SMALL_LEVEL * SMALL_LEVEL / (items * items);
  kj_level canonical = kj_canonical(level);
  kj_solver_load(solver, &canonical, NULL);
  kj_random random = {0};
  uint64_t wins = 0, games = 0;
  for (; games < most_games && wins < ENOUGH_WINS && kj_meter_check(meter); games++)
    wins += wins_a_game(kj_solver_map(solver), energy, &random);
  int by_games = wins ? difficulty_of(chance_of(SURE * wins / games, 0)) : INT_MAX;
  kj_verdict verdict = rate_by_journeys(solver, energy, meter, out);
  out->difficulty = MIN(out->difficulty, by_games);
  return verdict;
}

kj_verdict kj_rate(kj_solver *solver, const kj_level *level, kj_energy energy, kj_budget budget,
                   kj_rating *out) {
  kj_meter meter = kj_meter_start(budget);
  kj_verdict verdict = rate_by_journeys(solver, energy, &meter, out);
  if (verdict == KJ_SOLVED && out->journeys == KJ_MOST_JOURNEYS)
    return rate_by_games(solver, level, energy, &meter, out);
  return verdict;
}
