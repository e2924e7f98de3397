/* What the tests of the level formats share. */
#ifndef KJ_TESTS_READING_H
#define KJ_TESTS_READING_H

#include "levels/formats/reader.h"
#include "tests/test.h"

/* The keys of the smallest level, to go between braces. */
#define TINY "\"width\":3,\"height\":1,\"start\":[0,0],\"teleporter\":[2,0]"

/* The strings and records below last until the test ends. */

/* A line for each level in the file "f" that holds `text`: its JSON, or its error. Then its title,
 * if it has one, as "title: ...". */
const char *read_levels(const char *text);

/* The same, but a good level is just its name. */
const char *read_names(const char *text);

/* Fails the test unless `text` opens with a good level. */
kj_record *first_record(const char *text, kj_slice *slice);

/* `text` with every `old` replaced, of which there must be one. */
const char *replaced(const char *text, const char *old, const char *new);

#endif
