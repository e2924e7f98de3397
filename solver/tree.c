#include "solver/tree.h"

#include <glib.h>

#include "solver/wide.h"

enum {
  /* Tolls are kept this many bits finer than parts, so that small adjustments add up. */
  FINE_BITS = 6,
  /* Keeps the dearest edge, with both its tolls, within 32 bits. */
  MAX_TOLL = 1500 * KJ_PARTS << FINE_BITS,
};

/* The cheapest first leg and tree under some tolls. */
typedef struct {
  /* How many more edges meet at each node than would in a chain. */
  _Alignas(32) int32_t excess[KJ_MAX_NODES];
  int32_t cost, first_leg;
} tree;

/* A skip and the real edge join the same two nodes, so the graph holds the cheaper. The skip pays
 * the toll of the grove's tail in place of the anchor's. */
KJ_KERNEL void price_skips(kj_graph *restrict graph, const int32_t *restrict tolls) {
  for (int i = 0; i < graph->grove_count; i++) {
    kj_grove grove = graph->groves[i];
    int32_t skip =
        grove.skip_cost + (tolls[grove.tail] >> FINE_BITS) - (tolls[grove.anchor] >> FINE_BITS);
    int32_t cost = MIN(grove.reach, skip);
    graph->edges[grove.anchor][grove.head] = kj_edge(cost, grove.anchor, grove.head);
    graph->edges[grove.head][grove.anchor] = kj_edge(cost, grove.head, grove.anchor);
  }
}

KJ_KERNEL void count_skips(const kj_graph *restrict graph, const uint8_t *restrict parent,
                           tree *restrict out) {
  for (int i = 0; i < graph->grove_count; i++) {
    kj_grove grove = graph->groves[i];
    bool joined = (parent[grove.head] == grove.anchor) | (parent[grove.anchor] == grove.head);
    bool skipped = joined & (graph->edges[grove.anchor][grove.head] >> KJ_COST_SHIFT < grove.reach);
    out->excess[grove.tail] += skipped;
    out->excess[grove.anchor] -= skipped;
  }
}

/* Prim's algorithm, grown from the goal. Its inner loop is where large levels spend their time; it
 * has no branch, so that it becomes vector instructions. */
KJ_KERNEL void span(const kj_graph *restrict graph, const int32_t *restrict tolls,
                    tree *restrict out) {
  /* Edges are offset to be unsigned, so that all ones can mark a node as in the tree. */
  const uint32_t in_tree = UINT32_MAX, offset = 1U << 31;
  _Alignas(32) uint32_t toll[KJ_MAX_NODES] = {0}, nearest[KJ_MAX_NODES];
  int width = graph->width & -KJ_VECTOR, goal = graph->goal;
  int32_t refund = 0, first = INT32_MAX;
  for (int i = 0; i < width; i++) {
    int32_t own = tolls[i] >> FINE_BITS;
    refund += own * graph->chain_degree[i];
    toll[i] = (uint32_t)own << KJ_COST_SHIFT;
    nearest[i] = in_tree - (i < goal);
    first = MIN(first, (graph->first_leg[i] + own) * (1 << CHAR_BIT) + i);
    out->excess[i] = -graph->chain_degree[i];
  }
  out->first_leg = first >> CHAR_BIT;
  out->excess[first & UINT8_MAX]++;

  int32_t cost = graph->values + out->first_leg - refund;
  uint8_t parent[KJ_MAX_NODES];
  parent[goal] = goal;
  uint32_t taken = in_tree;
  for (int joined = 0, node = goal; joined < goal; joined++) {
    const int32_t *edges = graph->edges[node];
    uint32_t base = toll[node] + offset, cheapest = in_tree;
    for (int i = 0; i < width; i++) {
      uint32_t offer = base + edges[i] + toll[i], known = nearest[i];
      uint32_t closed = -(uint32_t)(known == in_tree) | -(uint32_t)(known == taken);
      uint32_t better = MIN(known, offer) | closed;
      nearest[i] = better;
      cheapest = MIN(cheapest, better);
    }
    taken = cheapest;
    node = taken % (1U << KJ_NODE_BITS);
    parent[node] = taken % (1U << KJ_COST_SHIFT) >> KJ_NODE_BITS;
    cost += (int32_t)(taken - offset) >> KJ_COST_SHIFT;
    out->excess[node]++;
    out->excess[parent[node]]++;
  }
  out->cost = cost;
  count_skips(graph, parent, out);
}

