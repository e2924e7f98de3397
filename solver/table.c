#include "solver/table.h"

#include <glib.h>
#include <stdlib.h>

#include "solver/wide.h"

enum {
  LANES = KJ_TABLE_ITEMS,
  BLOCK_ITEMS = 3,
  BLOCK = 1 << BLOCK_ITEMS,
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

/* Lowers `need` where stepping next onto item `next`, and needing `onward` there, is cheaper. */
KJ_KERNEL void offer(int16_t *restrict need, const lanes *restrict in, int next, int16_t onward) {
  for (int k = 0; k < LANES; k++) {
    int16_t by_next = (int16_t)(onward + in->distance[next][k]);
    need[k] = MIN(need[k], by_next);
  }
}

/* The rows are filled a block at a time: the sets that differ only in their lowest items. They
 * share the loop over the higher items, whose length no processor predicts well. */
KJ_KERNEL void fill_rows(int16_t (*restrict arrival)[LANES], unsigned sets,
                         const lanes *restrict in) {
  for (unsigned high = 0; high < sets; high += BLOCK) {
    int16_t need[BLOCK][LANES];
#pragma GCC unroll 8
    for (unsigned low = 0; low < BLOCK; low++) {
      int16_t closed = (high | low) & in->jewels ? CEILING : 0;
      for (int k = 0; k < LANES; k++)
        need[low][k] = MAX(in->finish[k], closed);
    }
    for (unsigned rest = high; rest; rest &= rest - 1) {
      int next = __builtin_ctz(rest);
      int16_t(*without)[LANES] = &arrival[high ^ (rest & -rest)];
#pragma GCC unroll 8
      for (unsigned low = 0; low < BLOCK; low++)
        offer(need[low], in, next, without[low][next]);
    }
    int16_t(*rows)[LANES] = &arrival[high];
#pragma GCC unroll 8
    for (unsigned low = 0; low < BLOCK; low++) {
#pragma GCC unroll 3
      for (int next = 0; next < BLOCK_ITEMS; next++)
        if (low >> next & 1)
          offer(need[low], in, next, rows[low ^ 1U << next][next]);
      for (int k = 0; k < LANES; k++) {
        int16_t halved = (int16_t)(need[low][k] - (need[low][k] >> 1 & in->halves[k]));
        int16_t before = (int16_t)(halved + in->change[k]);
        rows[low][k] = MAX(before, (int16_t)0);
      }
    }
  }
}

KJ_WIDE static void fill_rows_wide(int16_t (*restrict arrival)[LANES], unsigned sets,
                                   const lanes *restrict in) {
  fill_rows(arrival, sets, in);
}

size_t kj_table_bytes(int count) {
  return sizeof(int16_t[LANES]) << MAX(count, BLOCK_ITEMS);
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
    in.change[k] = kj_item_price(item);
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
