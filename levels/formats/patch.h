/* Writes an edited level back into the text that it was read from. */
#ifndef KJ_LEVELS_FORMATS_PATCH_H
#define KJ_LEVELS_FORMATS_PATCH_H

#include "levels/formats/reader.h"

/* Appends the slice's text with only what differs in `edited` changed, so that a designer's layout,
 * comments, line ends and decoration stay. `before` is a deep copy of the record's JSON as it was
 * parsed. */
void kj_append_patched(GString *out, const kj_slice *slice, json_t *before,
                       const kj_record *edited);

#endif
