#include "generator/scatter.h"

#include <glib.h>

#include "generator/walls.h"
#include "levels/level.h"

static bool is_free(const kj_level *level, kj_square at) {
  return !kj_rows_have(level->blocked, at) && !kj_same_square(at, level->start) &&
         !kj_same_square(at, level->teleporter) && kj_item_at(level, at) < 0;
}

static kj_square any_square(const kj_level *level, kj_random *random) {
  int cell = kj_random_below(random, level->width * level->height);
  return (kj_square){cell % level->width, cell / level->width};
}

/* The plan leaves a square for everything, so this ends. */
static kj_square any_free_square(const kj_level *level, kj_random *random) {
  for (;;) {
    kj_square at = any_square(level, random);
    if (is_free(level, at))
      return at;
  }
}

static int any_value(const kj_recipe *recipe, kj_item_kind kind, kj_random *random) {
  const int *range = kind == KJ_JEWEL ? recipe->cost : recipe->gain;
  return kind == KJ_MULTIPLIER ? 0 : kj_random_between(random, range[0], range[1]);
}

static void add_item(const kj_recipe *recipe, kj_item_kind kind, kj_square at, kj_random *random,
                     kj_level *level) {
  level->items[level->item_count++] = (kj_item){at, (int16_t)any_value(recipe, kind, random), kind};
}

/* A side of even length has two middles. */
static uint8_t middle_of(int side, kj_random *random) {
  return kj_random_between(random, (side - 1) / 2, side / 2);
}

static void place_teleporter(const kj_recipe *recipe, kj_random *random, kj_level *level) {
  level->teleporter = any_square(level, random);
  if (recipe->exit_in_middle) {
    level->teleporter.x = middle_of(level->width, random);
    level->teleporter.y = middle_of(level->height, random);
  }
}

static void place_start(const kj_recipe *recipe, kj_random *random, kj_level *level) {
  kj_square ways[4];
  /* Out of the way for now. */
  level->start = level->teleporter;
  level->start = recipe->forced_away
                     ? ways[kj_random_below(random, kj_ways_from(level, level->teleporter, ways))]
                     : any_free_square(level, random);
}

/* The bamboo becomes item KJ_RINGED_ITEM. */
static bool place_ring(const kj_recipe *recipe, kj_random *random, kj_level *level) {
  kj_square centre = any_free_square(level, random), ring[4];
  int count = kj_ways_from(level, centre, ring);
  if (count < KJ_SMALLEST_RING || count > recipe->jewels)
    return false;
  add_item(recipe, KJ_BAMBOO, centre, random, level);
  level->items[KJ_RINGED_ITEM].value = (int16_t)recipe->gain[1];
  for (int i = 0; i < count; i++) {
    if (!is_free(level, ring[i]))
      return false;
    add_item(recipe, KJ_JEWEL, ring[i], random, level);
  }
  return true;
}

static bool has_far_jewel(const kj_level *level) {
  int far = MAX((level->width + level->height) * 3 / 8, 2);
  KJ_EACH_ITEM (jewel, kj_items_of_kind(level, KJ_JEWEL))
    if (kj_steps_apart(level->items[jewel].at, level->teleporter) >= far)
      return true;
  return false;
}

kj_aim kj_scatter(const kj_recipe *recipe, kj_random *random, kj_draft *draft) {
  *draft = (kj_draft){.level = {.width = recipe->size[0], .height = recipe->size[1]}};
  kj_level *level = &draft->level;
  place_teleporter(recipe, random, level);
  if (!kj_build_walls(recipe, random, level))
    return recipe->maze ? KJ_AIM_MAZE : KJ_AIM_WALLS;
  place_start(recipe, random, level);
  if (recipe->ringed_bamboo && !place_ring(recipe, random, level))
    return KJ_AIM_RING;
  draft->pinned = level->item_count;

  const int wanted[] = {[KJ_JEWEL] = recipe->jewels,
                        [KJ_BAMBOO] = recipe->bamboo,
                        [KJ_MULTIPLIER] = recipe->multipliers};
  for (kj_item_kind kind = KJ_JEWEL; kind <= KJ_MULTIPLIER; kind++)
    for (int count = kj_count_kind(level, kind); count < wanted[kind]; count++)
      add_item(recipe, kind, any_free_square(level, random), random, level);
  return !recipe->forced_away || has_far_jewel(level) ? KJ_NO_AIM : KJ_AIM_AWAY;
}

static bool move_square(kj_level *level, kj_random *random, kj_square *at) {
  enum { REACH = 2 };
  kj_square to = any_square(level, random);
  if (kj_random_below(random, 2)) {
    to.x = at->x + kj_random_between(random, -REACH, REACH);
    to.y = at->y + kj_random_between(random, -REACH, REACH);
  }
  if (to.x >= level->width || to.y >= level->height || !is_free(level, to))
    return false;
  *at = to;
  return true;
}

static bool move_thing(const kj_recipe *recipe, kj_random *random, kj_draft *draft) {
  kj_level *level = &draft->level;
  int thing = kj_random_between(random, draft->pinned, level->item_count + 1);
  if (thing < level->item_count)
    return move_square(level, random, &level->items[thing].at);
  if (recipe->forced_away)
    return false;
  if (thing == level->item_count)
    return move_square(level, random, &level->start);
  return !recipe->exit_in_middle && move_square(level, random, &level->teleporter);
}

static bool swap_items(kj_random *random, kj_draft *draft) {
  kj_level *level = &draft->level;
  if (draft->pinned == level->item_count)
    return false;
  kj_item *a = &level->items[kj_random_between(random, draft->pinned, level->item_count - 1)];
  kj_item *b = &level->items[kj_random_between(random, draft->pinned, level->item_count - 1)];
  if (a->kind == b->kind && a->value == b->value)
    return false;
  kj_square first = a->at;
  a->at = b->at;
  b->at = first;
  return true;
}

static bool change_value(const kj_recipe *recipe, kj_random *random, kj_level *level) {
  if (!level->item_count)
    return false;
  kj_item *item = &level->items[kj_random_below(random, level->item_count)];
  int value = any_value(recipe, item->kind, random), old = item->value;
  /* Over a wide range a fresh value is seldom near the one that is needed. */
  int change = (value - old) / (1 << 2 * kj_random_below(random, 3));
  item->value = (int16_t)(old + (change ? change : (value > old) - (value < old)));
  return value != old;
}

bool kj_mutate(const kj_recipe *recipe, kj_random *random, kj_draft *draft) {
  /* Where things stand matters far more than their values, so most changes are moves. */
  enum { NEW_VALUE, SWAP, KINDS_OF_CHANGE = 10 };
  int kind = kj_random_below(random, KINDS_OF_CHANGE);
  if (kind == NEW_VALUE)
    return change_value(recipe, random, &draft->level);
  bool changed = kind == SWAP ? swap_items(random, draft) : move_thing(recipe, random, draft);
  return changed && (!recipe->forced_away || has_far_jewel(&draft->level));
}

bool kj_add_bait(const kj_recipe *recipe, int profit, kj_random *random, kj_draft *draft) {
  kj_level *level = &draft->level;
  int leg = kj_random_between(random, 0, draft->journey.length);
  kj_square from = leg ? level->items[draft->journey.items[leg - 1]].at : level->start;
  kj_square at = any_free_square(level, random);
  int steps = kj_steps_apart(from, at);
  int gain = CLAMP(steps + profit, recipe->gain[0], recipe->gain[1]);
  level->items[level->item_count++] = (kj_item){at, (int16_t)gain, KJ_BAMBOO};
  return steps <= draft->journey.steps[leg] + 1 && steps < gain;
}
