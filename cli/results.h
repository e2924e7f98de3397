/* Where a command's results go: standard output, or the file named with -o. */
#ifndef KJ_CLI_RESULTS_H
#define KJ_CLI_RESULTS_H

#include <pthread.h>

#include "cli/command.h"
#include "support/output.h"

typedef struct {
  FILE *stream;
  /* Whether they go to a terminal whose user wants colour. */
  bool colour;

  kj_output file;
  /* The errno of the first write that failed. */
  int failure;
  bool has_flusher;
  pthread_t flusher;
} results;

/* Complains if it fails. One may be open at a time. */
bool results_open(results *out, const invocation *call);

/* False once a write has failed, which is the time to stop working. */
bool results_write(results *out, const GString *text);

/* Puts the file in place. Returns `status`, or STATUS_BAD_INPUT if anything was not written. */
exit_status results_close(results *out, exit_status status);

/* Closes, leaving any old file as it was. */
void results_abandon(results *out);

#endif
