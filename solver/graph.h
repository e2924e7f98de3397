/* The graph that the tree bound spans (see tree.h), laid out for vector instructions. */
#ifndef KJ_SOLVER_GRAPH_H
#define KJ_SOLVER_GRAPH_H

#include "solver/legs.h"

enum {
  /* Costs are counted in parts of one unit of energy. */
  KJ_PARTS = 32,
  KJ_VECTOR = 8,
  KJ_MAX_NODES = KJ_MAX_ITEMS + KJ_VECTOR,
};

/* A walk between two stops. */
typedef struct {
  int from, goal;
  /* Items that it must collect, and bamboo that it may. */
  kj_item_set required, optional;
} kj_errand;

typedef struct {
  const kj_map *map;
  /* For each item and the teleporter, the bamboo that repays the walk from there and back. */
  kj_item_set worth[KJ_STOPS];
} kj_detours;

/* An edge is one integer, so that a plain minimum finds the cheapest and tells which it is: its
 * cost, above the node already in the tree, above the item's node that it brings in. */
enum { KJ_NODE_BITS = 6, KJ_COST_SHIFT = 2 * KJ_NODE_BITS + 1 };

static inline int32_t kj_edge(int32_t cost, int parent, int node) {
  return cost * (1 << KJ_COST_SHIFT) + (parent << KJ_NODE_BITS) + node % KJ_MAX_ITEMS;
}

/* Optional bamboo that is eaten all together or not at all: the nodes `head` to `tail`. To skip it
 * is to chain those nodes and hang the head on `anchor`, a node that every walk visits. */
typedef struct {
  uint8_t head, tail, anchor;
  /* In parts: the gains less the chain, and the steps of the real edge from anchor to head. */
  int32_t skip_cost, reach;
} kj_grove;

/* The nodes are the required items, then the groves, then the goal, then padding. */
typedef struct {
  _Alignas(32) int32_t edges[KJ_MAX_NODES][KJ_MAX_NODES];
  /* The cost of the first leg, and the edges that meet at the node in a chain. */
  int32_t first_leg[KJ_MAX_NODES], chain_degree[KJ_MAX_NODES];
  uint8_t stop[KJ_MAX_NODES];
  /* The goal's node, which is also the number of items; and the nodes with padding. */
  int goal, width;
  /* All costs less all gains, in parts. */
  int32_t values;
  int grove_count;
  kj_grove groves[KJ_MAX_ITEMS];
} kj_graph;

void kj_detours_find(kj_detours *detours, const kj_map *map);

void kj_graph_build(kj_graph *graph, const kj_detours *detours, kj_errand errand);

#endif
