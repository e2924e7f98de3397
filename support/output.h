/* Writes a file so that, whatever happens, its name holds either the old bytes or all the new. */
#ifndef KJ_SUPPORT_OUTPUT_H
#define KJ_SUPPORT_OUTPUT_H

#include <killerjewels/base.h>
#include <stdio.h>

typedef struct {
  FILE *stream;
  /* With symbolic links followed. */
  char *target;
  /* The file beside the target that takes the bytes for now. NULL when the target is a device or a
   * pipe, which is written directly. */
  char *temporary;
} kj_output;

/* Follow success with one call of kj_output_commit or kj_output_abandon. */
bool kj_output_open(kj_output *output, const char *path, kj_error *error);

/* Puts the new file in place, with the old one's mode. After any failed write it leaves the old. */
bool kj_output_commit(kj_output *output, kj_error *error);

void kj_output_abandon(kj_output *output);

/* All of the above, for bytes already in memory. */
bool kj_write_file(const char *path, const char *bytes, size_t length, kj_error *error);

#endif
