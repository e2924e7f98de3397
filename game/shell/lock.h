/* Games that read, change and replace the same file take turns. */
#ifndef KJ_GAME_SHELL_LOCK_H
#define KJ_GAME_SHELL_LOCK_H

#include <killerjewels/base.h>

/* Locks the folder of `path`, since the file itself is about to be replaced by another. Returns a
 * descriptor to close afterwards, or -1 if the folder is not there or stays locked for seconds. */
int lock_folder_of(const char *path, kj_error *error);

#endif
