/* What must hold of any file of levels, whatever its shape. */
#ifndef KJ_TESTS_FUZZ_LEVEL_FILE_H
#define KJ_TESTS_FUZZ_LEVEL_FILE_H

#include "tests/fuzz/fuzz.h"

/* Aborts unless the text reads the same whole as in pieces, each error is fit to print, and each
 * level can be written in every shape and read back, edited in place, solved and drawn. */
void require_sound_reading(const char *text, size_t length);

/* Whether the first thing in the text is a bracket. */
bool opens_like_json(const char *text, size_t length);

#endif
