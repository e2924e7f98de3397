/* The bound while multipliers remain.
 *
 * A cost paid after one doubling takes only half as much of today's energy, after two a quarter.
 * So if a journey uses two multipliers, and its three stretches cost A, B and C, it needs
 *
 *     A + B/2 + C/4  =  A/2 + (A + B)/4 + (A + B + C)/4.
 *
 * On the right, each sum is the whole cost of a walk from where the panda stands: to a first
 * multiplier, to a second, and to the teleporter. The tree bound gives a least cost for each, and
 * the weights are positive, so the total is a bound too. It is taken for every number of
 * multipliers that a journey might use, with the cheapest approaches first, and the least stands.
 */
#ifndef KJ_SOLVER_MULTIPLIERS_H
#define KJ_SOLVER_MULTIPLIERS_H

#include "solver/estimate.h"

/* Sets `need` and `through`, for the front, starting from the tolls in `out`. Unless `thorough`,
 * it stops trying once it knows whether the state's energy is too little. */
void kj_estimate_with_multipliers(const kj_detours *detours, const kj_state *state, int rounds,
                                  bool thorough, kj_estimate *out, uint64_t *work);

#endif
