/* Parsing a slice, step by step. */
#ifndef KJ_LEVELS_FORMATS_SLICE_H
#define KJ_LEVELS_FORMATS_SLICE_H

#include "levels/formats/reader.h"

/* How all of a level's JSON is parsed. A key given twice is an error, so that none is lost. */
#define KJ_JSON_FLAGS (JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DECODE_ANY)

/* Parses the slice as JSON of any kind. An error names its line and column in the file. */
json_t *kj_slice_json(const kj_slice *slice, kj_error *error);

/* Fails with "FILE:LINE: MESSAGE". */
bool kj_fail_at(kj_error *error, const char *file, int64_t line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

#endif
