/* A game's progress, in memory and in the XDG data folder. A change takes effect at once, and a
 * thread merges it into the file as that then is, so no key waits for the disk and no game undoes
 * another's work. */
#ifndef KJ_GAME_SHELL_SAVE_H
#define KJ_GAME_SHELL_SAVE_H

#include "game/shell/save_format.h"

typedef struct save_file save_file;

/* Unless it is `on_disk`, nothing is read or written. A damaged file is set aside. One that cannot
 * be read, or is from a newer release, is left alone, and the result is NULL. */
save_file *save_open(const save_kind *kind, bool on_disk, kj_error *error);

/* False if anything is left unsaved. */
bool save_close(save_file *self, kj_error *error);

/* Zero if there is none. */
int save_best(save_file *self, const char *name);
void save_raise(save_file *self, const char *name, int best);

/* A copy to release, or NULL. */
json_t *save_state(save_file *self, const char *name);

/* Takes over `value`. NULL removes the state. */
void save_set_state(save_file *self, const char *name, json_t *value);

/* Whether every change is on the disk, or has failed to get there. If not, ON_NEWS tells when. */
bool save_is_settled(save_file *self);

/* Waits for that. */
void save_flush(save_file *self);

/* What the player has yet to be told, of a file set aside or not written, as a new string; or
 * NULL. ON_NEWS is sent when there is some. */
char *save_take_news(save_file *self);

#endif
