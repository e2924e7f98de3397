#include "support/error.h"

#include <string.h>

#include "support/text.h"

bool kj_fail(kj_error *error, const char *format, ...) {
  if (!error)
    return false;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *raw = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *message = kj_printable(raw);
  size_t length = strlen(message);
  if (length < sizeof error->message) {
    memcpy(error->message, message, length + 1);
    return false;
  }
  /* The place comes first and the cause last, so a long message loses its middle. */
  size_t half = sizeof error->message / 2 - 8;
  const char *head_end = g_utf8_find_prev_char(message, message + half);
  const char *tail = g_utf8_find_next_char(message + length - half, NULL);
  g_snprintf(error->message, sizeof error->message, "%.*s ... %s", (int)(head_end - message),
             message, tail);
  return false;
}
