/* A cover text's lines, for the library's own use. */
#ifndef KJ_COURTIER_COVER_H
#define KJ_COURTIER_COVER_H

#include <glib.h>
#include <killerjewels/cipher.h>

#include "support/text.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(kj_cover, kj_cover_close)

static inline kj_line kj_line_from(const kj_cover *cover, size_t offset) {
  return kj_line_at(cover->bytes, cover->length, offset);
}

#endif
