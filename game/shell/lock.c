#include "game/shell/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "support/error.h"

enum { PATIENCE_MILLISECONDS = 3000 };

int lock_folder_of(const char *path, kj_error *error) {
  g_autofree char *folder = g_path_get_dirname(path);
  int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock < 0) {
    kj_fail(error, "cannot open the folder %s: %s", folder, g_strerror(errno));
    return -1;
  }
  /* On a file system without locks, going ahead is better than never saving. */
  for (int waited = 0; flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; waited++) {
    if (waited == PATIENCE_MILLISECONDS) {
      kj_fail(error, "another program keeps the folder %s locked", folder);
      close(lock);
      return -1;
    }
    g_usleep(G_TIME_SPAN_MILLISECOND);
  }
  return lock;
}
