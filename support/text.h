/* Users' text on its way in and out. */
#ifndef KJ_SUPPORT_TEXT_H
#define KJ_SUPPORT_TEXT_H

#include <glib.h>
#include <killerjewels/base.h>

/* Whether a terminal would obey this character instead of showing it. */
bool kj_is_control(gunichar character);

/* Appends `text` as one line that a terminal only shows: control characters and bytes that are not
 * UTF-8 are spelt out, as in \x1b. */
void kj_append_printable(GString *out, const char *text);

/* The same, as a new string. */
char *kj_printable(const char *text);

/* The length of the byte order mark that opens `text`: 3 or 0. */
size_t kj_bom_length(const char *text, size_t length);

/* Offsets in a text. A line ends with LF, CRLF or CR, which lies between `end` and `next`. */
typedef struct {
  size_t begin, end, next;
} kj_line;

/* The line from `offset` on. */
kj_line kj_line_at(const char *text, size_t length, size_t offset);

/* Fails with "NAME:LINE:COLUMN: ..." unless `text`, which begins at line `line`, is UTF-8. */
bool kj_require_utf8(const char *text, size_t length, const char *name, int64_t line,
                     kj_error *error);

/* The name, of a NULL-ended list, that `word` is a likely slip for, or NULL. */
const char *kj_closest_name(const char *word, const char *const *names);

/* "s" unless `count` is 1. */
static inline const char *kj_plural(int64_t count) {
  return count == 1 ? "" : "s";
}

#endif