/* These were tuned on random levels. They change the speed, never an answer. */
enum {
  /* Each adjustment aims this far past `enough`, but no further than that past the best so far. */
  OVERSHOOT = 13,
  LONGEST_AIM = 7 * KJ_PARTS,
  /* About the most that one round raises the bound, once the tolls are near their best. */
  RISE_PER_ROUND = 105,
  /* The size of adjustments, in 256ths of the size that would just hit the aim. */
  FIRST_BOLDNESS = 300,
  /* After two rounds without a rise, and one more for so many allowed, they shrink to 11/16. */
  ROUNDS_A_STALL = 26,
  SIXTEENTHS_KEPT = 11,
  /* A direction counts this for each edge in excess. */
  EXCESS_UNIT = 16,
};

/* Moves the tolls so as to raise the bound by `rise`, keeping half of the last direction so as not
 * to zigzag. False if the tree is a chain, when the bound is exact. */
KJ_KERNEL bool adjust(int width, const tree *restrict found, int64_t rise, int boldness,
                      int32_t *restrict direction, int32_t *restrict tolls) {
  int32_t faults = 0, length = 0;
  for (int i = 0; i < width; i++) {
    faults |= found->excess[i];
    direction[i] = EXCESS_UNIT * found->excess[i] + direction[i] / 2;
    length += direction[i] * direction[i];
  }
  if (!faults || !length)
    return false;
  /* The cap keeps the product below within 32 bits. */
  int32_t step = (int32_t)MIN((boldness * rise * EXCESS_UNIT << FINE_BITS) / length, 1 << 19);
  for (int i = 0; i < width; i++) {
    int32_t toll = tolls[i] + step * direction[i] / 256;
    tolls[i] = MAX(MIN(toll, MAX_TOLL), -MAX_TOLL);
  }
  return true;
}

/* Subgradient ascent, with adjustments that shrink when the bound stops rising. Sets the cost and
 * first leg of `best`, and returns the rounds taken. */
KJ_KERNEL int ascend(kj_graph *restrict graph, kj_tree_effort effort, int32_t *restrict best_tolls,
                     tree *restrict best) {
  _Alignas(32) int32_t tolls[KJ_MAX_NODES], direction[KJ_MAX_NODES];
  int width = graph->width & -KJ_VECTOR;
  for (int i = 0; i < width; i++) {
    tolls[i] = best_tolls[i];
    direction[i] = 0;
  }
  int boldness = FIRST_BOLDNESS, patience = 2 + effort.rounds / ROUNDS_A_STALL, stalled = 0;
  best->cost = INT32_MIN;
  best->first_leg = 0;
  for (int round = 1;; round++) {
    tree found = {0};
    price_skips(graph, tolls);
    span(graph, tolls, &found);
    if (found.cost > best->cost) {
      best->cost = found.cost;
      best->first_leg = found.first_leg;
      for (int i = 0; i < width; i++)
        best_tolls[i] = tolls[i];
      stalled = 0;
    } else if (++stalled == patience) {
      boldness = boldness * SIXTEENTHS_KEPT / 16;
      stalled = 0;
    }
    int32_t short_by = effort.enough - best->cost, rounds_left = effort.rounds - round;
    bool out_of_reach = effort.enough != KJ_THOROUGH && short_by > rounds_left * RISE_PER_ROUND;
    if (short_by < 0 || rounds_left <= 0 || out_of_reach)
      return round;
    int32_t rise = best->cost - found.cost + MIN(short_by + OVERSHOOT, LONGEST_AIM);
    if (!adjust(width, &found, rise, boldness, direction, tolls))
      return round;
  }
}

KJ_WIDE static int ascend_wide(kj_graph *restrict graph, kj_tree_effort effort,
                               int32_t *restrict tolls, tree *restrict best) {
  return ascend(graph, effort, tolls, best);
}

int32_t kj_tree_bound(const kj_detours *detours, kj_errand errand, kj_tree_effort effort,
                      kj_tolls *tolls, int32_t *through, uint64_t *work) {
  kj_graph graph;
  kj_graph_build(&graph, detours, errand);
  _Alignas(32) int32_t by_node[KJ_MAX_NODES] = {0};
  for (int node = 0; node <= graph.goal; node++)
    by_node[node] = tolls->of[graph.stop[node]];
  tree best;
  int rounds = KJ_HAS_WIDE ? ascend_wide(&graph, effort, by_node, &best)
                           : ascend(&graph, effort, by_node, &best);
  *work += (rounds + 1) * (graph.goal + 4) / 8;

  for (int node = 0; node <= graph.goal; node++)
    tolls->of[graph.stop[node]] = by_node[node];
  for (int node = 0; node < graph.goal; node++)
    through[graph.stop[node]] =
        best.cost - best.first_leg + graph.first_leg[node] + (by_node[node] >> FINE_BITS);
  return best.cost;
}
