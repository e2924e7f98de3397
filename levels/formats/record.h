/* A level as a file holds it: the plain level, and the JSON that has its name and everything else.
 * A drawing or a Tiled map is turned into that same JSON when it is read. */
#ifndef KJ_LEVELS_FORMATS_RECORD_H
#define KJ_LEVELS_FORMATS_RECORD_H

#include <killerjewels/level.h>

#include "support/json.h"

typedef struct {
  /* Valid. Its items are jewels, bamboo and then multipliers, each kind in reading order, so that
   * no answer depends on the order of a file's lists. Change it with kj_record_set_level. */
  kj_level level;
  /* Keys other than the board's and `energy` may be edited directly. */
  json_t *json;
  /* Where it was read. The name is borrowed, and NULL for a level that was made in memory. */
  const char *file;
  int64_t line;
  bool is_from_map;
} kj_record;

/* Makes a record of a valid level. Add a name and the rest with kj_record_set. */
kj_record *kj_record_new(const kj_level *level);

/* Checks a level's JSON, which it takes over even when it fails. */
kj_record *kj_record_from_json(json_t *json, kj_error *error);

void kj_record_free(kj_record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(kj_record, kj_record_free)

/* Writes an edited, valid level back, energy included. Keys that it does not change stay as they
 * are: renewing `solution`, `expect` and `origin` is up to the caller. */
void kj_record_set_level(kj_record *record, const kj_level *level);

/* Sets a key such as "name", "solution" or "origin", taking over `value`; NULL removes it. A key
 * that is there keeps its place, and a new one goes where the format lists it. */
void kj_record_set(kj_record *record, const char *key, json_t *value);

/* NULL if it has none. The name is the user's text, not yet made printable. */
const char *kj_record_name(const kj_record *record);
const char *kj_record_solution(const kj_record *record);

/* Appends what a report calls the level: its name, made printable, or else FILE:LINE. */
void kj_append_label(GString *out, const kj_record *record);

/* Appends what a message calls it: FILE:LINE, and then its name in quotes if it has one. */
void kj_append_place(GString *out, const kj_record *record);

#endif
