#include "solver/team.h"

#include <glib.h>

#include "support/parallel.h"

enum {
  /* A few milliseconds, beside which starting a thread is nothing. */
  WORK_BETWEEN_RECRUITS = 30000,
  MARKS = 4096,
  /* With fewer items left, a state is searched in less time than it takes to share. */
  FEWEST_SHARED_ITEMS = 8,
};

typedef struct kj_team {
  kj_pool *pool;
  const kj_search *leader;
  const kj_state *state;
  const kj_estimate *before;
  uint64_t next_recruit;

  /* From the first helper on. */
  GArray *threads;
  /* The hashes of the states being searched, each at its own remainder. */
  _Atomic uint64_t *marks;
  atomic_bool finished;
  _Atomic uint64_t helpers_work;
} kj_team;

static kj_choice_loop try_together;

static bool is_finished(void *team) {
  return ((kj_team *)team)->finished;
}

static void *help(void *shared) {
  kj_team *team = shared;
  kj_meter meter = kj_meter_start((kj_budget){.cancelled = is_finished, .context = team});
  kj_search search = {.map = team->leader->map,
                      .bounds = team->leader->bounds,
                      .memo = team->leader->memo,
                      .meter = &meter,
                      .try_choices = try_together,
                      .team = team};
  kj_search_from(&search, team->state, team->before);
  team->helpers_work += meter.work;
  return NULL;
}

/* Starts a helper on each idle core. */
static void recruit(kj_team *team) {
  team->next_recruit = team->leader->meter->work + WORK_BETWEEN_RECRUITS;
  while (kj_pool_borrow(team->pool)) {
    if (!team->threads) {
      team->threads = g_array_new(FALSE, FALSE, sizeof(pthread_t));
      team->marks = g_malloc0_n(MARKS, sizeof *team->marks);
      team->leader->memo->shared = true;
    }
    pthread_t thread;
    if (pthread_create(&thread, NULL, help, team) != 0) {
      kj_pool_give_back(team->pool);
      return;
    }
    g_array_append_val(team->threads, thread);
  }
}

/* Marks are only advice: a wrong one costs time, and nothing else. */
static kj_verdict try_together(kj_search *search, const kj_state *state,
                               const kj_estimate *estimate, const kj_choices *choices) {
  kj_team *team = search->team;
  if (search == team->leader && search->meter->work >= team->next_recruit)
    recruit(team);
  if (!team->marks || kj_count(state->left) < FEWEST_SHARED_ITEMS)
    return kj_try_in_turn(search, state, estimate, choices);

  kj_verdict verdict = KJ_UNSOLVABLE;
  bool passed_over = false;
  for (int i = 0; i < choices->count && verdict == KJ_UNSOLVABLE; i++) {
    kj_state next = *state;
    kj_place_item(&next, estimate->end, choices->items[i]);
    uint64_t hash = kj_state_hash(&next);
    _Atomic uint64_t *mark = &team->marks[hash % MARKS];
    /* The first choice is the likeliest to win, so every thread follows it. */
    if (i > 0 && atomic_load_explicit(mark, memory_order_relaxed) == hash) {
      passed_over = true;
      continue;
    }
    atomic_store_explicit(mark, hash, memory_order_relaxed);
    verdict = kj_try_item(search, state, estimate, choices->items[i]);
    atomic_store_explicit(mark, 0, memory_order_relaxed);
  }
  /* Only the first win in order counts. The choices already refuted cost a look in the memo. */
  return passed_over ? kj_try_in_turn(search, state, estimate, choices) : verdict;
}

kj_verdict kj_search_together(kj_pool *pool, kj_search *search, const kj_state *state,
                              const kj_estimate *before) {
  /* How far a limit on work reaches must not depend on helpers. */
  if (kj_pool_size(pool) == 1 || search->meter->budget.work)
    return kj_search_from(search, state, before);

  kj_team team = {.pool = pool,
                  .leader = search,
                  .state = state,
                  .before = before,
                  .next_recruit = search->meter->work + WORK_BETWEEN_RECRUITS};
  search->team = &team;
  search->try_choices = try_together;
  kj_verdict verdict = kj_search_from(search, state, before);
  search->team = NULL;
  search->try_choices = kj_try_in_turn;
  if (!team.threads)
    return verdict;

  team.finished = true;
  for (guint i = 0; i < team.threads->len; i++) {
    pthread_join(g_array_index(team.threads, pthread_t, i), NULL);
    kj_pool_give_back(pool);
  }
  search->memo->shared = false;
  search->meter->work += team.helpers_work;
  g_array_unref(team.threads);
  g_free((void *)team.marks);
  return verdict;
}
