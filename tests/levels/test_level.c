/* A program that fills in a level itself has only kj_level_validate between it and the solver. */
#include <killerjewels/level.h>

#include "tests/test.h"

TEST(a_level_made_in_memory_is_held_to_every_limit) {
  const kj_level good = {.width = 3,
                         .height = 2,
                         .teleporter = {2, 0},
                         .item_count = 1,
                         .items = {{{1, 0}, 5, KJ_JEWEL}}};
  kj_level bad[] = {good, good, good, good, good, good, good, good, good};
  bad[0].width = KJ_MAX_SIDE + 1;
  bad[1].energy = KJ_MAX_ENERGY + 1;
  bad[2].item_count = KJ_MAX_ITEMS + 1;
  bad[3].items[0].kind = (kj_item_kind)3;
  bad[4].items[0].value = 0;
  bad[5].items[0].at.y = 2;
  bad[6].blocked[2] = 1;
  bad[7].barrier_right[0] = 1 << 2;
  bad[8].barrier_below[1] = 1;
  static const char *const causes[G_N_ELEMENTS(bad)] = {
      "the board is 65x2", "energy is 1000001", "65 items",       "no known kind", "has cost 0",
      "[1, 2] is off",     "barrier is off",    "barrier is off", "barrier is off"};
  ck_assert(kj_level_validate(&good, NULL));
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    kj_error error;
    ck_assert(!kj_level_validate(&bad[i], &error));
    ASSERT_CONTAINS(error.message, causes[i]);
  }
}
