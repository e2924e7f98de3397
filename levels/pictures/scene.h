/* What there is to see on each square. The text picture, the SVG and the game all draw from here.
 *
 *     kj_scene scene = kj_scene_at(level, &position);
 *     kj_scene_trace(&scene, kj_start(level, energy), moves, count);   // if a trail is wanted
 *     kj_view view = kj_scene_view(&scene, square);
 */
#ifndef KJ_LEVELS_PICTURES_SCENE_H
#define KJ_LEVELS_PICTURES_SCENE_H

#include <killerjewels/level.h>

typedef enum {
  KJ_THING_FLOOR,
  KJ_THING_BLOCKED,
  KJ_THING_JEWEL,
  KJ_THING_BAMBOO,
  KJ_THING_MULTIPLIER,
  KJ_THING_SHUT_TELEPORTER,
  KJ_THING_OPEN_TELEPORTER,
  KJ_THING_PANDA,
} kj_thing;

/* A set of a square's sides. Bit i is the side that the move KJ_MOVES[i] crosses. */
typedef enum {
  KJ_SIDE_UP = 1,
  KJ_SIDE_DOWN = 2,
  KJ_SIDE_LEFT = 4,
  KJ_SIDE_RIGHT = 8,
  KJ_SIDES_UPRIGHT = KJ_SIDE_UP | KJ_SIDE_DOWN,
  KJ_SIDES_ACROSS = KJ_SIDE_LEFT | KJ_SIDE_RIGHT,
} kj_sides;

enum { KJ_LABEL_SIZE = sizeof "-32768" };

typedef struct {
  /* The panda hides what it stands on, which is `ground`. Elsewhere the two are the same. */
  kj_thing thing, ground;
  /* The thing as a drawing spells it: "P", "T", "-3", "+12", "x2", "#" or ".". */
  char label[KJ_LABEL_SIZE];
  /* The board's edge is not a barrier. */
  kj_sides barriers;
  /* The barriers that meet at its bottom right corner, by the way in which each leads off. */
  kj_sides corner;
  /* The sides by which the traced walk leaves and enters. Where it doubles back, one is in both. */
  kj_sides exits, entries;
  /* The number, from 1, of the traced leg that ends here; otherwise 0. */
  int order;
} kj_view;

/* A stretch of the traced walk that ends on an item, or with the walk's last move. */
typedef struct {
  /* Its moves are `steps` letters of the walk, from letter `first`. */
  size_t first, steps;
  kj_square from, to;
  /* After the last of them. */
  kj_energy energy;
} kj_traced_leg;

/* Plain data, which borrows the level. */
typedef struct {
  const kj_level *level;
  kj_position position;
  /* For each of KJ_MOVES, rows of the squares from which the traced walk makes that move. */
  uint64_t trail[4][KJ_MAX_SIDE];
  int leg_count;
  kj_traced_leg legs[KJ_MAX_ITEMS + 1];
} kj_scene;

/* The level as it looks at `position`, or at its start for NULL, without a trail. */
kj_scene kj_scene_at(const kj_level *level, const kj_position *position);

/* Replaces the trail with the walk of up to `count` moves from `from`. It stops early at the
 * string's end, a refused move or the end of the game. The scene's position stays as it is, so the
 * walk may be the one that led there or one still to come. */
void kj_scene_trace(kj_scene *scene, kj_position from, const char *moves, size_t count);

kj_view kj_scene_view(const kj_scene *scene, kj_square square);

/* "-3", "+12" or "x2". */
void kj_item_label(kj_item item, char label[KJ_LABEL_SIZE]);

/* "floor", "blocked", "jewel", "bamboo", "multiplier", "teleporter" or "panda". */
const char *kj_thing_name(kj_thing thing);

/* The box-drawing character, in UTF-8, that joins the middle of a square to these sides. */
const char *kj_line_glyph(kj_sides sides);

/* The same in the heavy line of a barrier. */
const char *kj_barrier_glyph(kj_sides sides);

#endif
