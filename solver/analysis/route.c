#include "solver/analysis/route.h"

static void find_choices(const kj_map *map, kj_fork *fork) {
  fork->choices = 0;
  fork->nearest = KJ_NO_WAY;
  KJ_EACH_ITEM (item, fork->left) {
    if (!kj_energy_after(fork->energy, map->distance[fork->at][item], map->items[item]))
      continue;
    int steps = kj_leg_steps(map, fork->at, item, fork->left, fork->energy);
    if (steps == KJ_NO_WAY || !kj_energy_after(fork->energy, steps, map->items[item]))
      continue;
    fork->choices |= kj_only(item);
    fork->steps[item] = steps;
    fork->nearest = steps < fork->nearest ? steps : fork->nearest;
  }
}

void kj_first_fork(const kj_map *map, kj_energy energy, kj_fork *out) {
  out->at = KJ_START_STOP;
  out->left = map->reachable;
  out->energy = energy;
  find_choices(map, out);
}

void kj_next_fork(const kj_map *map, const kj_fork *fork, int item, kj_fork *out) {
  out->energy = kj_energy_after(fork->energy, fork->steps[item], map->items[item]);
  out->left = fork->left ^ kj_only(item);
  out->at = item;
  find_choices(map, out);
}

void kj_follow(const kj_map *map, const kj_journey *journey, kj_energy energy, kj_forks out) {
  kj_first_fork(map, energy, &out[0]);
  for (int leg = 0; leg < journey->length; leg++)
    kj_next_fork(map, &out[leg], journey->items[leg], &out[leg + 1]);
}

kj_route kj_review_energy(const kj_map *map, const kj_journey *journey, kj_energy energy) {
  kj_route route = {0};
  for (int leg = 0; leg < journey->length; leg++) {
    if (energy - journey->steps[leg] <= 1)
      route.close_calls |= kj_only(journey->items[leg]) & map->bamboo;
    energy = kj_energy_after(energy, journey->steps[leg], map->items[journey->items[leg]]);
  }
  route.energy_left = energy - journey->steps[journey->length];
  return route;
}

kj_route kj_review_route(const kj_map *map, const kj_journey *journey, const kj_forks forks) {
  kj_route route = kj_review_energy(map, journey, forks[0].energy);
  kj_item_set uneaten = forks[journey->length].left & map->bamboo;
  for (int leg = 0; leg <= journey->length; leg++) {
    const kj_fork *fork = &forks[leg];
    int steps = journey->steps[leg];
    route.far_legs += leg < journey->length && steps > fork->nearest;
    KJ_EACH_ITEM (bamboo, fork->choices & uneaten)
      if (fork->steps[bamboo] <= steps + 1 && fork->steps[bamboo] < map->items[bamboo].value)
        route.decoys |= kj_only(bamboo);
  }
  return route;
}
