#include "courtier/gap.h"

#include <string.h>

#include "courtier/letters.h"
#include "courtier/ordinals.h"

/* So that a text without spaces is not one word. */
enum { LONGEST_WORD = 64 };

static bool is_in_word(const char *at) {
  gunichar character = g_utf8_get_char(at);
  return g_unichar_isalnum(character) || kj_is_silent(character) || kj_is_apostrophe(character);
}

static const char *word_begin(const kj_cover *draft, const char *at) {
  for (int i = 0; i < LONGEST_WORD && at > draft->bytes + draft->body; i++) {
    if (!is_in_word(g_utf8_prev_char(at)))
      break;
    at = g_utf8_prev_char(at);
  }
  return at;
}

static const char *word_end(const kj_cover *draft, const char *at) {
  for (int i = 0; i < LONGEST_WORD && at < draft->bytes + draft->length && is_in_word(at); i++)
    at = g_utf8_next_char(at);
  return at;
}

static size_t end_of_writing(const kj_cover *draft) {
  size_t end = draft->length;
  while (end > draft->body && g_ascii_isspace(draft->bytes[end - 1]))
    end--;
  return end;
}

static bool has_any(const char *begin, const char *end, const char *signs) {
  for (; *signs; signs++)
    if (memchr(begin, *signs, end - begin))
      return true;
  return false;
}

/* The word or stop that `letters`, which begin at the edge of the gap, come to first. */
static char *neighbour(const kj_cover *draft, kj_letters letters) {
  const char *edge = draft->bytes + (letters.backwards ? letters.end : letters.begin);
  kj_letter nearest;
  if (!kj_next_letter(&letters, &nearest))
    return g_strdup(".");
  const char *at = draft->bytes + nearest.offset;
  if (has_any(MIN(at, edge), MAX(at, edge), ".!?"))
    return g_strdup(".");
  if (has_any(MIN(at, edge), MAX(at, edge), ",;:"))
    return g_strdup(",");
  const char *begin = word_begin(draft, at);
  GString *word = g_string_new(NULL);
  kj_append_letters(word, begin, word_end(draft, at) - begin);
  return g_string_free(g_string_ascii_down(word), FALSE);
}

static bool names_key(const kj_gap *gap, size_t begin, size_t end) {
  g_autoptr(kj_ordinals) ordinals = kj_ordinals_new();
  kj_ordinals_start(ordinals, gap->draft->bytes, begin, end);
  for (kj_ordinal ordinal; kj_next_ordinal(ordinals, &ordinal);)
    if (ordinal.number == gap->key)
      return true;
  return false;
}

/* Works out the rest of a gap whose place is set. */
static kj_gap survey(kj_gap gap, const char *secret, const kj_check_report *report) {
  const kj_cover *draft = gap.draft;
  const char *bytes = draft->bytes;
  size_t kept = kj_count_letters(bytes + draft->body, gap.begin - draft->body);
  size_t hidden = (kept + gap.key - 1) / gap.key;
  gap.free_letters = hidden * gap.key - kept;
  g_autofree char *letters = kj_secret_letters(secret, NULL);
  gap.secret = g_utf8_to_ucs4_fast(g_utf8_offset_to_pointer(letters, (glong)hidden), -1, NULL);
  gap.secret_length = report->letters - hidden;
  gap.before = neighbour(draft, kj_letters_back(bytes, draft->body, gap.begin));
  gap.after = neighbour(draft, kj_letters_in(bytes, gap.end, draft->length));
  gap.names_key =
      names_key(&gap, draft->body, gap.begin) || names_key(&gap, gap.end, draft->length);
  gap.held_key = !gap.names_key && report->keys.count > 0;
  return gap;
}

kj_gap kj_gap_of(const kj_cover *draft, const char *secret, const kj_check_report *report) {
  const char *wrong = draft->bytes + report->first_wrong.offset;
  kj_gap gap = {.draft = draft, .key = report->reading.every};
  if (report->finding == KJ_TOO_SHORT) {
    gap.begin = gap.end = end_of_writing(draft);
  } else {
    gap.begin = word_begin(draft, wrong) - draft->bytes;
    gap.end = word_end(draft, wrong) - draft->bytes;
  }
  return survey(gap, secret, report);
}

bool kj_gap_widen(kj_gap *gap, const char *secret, const kj_check_report *report) {
  const kj_cover *draft = gap->draft;
  kj_letters earlier = kj_letters_back(draft->bytes, draft->body, gap->begin);
  kj_letter last;
  if (!kj_next_letter(&earlier, &last))
    return false;
  kj_gap_clear(gap);
  gap->begin = word_begin(draft, draft->bytes + last.offset) - draft->bytes;
  *gap = survey(*gap, secret, report);
  return true;
}

void kj_gap_clear(kj_gap *gap) {
  g_free(gap->secret);
  g_free(gap->before);
  g_free(gap->after);
}

size_t kj_marks_within(const kj_gap *gap, size_t letters) {
  return letters > gap->free_letters ? (letters - gap->free_letters - 1) / gap->key + 1 : 0;
}

static size_t place_of_mark(const kj_gap *gap, size_t mark) {
  return gap->free_letters + mark * gap->key;
}

static bool is_right(const kj_gap *gap, size_t mark, gunichar letter) {
  return mark < gap->secret_length && letter == gap->secret[mark];
}

bool kj_gap_fits(const kj_gap *gap, const char *word, size_t length, size_t at) {
  for (size_t mark = kj_marks_within(gap, at); place_of_mark(gap, mark) < at + length; mark++)
    if (!is_right(gap, mark, g_ascii_toupper(word[place_of_mark(gap, mark) - at])))
      return false;
  return true;
}

bool kj_gap_mended_by(const kj_gap *gap, size_t letters) {
  kj_letters rest = kj_letters_in(gap->draft->bytes, gap->end, gap->draft->length), ahead = rest;
  if (gap->held_key || !kj_next_letter(&ahead, &(kj_letter){0}))
    return false;
  size_t first = kj_marks_within(gap, letters), mark = first;
  size_t stride = place_of_mark(gap, mark) + 1 - letters;
  for (kj_letter letter; kj_nth_letter(&rest, stride, &letter); stride = gap->key)
    if (!is_right(gap, mark++, letter.value))
      return false;
  /* One letter alone is too often right by chance, unless the secret is then whole. */
  return mark > first + 1 || mark == gap->secret_length;
}
