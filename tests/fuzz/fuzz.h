/* What the fuzz targets share. Each fuzz_NAME.c here is one target, with words in NAME.dict. */
#ifndef KJ_TESTS_FUZZ_FUZZ_H
#define KJ_TESTS_FUZZ_FUZZ_H

#include <glib.h>
#include <killerjewels/base.h>
#include <string.h>

/* libFuzzer's interface, for which it ships no C header. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

/* Aborts unless `text` is UTF-8 that a terminal would only show. */
void require_printable(const char *text);

/* Aborts unless the message is one printable line that starts with the input's name. */
void require_placed_error(const kj_error *error, const char *name);

/* A custom mutator. Changing bytes nearly always breaks JSON, so most of the time this changes,
 * copies or drops a whole value instead. */
size_t mutate_json(uint8_t *data, size_t size, size_t capacity, unsigned seed);

#endif
