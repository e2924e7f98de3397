#include "support/text.h"

#include <inttypes.h>
#include <string.h>

#include "support/error.h"

void kj_free(void *memory) {
  g_free(memory);
}

bool kj_is_control(gunichar character) {
  bool breaks_or_reorders =
      (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return character < 0x20 || (character >= 0x7F && character < 0xA0) || breaks_or_reorders;
}

void kj_append_printable(GString *out, const char *text) {
  while (*text) {
    gunichar character = g_utf8_get_char_validated(text, -1);
    if (!g_unichar_validate(character)) {
      g_string_append_printf(out, "\\x%02x", (unsigned char)*text++);
      continue;
    }
    if (kj_is_control(character))
      g_string_append_printf(out, character < 0x80 ? "\\x%02x" : "\\u%04x", character);
    else
      g_string_append_unichar(out, character);
    text = g_utf8_next_char(text);
  }
}

char *kj_printable(const char *text) {
  GString *out = g_string_new(NULL);
  kj_append_printable(out, text);
  return g_string_free(out, FALSE);
}

size_t kj_bom_length(const char *text, size_t length) {
  return length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

kj_line kj_line_at(const char *text, size_t length, size_t offset) {
  size_t end = offset;
  while (end < length && text[end] != '\n' && text[end] != '\r')
    end++;
  bool is_crlf = end + 1 < length && text[end] == '\r' && text[end + 1] == '\n';
  return (kj_line){offset, end, MIN(end + 1 + is_crlf, length)};
}

bool kj_require_utf8(const char *text, size_t length, const char *name, int64_t line,
                     kj_error *error) {
  const char *bad;
  if (g_utf8_validate_len(text, length, &bad))
    return true;
  const char *line_start = text + kj_bom_length(text, length);
  for (const char *at = text; at < bad; at++)
    if (*at == '\n') {
      line++;
      line_start = at + 1;
    }
  return kj_fail(error, "%s:%" PRId64 ":%ld: byte 0x%02X is not UTF-8 text; save the file as UTF-8",
                 name, line, g_utf8_strlen(line_start, bad - line_start) + 1, (unsigned char)*bad);
}

enum { LONGEST_NAME = 32 };

/* Letters to add, drop or change, ignoring case. Both words are shorter than LONGEST_NAME. */
static size_t edit_distance(const char *word, const char *name) {
  size_t length = strlen(name), row[LONGEST_NAME];
  for (size_t j = 0; j <= length; j++)
    row[j] = j;
  for (size_t i = 0; word[i]; i++) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= length; j++) {
      size_t changed = diagonal + (g_ascii_tolower(word[i]) != g_ascii_tolower(name[j - 1]));
      diagonal = row[j];
      row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
    }
  }
  return row[length];
}

const char *kj_closest_name(const char *word, const char *const *names) {
  size_t length = strlen(word), fewest = length < 4 ? 2 : 3;
  const char *closest = NULL;
  for (; *names && length < LONGEST_NAME; names++) {
    size_t edits = strlen(*names) < LONGEST_NAME ? edit_distance(word, *names) : fewest;
    if (edits < fewest) {
      fewest = edits;
      closest = *names;
    }
  }
  return closest;
}
