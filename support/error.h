#ifndef KJ_SUPPORT_ERROR_H
#define KJ_SUPPORT_ERROR_H

#include <glib.h>
#include <killerjewels/base.h>

/* Sets the message, with users' text in it made printable, and returns false so that a caller can
 * `return kj_fail(...)`. `error` may be NULL, and the arguments may include its old message. */
bool kj_fail(kj_error *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
