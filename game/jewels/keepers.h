/* The file of levels that a designer marks while playing candidates. */
#ifndef KJ_GAME_JEWELS_KEEPERS_H
#define KJ_GAME_JEWELS_KEEPERS_H

#include "levels/formats/record.h"

/* Whether levels can be added to the file, which need not exist yet. */
bool keepers_check(const char *path, kj_error *error);

/* Adds the whole record, in the file's own shape, unless it is there. Returns how many levels the
 * file then has, or 0 if it failed, in which case the file is as it was. */
int keepers_add(const char *path, const kj_record *record, kj_error *error);

#endif
