#include "tests/courtier/poem.h"

static void assert_reads(const char *text, kj_reading reading, const char *hidden) {
  g_auto(kj_cover) cover = cover_of(text);
  g_autofree char *got = kj_decode(&cover, reading);
  ck_assert_pstr_eq(got, hidden);
}

TEST(the_key_marks_letters_from_the_first) {
  assert_reads(poem(), (kj_reading){0}, POEM_SECRET);
  assert_reads("the second", (kj_reading){0}, "TEEOD");
  assert_reads("no key", (kj_reading){0}, NULL);
  assert_reads("second or third", (kj_reading){0}, NULL);
  assert_reads("second or third", (kj_reading){.every = 6}, "SOD");
}

TEST(every_nth_letter_reads_from_any_start_and_backwards) {
  const char *text = "ab, cd\u00DF e-fg.";
  assert_reads(text, (kj_reading){KJ_RULE_EVERY, 1, 0}, "ABCDSSEFG");
  assert_reads(text, (kj_reading){KJ_RULE_EVERY, 3, 3}, "CSG");
  assert_reads(text, (kj_reading){KJ_RULE_EVERY, -2, 0}, "GESCA");
  assert_reads(text, (kj_reading){KJ_RULE_EVERY, -3, 8}, "FSB");
  assert_reads(text, (kj_reading){KJ_RULE_EVERY, -3, 9}, "GSC");
  assert_reads(text, (kj_reading){KJ_RULE_EVERY, 2, 10}, "");
  assert_reads(text, (kj_reading){KJ_RULE_EVERY, -2, 10}, "");
  assert_reads(text, (kj_reading){KJ_RULE_EVERY, INT_MIN, 0}, "G");
}

TEST(words_are_parted_by_white_space_alone) {
  const char *text = "'tis well-met\u2014o\u00A0I -- \u00E9t\u00E9\tthird\u2003my\vno";
  assert_reads(text, (kj_reading){KJ_RULE_WORD, 0, 0}, "TWIETMN");
  assert_reads(text, (kj_reading){KJ_RULE_WORD, 3, 0}, "SLEI");
  assert_reads(text, (kj_reading){KJ_RULE_WORD, -1, 0}, "SOIEDYO");
  assert_reads(text, (kj_reading){KJ_RULE_WORD, 1, 4}, "ETMN");
}

TEST(lines_without_letters_are_skipped) {
  const char *text = "  abc\r\n\r\n* 12 *\nd e f\rg\nhijk";
  assert_reads(text, (kj_reading){KJ_RULE_LINE, 0, 0}, "ADGH");
  assert_reads(text, (kj_reading){KJ_RULE_LINE, 2, 0}, "BEI");
  assert_reads(text, (kj_reading){KJ_RULE_DIAGONAL, 0, 0}, "AEK");
  assert_reads(text, (kj_reading){KJ_RULE_DIAGONAL, 0, 2}, "DJ");
}

TEST(each_mark_of_punctuation_opens_a_stretch) {
  const char *text = "xyz. ab, c\nd: e; fg!? h-i... jk";
  assert_reads(text, (kj_reading){KJ_RULE_PUNCTUATION, 0, 0}, "ACEFHJ");
  assert_reads(text, (kj_reading){KJ_RULE_PUNCTUATION, 2, 0}, "BDGIK");
  assert_reads("no stops", (kj_reading){KJ_RULE_PUNCTUATION, 1, 0}, "");
}
