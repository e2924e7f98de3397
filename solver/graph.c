#include "solver/graph.h"

#include <glib.h>

/* Dearer than any first leg. */
enum { NOT_FIRST = 1 << 20 };

static kj_item_set worth_a_detour(const kj_map *map, int stop) {
  kj_item_set worth = 0;
  KJ_EACH_ITEM (bamboo, map->bamboo)
    worth |= (kj_item_set)(2 * map->distance[stop][bamboo] <= map->items[bamboo].value) << bamboo;
  return worth;
}

void kj_detours_find(kj_detours *detours, const kj_map *map) {
  detours->map = map;
  for (int item = 0; item < map->item_count; item++)
    detours->worth[item] = worth_a_detour(map, item);
  detours->worth[KJ_TELEPORTER_STOP] = worth_a_detour(map, KJ_TELEPORTER_STOP);
  detours->worth[KJ_START_STOP] = worth_a_detour(map, KJ_START_STOP);
}

/* A walk that skips bamboo worth a detour from one of its stops costs no less than the same walk
 * with the detour. So the least cost is the same if that bamboo is required, and a tree can cheat
 * far less with required items than with optional ones. Detours from the walk's first square are
 * left out, since they would change which item comes first. */
static kj_item_set worth_requiring(const kj_detours *detours, kj_errand errand) {
  kj_item_set worth = detours->worth[errand.goal];
  kj_item_set required = 0, fresh = errand.required | (worth & errand.optional);
  while (fresh) {
    required |= fresh;
    KJ_EACH_ITEM (item, fresh)
      worth |= detours->worth[item];
    fresh = worth & errand.optional & ~required;
  }
  return required;
}

/* Of `candidates`, the nearest to `tail` that and some member of `grove` are each worth a detour
 * from the other; or -1. By the reasoning above a cheapest walk eats both or neither. */
static int next_in_grove(const kj_detours *detours, kj_item_set grove, int tail,
                         kj_item_set candidates) {
  const int16_t *distance = detours->map->distance[tail];
  int nearest = -1;
  KJ_EACH_ITEM (member, grove)
    KJ_EACH_ITEM (bamboo, detours->worth[member] & candidates)
      /* The second test keeps the cost of a skip above zero. */
      if (kj_has(detours->worth[bamboo], member) &&
          distance[bamboo] <= detours->map->items[bamboo].value &&
          (nearest < 0 || distance[bamboo] < distance[nearest]))
        nearest = bamboo;
  return nearest;
}

/* Left single, remote bamboo would be half eaten by a tree that never walks out to it. */
static void add_groves(kj_graph *graph, const kj_detours *detours, kj_item_set optional) {
  const kj_map *map = detours->map;
  for (graph->grove_count = 0; optional; graph->grove_count++) {
    kj_grove *grove = &graph->groves[graph->grove_count];
    *grove = (kj_grove){.head = graph->goal};
    kj_item_set members = 0;
    for (int bamboo = kj_first(optional), tail = bamboo; bamboo >= 0;
         bamboo = next_in_grove(detours, members, tail, optional)) {
      grove->skip_cost += (map->items[bamboo].value - map->distance[tail][bamboo]) * KJ_PARTS;
      grove->tail = graph->goal++;
      tail = graph->stop[grove->tail] = bamboo;
      members |= kj_only(bamboo);
      optional ^= kj_only(bamboo);
    }
  }
}

/* Any required node would be sound. The nearest stops the tree from using a skip as a bridge. */
static void anchor_grove(kj_graph *graph, kj_grove *grove, int required) {
  const int32_t *edges = graph->edges[grove->head];
  int32_t nearest = edges[graph->goal] >> KJ_COST_SHIFT << CHAR_BIT | graph->goal;
  for (int node = 0; node < required; node++)
    nearest = MIN(nearest, edges[node] >> KJ_COST_SHIFT << CHAR_BIT | node);
  grove->anchor = nearest & UINT8_MAX;
  grove->reach = nearest >> CHAR_BIT;
}

static void add_edges(kj_graph *graph, const kj_map *map) {
  for (int node = 0; node <= graph->goal; node++) {
    const int16_t *distance = map->distance[graph->stop[node]];
    for (int i = 0; i < KJ_VECTOR; i++)
      graph->edges[node][graph->width - KJ_VECTOR + i] = 0;
    graph->edges[node][node] = 0;
    for (int other = 0; other < node; other++) {
      int32_t cost = distance[graph->stop[other]] * KJ_PARTS;
      graph->edges[node][other] = kj_edge(cost, node, other);
      graph->edges[other][node] = kj_edge(cost, other, node);
    }
  }
}

void kj_graph_build(kj_graph *graph, const kj_detours *detours, kj_errand errand) {
  const kj_map *map = detours->map;
  kj_item_set required = worth_requiring(detours, errand);
  graph->goal = 0;
  KJ_EACH_ITEM (item, required)
    graph->stop[graph->goal++] = item;
  int required_count = graph->goal;
  add_groves(graph, detours, errand.optional & ~required);
  graph->stop[graph->goal] = errand.goal;
  graph->width = (graph->goal + KJ_VECTOR) & -KJ_VECTOR;
  add_edges(graph, map);
  for (int i = 0; i < graph->grove_count; i++)
    anchor_grove(graph, &graph->groves[i], required_count);

  graph->values = 0;
  for (int node = 0; node < graph->goal; node++) {
    graph->values += kj_item_price(map->items[graph->stop[node]]) * KJ_PARTS;
    graph->first_leg[node] = map->distance[errand.from][graph->stop[node]] * KJ_PARTS;
    graph->chain_degree[node] = 2;
  }
  for (int node = graph->goal; node < graph->width; node++) {
    graph->first_leg[node] = NOT_FIRST;
    graph->chain_degree[node] = node == graph->goal;
  }
  if (!required)
    graph->first_leg[graph->goal] = map->distance[errand.from][errand.goal] * KJ_PARTS;
}
