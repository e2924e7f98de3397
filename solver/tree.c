#include "solver/tree.h"

#include <glib.h>

#include "solver/TUNE.h"
#include "solver/wide.h"

/* An edge is one integer, so that a plain minimum finds the cheapest and tells which it is:
 *     cost * COST_UNIT + the end in the tree * PARENT_UNIT + the item that it brings in */
enum { PARENT_UNIT = KJ_MAX_ITEMS, COST_UNIT = 128 * PARENT_UNIT, IN_TREE = INT32_MAX };
enum { GOAL = KJ_MAX_ITEMS, SKIP, PARENTS };

enum {
  VECTOR = 8,
  /* Tolls are kept this much finer than parts, so that small adjustments add up. */
  FINE = 64,
  /* Keeps the dearest edge, with both its tolls, within 32 bits. */
  MAX_TOLL = 2000 * KJ_PARTS * FINE,
};

static int32_t edge(int32_t cost, int parent, int item) {
  return cost * COST_UNIT + parent * PARENT_UNIT + item;
}

static kj_item_set worth_a_detour(const kj_map *map, int stop) {
  kj_item_set worth = 0;
  KJ_EACH_ITEM (bamboo, map->bamboo)
    worth |= (kj_item_set)(2 * map->distance[stop][bamboo] <= map->items[bamboo].value) << bamboo;
  return worth;
}

void kj_tree_prepare(kj_tree *tree, const kj_map *map) {
  int count = map->item_count;
  tree->map = map;
  tree->width = (count + VECTOR - 1) / VECTOR * VECTOR;
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < tree->width; j++)
      tree->edges[i][j] = j < count ? edge(map->distance[i][j] * KJ_PARTS, i, j) : 0;
    tree->worth_a_detour[i] = worth_a_detour(map, i);
  }
  tree->worth_a_detour[KJ_TELEPORTER_STOP] = worth_a_detour(map, KJ_TELEPORTER_STOP);
}

/* A walk that skips bamboo worth a detour from one of its stops costs no less than the same walk
 * with the detour. So the least cost is the same if that bamboo is required, and a tree can cheat
 * far less with required items than with optional ones. Detours from the panda's own square are
 * left out, since they would change which item comes first. */
static kj_item_set worth_requiring(const kj_tree *tree, const kj_tree_question *question) {
  kj_item_set worth = tree->worth_a_detour[question->goal];
  kj_item_set required = 0, fresh = question->required | (worth & question->optional);
  while (fresh) {
    required |= fresh;
    KJ_EACH_ITEM (item, fresh)
      worth |= tree->worth_a_detour[item];
    fresh = worth & question->optional & ~required;
  }
  return required;
}

/* One question, laid out for vectors. Lanes of absent items hold zeros. */
typedef struct {
  _Alignas(32) int32_t to_goal[KJ_MAX_ITEMS];
  int32_t from_panda[KJ_MAX_ITEMS], skip[KJ_MAX_ITEMS];
  /* All ones, or zero. */
  int32_t present[KJ_MAX_ITEMS], skippable[KJ_MAX_ITEMS];
  int32_t straight_to_goal, values;
  int count;
} tree_problem;

static void pose(tree_problem *problem, const kj_tree *tree, const kj_tree_question *question) {
  const kj_map *map = tree->map;
  kj_item_set items = question->required | question->optional;
  kj_item_set skippable = items & ~worth_requiring(tree, question);
  *problem =
      (tree_problem){.count = kj_count(items),
                     .straight_to_goal = map->distance[question->from][question->goal] * KJ_PARTS};
  KJ_EACH_ITEM (i, items) {
    kj_item item = map->items[i];
    int32_t value = item.kind == KJ_MULTIPLIER ? 0 : item.value * KJ_PARTS;
    problem->values += item.kind == KJ_JEWEL ? value : -value;
    problem->to_goal[i] = edge(map->distance[question->goal][i] * KJ_PARTS, GOAL, i);
    problem->from_panda[i] = edge(map->distance[question->from][i] * KJ_PARTS, 0, i);
    problem->skip[i] = edge(value, SKIP, i);
    problem->present[i] = -1;
    problem->skippable[i] = -(int32_t)kj_has(skippable, i);
  }
  if (skippable != items)
    problem->straight_to_goal = INT32_MAX / 2;
}

/* The cheapest first leg and tree under some tolls. */
typedef struct {
  int32_t cost, first_leg;
  /* How many more edges meet at each item, and at the goal, than would in a chain. */
  _Alignas(32) int32_t excess[PARENTS];
} tree_shape;

