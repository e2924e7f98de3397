#include <pthread.h>

#include "tests/courtier/poem.h"

/* The verdict on an edited poem, worked out from the rules alone. It holds for ASCII. */
static kj_check_report judge_plainly(const char *text) {
  g_auto(GStrv) words = g_strsplit_set(text, " \n", 0);
  if (!g_strv_contains((const char *const *)words, "seventh"))
    return (kj_check_report){.finding = KJ_NO_KEY};
  const char *secret = POEM_SECRET;
  size_t letters = 0, past_last = 0;
  for (size_t at = 0; text[at]; at++) {
    if (!g_ascii_isalpha(text[at]))
      continue;
    past_last = at + 1;
    char found = g_ascii_toupper(text[at]);
    if (letters++ % 7 == 0 && found != *secret++)
      return (kj_check_report){.finding = secret[-1] ? KJ_WRONG_LETTER : KJ_TOO_LONG,
                               .first_wrong = {at, secret[-1], found}};
  }
  if (*secret)
    return (kj_check_report){.finding = KJ_TOO_SHORT, .first_wrong = {past_last, *secret, 0}};
  return (kj_check_report){.finding = KJ_VALID};
}

/* Puts `letter`, unless it is 0, in place of `removed` bytes. Returns the finding. */
static kj_finding check_edit(const char *text, int at, int removed, char letter) {
  g_autofree char *edited =
      g_strdup_printf("%.*s%.1s%s", at, text, (char[]){letter, 0}, text + at + removed);
  kj_check_report got = checked(edited, POEM_SECRET, (kj_reading){0}), want = judge_plainly(edited);
  if (got.finding != want.finding || got.first_wrong.offset != want.first_wrong.offset ||
      got.first_wrong.expected != want.first_wrong.expected ||
      got.first_wrong.found != want.first_wrong.found)
    ck_abort_msg("finding %d, not %d, for:\n%s", got.finding, want.finding, edited);
  /* Undoing the slip mends the text, so a remedy must be found. */
  bool is_shifted = got.finding == KJ_WRONG_LETTER || got.finding == KJ_TOO_SHORT;
  if (is_shifted && !removed && got.remedy == KJ_NO_REMEDY)
    ck_abort_msg("no remedy for:\n%s", edited);
  return got.finding;
}

TEST(every_slip_of_one_letter_in_the_poem_is_caught_where_it_shows) {
  const char *text = poem();
  int findings[KJ_TOO_LONG + 1] = {0};
  for (int at = 0; text[at]; at++) {
    if (g_ascii_isalpha(text[at]))
      findings[check_edit(text, at, 1, 0)]++;
    for (int letter = 'a'; letter <= 'z'; letter++)
      for (int removed = 0; removed <= g_ascii_isalpha(text[at]); removed++)
        findings[check_edit(text, at, removed, (char)letter)]++;
  }
  ck_assert(findings[KJ_VALID] && findings[KJ_NO_KEY] && findings[KJ_WRONG_LETTER] &&
            findings[KJ_TOO_SHORT]);
}

TEST(a_remedy_is_named_only_if_it_mends_the_whole_text) {
  static const struct {
    const char *text;
    int every;
    kj_finding finding;
    kj_remedy remedy;
  } cases[] = {{"AxxBxxCxx", 3, KJ_VALID, KJ_NO_REMEDY},
               {"AxBxxC", 3, KJ_WRONG_LETTER, KJ_ONE_LETTER_MORE},
               {"AxxBxC", 3, KJ_TOO_SHORT, KJ_ONE_LETTER_MORE},
               {"AxxxBxxC", 3, KJ_WRONG_LETTER, KJ_ONE_LETTER_FEWER},
               {"xAxxBxxC", 3, KJ_WRONG_LETTER, KJ_ONE_LETTER_FEWER},
               {"xxAxxBxxC", 3, KJ_WRONG_LETTER, KJ_COUNTED_FROM_NTH},
               {"AxxBxxCxxx", 3, KJ_TOO_LONG, KJ_ONE_LETTER_FEWER},
               {"AxxBxxCxxxx", 3, KJ_TOO_LONG, KJ_NO_REMEDY},
               {"AxBxxxC", 3, KJ_WRONG_LETTER, KJ_NO_REMEDY},
               {"CxxBxA", -3, KJ_WRONG_LETTER, KJ_ONE_LETTER_MORE},
               {"", 3, KJ_TOO_SHORT, KJ_NO_REMEDY},
               {"third fourth", 0, KJ_TWO_KEYS, KJ_NO_REMEDY}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    kj_check_report report = checked(cases[i].text, "abc", (kj_reading){.every = cases[i].every});
    ck_assert_msg(report.finding == cases[i].finding && report.remedy == cases[i].remedy,
                  "%s: finding %d, remedy %d", cases[i].text, report.finding, report.remedy);
  }
}

TEST(trailing_letters_can_be_allowed_but_missing_ones_cannot) {
  g_auto(kj_cover) cover = cover_of(poem());
  kj_check_report report;
  ck_assert(kj_check(&cover, "Her Majesty", (kj_reading){0}, true, &report, NULL));
  ck_assert_int_eq(report.finding, KJ_VALID);
  ck_assert(kj_check(&cover, "Her Majesty", (kj_reading){0}, false, &report, NULL));
  ck_assert(report.finding == KJ_TOO_LONG && report.right == 10 && report.letters == 10);
  ck_assert(report.first_wrong.expected == 0 && report.first_wrong.found == 'D');
  ck_assert(kj_check(&cover, POEM_SECRET " now", (kj_reading){0}, true, &report, NULL));
  ck_assert_int_eq(report.finding, KJ_TOO_SHORT);
}

static void *check_and_scan(void *cover) {
  kj_check_report report;
  kj_guess guess;
  bool is_right = kj_check(cover, POEM_SECRET, (kj_reading){0}, false, &report, NULL) &&
                  report.finding == KJ_VALID && kj_scan(cover, &guess, 1) == 1 &&
                  guess.reading.every == 7;
  return is_right ? cover : NULL;
}

TEST(threads_may_share_a_cover) {
  g_auto(kj_cover) cover = cover_of(poem());
  pthread_t threads[4];
  for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
    ck_assert_int_eq(pthread_create(&threads[i], NULL, check_and_scan, &cover), 0);
  for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
    void *answer;
    pthread_join(threads[i], &answer);
    ck_assert_ptr_nonnull(answer);
  }
}
