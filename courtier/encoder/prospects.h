/* For each position and state, the least cost at which the letter can still be finished. It is
 * exact but for repetition, so it proves a request impossible and keeps the beam off dead ends. */
#ifndef KJ_COURTIER_ENCODER_PROSPECTS_H
#define KJ_COURTIER_ENCODER_PROSPECTS_H

#include "courtier/encoder/automaton.h"

enum { KJ_DEAD_END = UINT16_MAX };

/* Indexed by whether the ordinal is still to come. Costs too great to hold stop below KJ_DEAD_END.
 */
typedef struct {
  uint16_t cost[2];
} kj_prospect;

typedef struct {
  int32_t states;
  /* One for each position up to the longest; NULL where every state is a dead end. */
  kj_prospect **rows;
  int row_count;
} kj_prospects;

/* False if the budget ran out. Follow with kj_prospects_clear either way. */
bool kj_prospects_fill(kj_prospects *table, const kj_task *task, const kj_automaton *automaton);
void kj_prospects_clear(kj_prospects *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(kj_prospects, kj_prospects_clear)

static inline int kj_cost_to_finish(const kj_prospects *table, int position, int32_t state,
                                    bool needs_ordinal) {
  const kj_prospect *row = position < table->row_count ? table->rows[position] : NULL;
  return row ? row[state].cost[needs_ordinal] : KJ_DEAD_END;
}

#endif
