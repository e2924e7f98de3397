#include "support/input.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "support/error.h"

static bool is_standard_input(const char *path) {
  return strcmp(path, "-") == 0;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool has_suffix(const char *name, const char *const *suffixes) {
  const char *suffix = strrchr(name, '.');
  for (; suffix && *suffixes; suffixes++)
    if (g_ascii_strcasecmp(suffix, *suffixes) == 0)
      return true;
  return false;
}

/* The folders on the way down, to notice a link that leads back up. */
typedef struct ancestor {
  struct stat status;
  const struct ancestor *parent;
} ancestor;

static void list_path(GPtrArray *files, const char *path, const char *const *suffixes,
                      const ancestor *parent) {
  ancestor here = {.parent = parent};
  bool is_folder =
      !is_standard_input(path) && stat(path, &here.status) == 0 && S_ISDIR(here.status.st_mode);
  g_autoptr(GDir) folder = is_folder ? g_dir_open(path, 0, NULL) : NULL;
  if (!folder) {
    if (is_folder || !parent || has_suffix(path, suffixes))
      g_ptr_array_add(files, g_strdup(path));
    return;
  }
  for (const ancestor *above = parent; above; above = above->parent)
    if (above->status.st_dev == here.status.st_dev && above->status.st_ino == here.status.st_ino)
      return;
  g_autoptr(GPtrArray) children = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; (name = g_dir_read_name(folder));)
    if (name[0] != '.')
      g_ptr_array_add(children, g_build_filename(path, name, NULL));
  g_ptr_array_sort(children, compare_names);
  for (guint i = 0; i < children->len; i++)
    list_path(files, children->pdata[i], suffixes, &here);
}

GPtrArray *kj_list_inputs(const char *const *paths, const char *const *suffixes) {
  GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
  if (!*paths)
    g_ptr_array_add(files, g_strdup("-"));
  for (; *paths; paths++)
    list_path(files, *paths, suffixes, NULL);
  return files;
}

const char *kj_input_name(const char *path) {
  return is_standard_input(path) ? "<stdin>" : path;
}

FILE *kj_input_open(const char *path, kj_error *error) {
  FILE *stream = is_standard_input(path) ? stdin : fopen(path, "re");
  if (!stream)
    kj_fail(error, "%s: %s", path, g_strerror(errno));
  return stream;
}

void kj_input_close(FILE *stream) {
  if (stream != stdin)
    fclose(stream);
}

GString *kj_read_file(const char *path, size_t limit, kj_error *error) {
  FILE *stream = kj_input_open(path, error);
  if (!stream)
    return NULL;
  struct stat status;
  size_t size = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  g_autoptr(GString) bytes = g_string_sized_new(size <= limit ? size : 0);
  char block[1 << 16];
  for (size_t got;
       MAX(size, bytes->len) <= limit && (got = fread(block, 1, sizeof block, stream)) > 0;)
    g_string_append_len(bytes, block, (gssize)got);
  int cause = ferror(stream) ? errno : 0;
  kj_input_close(stream);
  if (cause) {
    kj_fail(error, "%s: %s", kj_input_name(path), g_strerror(cause));
    return NULL;
  }
  if (MAX(size, bytes->len) > limit) {
    g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    kj_fail(error, "%s: the file is larger than the limit of %s", kj_input_name(path), most);
    return NULL;
  }
  return g_steal_pointer(&bytes);
}
