#include "courtier/encoder/compose.h"

#include "courtier/encoder/beam.h"

enum {
  /* Once there is a letter, further plots are tried until this much work has gone into them. */
  WORK_FOR_CHOICE = 320000,
  /* A long letter is allowed more, or it would get no choice at all. */
  WORK_PER_LETTER = 1200,
  MOST_WORK_FOR_CHOICE = 4000000,
};

/* Replaces `best`, and lowers the ceiling, if this plot gives a letter that comes under it. */
static kj_encode_status try_plot(kj_task *task, const char *plot, kj_composition *best) {
  g_auto(kj_automaton) automaton;
  kj_automaton_build(&automaton, task, kj_find_rule(task->grammar, plot));
  g_auto(kj_prospects) table;
  if (!kj_prospects_fill(&table, task, &automaton))
    return KJ_ENCODE_GAVE_UP;
  int cost = kj_cost_to_finish(&table, task->begin, automaton.start, task->needs_ordinal);
  if (cost == KJ_DEAD_END)
    return KJ_ENCODE_IMPOSSIBLE;
  if (!best)
    return KJ_ENCODED;
  g_autoptr(GPtrArray) phrases = kj_choose_phrases(task, &automaton, &table, &cost);
  if (!phrases)
    return KJ_ENCODE_GAVE_UP;
  if (cost < task->ceiling) {
    g_clear_pointer(&best->phrases, g_ptr_array_unref);
    *best = (kj_composition){g_steal_pointer(&phrases), plot};
    task->ceiling = cost;
  }
  return KJ_ENCODED;
}

kj_encode_status kj_compose(kj_task *task, const char *const *plots, kj_composition *out) {
  int left = (int)g_strv_length((char **)plots);
  g_autofree const char **untried = g_memdup2(plots, left * sizeof *plots);
  kj_random random = {task->taste};
  int allowance = CLAMP(task->longest * WORK_PER_LETTER, WORK_FOR_CHOICE, MOST_WORK_FOR_CHOICE);
  uint64_t enough = task->meter->work + (out ? allowance : 0);
  kj_encode_status status = KJ_ENCODE_IMPOSSIBLE;
  while (left && (status != KJ_ENCODED || task->meter->work < enough)) {
    int pick = kj_random_below(&random, left);
    kj_encode_status tried = try_plot(task, untried[pick], out);
    untried[pick] = untried[--left];
    /* Even with a letter in hand: a budget decides whether there is an answer, never which. */
    if (tried == KJ_ENCODE_GAVE_UP) {
      if (out)
        g_clear_pointer(&out->phrases, g_ptr_array_unref);
      return tried;
    }
    if (tried == KJ_ENCODED)
      status = tried;
  }
  return status;
}
