#include "courtier/encoder/opening.h"

#include <string.h>

#include "courtier/cover.h"
#include "courtier/letters.h"
#include "support/error.h"
#include "support/text.h"

static int32_t find_bridge(const char *text, const kj_grammar *grammar) {
  const char *last = text + strlen(text);
  while (last > text && !g_ascii_isspace(last[-1]))
    last--;
  g_autofree char *word = g_ascii_strdown(last, -1);
  g_autofree char *name = g_strconcat("after-", word, NULL);
  return kj_find_rule(grammar, name);
}

/* The opening is printed as it is, so it may hold nothing that a terminal would obey. */
static bool is_harmless(const kj_cover *cover, const char *name, kj_error *error) {
  for (const char *at = cover->bytes; *at; at = g_utf8_next_char(at))
    if (*at != '\n' && *at != '\t' && kj_is_control(g_utf8_get_char(at))) {
      kj_place place = kj_place_of(cover, at - cover->bytes);
      return kj_fail(error, "%s:%d:%d: a letter may not hold the control character U+%04X", name,
                     place.line, place.column, g_utf8_get_char(at));
    }
  return true;
}

bool kj_read_opening(kj_opening *opening, const kj_encode_request *request,
                     const kj_grammar *grammar, kj_error *error) {
  const char *text = request->opening ? request->opening : "";
  GString *plain = kj_with_plain_lines(text, strlen(text));
  *opening = (kj_opening){.text = g_strchomp(g_string_free(plain, FALSE)),
                          .name = request->opening_name ? request->opening_name : "opening"};
  g_auto(kj_cover) cover = {0};
  if (!kj_cover_open(&cover, opening->text, strlen(opening->text), opening->name, error) ||
      !is_harmless(&cover, opening->name, error))
    return false;
  size_t letters = kj_count_letters(cover.bytes + cover.body, cover.length - cover.body);
  if (letters > KJ_MAX_COVER_LETTERS)
    return kj_fail(error, "the opening has more than %d letters", KJ_MAX_COVER_LETTERS);
  kj_keys keys = kj_find_keys(&cover);
  if (keys.count > 1)
    return kj_fail(error, "the opening names two keys, %d and %d", keys.named[0].number,
                   keys.named[1].number);
  opening->body = cover.body;
  opening->letters = (int)letters;
  opening->key = keys.count ? keys.named[0].number : 0;
  opening->bridge = letters ? find_bridge(cover.bytes + cover.body, grammar) : KJ_NO_NODE;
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
    return kj_fail(error, "%s:%d:%d: with key %d the opening runs on past the secret",
                   opening->name, place.line, place.column, key);
  char expected[8] = "", found[8] = "";
  g_unichar_to_utf8(report.first_wrong.expected, expected);
  g_unichar_to_utf8(report.first_wrong.found, found);
  return kj_fail(error, "%s:%d:%d: with key %d this letter must be %s, not %s", opening->name,
                 place.line, place.column, key, expected, found);
}
