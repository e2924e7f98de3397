#include "courtier/encoder/opening.h"

#include <string.h>

#include "courtier/cover.h"
#include "courtier/letters.h"
#include "support/error.h"

static int32_t find_bridge(const char *text, const kj_grammar *grammar) {
  size_t end = strlen(text);
  while (end && g_ascii_isspace(text[end - 1]))
    end--;
  size_t begin = end;
  while (begin && !g_ascii_isspace(text[begin - 1]))
    begin--;
  g_autofree char *word = g_ascii_strdown(text + begin, (gssize)(end - begin));
  g_autofree char *name = g_strconcat("after-", word, NULL);
  return kj_find_rule(grammar, name);
}

bool kj_read_opening(kj_opening *opening, const char *text, const kj_grammar *grammar,
                     kj_error *error) {
  *opening = (kj_opening){.text = "", .bridge = KJ_NO_NODE};
  if (!text)
    return true;
  g_auto(kj_cover) cover = {0};
  if (!kj_cover_open(&cover, text, strlen(text), "opening", error))
    return false;
  size_t letters = kj_count_letters(text + cover.body, cover.length - cover.body);
  if (letters > KJ_MAX_COVER_LETTERS)
    return kj_fail(error, "the opening has more than %d letters", KJ_MAX_COVER_LETTERS);
  kj_keys keys = kj_find_keys(&cover);
  if (keys.count > 1)
    return kj_fail(error, "the opening names two keys, %d and %d", keys.named[0].number,
                   keys.named[1].number);
  *opening = (kj_opening){text, cover.body, (int)letters, keys.count ? keys.named[0].number : 0,
                          find_bridge(text + cover.body, grammar)};
  return true;
}

bool kj_opening_suits(const kj_opening *opening, const char *secret, int key, kj_error *error) {
  kj_cover cover = {.bytes = opening->text, .length = strlen(opening->text), .body = opening->body};
  kj_check_report report;
  if (!kj_check(&cover, secret, (kj_reading){.every = key}, false, &report, error))
    return false;
  if (report.finding != KJ_WRONG_LETTER && report.finding != KJ_TOO_LONG)
    return true;
  kj_place place = kj_place_of(&cover, report.first_wrong.offset);
  if (report.finding == KJ_TOO_LONG)
    return kj_fail(error, "opening:%d:%d: with key %d the opening runs on past the secret",
                   place.line, place.column, key);
  char expected[8] = "", found[8] = "";
  g_unichar_to_utf8(report.first_wrong.expected, expected);
  g_unichar_to_utf8(report.first_wrong.found, found);
  return kj_fail(error, "opening:%d:%d: with key %d this letter must be %s, not %s", place.line,
                 place.column, key, expected, found);
}
