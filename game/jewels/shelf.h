/* The levels on offer, in order. Files are read by a thread that stays a few hundred levels ahead
 * of the player, so play starts on the first level out of a slow or endless pipe. */
#ifndef KJ_GAME_JEWELS_SHELF_H
#define KJ_GAME_JEWELS_SHELF_H

#include "levels/formats/record.h"

typedef struct shelf shelf;

shelf *shelf_of_campaign(void);

/* Takes over `paths`. Returns once there is a level, or never will be. ON_NEWS tells of more. */
shelf *shelf_of_files(GPtrArray *paths);

void shelf_free(shelf *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(shelf, shelf_free)

/* How many levels have been read, and whether that is all of them. */
int shelf_count(shelf *self);
bool shelf_is_whole(shelf *self);

/* Says where the player is, which may send the reader on. */
void shelf_approach(shelf *self, int index);

/* NULL if it has not been read. */
const kj_record *shelf_level(shelf *self, int index);

/* The message for bad input number `index`, from 0, or NULL if there has not been so much. */
const char *shelf_fault(shelf *self, int index);

#endif
