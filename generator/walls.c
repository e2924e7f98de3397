/* A random spanning tree joins every square. Its leaves can be blocked, one after another, and any
 * link between squares that it does not use can be barred, and what is left is still joined. */
#include "generator/walls.h"

#include <glib.h>

#include "solver/legs.h"

/* A cell is the square at y * width + x. */
typedef struct {
  uint16_t from, to;
} passage;

typedef struct {
  int cells;
  /* In random order. */
  int spare_count;
  passage spare[2 * KJ_CELLS];
  /* Of each cell in the tree: how many neighbours, and all of them combined by exclusive or, which
   * for a leaf is its only one. */
  uint8_t degree[KJ_CELLS];
  uint16_t neighbours[KJ_CELLS];
} spanning_tree;

static kj_square square_of(const kj_level *level, int cell) {
  return (kj_square){cell % level->width, cell / level->width};
}

static int shuffled_links(const kj_level *level, kj_random *random, passage *links) {
  int count = 0, cells = level->width * level->height;
  for (int cell = 0; cell < cells; cell++) {
    if ((cell + 1) % level->width)
      links[count++] = (passage){cell, cell + 1};
    if (cell + level->width < cells)
      links[count++] = (passage){cell, cell + level->width};
  }
  for (int i = 1; i < count; i++) {
    int other = kj_random_below(random, i + 1);
    passage moved = links[other];
    links[other] = links[i];
    links[i] = moved;
  }
  return count;
}

static int leader_of(uint16_t *leader, int cell) {
  while (leader[cell] != cell)
    cell = leader[cell] = leader[leader[cell]];
  return cell;
}

/* Kruskal's method: keep each link that joins two pieces. */
static void grow_tree(const kj_level *level, kj_random *random, spanning_tree *tree) {
  uint16_t leader[KJ_CELLS];
  tree->cells = level->width * level->height;
  for (int cell = 0; cell < tree->cells; cell++)
    leader[cell] = cell;
  int count = shuffled_links(level, random, tree->spare);
  for (int i = 0; i < count; i++) {
    passage next = tree->spare[i];
    int a = leader_of(leader, next.from), b = leader_of(leader, next.to);
    if (a == b) {
      tree->spare[tree->spare_count++] = next;
      continue;
    }
    leader[a] = b;
    tree->degree[next.from]++;
    tree->degree[next.to]++;
    tree->neighbours[next.from] ^= next.to;
    tree->neighbours[next.to] ^= next.from;
  }
}

static void block_leaves(spanning_tree *tree, int wanted, kj_random *random, kj_level *level) {
  int kept = level->teleporter.y * level->width + level->teleporter.x, count = 0;
  uint16_t leaves[KJ_CELLS];
  for (int cell = 0; cell < tree->cells; cell++)
    if (tree->degree[cell] == 1 && cell != kept)
      leaves[count++] = cell;
  for (; wanted > 0 && count > 0; wanted--) {
    int chosen = kj_random_below(random, count);
    int leaf = leaves[chosen], parent = tree->neighbours[leaf];
    leaves[chosen] = leaves[--count];
    kj_rows_add(level->blocked, square_of(level, leaf));
    tree->neighbours[parent] ^= leaf;
    if (--tree->degree[parent] == 1 && parent != kept)
      leaves[count++] = parent;
  }
}

static void drop_blocked_links(spanning_tree *tree, const kj_level *level) {
  int count = 0;
  for (int i = 0; i < tree->spare_count; i++)
    if (!kj_rows_have(level->blocked, square_of(level, tree->spare[i].from)) &&
        !kj_rows_have(level->blocked, square_of(level, tree->spare[i].to)))
      tree->spare[count++] = tree->spare[i];
  tree->spare_count = count;
}

int kj_ways_from(const kj_level *level, kj_square at, kj_square *squares) {
  int count = 0;
  for (const char *move = KJ_MOVES; *move; move++)
    count += kj_neighbour(level, at, (kj_move)*move, &squares[count]);
  return count;
}

static int dead_ends(const kj_level *level) {
  int count = 0;
  for (int cell = 0; cell < level->width * level->height; cell++) {
    kj_square at = square_of(level, cell), ways[4];
    count += !kj_rows_have(level->blocked, at) && kj_ways_from(level, at, ways) == 1;
  }
  return count;
}

bool kj_build_walls(const kj_recipe *recipe, kj_random *random, kj_level *level) {
  if (!recipe->blocked && !recipe->barriers && !recipe->maze)
    return true;
  spanning_tree tree = {0};
  grow_tree(level, random, &tree);
  block_leaves(&tree, recipe->blocked, random, level);
  drop_blocked_links(&tree, level);

  /* Each spare link that stays open closes a loop. */
  int room = tree.spare_count - (recipe->maze ? KJ_MAZE_LOOPS : 0);
  int barriers = recipe->barriers == KJ_AUTO ? room * 5 / 6 : recipe->barriers;
  if (room < MAX(barriers, 0))
    return false;
  for (int i = 0; i < barriers; i++)
    kj_add_barrier(level, square_of(level, tree.spare[i].from), square_of(level, tree.spare[i].to));
  return !recipe->maze || dead_ends(level) >= KJ_MAZE_DEAD_ENDS;
}
