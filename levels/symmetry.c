#include "levels/symmetry.h"

#include "levels/level.h"
#include "support/random.h"

static kj_square image(const kj_level *level, kj_square at, int symmetry) {
  uint8_t x = symmetry & KJ_MIRROR_X ? level->width - 1 - at.x : at.x;
  uint8_t y = symmetry & KJ_MIRROR_Y ? level->height - 1 - at.y : at.y;
  return symmetry & KJ_TRANSPOSE ? (kj_square){y, x} : (kj_square){x, y};
}

static void transform_walls(const kj_level *level, int symmetry, kj_level *out) {
  for (int y = 0; y < level->height; y++)
    KJ_EACH_ITEM (x, level->blocked[y] | level->barrier_right[y] | level->barrier_below[y]) {
      kj_square at = {x, y}, there = image(level, at, symmetry);
      if (kj_rows_have(level->blocked, at))
        kj_rows_add(out->blocked, there);
      if (kj_rows_have(level->barrier_right, at))
        kj_add_barrier(out, there, image(level, (kj_square){x + 1, y}, symmetry));
      if (kj_rows_have(level->barrier_below, at))
        kj_add_barrier(out, there, image(level, (kj_square){x, y + 1}, symmetry));
    }
}

kj_level kj_transformed(const kj_level *level, int symmetry) {
  kj_level out = {.width = symmetry & KJ_TRANSPOSE ? level->height : level->width,
                  .height = symmetry & KJ_TRANSPOSE ? level->width : level->height,
                  .energy = level->energy,
                  .start = image(level, level->start, symmetry),
                  .teleporter = image(level, level->teleporter, symmetry),
                  .item_count = level->item_count};
  for (int i = 0; i < level->item_count; i++) {
    out.items[i] = level->items[i];
    out.items[i].at = image(level, level->items[i].at, symmetry);
  }
  kj_sort_items(&out);
  transform_walls(level, symmetry, &out);
  return out;
}

kj_move kj_transformed_move(kj_move move, int symmetry) {
  bool across = move == KJ_LEFT || move == KJ_RIGHT, back = move == KJ_LEFT || move == KJ_UP;
  back ^= (symmetry & (across ? KJ_MIRROR_X : KJ_MIRROR_Y)) != 0;
  across ^= (symmetry & KJ_TRANSPOSE) != 0;
  return across ? (back ? KJ_LEFT : KJ_RIGHT) : (back ? KJ_UP : KJ_DOWN);
}

/* A board as numbers, for comparing and hashing. The first decides how many there are. */
typedef struct {
  int count;
  uint64_t words[1 + KJ_MAX_ITEMS + 3 * KJ_MAX_SIDE];
} spelling;

static uint64_t square_word(kj_square at) {
  return at.y * KJ_MAX_SIDE + at.x;
}

static void spell(const kj_level *level, spelling *out) {
  uint64_t *word = out->words;
  *word++ = (uint64_t)level->height << 48 | (uint64_t)level->width << 40 |
            (uint64_t)level->item_count << 32 | square_word(level->start) << 16 |
            square_word(level->teleporter);
  for (int i = 0; i < level->item_count; i++) {
    kj_item item = level->items[i];
    uint64_t value = item.kind == KJ_MULTIPLIER ? 0 : item.value;
    *word++ = (uint64_t)item.kind << 32 | square_word(item.at) << 16 | value;
  }
  for (int y = 0; y < level->height; y++) {
    *word++ = level->blocked[y];
    *word++ = level->barrier_right[y];
    *word++ = level->barrier_below[y];
  }
  out->count = (int)(word - out->words);
}

static bool comes_before(const spelling *a, const spelling *b) {
  for (int i = 0; i < a->count; i++)
    if (a->words[i] != b->words[i])
      return a->words[i] < b->words[i];
  return false;
}

/* Returns the symmetry whose image is spelt first. */
static int spell_canonical(const kj_level *level, spelling *first) {
  int chosen = 0;
  for (int symmetry = 0; symmetry < KJ_SYMMETRIES; symmetry++) {
    kj_level turned = kj_transformed(level, symmetry);
    spelling other;
    spell(&turned, &other);
    if (symmetry == 0 || comes_before(&other, first)) {
      *first = other;
      chosen = symmetry;
    }
  }
  return chosen;
}

kj_level kj_canonical(const kj_level *level) {
  spelling first;
  return kj_transformed(level, spell_canonical(level, &first));
}

bool kj_alike(const kj_level *a, const kj_level *b) {
  spelling of_a, of_b;
  spell_canonical(a, &of_a);
  spell_canonical(b, &of_b);
  return !comes_before(&of_a, &of_b) && !comes_before(&of_b, &of_a);
}

uint64_t kj_fingerprint(const kj_level *level) {
  spelling first;
  spell_canonical(level, &first);
  uint64_t hash = 0;
  for (int i = 0; i < first.count; i++)
    hash = kj_mix(hash + 1) ^ first.words[i];
  return kj_mix(hash);
}
