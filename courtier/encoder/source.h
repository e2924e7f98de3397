/* A place in a grammar's text, and the small things that are read there. */
#ifndef KJ_COURTIER_ENCODER_SOURCE_H
#define KJ_COURTIER_ENCODER_SOURCE_H

#include <glib.h>
#include <killerjewels/base.h>

enum { KJ_MAX_NAME = 60 };

typedef struct {
  /* What messages call the text. */
  const char *name;
  /* In UTF-8 that ends with a NUL, and whose lines end with LF. */
  const char *at;
  int line;
  kj_error *error;
} kj_source;

/* Sets the error, at the present line, and returns false. So do the others when they fail. */
bool kj_source_fail(const kj_source *in, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Passes spaces and any comment, but not the end of the line. */
void kj_skip_blanks(kj_source *in);

/* Passes line ends too. Returns whether what comes next is indented, and so continues a rule. */
bool kj_skip_lines(kj_source *in);

/* In lower case. */
bool kj_read_name(kj_source *in, char name[KJ_MAX_NAME + 1]);
bool kj_read_number(kj_source *in, int most, int *number);
bool kj_expect(kj_source *in, char wanted, const char *where);

/* The first line, which must give a version that this release reads. */
bool kj_read_format(kj_source *in);

#endif
