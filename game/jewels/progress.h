/* What `jewels play` saves. A level is known by its board and never by its place in a pack, so a
 * release may reorder the campaign. Campaign levels are known by name too, so it may also change a
 * board, or a name, and take no star away. */
#ifndef KJ_GAME_JEWELS_PROGRESS_H
#define KJ_GAME_JEWELS_PROGRESS_H

#include "game/jewels/attempt.h"
#include "game/shell/save.h"
#include "levels/formats/record.h"

extern const save_kind jewels_save;

/* These numbers are stored. */
typedef enum { UNFINISHED = 0, FINISHED = 1, STARRED = 2 } standing;

standing progress_standing(save_file *save, const kj_record *record, bool is_campaign);

/* Also forgets the level's history. */
void progress_finish(save_file *save, const kj_record *record, bool is_campaign, standing earned);

void progress_keep_history(save_file *save, const attempt *so_far);

/* Brings a new attempt to where the player left its level. */
void progress_resume(save_file *save, attempt *fresh);

/* The campaign level that was last opened. */
void progress_set_place(save_file *save, const kj_record *record);
bool progress_is_place(save_file *save, const kj_record *record);

bool progress_bell(save_file *save);
void progress_set_bell(save_file *save, bool rings);

#endif
