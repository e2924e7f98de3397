/* The public face of the solver: it loads a level and hands each question on. Start reading at
 * search.c. */
#include "solver/solver.h"

#include <glib.h>

#include "solver/journey.h"
#include "solver/least.h"
#include "solver/listing.h"
#include "solver/nearest.h"

struct kj_solver {
  kj_inquiry inquiry;
  /* The bounds and the memo are set up by the first question after a load. */
  bool prepared;
  uint64_t earlier_work;

  kj_level level;
  kj_position from;
  kj_state first;
  /* The stop that makes the level unsolvable, or -1. */
  int walled_off;
  GString *moves;
};

kj_solver *kj_solver_new(kj_pool *pool) {
  kj_solver *solver = g_aligned_alloc(1, sizeof *solver, _Alignof(kj_solver));
  /* The map is left untouched: small levels use little of it. */
  solver->inquiry.bounds.table = (kj_table){0};
  solver->inquiry.meter = (kj_meter){0};
  solver->inquiry.pool = pool;
  kj_memo_init(&solver->inquiry.memo);
  solver->earlier_work = 0;
  solver->moves = g_string_new(NULL);
  return solver;
}

void kj_solver_free(kj_solver *solver) {
  if (!solver)
    return;
  kj_bounds_free(&solver->inquiry.bounds);
  kj_memo_clear(&solver->inquiry.memo);
  g_string_free(solver->moves, TRUE);
  g_aligned_free(solver);
}

const kj_map *kj_solver_map(const kj_solver *solver) {
  return &solver->inquiry.map;
}

uint64_t kj_solver_work(const kj_solver *solver) {
  return solver->earlier_work + solver->inquiry.meter.work;
}

void kj_solver_load(kj_solver *solver, const kj_level *level, const kj_position *from) {
  kj_map *map = &solver->inquiry.map;
  solver->level = *level;
  solver->from = from ? *from : kj_start(level, 0);
  kj_map_build(map, level, solver->from.at);
  solver->first = (kj_state){.left = map->reachable & ~solver->from.collected,
                             .at = KJ_START_STOP,
                             .goal = KJ_TELEPORTER_STOP};
  solver->prepared = false;

  /* Otherwise enough energy wins: a jewel or other item in the way is simply collected. */
  kj_item_set lost = map->jewels & ~map->reachable & ~solver->from.collected;
  bool sealed = map->distance[KJ_START_STOP][KJ_TELEPORTER_STOP] == KJ_NO_WAY;
  solver->walled_off = lost ? kj_first(lost) : sealed ? KJ_TELEPORTER_STOP : -1;
}

void kj_solver_require_reserve(kj_solver *solver, kj_energy reserve) {
  solver->first.reserve = reserve;
  solver->prepared = false;
}

/* False if no energy would do. `out` may be NULL. */
static bool begin_question(kj_solver *solver, kj_budget budget, kj_solution *out) {
  kj_inquiry *inquiry = &solver->inquiry;
  if (out)
    *out = (kj_solution){.moves = ""};
  if (solver->walled_off >= 0) {
    const kj_level *level = &solver->level;
    if (out)
      out->walled_off = solver->walled_off == KJ_TELEPORTER_STOP
                            ? level->teleporter
                            : level->items[solver->walled_off].at;
    return false;
  }
  solver->earlier_work += inquiry->meter.work;
  inquiry->meter = kj_meter_start(budget);
  inquiry->memo.byte_limit = kj_budget_memory(budget);
  if (!solver->prepared) {
    kj_memo_clear(&inquiry->memo);
    kj_bounds_prepare(&inquiry->bounds, &inquiry->map, solver->first, inquiry->memo.byte_limit,
                      &inquiry->meter.work);
    solver->prepared = true;
  }
  if (out)
    out->lower_bound = MAX(inquiry->bounds.outset.need, 1);
  return true;
}

static kj_state first_with(const kj_solver *solver, kj_energy energy) {
  kj_state state = solver->first;
  state.energy = energy;
  return state;
}

const char *kj_journey_moves(kj_solver *solver, const kj_journey *journey) {
  const kj_map *map = &solver->inquiry.map;
  g_string_set_size(solver->moves, kj_journey_steps(journey));
  kj_journey_write(map, solver->first.left, journey, solver->moves->str);
  kj_position from = solver->from;
  from.energy = kj_journey_need(map, journey);
  if (!kj_walk_wins(&solver->level, from, solver->moves->str))
    g_error("the solver's walk %s does not win; please report this level", solver->moves->str);
  return solver->moves->str;
}

/* A journey that needs no more than `enough` answers the question, however it was found. */
static kj_verdict conclude(kj_solver *solver, kj_verdict verdict, kj_energy enough,
                           kj_solution *out) {
  if (verdict == KJ_GAVE_UP) {
    kj_settle_for_less(&solver->inquiry, out);
    verdict = out->upper_bound <= enough ? KJ_SOLVED : KJ_GAVE_UP;
  }
  if (out->upper_bound)
    out->moves = kj_journey_moves(solver, &out->journey);
  return verdict;
}

kj_verdict kj_least_energy(kj_solver *solver, kj_budget budget, kj_solution *out) {
  if (!begin_question(solver, budget, out))
    return KJ_UNSOLVABLE;
  kj_verdict verdict = kj_close_in(&solver->inquiry, out);
  return conclude(solver, verdict, out->lower_bound, out);
}

kj_verdict kj_solve(kj_solver *solver, const kj_level *level, kj_budget budget, kj_solution *out) {
  kj_solver_load(solver, level, NULL);
  return kj_least_energy(solver, budget, out);
}

kj_verdict kj_find_win(kj_solver *solver, kj_energy energy, kj_budget budget, kj_solution *out) {
  if (!begin_question(solver, budget, out) || energy < 1)
    return KJ_UNSOLVABLE;
  return conclude(solver, kj_probe(&solver->inquiry, energy, out), energy, out);
}

kj_verdict kj_visit_journeys(kj_solver *solver, kj_energy energy, kj_budget budget,
                             kj_journey_visitor *visit, void *context) {
  if (!begin_question(solver, budget, NULL) || energy < 1)
    return KJ_UNSOLVABLE;
  kj_inquiry *inquiry = &solver->inquiry;
  kj_search search = kj_inquiry_search(inquiry);
  kj_state first = first_with(solver, energy);
  return kj_list_journeys(inquiry->pool, &search, &first, &inquiry->bounds.outset, visit, context);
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
  if (!begin_question(solver, budget, NULL) || energy < 1)
    return KJ_UNSOLVABLE;
  kj_search search = kj_inquiry_search(&solver->inquiry);
  kj_state first = first_with(solver, energy);
  return kj_play_nearest_first(&search, &first, &solver->inquiry.bounds.outset);
}
