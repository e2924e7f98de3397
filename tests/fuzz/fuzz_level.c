/* Level JSON in every shape, and the reader that cuts it into levels. */
#include "tests/fuzz/level_file.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  return seed % 2 ? mutate_json(data, size, capacity, seed)
                  : LLVMFuzzerMutate(data, size, capacity);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (opens_like_json((const char *)data, size))
    require_sound_reading((const char *)data, size);
  return 0;
}