/* Prim's algorithm, grown from the goal. */
KJ_KERNEL void span(const kj_tree *restrict tree, const tree_problem *restrict problem,
                    const kj_tolls *restrict tolls, tree_shape *restrict shape) {
  _Alignas(32) int32_t toll[KJ_MAX_ITEMS], nearest[KJ_MAX_ITEMS];
  int width = tree->width & -VECTOR;
  int32_t goal_toll = tolls->of[GOAL] / FINE, refund = 0, cheapest = IN_TREE, first = IN_TREE;
  for (int i = 0; i < width; i++) {
    int32_t own = tolls->of[i] / FINE & problem->present[i];
    int32_t absent = ~problem->present[i] & IN_TREE;
    refund += 2 * own;
    toll[i] = own * COST_UNIT;
    int32_t to_goal = problem->to_goal[i] + toll[i] + goal_toll * COST_UNIT;
    int32_t skip = problem->skip[i] + 2 * toll[i];
    int32_t hung = problem->skippable[i] ? MIN(to_goal, skip) : to_goal;
    nearest[i] = absent ? IN_TREE : hung;
    cheapest = MIN(cheapest, nearest[i]);
    int32_t leg = (problem->from_panda[i] + toll[i]) | absent;
    first = MIN(first, leg);
    shape->excess[i] = -2 & problem->present[i];
  }
  shape->excess[GOAL] = -1;
  shape->excess[SKIP] = 0;
  bool goes_straight = !problem->count || problem->straight_to_goal + goal_toll < first >> 13;
  shape->first_leg = goes_straight ? problem->straight_to_goal + goal_toll : first >> 13;
  shape->excess[goes_straight ? GOAL : first & (PARENT_UNIT - 1)]++;
  int32_t cost = problem->values + shape->first_leg - refund - goal_toll;

  for (int joined = 0; joined < problem->count; joined++) {
    int32_t taken = cheapest;
    int item = taken & (PARENT_UNIT - 1), parent = (taken & (COST_UNIT - 1)) / PARENT_UNIT;
    const int32_t *edges = tree->edges[item];
    int32_t item_toll = toll[item];
    cheapest = IN_TREE;
    for (int i = 0; i < width; i++) {
      int32_t offer = edges[i] + toll[i] + item_toll;
      int32_t floor = (nearest[i] == IN_TREE) | (nearest[i] == taken) ? IN_TREE : INT32_MIN;
      int32_t better = MIN(nearest[i], offer);
      nearest[i] = MAX(better, floor);
      cheapest = MIN(cheapest, nearest[i]);
    }
    cost += taken >> 13;
    shape->excess[item] += 1 + (parent == SKIP);
    shape->excess[parent]++;
  }
  shape->cost = cost;
}

/* Subgradient ascent. Each adjustment aims a little past `enough`, keeps some of the last one's
 * direction so as not to zigzag, and shrinks when the bound stops rising. */
KJ_KERNEL int ascend(const kj_tree *restrict tree, const tree_problem *restrict problem,
                     const kj_tree_question *restrict question, kj_tolls *restrict best_tolls,
                     tree_shape *restrict best) {
  _Alignas(32) kj_tolls tolls = *best_tolls;
  _Alignas(32) int32_t direction[KJ_MAX_ITEMS + 1] = {0};
  int width = tree->width & -VECTOR, round = 0, stalled = 0;
  int64_t boldness = T(0, 300);
  int patience = 2 + question->rounds / T(1, 16);
  best->cost = INT32_MIN;
  for (;;) {
    tree_shape shape;
    span(tree, problem, &tolls, &shape);
    if (shape.cost > best->cost) {
      best->cost = shape.cost;
      best->first_leg = shape.first_leg;
      *best_tolls = tolls;
      stalled = 0;
    } else if (++stalled >= patience) {
      boldness = boldness * T(2, 11) / 16;
      stalled = 0;
    }
    if (++round >= question->rounds || best->cost > question->enough)
      return round;

    int32_t faults = 0, length = 0;
    int keep = T(3, 8);
    for (int i = 0; i < width; i++) {
      faults |= shape.excess[i];
      direction[i] = 16 * shape.excess[i] + direction[i] * keep / 16;
      length += direction[i] * direction[i];
    }
    direction[GOAL] = 16 * shape.excess[GOAL] + direction[GOAL] * keep / 16;
    length += direction[GOAL] * direction[GOAL];
    /* With no faults the tree is a chain, and the bound is exact. */
    if (!faults || !length)
      return round;
    int64_t aim = MIN((int64_t)question->enough + T(4, 32),
                      (int64_t)best->cost + T(5, 8) * KJ_PARTS + problem->count * T(6, 0));
    int64_t stride = boldness * (aim - shape.cost) * FINE * 16 / length;
    int32_t step = (int32_t)MIN(stride, 1 << 19);
    for (int i = 0; i < width; i++) {
      int32_t toll = tolls.of[i] + step * direction[i] / 256;
      tolls.of[i] = MAX(MIN(toll, MAX_TOLL), -MAX_TOLL);
    }
    int32_t toll = tolls.of[GOAL] + step * direction[GOAL] / 256;
    tolls.of[GOAL] = MAX(MIN(toll, MAX_TOLL), -MAX_TOLL);
  }
}

KJ_WIDE static int ascend_wide(const kj_tree *restrict tree, const tree_problem *restrict problem,
                               const kj_tree_question *restrict question, kj_tolls *restrict tolls,
                               tree_shape *restrict best) {
  return ascend(tree, problem, question, tolls, best);
}

int32_t kj_tree_bound(const kj_tree *tree, kj_tree_question question, kj_tolls *tolls,
                      int32_t *through, uint64_t *work) {
  tree_problem problem;
  pose(&problem, tree, &question);
  tree_shape best;
  int rounds = KJ_HAS_WIDE ? ascend_wide(tree, &problem, &question, tolls, &best)
                           : ascend(tree, &problem, &question, tolls, &best);
  *work += 1 + rounds * (problem.count + 4) / 8;
  if (through)
    KJ_EACH_ITEM (i, question.required | question.optional)
      through[i] = best.cost - best.first_leg + tree->map->distance[question.from][i] * KJ_PARTS +
                   tolls->of[i] / FINE;
  return best.cost;
}
