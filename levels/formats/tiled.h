/* A level as a map for the Tiled editor. Every thing is a tile of one embedded tileset: walls are
 * painted on tile layers, and things with a value are objects, so that they can have properties.
 * The level's fields are properties of the map. */
#ifndef KJ_LEVELS_FORMATS_TILED_H
#define KJ_LEVELS_FORMATS_TILED_H

#include "levels/formats/level_json.h"
#include "levels/formats/record.h"
#include "support/embedded.h"

/* A map looks for the tileset's image beside itself, under this name. */
#define KJ_TILESET_IMAGE "killer-jewels.xpm"
extern const kj_embedded kj_embedded_tileset_xpm;

bool kj_is_tiled_map(const json_t *json);

/* The level's JSON, which is still to be checked. `error` is not NULL. */
json_t *kj_tiled_to_json(const json_t *map, kj_error *error);

void kj_append_tiled(GString *out, const kj_record *record);

/* For editing a map that kj_tiled_to_json accepts, whose decoration stays. A NULL value removes the
 * field. The map keeps its size. */
void kj_tiled_set_field(json_t *map, kj_key key, const json_t *value);
void kj_tiled_set_board(json_t *map, const kj_level *level);
void kj_append_map(GString *out, const json_t *map);

#endif
