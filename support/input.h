/* Finding and opening the files that a command reads. The path "-" is standard input. */
#ifndef KJ_SUPPORT_INPUT_H
#define KJ_SUPPORT_INPUT_H

#include <glib.h>
#include <killerjewels/base.h>
#include <stdio.h>

/* The files that NULL-ended `paths` stand for: "-" if there are none, and for a folder its files
 * with one of `suffixes`, recursively, sorted, without dot files. What cannot be read stays in the
 * list, so that its error is reported in its place. */
GPtrArray *kj_list_inputs(const char *const *paths, const char *const *suffixes);

/* What messages call the file. */
const char *kj_input_name(const char *path);

FILE *kj_input_open(const char *path, kj_error *error);
void kj_input_close(FILE *stream);

/* A whole file's bytes, or NULL if it cannot be read or holds more than `limit`. */
GString *kj_read_file(const char *path, size_t limit, kj_error *error);

#endif
