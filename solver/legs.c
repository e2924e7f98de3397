#include "solver/legs.h"

#include <stdlib.h>
#include <string.h>

/* In the order of KJ_MOVES. */
enum { UP, DOWN, LEFT, RIGHT, DIRECTIONS };
static const int cell_step[DIRECTIONS] = {-KJ_MAX_SIDE, KJ_MAX_SIDE, -1, 1};

enum { NO_OCCUPANT = KJ_START_STOP };

static int cell_at(kj_square square) {
  return square.y * KJ_MAX_SIDE + square.x;
}

static int open_distance(unsigned a, unsigned b) {
  return abs((int)(a % KJ_MAX_SIDE) - (int)(b % KJ_MAX_SIDE)) +
         abs((int)(a / KJ_MAX_SIDE) - (int)(b / KJ_MAX_SIDE));
}

static int distance_to(const kj_map *map, int stop, int cell) {
  return map->walled ? map->field[stop][cell] : open_distance(map->cell_of[stop], cell);
}

static void mark_ways(kj_map *map, const kj_level *level) {
  uint64_t row = UINT64_MAX >> (KJ_MAX_SIDE - level->width), walls = 0, up = 0;
  for (int y = 0; y < level->height; y++) {
    uint64_t floor = row & ~level->blocked[y];
    uint64_t floor_below = y + 1 < level->height ? ~level->blocked[y + 1] : 0;
    uint64_t down = floor & floor_below & ~level->barrier_below[y];
    uint64_t right = floor & floor >> 1 & ~level->barrier_right[y], left = right << 1;
    for (int x = 0; x < level->width; x++)
      map->ways[y * KJ_MAX_SIDE + x] = (up >> x & 1) << UP | (down >> x & 1) << DOWN |
                                       (left >> x & 1) << LEFT | (right >> x & 1) << RIGHT;
    memset(&map->occupant[y * KJ_MAX_SIDE], NO_OCCUPANT, KJ_MAX_SIDE);
    walls |= level->blocked[y] | level->barrier_below[y] | level->barrier_right[y];
    up = down;
  }
  map->walled = walls != 0;
}

/* Breadth first, without branching on walls, which no processor can predict. */
static void fill_field(kj_map *map, int stop) {
  int16_t *field = map->field[stop];
  for (int cell = 0; cell < map->height * KJ_MAX_SIDE; cell++)
    field[cell] = KJ_NO_WAY;
  uint16_t queue[KJ_CELLS + 1];
  queue[0] = map->cell_of[stop];
  field[queue[0]] = 0;
  for (int head = 0, tail = 1; head < tail; head++) {
    int cell = queue[head], further = field[cell] + 1, ways = map->ways[cell];
#pragma GCC unroll 4
    for (int way = 0; way < DIRECTIONS; way++) {
      int next = cell + (ways >> way & 1) * cell_step[way], known = field[next];
      field[next] = known < further ? known : further;
      queue[tail] = next;
      tail += known == KJ_NO_WAY;
    }
  }
}

void kj_map_build(kj_map *map, const kj_level *level, kj_square start) {
  int count = map->item_count = level->item_count;
  memcpy(map->items, level->items, count * sizeof *map->items);
  map->jewels = kj_items_of_kind(level, KJ_JEWEL);
  map->bamboo = kj_items_of_kind(level, KJ_BAMBOO);
  map->multipliers = kj_items_of_kind(level, KJ_MULTIPLIER);
  map->width = level->width;
  map->height = level->height;
  mark_ways(map, level);

  uint8_t stops[KJ_STOPS];
  for (int i = 0; i < count + 2; i++) {
    int stop = stops[i] = i < count ? i : KJ_START_STOP + i - count;
    kj_square at = i < count ? level->items[i].at : i == count ? start : level->teleporter;
    map->cell_of[stop] = cell_at(at);
    if (stop != KJ_START_STOP)
      map->occupant[cell_at(at)] = stop;
    if (map->walled)
      fill_field(map, stop);
    for (int j = 0; j <= i; j++)
      map->distance[stop][stops[j]] = map->distance[stops[j]][stop] =
          distance_to(map, stop, map->cell_of[stops[j]]);
  }
  map->reachable = 0;
  for (int i = 0; i < count; i++)
    if (map->distance[KJ_START_STOP][i] != KJ_NO_WAY)
      map->reachable |= kj_only(i);
}

