/* The questions that a solver answers, each put to the search in search.c. */
#include "solver/solver.h"

#include <glib.h>
#include <string.h>

#include "solver/journey.h"
#include "solver/nearest.h"

enum { DEFAULT_MEMORY = 256 << 20 };

struct kj_solver {
  kj_pool *pool;
  kj_level level;
  kj_position from;
  kj_map map;
  kj_state first;
  /* The stop that makes the level unsolvable, or -1. */
  int walled_off;

  /* Set up by the first question after a load. */
  bool prepared;
  kj_bounds bounds;
  kj_estimate estimate;
  kj_memo memo;

  kj_meter meter;
  uint64_t earlier_work;
  GString *moves;
};

kj_solver *kj_solver_new(kj_pool *pool) {
  kj_solver *solver = g_aligned_alloc0(1, sizeof *solver, _Alignof(kj_solver));
  solver->pool = pool;
  solver->moves = g_string_new(NULL);
  return solver;
}

void kj_solver_free(kj_solver *solver) {
  if (!solver)
    return;
  kj_bounds_free(&solver->bounds);
  kj_memo_clear(&solver->memo);
  g_string_free(solver->moves, TRUE);
  g_aligned_free(solver);
}

const kj_map *kj_solver_map(const kj_solver *solver) {
  return &solver->map;
}

uint64_t kj_solver_work(const kj_solver *solver) {
  return solver->earlier_work + solver->meter.work;
}

void kj_solver_load(kj_solver *solver, const kj_level *level, const kj_position *from) {
  const kj_map *map = &solver->map;
  solver->level = *level;
  solver->from = from ? *from : kj_start(level, 0);
  kj_map_build(&solver->map, level, solver->from.at);
  solver->first = (kj_state){KJ_START_STOP, map->reachable & ~solver->from.collected};
  solver->prepared = false;

  /* Otherwise enough energy wins: a jewel or other item in the way is simply collected. */
  kj_item_set lost = map->jewels & ~map->reachable & ~solver->from.collected;
  bool sealed = map->distance[KJ_START_STOP][KJ_TELEPORTER_STOP] == KJ_NO_WAY;
  solver->walled_off = lost ? kj_first(lost) : sealed ? KJ_TELEPORTER_STOP : -1;
}

static kj_search begin_question(kj_solver *solver, kj_budget budget) {
  solver->earlier_work += solver->meter.work;
  solver->meter = kj_meter_start(budget);
  solver->memo.byte_limit = budget.memory ? budget.memory : DEFAULT_MEMORY;
  if (!solver->prepared) {
    kj_memo_clear(&solver->memo);
    kj_bounds_prepare(&solver->bounds, &solver->map, solver->first, solver->memo.byte_limit,
                      &solver->estimate, &solver->meter.work);
    solver->prepared = true;
  }
  return (kj_search){.map = &solver->map,
                     .bounds = &solver->bounds,
                     .memo = &solver->memo,
                     .meter = &solver->meter};
}

const char *kj_journey_moves(kj_solver *solver, const kj_journey *journey) {
  g_string_set_size(solver->moves, kj_journey_steps(journey));
  kj_journey_write(&solver->map, solver->first.left, journey, solver->moves->str);
  kj_position from = solver->from;
  from.energy = kj_journey_need(&solver->map, journey);
  if (!kj_walk_wins(&solver->level, from, solver->moves->str))
    g_error("the solver's walk %s does not win; please report this level", solver->moves->str);
  return solver->moves->str;
}

/* Sets `out` for a level that no energy wins, if this is one. */
static bool report_walled_off(const kj_solver *solver, kj_solution *out) {
  *out = (kj_solution){.moves = ""};
  if (solver->walled_off < 0)
    return false;
  bool is_jewel = solver->walled_off != KJ_TELEPORTER_STOP;
  out->walled_off =
      is_jewel ? solver->level.items[solver->walled_off].at : solver->level.teleporter;
  return true;
}

