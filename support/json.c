#include "support/json.h"

#include <float.h>

#include "support/text.h"

/* The fewest digits, from `digits` up, with which every real in `value` reads back the same. */
static int digits_needed(json_t *value, int digits) {
  for (; json_is_real(value) && digits < DBL_DECIMAL_DIG; digits++) {
    char format[16], text[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%dg", digits);
    g_ascii_formatd(text, sizeof text, format, json_real_value(value));
    if (g_ascii_strtod(text, NULL) == json_real_value(value))
      break;
  }
  for (size_t i = 0; i < json_array_size(value); i++)
    digits = digits_needed(json_array_get(value, i), digits);
  for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
    digits = digits_needed(json_object_iter_value(at), digits);
  return digits;
}

/* Jansson hands over whole characters, and has escaped the controls below 0x20 in strings. */
static int append_piece(const char *piece, size_t length, void *out) {
  const char *end = piece + length, *plain = piece;
  for (const char *at = piece; at < end; at = g_utf8_next_char(at))
    if ((unsigned char)*at >= 0x7F && kj_is_control(g_utf8_get_char(at))) {
      g_string_append_len(out, plain, at - plain);
      g_string_append_printf(out, "\\u%04X", g_utf8_get_char(at));
      plain = g_utf8_next_char(at);
    }
  g_string_append_len(out, plain, end - plain);
  return 0;
}

void kj_append_json(GString *out, const json_t *value, size_t flags) {
  size_t precision = JSON_REAL_PRECISION(digits_needed((json_t *)value, DBL_DIG));
  json_dump_callback(value, append_piece, out, flags | precision | JSON_ENCODE_ANY);
}

void kj_append_json_line(GString *out, json_t *value) {
  kj_append_json(out, value, JSON_COMPACT);
  g_string_append_c(out, '\n');
  json_decref(value);
}
