/* TARGET.partial holds a batch's finished levels, as JSON Lines, until the last one is made. Each
 * line's origin says which batch it is of, so a later run can carry on from there. */
#ifndef KJ_CLI_JEWELS_PARTIAL_H
#define KJ_CLI_JEWELS_PARTIAL_H

#include <killerjewels/generator.h>
#include <stdio.h>

#include "cli/command.h"
#include "levels/formats/shape.h"

/* The levels that a run is to make. */
typedef struct {
  /* As it was typed, which is how an origin has it. */
  const kj_recipe *recipe;
  int64_t first, count;
} level_series;

typedef struct {
  char *path;
  FILE *stream;
  /* Those that it holds. */
  int64_t levels;
} partial_file;

/* The shape that -o asks for. `output` may be NULL. */
kj_shape generated_shape(const char *output);

/* Whether -o names a file, and not a device or a pipe, which would be written as levels come. */
bool takes_partial_file(const char *output);

/* Opens and locks the file, keeping the levels of `series` that it has. One of another series is
 * refused if `must_match`, and otherwise set aside. Complains if it fails. */
bool partial_open(partial_file *self, const char *target, const level_series *series,
                  bool must_match);

/* `lines` are safe from a kill once this returns. Complains if it fails. */
bool partial_add(partial_file *self, const GString *lines, int count);

/* Writes the target, in the shape that its name asks for, and then removes the partial file. */
exit_status partial_publish(partial_file *self, const invocation *call);

/* Says how to carry on, or removes a file with nothing in it. */
void partial_leave(partial_file *self);

#endif
