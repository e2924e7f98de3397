/* The tree bound, after Held and Karp: the least that a walk can cost in all, counting steps and
 * jewels less bamboo.
 *
 * Take a walk's stops in order. Without its first leg they form a chain that ends at the goal, and
 * a chain is a tree. Hang the bamboo that the walk skips on a nearby stop, by an edge that costs
 * the gain forgone, and the tree spans every item:
 *
 *     panda . . . jewel --- bamboo --- jewel --- goal
 *                                        '~~~ skipped bamboo
 *
 * So the cheapest first leg plus the cheapest such tree costs no more than any walk. Now charge a
 * toll for each edge at an item (both of its tolls for a skip) and refund two tolls an item. Every
 * walk costs the same as before, so the bound holds for any tolls; but raising them where the tree
 * branches and lowering them at its leaves bends the tree towards a chain, and the bound up towards
 * the truth. */
#ifndef KJ_SOLVER_TREE_H
#define KJ_SOLVER_TREE_H

#include "solver/graph.h"

/* By stop. Start from zero, or better, from the tolls of a similar walk. */
typedef struct {
  int32_t of[KJ_STOPS];
} kj_tolls;

/* How hard to try. Adjusting the tolls stops after `rounds`, and, unless `enough` is KJ_THOROUGH,
 * as soon as the bound passes that many parts or plainly will not. */
typedef struct {
  int rounds;
  int32_t enough;
} kj_tree_effort;

enum { KJ_THOROUGH = 1 << 30 };

/* Returns the bound, in parts, and leaves in `tolls` those that gave it. `through` gets the bound
 * for each of the walk's items as the first one. Adds the effort to `work`. */
int32_t kj_tree_bound(const kj_detours *detours, kj_errand errand, kj_tree_effort effort,
                      kj_tolls *tolls, int32_t *through, uint64_t *work);

#endif
