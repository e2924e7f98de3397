#include "courtier/suggest.h"
#include "tests/courtier/poem.h"

typedef struct {
  size_t begin, end;
  GArray *suggestions;
} advice;

static advice advise(const kj_lexicon *lexicon, const char *draft, const char *secret, int key) {
  g_auto(kj_cover) cover = cover_of(draft);
  kj_check_report report = checked(draft, secret, (kj_reading){.every = key});
  g_auto(kj_gap) gap = kj_gap_of(&cover, secret, &report);
  return (advice){gap.begin, gap.end, kj_suggest(lexicon, &gap, 12)};
}

static const kj_suggestion *nth(advice given, guint index) {
  return &g_array_index(given.suggestions, kj_suggestion, index);
}

/* The place of `words` in the list, or -1. */
static int rank_of(const char *words, const char *draft, const char *secret, int key) {
  g_autoptr(kj_lexicon) lexicon = kj_lexicon_new();
  advice given = advise(lexicon, draft, secret, key);
  int rank = (int)given.suggestions->len - 1;
  while (rank >= 0 && strcmp(nth(given, rank)->text, words) != 0)
    rank--;
  g_array_unref(given.suggestions);
  return rank;
}

TEST(each_suggestion_is_right_and_following_them_hides_the_secret) {
  g_autoptr(kj_lexicon) lexicon = kj_lexicon_new();
  const char *secret = "the plot is known";
  for (int key = 4; key <= 19; key += 5) {
    g_autoptr(GString) draft = g_string_new(NULL);
    kj_reading reading = {.every = key};
    for (kj_check_report now; (now = checked(draft->str, secret, reading)).finding != KJ_VALID;) {
      advice given = advise(lexicon, draft->str, secret, key);
      ck_assert_msg(given.suggestions->len > 0, "nothing after \"%s\"", draft->str);
      for (guint i = 0; i < given.suggestions->len; i++) {
        g_autofree char *longer = g_strconcat(draft->str, " ", nth(given, i)->text, NULL);
        kj_check_report then = checked(longer, secret, reading);
        ck_assert(then.finding == KJ_VALID || then.finding == KJ_TOO_SHORT);
        ck_assert_uint_eq(then.right, now.right + nth(given, i)->carries);
      }
      g_string_append_printf(draft, " %s", nth(given, 0)->text);
      g_array_unref(given.suggestions);
    }
  }
}

TEST(a_word_that_mends_the_draft_comes_first) {
  g_autoptr(kj_lexicon) lexicon = kj_lexicon_new();
  g_autoptr(GString) draft = g_string_new(poem());
  g_string_replace(draft, "dream", "thought", 1);
  advice given = advise(lexicon, draft->str, POEM_SECRET, 0);
  ck_assert(nth(given, 0)->mends);
  ck_assert_str_eq(nth(given, 0)->text, "dream");
  for (guint i = 0; i < given.suggestions->len; i++) {
    g_autofree char *edited = g_strdup_printf("%.*s%s%s", (int)given.begin, draft->str,
                                              nth(given, i)->text, draft->str + given.end);
    ck_assert_int_eq(checked(edited, POEM_SECRET, (kj_reading){0}).finding == KJ_VALID,
                     nth(given, i)->mends);
  }
  g_array_unref(given.suggestions);
}

TEST(suggestions_suit_the_word_before) {
  ck_assert_int_eq(rank_of("shalt", "And thou", "as", 7), 0);
  ck_assert_int_eq(rank_of("shalt", "And they", "as", 7), -1);
  ck_assert_int_ge(rank_of("old", "It was an", "io", 7), 0);
  ck_assert_int_eq(rank_of("old", "It were a", "io", 7), -1);
  ck_assert_int_ge(rank_of("The", "It is all.", "it", 7), 0);
}

TEST(the_key_is_offered_and_no_other_ordinal_is) {
  ck_assert_int_eq(rank_of("seventh", "Upon the", "us", 7), 0);
  ck_assert_int_eq(rank_of("second", "Upon the", "us", 7), -1);
  ck_assert_int_ge(rank_of("first", "Upon the", "uf", 7), 0);
  ck_assert_int_eq(rank_of("first", "O twenty", "of", 7), -1);
}
