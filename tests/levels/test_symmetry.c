#include "levels/level.h"
#include "levels/symmetry.h"
#include "tests/solver/odd_levels.h"
#include "tests/test.h"

static kj_level level_number(int index) {
  kj_random random = kj_random_from("symmetry", index);
  return odd_level(&random, 8);
}

TEST(a_turned_walk_fares_the_same_on_a_turned_level) {
  for (int index = 0; index < 400; index++) {
    int symmetry = index % KJ_SYMMETRIES;
    kj_level level = level_number(index), turned = kj_transformed(&level, symmetry);
    ck_assert(kj_level_validate(&turned, NULL));
    kj_position here = kj_start(&level, 60), there = kj_start(&turned, 60);
    kj_random random = kj_random_from("walk", index);
    for (int step = 0; step < 100; step++) {
      kj_move move = (kj_move)KJ_MOVES[kj_random_below(&random, 4)];
      ck_assert(kj_step(&level, &here, move) ==
                    kj_step(&turned, &there, kj_transformed_move(move, symmetry)) &&
                here.energy == there.energy && here.outcome == there.outcome);
    }
  }
}

TEST(every_image_of_a_level_has_one_canonical_form) {
  for (int index = 0; index < 400; index++) {
    kj_level level = level_number(index), turned = kj_transformed(&level, index % KJ_SYMMETRIES);
    kj_level first = kj_canonical(&level), second = kj_canonical(&turned);
    ck_assert(first.width == second.width && kj_same_square(first.start, second.start));
    ck_assert_mem_eq(first.items, second.items, first.item_count * sizeof *first.items);
    ck_assert_mem_eq(first.barrier_right, second.barrier_right, sizeof first.barrier_right);
    turned.energy = level.energy + 1;
    ck_assert(kj_alike(&level, &turned) && kj_fingerprint(&level) == kj_fingerprint(&turned));
  }
}

TEST(any_difference_in_the_board_makes_levels_unlike) {
  kj_level level = {.width = 4, .height = 3, .teleporter = {3, 1}, .item_count = 1};
  level.items[0] = (kj_item){{1, 2}, 3, KJ_JEWEL};
  kj_level others[] = {level, level, level, level, level, level, level, level};
  others[0].width++;
  others[1].start.x++;
  others[2].teleporter.y++;
  others[3].items[0].value++;
  others[4].items[0].kind = KJ_BAMBOO;
  kj_rows_add(others[5].blocked, (kj_square){2, 2});
  kj_rows_add(others[6].barrier_right, (kj_square){2, 2});
  kj_rows_add(others[7].barrier_below, (kj_square){2, 1});
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
    ck_assert(!kj_alike(&level, &others[i]) &&
              kj_fingerprint(&level) != kj_fingerprint(&others[i]));
}
