/* How far a draft is from what its plan asks for. */
#ifndef KJ_GENERATOR_AIM_H
#define KJ_GENERATOR_AIM_H

#include "generator/plan.h"
#include "support/budget.h"

/* The bamboo that --ringed-bamboo asks for. */
enum { KJ_RINGED_ITEM = 0 };

/* A level in the making. Its first `pinned` items are a shape that must not be moved. */
typedef struct {
  kj_level level;
  int pinned;
  /* As last measured. It is the only one, unless the miss was KJ_AIM_UNIQUE. */
  kj_journey journey;
} kj_draft;

typedef enum {
  KJ_NO_AIM,
  KJ_AIM_WALLS,
  KJ_AIM_MAZE,
  KJ_AIM_AWAY,
  KJ_AIM_RING,
  KJ_AIM_UNIQUE,
  KJ_AIM_ENERGY,
  KJ_AIM_MOVES,
  KJ_AIM_TURNS,
  KJ_AIM_TIMING,
  KJ_AIM_HARDER,
  KJ_AIM_EASIER,
  KJ_AIM_TRICK,
  KJ_AIM_TRAPS,
  KJ_AIMS,
} kj_aim;

typedef struct {
  /* Zero when every aim is met. A bit of difficulty counts as KJ_BIT. */
  int total;
  /* The aim that is missed by most. */
  kj_aim worst;
  int worst_by;
} kj_miss;

/* Solves the level and measures it, but stops as soon as the total is above `bearable`. The result
 * depends on the level alone, not on how the solver searches. The solver's work is added to the
 * meter, and the result means nothing once that is spent. */
kj_miss kj_measure(kj_solver *solver, const kj_plan *plan, kj_draft *draft, int bearable,
                   kj_meter *meter);

/* What could not be had, and which options to change. */
const char *kj_aim_advice(kj_aim aim);

#endif
