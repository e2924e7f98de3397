/* The subset table: for up to 16 items, the least energy for every set of them that may be left.
 *
 * It solves the game exactly as if legs could pass over items. That can only shorten a leg, and a
 * shorter leg never hurts, so no winning journey needs less energy than the table says. */
#ifndef KJ_SOLVER_TABLE_H
#define KJ_SOLVER_TABLE_H

#include "solver/legs.h"

enum { KJ_TABLE_ITEMS = 16, KJ_TABLE_RESERVE = 16000 };

/* Zero it before first use. It keeps its memory between fills. */
typedef struct {
  const kj_map *map;
  int count, goal;
  kj_energy reserve;
  /* The items in the table; item[k] has lane k, and bit k of a row's number. */
  uint8_t item[KJ_TABLE_ITEMS];
  /* arrival[set][k]: the energy needed on stepping onto item[k], with `set` left after it. */
  int16_t (*arrival)[KJ_TABLE_ITEMS];
  size_t capacity;
} kj_table;

/* The table of walks that collect the jewels among `items`, and any of the others, and then reach
 * the stop `goal` with `reserve` energy, at most KJ_TABLE_RESERVE. False if memory runs out. */
bool kj_table_fill(kj_table *table, const kj_map *map, kj_item_set items, int goal,
                   kj_energy reserve);

/* What filling a table of `count` items costs, in bytes and in a budget's units of work. */
size_t kj_table_bytes(int count);
uint64_t kj_table_work(int count);

/* The least energy at the stop `at` with the items `left`; those not in the table are ignored.
 * `through`, if not NULL, gets the same for each of the table's items as the next one. */
kj_energy kj_table_need(const kj_table *table, int at, kj_item_set left, kj_energy *through);

void kj_table_free(kj_table *table);

#endif
