/* Loading and saving levels. Whatever `jewels` reads can be loaded: one level, JSON Lines, an
 * array, a pack, a drawing or a Tiled map. The content decides, not the file's name. */
#ifndef KILLERJEWELS_FORMAT_H
#define KILLERJEWELS_FORMAT_H

#include "level.h"

/* One or more valid levels, in the order of their file. */
typedef struct kj_pack kj_pack;

/* NULL if there is no level or any is bad; `error` names the place and cause. The path "-" is
 * standard input. */
KJ_API kj_pack *kj_pack_load(const char *path, kj_error *error);

/* The same for `length` bytes of UTF-8. Errors call the text `name`. */
KJ_API kj_pack *kj_pack_parse(const char *text, size_t length, const char *name, kj_error *error);

KJ_API void kj_pack_free(kj_pack *pack);

KJ_API size_t kj_pack_count(const kj_pack *pack);

/* The pack owns what these four return. They return NULL for what it lacks, and for an index that
 * is not below the count. Titles and names are users' text, and may hold control characters. */
KJ_API const char *kj_pack_title(const kj_pack *pack);
KJ_API const kj_level *kj_pack_level(const kj_pack *pack, size_t index);
KJ_API const char *kj_pack_name(const kj_pack *pack, size_t index);
/* As stored: kj_walk_wins tells whether it wins. */
KJ_API const char *kj_pack_solution(const kj_pack *pack, size_t index);

/* One of the pack's levels as a line of JSON with every key that it came with, `meta` included.
 * Release it with kj_free. NULL for an index that is not below the count. */
KJ_API char *kj_pack_json(const kj_pack *pack, size_t index);

/* Any level as a line of JSON, to be released with kj_free. `name` and `solution` may be NULL.
 * Returns NULL if the result would not load. */
KJ_API char *kj_level_to_json(const kj_level *level, const char *name, const char *solution,
                              kj_error *error);

#endif
