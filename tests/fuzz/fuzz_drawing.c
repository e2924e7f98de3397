/* Drawings, which is what the reader takes anything for that is not JSON. */
#include "tests/fuzz/level_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!opens_like_json((const char *)data, size))
    require_sound_reading((const char *)data, size);
  return 0;
}
