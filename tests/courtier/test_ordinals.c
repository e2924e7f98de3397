#include "courtier/ordinals.h"
#include "tests/courtier/poem.h"

static kj_keys keys_of(const char *text) {
  g_auto(kj_cover) cover = cover_of(text);
  return kj_find_keys(&cover);
}

/* 0 for none. */
static void assert_names(const char *text, int number) {
  kj_keys keys = keys_of(text);
  ck_assert_msg(keys.count == (number > 0) && keys.named[0].number == number,
                "\"%s\" names %d keys, first %d", text, keys.count, keys.named[0].number);
}

TEST(every_ordinal_names_its_number) {
  for (int number = 2; number <= 99; number++) {
    g_autofree char *word = kj_ordinal_word(number), *capitals = g_ascii_strup(word, -1);
    g_autofree char *digits = g_strdup_printf("the %d%s.", number, kj_ordinal_suffix(number));
    assert_names(word, number);
    assert_names(g_strdelimit(capitals, "-", ' '), number);
    assert_names(digits, number);
  }
}

TEST(ordinals_are_spelt_as_in_english) {
  g_auto(GStrv) words =
      g_strsplit("second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
                 "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
                 " ", 0);
  for (int i = 0; words[i]; i++)
    assert_names(words[i], i + 2);
  g_auto(GStrv) tens = g_strsplit(
      "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth", " ", 0);
  for (int i = 0; tens[i]; i++)
    assert_names(tens[i], 10 * (i + 2));
}

TEST(an_ordinal_is_found_however_it_is_typed) {
  static const struct {
    const char *text;
    int number;
  } cases[] = {{"_seventh_", 7},
               {"**Seventh**", 7},
               {"seventh's", 7},
               {"seventh\u02BCs", 7},
               {"se\u00ADventh", 7},
               {"s\u00E9venth", 7},
               {"se\u0301venth", 7},
               {"\uFB01fth", 5},
               {"seventh-born", 7},
               {"7TH", 7},
               {"07th", 7},
               {"2nd", 2},
               {"3rd", 3},
               {"11th", 11},
               {"12th", 12},
               {"21st", 21},
               {"101st", 101},
               {"113th", 113},
               {"twenty-first", 21},
               {"ninety\r\nninth", 99},
               {"forty\u2011second", 42},
               {"forty\u00A0second", 42},
               {"forty-\nsecond", 42},
               {"*forty* _second_", 42},
               {"forty, second", 2},
               {"forty--second", 2},
               {"forty\u2014second", 2},
               {"forty tenth", 10},
               {"plenty second", 2},
               {"first, the seventh and 7th", 7}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_names(cases[i].text, cases[i].number);
}

TEST(near_misses_name_nothing) {
  static const char *const texts[] = {"",
                                      "first",
                                      "1st",
                                      "0th",
                                      "seventhly",
                                      "sevenths",
                                      "seven",
                                      "seventh\u00ADly",
                                      "\u00E9seventh",
                                      "seventh\u0436",
                                      "si\u0436th",
                                      "7nd",
                                      "11st",
                                      "12nd",
                                      "22th",
                                      "a7th",
                                      "7a7th",
                                      "7th7",
                                      "7 th",
                                      "twenty",
                                      "twentyfirst",
                                      "ninetyth",
                                      "month",
                                      "hundredth",
                                      "99999999999999999999th"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    assert_names(texts[i], 0);
}

TEST(two_keys_are_placed_in_the_text_as_given) {
  /* Long enough for the patterns to be compiled to machine code. */
  g_autofree char *padding = g_strnfill(20000, ' ');
  g_autofree char *text = g_strconcat("\u201C\u00DF\u00AD\u201D twenty-f\u00EFrst 21st", padding,
                                      "\u2014third fifth", NULL);
  kj_keys keys = keys_of(text);
  ck_assert(keys.count == 2 && keys.named[0].number == 21 && keys.named[1].number == 3);
  ck_assert_uint_eq(keys.named[0].offset, strstr(text, "twenty") - text);
  ck_assert_uint_eq(keys.named[0].length, strlen("twenty-f\u00EFrst"));
  ck_assert_uint_eq(keys.named[1].offset, strstr(text, "third") - text);
}
