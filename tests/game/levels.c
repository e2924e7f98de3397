#include "tests/game/levels.h"

stage *stage_of(const char *text) {
  return stage_new(first_record(text, NULL), (kj_budget){0});
}
