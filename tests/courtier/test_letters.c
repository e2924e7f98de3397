#include "courtier/letters.h"
#include "support/random.h"
#include "tests/test.h"

TEST(only_letters_count_and_they_are_folded) {
  static const char *const cases[][2] = {{"a-Z, 7 @[`{", "AZ"},
                                         {"\u00E9e\u0301", "EE"},
                                         {"\u00DF\u1E9E", "SSSS"},
                                         {"\uFB01", "FI"},
                                         {"\u00E6", "\u00C6"},
                                         {"\u02BC\u2122\u2167\u24D0", ""},
                                         {"\u0149\u0140", "NL"},
                                         {"\u3164\u115F\uFFA0", ""},
                                         {"\u01C5\u00AA", "DZA"},
                                         {"\u017F\u0131", "SI"},
                                         {"\u03AC\u03C2", "\u0391\u03A3"},
                                         {"\U0001D41A\uFF42", "AB"},
                                         {"\u4E2D", "\u4E2D"},
                                         {"a\u00AD\u200Bb", "AB"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) letters = g_string_new(NULL);
    kj_append_letters(letters, cases[i][0], strlen(cases[i][0]));
    ck_assert_str_eq(letters->str, cases[i][1]);
  }
}

/* One character at a time, with no short cut for ASCII. */
static GArray *letters_the_slow_way(const char *text) {
  GArray *letters = g_array_new(FALSE, FALSE, sizeof(kj_letter));
  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    gunichar folded[KJ_MAX_FOLDED];
    for (int i = 0, count = kj_fold(g_utf8_get_char(at), folded); i < count; i++)
      g_array_append_vals(letters, &(kj_letter){folded[i], at - text, g_utf8_next_char(at) - at},
                          1);
  }
  return letters;
}

static bool walks_alike(const char *text, bool backwards, kj_random *random) {
  g_autoptr(GArray) expected = letters_the_slow_way(text);
  kj_letters letters = (backwards ? kj_letters_back : kj_letters_in)(text, 0, strlen(text));
  for (size_t passed = 0;;) {
    size_t stride = kj_random_between(random, 1, 12);
    passed += stride;
    kj_letter got;
    if (!kj_nth_letter(&letters, stride, &got))
      return passed > expected->len && kj_count_letters(text, strlen(text)) == expected->len;
    if (passed > expected->len)
      return false;
    kj_letter want =
        g_array_index(expected, kj_letter, backwards ? expected->len - passed : passed - 1);
    if (got.value != want.value || got.offset != want.offset || got.length != want.length)
      return false;
  }
}

TEST(strides_in_both_directions_land_on_the_right_letter_and_place) {
  static const char *const others[] = {"\u00DF", "\uFB03", "\u00E9", "\u2019", "\uFDFA", "\u0301"};
  for (int i = 0; i < 4000; i++) {
    kj_random random = kj_random_from("strides", i);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int left = kj_random_below(&random, 70); left > 0; left--)
      if (kj_random_below(&random, 12))
        g_string_append_c(text, (char)kj_random_between(&random, i % 2 ? 1 : '@', 127));
      else
        g_string_append(text, others[kj_random_below(&random, G_N_ELEMENTS(others))]);
    if (!walks_alike(text->str, false, &random) || !walks_alike(text->str, true, &random))
      ck_abort_msg("case %d", i);
  }
}

TEST(a_secret_loses_only_spaces_and_punctuation) {
  g_autofree char *letters =
      kj_secret_letters(" \u201CL\u02BC\u00E9te\u0301,\u00A0Stra\u00DFe!\u201D\r\n", NULL);
  ck_assert_str_eq(letters, "LETESTRASSE");
  static const char *const refused[][2] = {{"at 9", "digit \"9\" at character 4"},
                                           {"\u00E9\u20AC", "sign \"\u20AC\" at character 2"},
                                           {"a+b", "sign \"+\""},
                                           {"R&D", "sign \"&\""},
                                           {"a\u2122", "sign"},
                                           {"a\x1B", "\\x1b"},
                                           {" ?! ", "no letters"},
                                           {"", "no letters"},
                                           {"caf\xE9", "not UTF-8"}};
  for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
    kj_error error;
    ck_assert_ptr_null(kj_secret_letters(refused[i][0], &error));
    ASSERT_CONTAINS(error.message, refused[i][1]);
  }
}
