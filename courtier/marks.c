#include "courtier/marks.h"

#include "courtier/cover.h"

const char *const kj_rule_names[] = {"every", "word", "line", "punctuation", "diagonal", NULL};

static size_t magnitude(int number) {
  return (size_t)ABS((int64_t)number);
}

static size_t end_of_word(const kj_cover *cover, size_t offset) {
  /* White space begins with a byte up to the space, or with the first of several. */
  for (; offset < cover->length; offset++) {
    unsigned char byte = cover->bytes[offset];
    if (byte == ' ' ||
        ((byte < ' ' || byte >= 0xC0) && kj_is_space(g_utf8_get_char(cover->bytes + offset))))
      break;
  }
  return offset;
}

static size_t end_of_clause(const kj_cover *cover, size_t offset) {
  static const bool stops[256] = {
      ['.'] = true, [','] = true, [':'] = true, [';'] = true, ['!'] = true, ['?'] = true};
  while (offset < cover->length && !stops[(unsigned char)cover->bytes[offset]])
    offset++;
  return offset;
}

/* Moves past the next stretch and the character that ends it. Returns where the stretch ends. */
static size_t pass_stretch(kj_marks *marks) {
  const kj_cover *cover = marks->cover;
  kj_rule rule = marks->reading.rule;
  size_t end = rule == KJ_RULE_WORD          ? end_of_word(cover, marks->offset)
               : rule == KJ_RULE_PUNCTUATION ? end_of_clause(cover, marks->offset)
                                             : kj_line_from(cover, marks->offset).end;
  marks->offset = end < cover->length ? g_utf8_next_char(cover->bytes + end) - cover->bytes : end;
  return end;
}

static bool next_in_stretch(kj_marks *marks, kj_letter *letter) {
  kj_reading reading = marks->reading;
  bool is_diagonal = reading.rule == KJ_RULE_DIAGONAL;
  while (marks->offset < marks->cover->length) {
    size_t begin = marks->offset, end = pass_stretch(marks);
    kj_letters letters = kj_letters_in(marks->cover->bytes, begin, end);
    letters.backwards = reading.every < 0 && !is_diagonal;
    if (!kj_next_letter(&letters, letter) || ++marks->stretches < reading.start)
      continue;
    size_t further = is_diagonal ? magnitude(marks->stretches - MAX(reading.start, 1))
                                 : magnitude(reading.every) - 1;
    if (further == 0 || kj_nth_letter(&letters, further, letter))
      return true;
  }
  return false;
}

kj_marks kj_marks_of(const kj_cover *cover, kj_reading reading) {
  kj_marks marks = {.cover = cover,
                    .reading = reading,
                    .letters = kj_letters_in(cover->bytes, cover->body, cover->length),
                    .stride = MAX(reading.start, 1),
                    .offset = cover->body};
  if (reading.rule == KJ_RULE_PUNCTUATION)
    pass_stretch(&marks);
  if (kj_reads_backwards(reading)) {
    marks.letters.backwards = true;
    if (reading.start > 0) {
      size_t count = kj_count_letters(cover->bytes + cover->body, cover->length - cover->body);
      marks.stride = marks.stride <= count ? count + 1 - marks.stride : SIZE_MAX;
    }
  }
  return marks;
}

bool kj_next_mark(kj_marks *marks, kj_letter *letter) {
  if (marks->reading.rule != KJ_RULE_EVERY)
    return next_in_stretch(marks, letter);
  size_t stride = marks->stride;
  marks->stride = magnitude(marks->reading.every);
  return kj_nth_letter(&marks->letters, stride, letter);
}

bool kj_settle_reading(const kj_cover *cover, kj_reading *reading, kj_keys *keys) {
  *keys = (kj_keys){0};
  if (reading->every == 0 && reading->rule != KJ_RULE_EVERY)
    reading->every = 1;
  if (reading->every == 0) {
    *keys = kj_find_keys(cover);
    reading->every = keys->count == 1 ? keys->named[0].number : 0;
  }
  return reading->every != 0;
}

char *kj_decode(const kj_cover *cover, kj_reading reading) {
  if (!kj_settle_reading(cover, &reading, &(kj_keys){0}))
    return NULL;
  GString *hidden = g_string_new(NULL);
  kj_marks marks = kj_marks_of(cover, reading);
  for (kj_letter letter; kj_next_mark(&marks, &letter);)
    kj_append_letter(hidden, letter.value);
  return g_string_free(hidden, FALSE);
}
