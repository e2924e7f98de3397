/* Letter files, and everything that reads one: ordinals, the rules, checking, scanning and the gap
 * that `suggest` fills. */
#include "courtier/cover.h"
#include "courtier/gap.h"
#include "support/random.h"
#include "tests/fuzz/fuzz.h"

static void require_keys_in_the_body(const kj_cover *cover) {
  kj_keys keys = kj_find_keys(cover);
  for (int i = 0; i < keys.count; i++) {
    kj_ordinal named = keys.named[i];
    g_assert_true(named.number >= 2 && named.number <= KJ_MAX_KEY);
    g_assert_true(named.offset >= cover->body && named.offset + named.length <= cover->length);
  }
  g_assert_true(keys.count < 2 || keys.named[0].number != keys.named[1].number);
}

/* What a reading gives is a secret that the text hides by that reading, and no longer one is. */
static void require_check_agrees(const kj_cover *cover, kj_reading reading) {
  g_autofree char *hidden = kj_decode(cover, reading);
  if (!hidden || !*hidden)
    return;
  require_printable(hidden);
  kj_check_report report;
  kj_error error;
  if (!kj_check(cover, hidden, reading, false, &report, &error))
    g_error("%s: %s", hidden, error.message);
  g_assert_cmpint(report.finding, ==, KJ_VALID);
  g_autofree char *longer = g_strconcat(hidden, "A", NULL);
  g_assert_true(kj_check(cover, longer, reading, false, &report, NULL));
  g_assert_cmpint(report.finding, ==, KJ_TOO_SHORT);
  g_assert_cmpuint(report.right, ==, report.letters - 1);
}

static void require_gap_in_the_body(const kj_cover *cover, int every) {
  const char *secret = cover->secret ? cover->secret : "Flee";
  kj_check_report report;
  kj_error error;
  if (!kj_check(cover, secret, (kj_reading){.every = every}, false, &report, &error)) {
    require_printable(error.message);
    return;
  }
  if (report.finding < KJ_WRONG_LETTER)
    return;
  kj_place_of(cover, report.first_wrong.offset);
  g_auto(kj_gap) gap = kj_gap_of(cover, secret, &report);
  kj_gap_widen(&gap, secret, &report);
  g_assert_true(cover->body <= gap.begin && gap.begin <= gap.end && gap.end <= cover->length);
  kj_gap_mended_by(&gap, 3);
}

static void require_guesses_in_order(const kj_cover *cover) {
  kj_guess guesses[4];
  int count = kj_scan(cover, guesses, G_N_ELEMENTS(guesses));
  for (int i = 1; i < count; i++)
    g_assert_cmpint(guesses[i - 1].score, >=, guesses[i].score);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_auto(kj_cover) cover;
  kj_error error;
  if (!kj_cover_open(&cover, (const char *)data, size, "input", &error)) {
    require_placed_error(&error, "input");
    return 0;
  }
  kj_random random = {size};
  require_keys_in_the_body(&cover);
  for (kj_rule rule = KJ_RULE_EVERY; rule <= KJ_RULE_DIAGONAL; rule++) {
    kj_reading reading = {.rule = rule, .every = kj_random_between(&random, -2, 3)};
    reading.start = kj_random_below(&random, 4);
    require_check_agrees(&cover, reading);
  }
  require_gap_in_the_body(&cover, kj_random_below(&random, 4));
  /* A scan is hundreds of readings. */
  if (kj_random_below(&random, 16) == 0)
    require_guesses_in_order(&cover);
  return 0;
}
