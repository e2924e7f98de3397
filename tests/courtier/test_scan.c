#include "courtier/english.h"
#include "courtier/marks.h"
#include "support/random.h"
#include "tests/courtier/poem.h"

static const char secret[] = "MEETMEBEHINDTHECHAPELATMIDNIGHT";

/* Lines of words of letters that are as common as in English, in no order. */
static char *babble(kj_random *random, int lines) {
  static const char letters[] = "eeeeetttaaaoooiiinnnssshhrrddllcumwfgypb";
  GString *text = g_string_new(NULL);
  for (int word = 1; word <= 8 * lines; word++) {
    for (int left = kj_random_between(random, 4, 7); left > 0; left--)
      g_string_append_c(text, letters[kj_random_below(random, sizeof letters - 1)]);
    g_string_append(text, word % 8 == 0 ? "\n" : word % 5 == 0 ? ", " : " ");
  }
  return g_string_free(text, FALSE);
}

TEST(a_secret_planted_by_any_rule_is_found_though_the_text_runs_on) {
  static const kj_reading readings[] = {
      {KJ_RULE_EVERY, 5, 1},  {KJ_RULE_EVERY, 11, 4},      {KJ_RULE_EVERY, 35, 35},
      {KJ_RULE_EVERY, -6, 0}, {KJ_RULE_WORD, 2, 1},        {KJ_RULE_LINE, 1, 1},
      {KJ_RULE_LINE, -1, 1},  {KJ_RULE_PUNCTUATION, 3, 1}, {KJ_RULE_DIAGONAL, 1, 1}};
  for (size_t i = 0; i < G_N_ELEMENTS(readings); i++) {
    kj_random random = kj_random_from("planted", i);
    g_autofree char *text = babble(&random, 40);
    g_auto(kj_cover) cover = cover_of(text);
    kj_marks marks = kj_marks_of(&cover, readings[i]);
    kj_letter mark;
    for (const char *at = secret; *at && kj_next_mark(&marks, &mark); at++)
      text[mark.offset] = *at;
    kj_guess guesses[2];
    ck_assert_int_eq(kj_scan(&cover, guesses, 2), 2);
    g_autofree char *hidden = kj_decode(&cover, guesses[0].reading);
    ck_assert_msg(g_str_has_prefix(hidden, secret), "reading %zu gave %s", i, hidden);
    ck_assert_int_gt(guesses[0].score, guesses[1].score);
  }
}

TEST(the_poem_scores_high_and_babble_low) {
  g_auto(kj_cover) cover = cover_of(poem());
  kj_guess best;
  ck_assert_int_eq(kj_scan(&cover, &best, 1), 1);
  ck_assert(best.reading.rule == KJ_RULE_EVERY && best.reading.every == 7 && best.score > 15);
  kj_random random = kj_random_from("babble", 0);
  g_autofree char *text = babble(&random, 20);
  g_auto(kj_cover) empty = cover_of(text);
  ck_assert(kj_scan(&empty, &best, 1) == 1 && best.score < 10);
}

TEST(the_letter_table_is_read_at_the_right_row) {
  ck_assert_int_gt(kj_letter_evidence((gunichar[]){'Q', 'U'}, 1), 3 * KJ_EVIDENCE_BIT);
  ck_assert_int_lt(kj_letter_evidence((gunichar[]){'Q', 'E'}, 1), -3 * KJ_EVIDENCE_BIT);
  ck_assert_int_gt(kj_letter_evidence((gunichar[]){'X', 'I', 'G', 'H', 'T'}, 4),
                   2 * KJ_EVIDENCE_BIT);
  ck_assert_int_lt(kj_letter_evidence((gunichar[]){'Z', 'Z', 'Z', 'Z'}, 3), 8 * KJ_EVIDENCE_BIT);
  ck_assert_int_eq(kj_letter_evidence((gunichar[]){'Q', 0x416, 'U'}, 2), 0);
}