static bool stops_the_panda(const kj_map *map, int cell, kj_item_set left) {
  int stop = map->occupant[cell];
  return stop < KJ_MAX_ITEMS ? kj_has(left, stop)
                             : stop == KJ_TELEPORTER_STOP && !(left & map->jewels);
}

/* Cells still to try, each with the direction that enters it. A cell can wait once for each side.
 */
typedef struct {
  int count;
  uint16_t entries[DIRECTIONS * KJ_CELLS];
} cell_stack;

/* A* search. On a grid each step goes one nearer to the goal or one further, so there are only two
 * priorities: the steps that keep the walk at its present length, and those that add two. Most legs
 * go straight there. Fills in `entered`, the direction into each cell of the leg. */
static int find_leg(const kj_map *map, int from, int to, kj_item_set left, int limit,
                    uint8_t *entered) {
  int goal = map->cell_of[to], length = map->distance[from][to];
  uint64_t seen[KJ_MAX_SIDE];
  memset(seen, 0, map->height * sizeof *seen);
  cell_stack stacks[2], *now = &stacks[0], *later = &stacks[1];
  now->entries[0] = map->cell_of[from] * DIRECTIONS;
  now->count = 1;
  later->count = 0;
  for (;;) {
    if (!now->count) {
      length += 2;
      if (!later->count || length > limit)
        return KJ_NO_WAY;
      cell_stack *empty = now;
      now = later;
      later = empty;
    }
    unsigned entry = now->entries[--now->count], cell = entry / DIRECTIONS;
    kj_square square = {cell % KJ_MAX_SIDE, cell / KJ_MAX_SIDE};
    if (kj_rows_have(seen, square))
      continue;
    kj_rows_add(seen, square);
    entered[cell] = entry % DIRECTIONS;
    if ((int)cell == goal)
      return length;
    if (cell != map->cell_of[from] && stops_the_panda(map, cell, left))
      continue;
    int distance = distance_to(map, to, cell);
    for (int way = DIRECTIONS - 1; way >= 0; way--)
      if (map->ways[cell] >> way & 1) {
        int next = cell + cell_step[way];
        cell_stack *stack = distance_to(map, to, next) < distance ? now : later;
        stack->entries[stack->count++] = next * DIRECTIONS + way;
      }
  }
}

/* Whether some shortest walk is surely clear. Only what lies on one can be in the way, and on an
 * open board a single thing can be walked round unless the walk is a straight line. */
static bool is_clear(const kj_map *map, int from, int to, kj_item_set left) {
  const int16_t *out = map->distance[from], *back = map->distance[to];
  int length = out[to];
  int in_the_way = !(left & map->jewels) && to != KJ_TELEPORTER_STOP &&
                   out[KJ_TELEPORTER_STOP] + back[KJ_TELEPORTER_STOP] == length;
  KJ_EACH_ITEM (item, to < KJ_MAX_ITEMS ? left & ~kj_only(to) : left)
    in_the_way += out[item] + back[item] == length;
  unsigned apart = map->cell_of[from] ^ map->cell_of[to];
  bool has_corner = apart % KJ_MAX_SIDE && apart / KJ_MAX_SIDE;
  return in_the_way == 0 || (in_the_way == 1 && has_corner && !map->walled);
}

int kj_leg_steps(const kj_map *map, int from, int to, kj_item_set left, int limit) {
  int length = map->distance[from][to];
  if (length > limit || length == KJ_NO_WAY)
    return KJ_NO_WAY;
  if (is_clear(map, from, to, left))
    return length;
  uint8_t entered[KJ_CELLS];
  return find_leg(map, from, to, left, limit, entered);
}

int kj_leg_moves(const kj_map *map, int from, int to, kj_item_set left, char *moves) {
  uint8_t entered[KJ_CELLS];
  int steps = find_leg(map, from, to, left, KJ_NO_WAY, entered);
  for (int i = steps, cell = map->cell_of[to]; i-- > 0;) {
    moves[i] = KJ_MOVES[entered[cell]];
    cell -= cell_step[entered[cell]];
  }
  return steps;
}
