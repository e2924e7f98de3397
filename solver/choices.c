#include "solver/choices.h"

int kj_rank_choices(const kj_map *map, kj_state state, kj_energy energy,
                    const kj_estimate *estimate, uint8_t *items) {
  const int16_t *distance = map->distance[state.at];
  int64_t ranks[KJ_MAX_ITEMS];
  int count = 0;
  KJ_EACH_ITEM (item, state.left) {
    if (estimate->through[item] > (int64_t)energy * KJ_PARTS ||
        !kj_energy_after(energy, distance[item], map->items[item]))
      continue;
    int64_t rank = (int64_t)estimate->through[item] * KJ_NO_WAY + distance[item];
    int place = count++;
    for (; place > 0 && ranks[place - 1] > rank; place--) {
      ranks[place] = ranks[place - 1];
      items[place] = items[place - 1];
    }
    ranks[place] = rank;
    items[place] = item;
  }
  return count;
}

bool kj_passes_bamboo(const kj_map *map, kj_state state, int item, int steps) {
  KJ_EACH_ITEM (bamboo, state.left & map->bamboo & ~kj_only(item)) {
    int onward = map->distance[item][bamboo];
    if (map->distance[state.at][bamboo] + onward > steps)
      continue;
    int first = kj_leg_steps(map, state.at, bamboo, state.left, steps - onward);
    if (first != KJ_NO_WAY &&
        kj_leg_steps(map, bamboo, item, state.left ^ kj_only(bamboo), steps - first) != KJ_NO_WAY)
      return true;
  }
  return false;
}
