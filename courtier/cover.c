/* Opening a cover text: its encoding, its front matter and its lines. */
#include "courtier/cover.h"

#include <string.h>

#include "support/error.h"
#include "support/text.h"

kj_place kj_place_of(const kj_cover *cover, size_t offset) {
  kj_place place = {1, 1};
  kj_line line = kj_line_from(cover, kj_bom_length(cover->bytes, cover->length));
  for (; line.end < line.next && line.next <= offset; line = kj_line_from(cover, line.next))
    place.line++;
  if (offset > line.begin)
    place.column += (int)g_utf8_strlen(cover->bytes + line.begin, (gssize)(offset - line.begin));
  return place;
}

static kj_line trimmed(const kj_cover *cover, kj_line line) {
  while (line.begin < line.end && g_ascii_isspace(cover->bytes[line.begin]))
    line.begin++;
  while (line.begin < line.end && g_ascii_isspace(cover->bytes[line.end - 1]))
    line.end--;
  return line;
}

/* The first line from `offset` on that is not blank, trimmed. It is empty if there is none. */
static kj_line filled_line(const kj_cover *cover, size_t offset) {
  while (offset < cover->length && g_ascii_isspace(cover->bytes[offset]))
    offset++;
  return trimmed(cover, kj_line_from(cover, offset));
}

static bool is_fence(const kj_cover *cover, kj_line line) {
  return line.end - line.begin == 3 && memcmp(cover->bytes + line.begin, "---", 3) == 0;
}

static const char *colon_in(const kj_cover *cover, kj_line line) {
  return memchr(cover->bytes + line.begin, ':', line.end - line.begin);
}

static size_t indent_of(const kj_cover *cover, kj_line line) {
  size_t indent = 0;
  while (indent < line.begin && strchr(" \t", cover->bytes[line.begin - indent - 1]))
    indent++;
  return indent;
}

/* A field runs on over the lines that are indented further, or that list its items. */
static kj_line whole_field(const kj_cover *cover, kj_line field) {
  size_t indent = indent_of(cover, field);
  for (;;) {
    kj_line line = filled_line(cover, field.next);
    if (line.begin == line.end || is_fence(cover, line) ||
        (indent_of(cover, line) <= indent && cover->bytes[line.begin] != '-'))
      return field;
    field.end = line.end;
    field.next = line.next;
  }
}

/* NULL for a field that means nothing to the cipher. */
static char **field_named(kj_cover *cover, const char *name) {
  if (g_ascii_strcasecmp(name, "secret") == 0)
    return &cover->secret;
  if (g_ascii_strcasecmp(name, "to") == 0)
    return &cover->to;
  return g_ascii_strcasecmp(name, "from") == 0 ? &cover->from : NULL;
}

/* Without YAML's quotes, or the sign with which it opens a block of lines. */
static char *bare_value(const char *begin, const char *end) {
  g_autofree char *value = g_strstrip(g_strndup(begin, end - begin));
  size_t length = strlen(value);
  if (length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0])
    return g_strndup(value + 1, length - 2);
  bool is_block = length > 0 && strchr(">|", value[0]);
  return g_strchug(g_strdup(value + is_block));
}

static bool refuse(const kj_cover *cover, kj_line line, const char *name, const char *cause,
                   kj_error *error) {
  return kj_fail(error, "%s:%d: %s", name, kj_place_of(cover, line.begin).line, cause);
}

/* Reads the fields from the opening fence to the closing one, which is known to come. */
static bool read_fields(kj_cover *cover, kj_line line, const char *name, kj_error *error) {
  while (line = filled_line(cover, line.next), !is_fence(cover, line)) {
    const char *begin = cover->bytes + line.begin, *colon = colon_in(cover, line);
    if (*begin == '#')
      continue;
    if (!colon)
      return refuse(cover, line, name,
                    "front matter, between the two --- lines, takes only lines such as "
                    "\"secret: ...\"",
                    error);
    g_autofree char *field_name = g_strchomp(g_strndup(begin, colon - begin));
    char **field = field_named(cover, field_name);
    if (field && *field)
      return refuse(cover, line, name, "the front matter gives this field twice", error);
    line = whole_field(cover, line);
    if (field && line.end - line.begin > KJ_MAX_SECRET_BYTES)
      return kj_fail(error, "%s:%d: the field is longer than the limit of %d MiB", name,
                     kj_place_of(cover, line.begin).line, KJ_MAX_SECRET_BYTES >> 20);
    if (field)
      *field = bare_value(colon + 1, cover->bytes + line.end);
  }
  cover->body = line.next;
  return true;
}

static bool read_front_matter(kj_cover *cover, const char *name, kj_error *error) {
  kj_line opening = filled_line(cover, cover->body);
  if (!is_fence(cover, opening))
    return true;
  kj_line first = filled_line(cover, opening.next);
  for (kj_line line = first; line.begin < line.end; line = filled_line(cover, line.next))
    if (is_fence(cover, line))
      return read_fields(cover, opening, name, error);
  /* With no field after it, a lone fence is only Markdown's rule across the page. */
  return !colon_in(cover, first) ||
         refuse(cover, opening, name, "the front matter has no closing --- line", error);
}

bool kj_cover_open(kj_cover *cover, const char *bytes, size_t length, const char *name,
                   kj_error *error) {
  *cover = (kj_cover){.bytes = bytes, .length = length, .body = kj_bom_length(bytes, length)};
  if (length > KJ_MAX_COVER_BYTES)
    return kj_fail(error, "%s: the text is larger than the limit of %d MiB", name,
                   KJ_MAX_COVER_BYTES >> 20);
  if (kj_require_utf8(bytes, length, name, 1, error) && read_front_matter(cover, name, error))
    return true;
  kj_cover_close(cover);
  return false;
}

void kj_cover_close(kj_cover *cover) {
  g_free(cover->secret);
  g_free(cover->to);
  g_free(cover->from);
  *cover = (kj_cover){0};
}
