/* What the tools that edit a level share. */
#ifndef KJ_GENERATOR_WORKBENCH_EDIT_H
#define KJ_GENERATOR_WORKBENCH_EDIT_H

#include <killerjewels/solver.h>

#include "levels/formats/record.h"
#include "solver/legs.h"

/* The items that a walk collects, given all the energy there is. Sets no steps. */
void kj_journey_of_walk(const kj_level *level, const char *moves, kj_journey *out);

/* Sets the steps of a journey to those of its legs on `map`. False if one has no way. */
bool kj_measure_journey(const kj_map *map, kj_journey *journey);

/* The record's own solution, the designer's choice, if it wins `level`; otherwise `found`. */
const char *kj_solution_to_keep(const kj_record *record, const kj_level *level, const char *found);

typedef struct {
  /* "tune" or "thin". */
  const char *tool;
  /* The new level, and a walk that wins it with its energy. */
  const kj_level *level;
  const char *moves;
} kj_edit;

/* Puts an edited level in its record and renews what has gone stale:
 *
 *   solution  unless the stored one still wins;
 *   expect    each figure that it holds;
 *   origin    lists the tool under "edits" if the level differs, since it no longer remakes it.
 *
 * Adds to `changes` a new string for each field that had a value and now has another. False, with
 * the record untouched, if the budget runs out. */
bool kj_apply_edit(kj_record *record, kj_edit edit, kj_solver *solver, kj_budget budget,
                   GPtrArray *changes);

#endif
