/* Tiled maps. */
#include "levels/formats/slice.h"
#include "levels/formats/tiled.h"
#include "tests/fuzz/level_file.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  return mutate_json(data, size, capacity, seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(json_t) json = json_loadb((const char *)data, size, KJ_JSON_FLAGS, NULL);
  if (kj_is_tiled_map(json))
    require_sound_reading((const char *)data, size);
  return 0;
}