static void keep_if_better(const kj_solver *solver, const kj_journey *journey, kj_solution *out) {
  kj_energy need = kj_journey_need(&solver->map, journey);
  if (!out->upper_bound || need < out->upper_bound) {
    out->journey = *journey;
    out->upper_bound = need;
  }
}

/* Narrows the bounds in `out` by searching with `energy`. */
static kj_verdict probe(kj_solver *solver, kj_search *search, kj_energy energy, kj_solution *out) {
  kj_verdict verdict = kj_search_from(search, solver->first, energy, &solver->estimate);
  if (verdict == KJ_SOLVED)
    keep_if_better(solver, &search->journey, out);
  else if (verdict == KJ_UNSOLVABLE)
    out->lower_bound = MAX(out->lower_bound, energy + 1);
  return verdict;
}

static kj_verdict conclude(kj_solver *solver, kj_verdict verdict, kj_solution *out) {
  if (!out->upper_bound && verdict == KJ_GAVE_UP) {
    kj_journey greedy;
    kj_journey_greedy(&solver->map, solver->first.left, &greedy);
    keep_if_better(solver, &greedy, out);
  }
  if (out->upper_bound)
    out->moves = kj_journey_moves(solver, &out->journey);
  return verdict;
}

kj_verdict kj_least_energy(kj_solver *solver, kj_budget budget, kj_solution *out) {
  if (report_walled_off(solver, out))
    return KJ_UNSOLVABLE;
  kj_search search = begin_question(solver, budget);
  kj_energy bound = out->lower_bound = MAX(solver->estimate.need, 1);
  while (out->lower_bound != out->upper_bound) {
    kj_energy leap = (out->lower_bound - bound) / 8;
    if (out->upper_bound)
      leap = MIN(leap, (out->upper_bound - out->lower_bound) / 2);
    if (probe(solver, &search, out->lower_bound + leap, out) == KJ_GAVE_UP)
      return conclude(solver, KJ_GAVE_UP, out);
  }
  return conclude(solver, KJ_SOLVED, out);
}

kj_verdict kj_solve(kj_solver *solver, const kj_level *level, kj_budget budget, kj_solution *out) {
  kj_solver_load(solver, level, NULL);
  return kj_least_energy(solver, budget, out);
}

kj_verdict kj_find_win(kj_solver *solver, kj_energy energy, kj_budget budget, kj_solution *out) {
  if (report_walled_off(solver, out))
    return KJ_UNSOLVABLE;
  kj_search search = begin_question(solver, budget);
  out->lower_bound = MAX(solver->estimate.need, 1);
  return conclude(solver, probe(solver, &search, energy, out), out);
}

kj_verdict kj_visit_journeys(kj_solver *solver, kj_energy energy, kj_budget budget,
                             kj_journey_visitor *visit, void *context) {
  if (solver->walled_off >= 0)
    return KJ_UNSOLVABLE;
  kj_search search = begin_question(solver, budget);
  search.visit = visit;
  search.context = context;
  return kj_search_from(&search, solver->first, energy, &solver->estimate);
}

typedef struct {
  int count, limit;
} tally;

static bool count_one(void *context, const kj_journey *journey G_GNUC_UNUSED) {
  tally *journeys = context;
  return ++journeys->count < journeys->limit;
}

kj_verdict kj_count_journeys(kj_solver *solver, kj_energy energy, int limit, kj_budget budget,
                             int *count) {
  tally journeys = {.limit = limit};
  kj_verdict verdict = kj_visit_journeys(solver, energy, budget, count_one, &journeys);
  *count = journeys.count;
  return verdict;
}

kj_verdict kj_nearest_first(kj_solver *solver, kj_energy energy, kj_budget budget) {
  if (solver->walled_off >= 0)
    return KJ_UNSOLVABLE;
  kj_search search = begin_question(solver, budget);
  return kj_play_nearest_first(&search, solver->first, energy, &solver->estimate);
}
