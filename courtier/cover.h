/* A cover text's lines, for the library's own use. */
#ifndef KJ_COURTIER_COVER_H
#define KJ_COURTIER_COVER_H

#include <glib.h>
#include <killerjewels/cipher.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(kj_cover, kj_cover_close)

/* Offsets in a cover. A line ends with LF, CRLF or CR, which lies between `end` and `next`. */
typedef struct {
  size_t begin, end, next;
} kj_line;

/* The line from `offset` on. */
kj_line kj_line_from(const kj_cover *cover, size_t offset);

#endif
