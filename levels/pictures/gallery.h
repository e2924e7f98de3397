/* One self-contained HTML page of levels, written as they come: the head, each level, the end. The
 * page itself is levels/data/gallery.html, with its CSS and JavaScript. */
#ifndef KJ_LEVELS_PICTURES_GALLERY_H
#define KJ_LEVELS_PICTURES_GALLERY_H

#include "levels/formats/record.h"
#include "levels/pictures/picture.h"

void kj_append_gallery_head(GString *out);

/* `figures` has the fields of `analyze --json`. It may run on any thread. */
void kj_append_gallery_level(GString *out, const kj_record *record, const kj_picture *picture,
                             json_t *figures);

/* `title` may be NULL. */
void kj_append_gallery_end(GString *out, const char *title);

#endif
