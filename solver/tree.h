/* The tree bound, after Held and Karp: the least that a walk can cost in all, counting steps and
 * jewels less bamboo.
 *
 * Take a walk's stops in order. Without its first leg they form a chain that ends at the goal, and
 * a chain is a tree. Hang each bamboo that the walk skips straight on the goal, by an edge that
 * costs the gain forgone, and the tree spans every item:
 *
 *     panda . . . jewel --- bamboo --- jewel --- goal ~~~ skipped bamboo
 *
 * So the cheapest first leg plus the cheapest such tree costs no more than any walk. Now charge a
 * toll for each edge at an item (two for a skip) and refund two tolls an item. Every walk costs the
 * same as before, so the bound holds for any tolls; but raising them where the tree branches and
 * lowering them at its leaves bends the tree towards a chain, and the bound up towards the truth.
 */
#ifndef KJ_SOLVER_TREE_H
#define KJ_SOLVER_TREE_H

#include "solver/legs.h"

/* Costs are counted in parts of one unit of energy. */
enum { KJ_PARTS = 32 };

/* By item, and last the goal's. Start from zero, or better, from the tolls of a similar walk. */
typedef struct {
  int32_t of[KJ_MAX_ITEMS + 1];
} kj_tolls;

/* What the bound needs of a level. */
typedef struct {
  const kj_map *map;
  /* The item count, rounded up to whole vectors. */
  int width;
  _Alignas(32) int32_t edges[KJ_MAX_ITEMS][KJ_MAX_ITEMS];
  /* The bamboo that repays a walk from this stop and back. */
  kj_item_set worth_a_detour[KJ_STOPS];
} kj_tree;

typedef struct {
  int from, goal;
  /* Items that the walk must collect, and bamboo that it may. */
  kj_item_set required, optional;
  /* Adjusting the tolls stops as soon as the bound passes this many parts, or after `rounds`. */
  int32_t enough;
  int rounds;
} kj_tree_question;

void kj_tree_prepare(kj_tree *tree, const kj_map *map);

/* Returns the bound, in parts, and leaves in `tolls` those that gave it. `through`, if not NULL,
 * gets the bound for each item as the first one. Adds the effort to `work`. */
int32_t kj_tree_bound(const kj_tree *tree, kj_tree_question question, kj_tolls *tolls,
                      int32_t *through, uint64_t *work);

#endif
