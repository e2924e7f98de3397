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

struct kj_team {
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
};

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
                      .team = team};
  kj_search_from(&search, team->state, team->before);
  team->helpers_work += meter.work;
  return NULL;
}

void kj_team_recruit(kj_team *team, const kj_search *caller) {
  if (!team || caller != team->leader || caller->meter->work < team->next_recruit)
    return;
  team->next_recruit = caller->meter->work + WORK_BETWEEN_RECRUITS;
  while (kj_pool_borrow(team->pool)) {
    if (!team->threads) {
      team->threads = g_array_new(FALSE, FALSE, sizeof(pthread_t));
      team->marks = g_malloc0_n(MARKS, sizeof *team->marks);
      caller->memo->shared = true;
    }
    pthread_t thread;
    if (pthread_create(&thread, NULL, help, team) != 0) {
      kj_pool_give_back(team->pool);
      return;
    }
    g_array_append_val(team->threads, thread);
  }
}

static bool is_shared(const kj_team *team, const kj_state *state) {
  return team && team->marks && kj_count(state->left) >= FEWEST_SHARED_ITEMS;
}

bool kj_team_is_busy(const kj_team *team, const kj_state *state) {
  if (!is_shared(team, state))
    return false;
  uint64_t hash = kj_state_hash(state);
  return atomic_load_explicit(&team->marks[hash % MARKS], memory_order_relaxed) == hash;
}

void kj_team_set_busy(kj_team *team, const kj_state *state, bool busy) {
  if (!is_shared(team, state))
    return;
  uint64_t hash = kj_state_hash(state);
  atomic_store_explicit(&team->marks[hash % MARKS], busy ? hash : 0, memory_order_relaxed);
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
  kj_verdict verdict = kj_search_from(search, state, before);
  search->team = NULL;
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
