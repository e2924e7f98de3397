#include "cli/courtier/explain.h"

#include "courtier/marks.h"
#include "support/error.h"
#include "support/text.h"

static bool is_line_end(char byte) {
  return byte == '\n' || byte == '\r';
}

static passage passage_around(const kj_cover *cover, size_t offset) {
  enum { REACH_IN_BYTES = 60 };
  const char *at = cover->bytes + offset, *begin = at, *end = at;
  while (begin > cover->bytes + cover->body && at - begin < REACH_IN_BYTES &&
         !is_line_end(begin[-1]))
    begin = g_utf8_prev_char(begin);
  while (end < cover->bytes + cover->length && end - at < REACH_IN_BYTES && !is_line_end(*end))
    end = g_utf8_next_char(end);
  return (passage){begin - cover->bytes, end - cover->bytes};
}

/* Whether a marked letter begins at each byte of the passage. */
static bool *find_marks(const kj_cover *cover, kj_reading reading, passage shown) {
  bool *marked = g_new0(bool, shown.end - shown.begin + 1);
  kj_marks marks = kj_marks_of(cover, reading);
  for (kj_letter letter; kj_next_mark(&marks, &letter);)
    if (letter.offset >= shown.begin && letter.offset < shown.end)
      marked[letter.offset - shown.begin] = true;
    else if ((letter.offset < shown.begin) == kj_reads_backwards(reading))
      break;
  return marked;
}

static void append_character(GString *out, const char *at) {
  if (g_ascii_isprint(*at) || *at == '\t') {
    g_string_append_c(out, *at);
    return;
  }
  char character[8] = "";
  kj_append_printable(out, memcpy(character, at, g_utf8_next_char(at) - at));
}

/* Returns the end of the letter, with any accents that are stored after it. */
static const char *append_mark(cover_file *file, const char *at, const char *end, bool is_wrong) {
  const char *past = g_utf8_next_char(at);
  while (past < end && g_unichar_ismark(g_utf8_get_char(past)))
    past = g_utf8_next_char(past);
  if (file->colour)
    g_string_append(file->out, is_wrong ? "\x1B[1;4;97;41m" : "\x1B[1;7m");
  else
    g_string_append_c(file->out, is_wrong ? '{' : '[');
  g_string_append_len(file->out, at, past - at);
  g_string_append(file->out, file->colour ? "\x1B[0m" : is_wrong ? "}" : "]");
  return past;
}

void append_highlighted(cover_file *file, kj_reading reading, passage shown, size_t wrong) {
  g_autofree bool *marked = find_marks(&file->cover, reading, shown);
  const char *bytes = file->cover.bytes, *end = bytes + shown.end;
  bool is_open_line = false;
  for (const char *at = bytes + shown.begin; at < end;) {
    size_t offset = at - bytes;
    is_open_line = !is_line_end(*at);
    if (marked[offset - shown.begin]) {
      at = append_mark(file, at, end, offset == wrong);
    } else if (is_open_line) {
      append_character(file->out, at);
      at = g_utf8_next_char(at);
    } else {
      g_string_append_c(file->out, '\n');
      at += at[0] == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
    }
  }
  if (is_open_line)
    g_string_append_c(file->out, '\n');
}

void append_excerpt(cover_file *file, const kj_check_report *report) {
  size_t wrong = report->first_wrong.offset;
  passage shown = passage_around(&file->cover, wrong);
  if (shown.begin == shown.end)
    return;
  g_string_append(file->out, "    ");
  append_highlighted(file, report->reading, shown, wrong);
}

char *explain_keys(const kj_cover *cover, kj_keys keys) {
  if (keys.count == 0)
    return g_strdup("no key: the text names no ordinal, such as \"seventh\" or \"7th\"; add one, "
                    "or give --every");
  kj_place one = kj_place_of(cover, keys.named[0].offset);
  kj_place other = kj_place_of(cover, keys.named[1].offset);
  return g_strdup_printf("two keys: the text names %d (line %d, column %d) and %d (line %d, column "
                         "%d); reword one, or give --every",
                         keys.named[0].number, one.line, one.column, keys.named[1].number,
                         other.line, other.column);
}

exit_status complain_of_keys(cover_file *file, kj_keys keys) {
  g_autofree char *cause = explain_keys(&file->cover, keys);
  kj_fail(&file->complaint, "%s: %s", file->name, cause);
  return STATUS_NO;
}

json_t *keys_as_json(const kj_cover *cover, kj_keys keys) {
  json_t *list = json_array();
  for (int i = 0; i < keys.count; i++) {
    kj_place place = kj_place_of(cover, keys.named[i].offset);
    json_array_append_new(list, json_pack("{si,si,si}", "number", keys.named[i].number, "line",
                                          place.line, "column", place.column));
  }
  return list;
}
