/* Keeps -o from replacing a file that the command reads with something of another kind. */
#ifndef KJ_CLI_OVERWRITE_H
#define KJ_CLI_OVERWRITE_H

#include "cli/command.h"

/* Whether -o names the file `input`, by whatever path; "-" is standard input. */
bool is_the_output(const invocation *call, const char *input);

/* The same, but complains if so. */
bool would_replace(const invocation *call, const char *input);

bool would_replace_any(const invocation *call, const GPtrArray *inputs);

#endif
