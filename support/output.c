#include "support/output.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/error.h"

enum { MAX_LINKS = 40 };

/* Unlike realpath, this also follows a link to a file that is not there yet. */
static char *follow_links(const char *path) {
  char *target = g_strdup(path), *link;
  for (int links = 0; links < MAX_LINKS && (link = g_file_read_link(target, NULL)); links++) {
    g_autofree char *folder = g_path_get_dirname(target);
    g_free(target);
    target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    g_free(link);
  }
  return target;
}

/* `old` is NULL for a new file. The dot keeps the file out of commands that read the folder. */
static FILE *open_beside_target(kj_output *output, const struct stat *old) {
  g_autofree char *folder = g_path_get_dirname(output->target);
  g_autofree char *name = g_path_get_basename(output->target);
  g_autofree char *path = g_strdup_printf("%s/.%.200s.XXXXXX", folder, name);
  int descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
  if (descriptor < 0)
    return NULL;
  output->temporary = g_steal_pointer(&path);
  if (old) {
    /* Only root may give a file away; for others the new file is their own, as with any editor. */
    (void)!fchown(descriptor, old->st_uid, old->st_gid);
    fchmod(descriptor, old->st_mode & 0777);
  }
  return fdopen(descriptor, "w");
}

static bool give_up(kj_output *output, int cause, kj_error *error) {
  kj_fail(error, "cannot write %s: %s", output->target, g_strerror(cause));
  kj_output_abandon(output);
  return false;
}

bool kj_output_open(kj_output *output, const char *path, kj_error *error) {
  struct stat old;
  bool exists = stat(path, &old) == 0, direct = exists && !S_ISREG(old.st_mode);
  *output = (kj_output){.target = direct ? g_strdup(path) : follow_links(path)};
  /* Renaming would get round a read-only file. */
  if (access(path, W_OK) != 0 && errno != ENOENT)
    return give_up(output, errno, error);
  output->stream = direct ? fopen(path, "we") : open_beside_target(output, exists ? &old : NULL);
  return output->stream || give_up(output, errno, error);
}

bool kj_output_commit(kj_output *output, kj_error *error) {
  errno = 0;
  bool written = fflush(output->stream) == 0 && !ferror(output->stream) &&
                 (!output->temporary || fsync(fileno(output->stream)) == 0) &&
                 fclose(g_steal_pointer(&output->stream)) == 0 &&
                 (!output->temporary || rename(output->temporary, output->target) == 0);
  if (!written)
    return give_up(output, errno ? errno : EIO, error);
  g_clear_pointer(&output->temporary, g_free);
  g_clear_pointer(&output->target, g_free);
  return true;
}

void kj_output_abandon(kj_output *output) {
  if (output->stream)
    fclose(output->stream);
  if (output->temporary)
    unlink(output->temporary);
  g_free(output->temporary);
  g_free(output->target);
  *output = (kj_output){0};
}

bool kj_write_file(const char *path, const char *bytes, size_t length, kj_error *error) {
  kj_output output;
  if (!kj_output_open(&output, path, error))
    return false;
  if (fwrite(bytes, 1, length, output.stream) != length)
    return give_up(&output, errno, error);
  return kj_output_commit(&output, error);
}
