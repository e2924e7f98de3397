/* A generated level's `origin`, which is all that is needed to make it again:
 *
 *     {"generator": 1, "seed": "demo", "index": 7, "options": {"size": "9x9", "maze": true}}
 *
 * The options are those that were given, as they would be typed. */
#ifndef KJ_GENERATOR_ORIGIN_H
#define KJ_GENERATOR_ORIGIN_H

#include <killerjewels/generator.h>

#include "levels/formats/record.h"

json_t *kj_origin_new(const kj_recipe *recipe, int64_t index);

/* The recipe borrows its seed from `origin`. Fails for an origin of another generator version. */
bool kj_origin_read(const json_t *origin, kj_recipe *recipe, int64_t *index, kj_error *error);

/* The level with its name, solution and origin. */
kj_record *kj_generated_record(const kj_recipe *recipe, int64_t index, const kj_generated *made);

#endif
