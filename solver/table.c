#include "solver/table.h"

#include <glib.h>
#include <stdlib.h>

#include "solver/wide.h"

enum {
  LANES = KJ_TABLE_ITEMS,
  /* Needs are capped here so that one more leg and jewel fit 16 bits. A lower need is still a true
   * bound. */
  CEILING = INT16_MAX - KJ_NO_WAY - KJ_MAX_VALUE,
};

/* The table's items, a lane each. */
typedef struct {
  int16_t distance[LANES][LANES];
  int16_t finish[LANES];
  /* kj_energy_before, as a change to add or a halving. */
  int16_t change[LANES], halves[LANES];
  unsigned jewels;
} lanes;

KJ_KERNEL void fill_rows(int16_t (*restrict arrival)[LANES], unsigned sets,
                         const lanes *restrict in) {
  for (unsigned set = 0; set < sets; set++) {
    int16_t need[LANES], closed = set & in->jewels ? CEILING : 0;
    for (int k = 0; k < LANES; k++)
      need[k] = MIN(MAX(in->finish[k], closed), (int16_t)CEILING);
    for (unsigned rest = set; rest; rest &= rest - 1) {
      int next = __builtin_ctz(rest);
      int16_t onward = arrival[set ^ (rest & -rest)][next];
      for (int k = 0; k < LANES; k++) {
        int16_t by_next = (int16_t)(onward + in->distance[next][k]);
        need[k] = MIN(need[k], by_next);
      }
    }
    for (int k = 0; k < LANES; k++) {
      int16_t halved = (int16_t)(need[k] - (need[k] >> 1 & in->halves[k]));
      int16_t before = (int16_t)(halved + in->change[k]);
      arrival[set][k] = MAX(before, (int16_t)0);
    }
  }
}

KJ_WIDE static void fill_rows_wide(int16_t (*restrict arrival)[LANES], unsigned sets,
                                   const lanes *restrict in) {
  fill_rows(arrival, sets, in);
}

size_t kj_table_bytes(int count) {
  return sizeof(int16_t[LANES]) << count;
}

uint64_t kj_table_work(int count) {
  return ((uint64_t)1 << count) / 16;
}

static bool make_room(kj_table *table) {
  size_t bytes = kj_table_bytes(table->count);
  if (bytes > table->capacity) {
    free(table->arrival);
    table->arrival = aligned_alloc(sizeof *table->arrival, bytes);
    table->capacity = table->arrival ? bytes : 0;
  }
  return table->arrival;
}

bool kj_table_fill(kj_table *table, const kj_map *map, kj_item_set items, int goal,
                   kj_energy reserve) {
  table->map = map;
  table->goal = goal;
  table->reserve = reserve;
  for (table->count = 0; items; items &= items - 1)
    table->item[table->count++] = kj_first(items);
  if (!make_room(table))
    return false;

  lanes in = {0};
  for (int k = 0; k < table->count; k++) {
    kj_item item = map->items[table->item[k]];
    const int16_t *distance = map->distance[table->item[k]];
    for (int other = 0; other < table->count; other++)
      in.distance[k][other] = distance[table->item[other]];
    in.finish[k] = distance[goal] + reserve;
    in.change[k] = item.kind == KJ_JEWEL ? item.value : item.kind == KJ_BAMBOO ? -item.value : 0;
    in.halves[k] = item.kind == KJ_MULTIPLIER ? -1 : 0;
    in.jewels |= (unsigned)(item.kind == KJ_JEWEL) << k;
  }
  if (KJ_HAS_WIDE)
    fill_rows_wide(table->arrival, 1U << table->count, &in);
  else
    fill_rows(table->arrival, 1U << table->count, &in);
  return true;
}

kj_energy kj_table_need(const kj_table *table, int at, kj_item_set left, kj_energy *through) {
  unsigned set = 0;
  for (int k = 0; k < table->count; k++)
    set |= (unsigned)kj_has(left, table->item[k]) << k;
  const int16_t *distance = table->map->distance[at];
  kj_energy least = left & table->map->jewels ? INT16_MAX : distance[table->goal] + table->reserve;
  for (unsigned rest = set; rest; rest &= rest - 1) {
    int k = __builtin_ctz(rest), item = table->item[k];
    kj_energy need = distance[item] + table->arrival[set ^ 1U << k][k];
    if (through)
      through[item] = need;
    least = MIN(least, need);
  }
  return least;
}

void kj_table_free(kj_table *table) {
  free(table->arrival);
}
