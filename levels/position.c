/* The rules of the game. */
#include "levels/level.h"

bool kj_neighbour(const kj_level *level, kj_square from, kj_move move, kj_square *to) {
  kj_square next = from;
  switch (move) {
  case KJ_UP:
    if (next.y-- == 0 || kj_rows_have(level->barrier_below, next))
      return false;
    break;
  case KJ_DOWN:
    if (++next.y == level->height || kj_rows_have(level->barrier_below, from))
      return false;
    break;
  case KJ_LEFT:
    if (next.x-- == 0 || kj_rows_have(level->barrier_right, next))
      return false;
    break;
  case KJ_RIGHT:
    if (++next.x == level->width || kj_rows_have(level->barrier_right, from))
      return false;
    break;
  default:
    return false;
  }
  if (kj_rows_have(level->blocked, next))
    return false;
  *to = next;
  return true;
}

kj_position kj_start(const kj_level *level, kj_energy energy) {
  return (kj_position){.at = level->start, .energy = energy, .outcome = KJ_PLAYING};
}

bool kj_teleporter_open(const kj_level *level, const kj_position *position) {
  return !(kj_items_of_kind(level, KJ_JEWEL) & ~position->collected);
}

bool kj_step(const kj_level *level, kj_position *position, kj_move move) {
  if (position->outcome != KJ_PLAYING || !kj_neighbour(level, position->at, move, &position->at))
    return false;
  int item = kj_item_at(level, position->at);
  if (item >= 0 && !kj_has(position->collected, item)) {
    position->collected |= kj_only(item);
    position->energy = kj_energy_after(position->energy, 1, level->items[item]);
  } else {
    position->energy--;
  }
  if (kj_same_square(position->at, level->teleporter) && kj_teleporter_open(level, position))
    position->outcome = KJ_WON;
  else if (position->energy <= 0)
    position->outcome = KJ_LOST;
  return true;
}

size_t kj_walk(const kj_level *level, kj_position *position, const char *moves) {
  size_t made = 0;
  while (moves[made] && kj_step(level, position, (kj_move)moves[made]))
    made++;
  return made;
}

bool kj_walk_wins(const kj_level *level, kj_position from, const char *moves) {
  return !moves[kj_walk(level, &from, moves)] && from.outcome == KJ_WON;
}

int kj_turns(const char *moves) {
  int turns = 0;
  for (; moves[0] && moves[1]; moves++)
    turns += moves[0] != moves[1];
  return turns;
}
