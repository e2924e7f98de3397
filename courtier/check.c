/* Checking a text against its secret, and naming the slip that a writer most likely made. */
#include "courtier/marks.h"

/* A walk along the marked letters and the secret together. */
typedef struct {
  kj_marks marks;
  /* The secret's letters that are still to be matched. */
  const char *secret;
  bool allow_trailing;
  size_t right;
  kj_letter last_read;
} comparison;

/* Goes on to the first difference. */
static kj_finding compare(comparison *walk) {
  for (; *walk->secret; walk->secret = g_utf8_next_char(walk->secret), walk->right++) {
    if (!kj_next_mark(&walk->marks, &walk->last_read))
      return KJ_TOO_SHORT;
    if (walk->last_read.value != g_utf8_get_char(walk->secret))
      return KJ_WRONG_LETTER;
  }
  bool runs_on = !walk->allow_trailing && kj_next_mark(&walk->marks, &walk->last_read);
  return runs_on ? KJ_TOO_LONG : KJ_VALID;
}

/* Whether all is right once the next mark, and so every later one, is moved on by `letters`. */
static bool valid_if_moved(comparison walk, int letters) {
  walk.marks.stride += letters;
  return walk.marks.stride > 0 && compare(&walk) == KJ_VALID;
}

static kj_remedy find_remedy(comparison walk, size_t right) {
  kj_reading reading = walk.marks.reading;
  if (reading.rule != KJ_RULE_EVERY)
    return KJ_NO_REMEDY;
  if (reading.start <= 1 && reading.every > 1 && valid_if_moved(walk, reading.every - 1))
    return KJ_COUNTED_FROM_NTH;
  for (; walk.right < right; walk.right++) {
    kj_next_mark(&walk.marks, &walk.last_read);
    walk.secret = g_utf8_next_char(walk.secret);
  }
  /* A letter added to the text moves the marks back along what is already written. */
  if (valid_if_moved(walk, -1))
    return KJ_ONE_LETTER_MORE;
  return valid_if_moved(walk, 1) ? KJ_ONE_LETTER_FEWER : KJ_NO_REMEDY;
}

static size_t past_last_letter(const kj_cover *cover) {
  kj_letters letters = kj_letters_back(cover->bytes, cover->body, cover->length);
  kj_letter last;
  return kj_next_letter(&letters, &last) ? last.offset + last.length : cover->body;
}

bool kj_check(const kj_cover *cover, const char *secret, kj_reading reading, bool allow_trailing,
              kj_check_report *report, kj_error *error) {
  g_autofree char *letters = kj_secret_letters(secret, error);
  if (!letters)
    return false;
  *report = (kj_check_report){.reading = reading, .letters = g_utf8_strlen(letters, -1)};
  if (!kj_settle_reading(cover, &report->reading, &report->keys)) {
    report->finding = report->keys.count ? KJ_TWO_KEYS : KJ_NO_KEY;
    return true;
  }
  const comparison start = {.marks = kj_marks_of(cover, report->reading),
                            .secret = letters,
                            .allow_trailing = allow_trailing};
  comparison walk = start;
  report->finding = compare(&walk);
  report->right = walk.right;
  if (report->finding == KJ_VALID)
    return true;
  bool is_short = report->finding == KJ_TOO_SHORT;
  report->first_wrong.offset = is_short ? past_last_letter(cover) : walk.last_read.offset;
  report->first_wrong.expected = g_utf8_get_char(walk.secret);
  report->first_wrong.found = is_short ? 0 : walk.last_read.value;
  report->remedy = find_remedy(start, walk.right);
  return true;
}
