/* One plot with its rules written out: states, joined by arcs that each write a phrase or nothing.
 * Every path from the start to KJ_FINAL_STATE is a letter. */
#ifndef KJ_COURTIER_ENCODER_AUTOMATON_H
#define KJ_COURTIER_ENCODER_AUTOMATON_H

#include "courtier/encoder/task.h"

enum { KJ_FINAL_STATE = 0 };

typedef struct {
  int32_t from, to;
  /* It writes one of `count` phrases from `first`, or with a count of zero nothing. */
  int32_t first, count;
  int32_t cost;
  /* The kj_onset that its own phrase must have, and that which the next word must. */
  uint8_t onset, next_onset;
  bool has_letters, is_ordinal;
  /* If `positions` is not zero, the arc, which has no letters, is open at only so many of them. */
  uint16_t first_position, positions;
} kj_arc;

static inline bool kj_is_open(const kj_arc *arc, int position) {
  return !arc->positions ||
         (position >= arc->first_position && position < arc->first_position + arc->positions);
}

/* Arcs grouped by state: those of state s are arcs[begin[s]] up to arcs[begin[s + 1]]. */
typedef struct {
  kj_arc *arcs;
  int32_t *begin;
} kj_arc_index;

/* An arc without letters always leads to a state with a lower number. */
typedef struct {
  int32_t states, arcs, start;
  kj_arc_index leaving, entering;
} kj_automaton;

void kj_automaton_build(kj_automaton *automaton, const kj_task *task, int32_t plot);
void kj_automaton_clear(kj_automaton *automaton);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(kj_automaton, kj_automaton_clear)

#endif
