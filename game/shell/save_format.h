/* What a saved game holds, for either game:
 *
 *     {"format": 1, "game": "jewels", "best": {"NAME": 2}, "state": {"NAME": ...}}
 *
 * A number in `best` only ever rises. A value in `state` is the one written last. So changes from
 * two games at once can always be merged. */
#ifndef KJ_GAME_SHELL_SAVE_FORMAT_H
#define KJ_GAME_SHELL_SAVE_FORMAT_H

#include <killerjewels/base.h>

#include "support/json.h"

enum { SAVE_FORMAT = 1, MAX_SAVE_BYTES = 8 << 20, MAX_BEST = 1000000000 };

typedef struct {
  const char *game;
  /* Whether `value` may stand under `name` in `state`. */
  bool (*accepts)(const char *name, json_t *value);
} save_kind;

typedef enum { SAVE_SOUND, SAVE_DAMAGED, SAVE_NEWER } save_health;

json_t *save_empty(const save_kind *kind);

/* Takes any bytes. Sets `*out` if they are sound, and otherwise `error`. */
save_health save_parse(const save_kind *kind, const char *bytes, size_t length, json_t **out,
                       kj_error *error);

/* Applies `changes`, which is itself a save, with null for a state that is to be removed. */
void save_merge(json_t *save, json_t *changes);

#endif
