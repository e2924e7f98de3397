#include "tests/courtier/poem.h"

TEST(the_sample_letter_opens_whole) {
  const char *text = read_text(repo_path("tests/samples/letter.md"));
  g_auto(kj_cover) cover = cover_of(text);
  ck_assert_str_eq(cover.secret, "Flee!");
  ck_assert_str_eq(cover.to, "Sir Thomas");
  ck_assert_str_eq(cover.from, "Doctor Montague");
  ck_assert_int_eq(checked(text, cover.secret, (kj_reading){0}).finding, KJ_VALID);
}

TEST(front_matter_is_read_as_people_save_it) {
  static const char *const texts[] = {
      "\uFEFF---\r\nsecret: fly now\r\n---\r\nBody",
      "\n--- \n\nSecret :\t\"fly now\"  \ndate: the third\n---\t\nBody",
      "---\n# a note\ntags:\n- a\n  - b\nsecret: >\n  fly now\n---\nBody",
      "  ---\r  secret: 'fly now'\r  to: me\r  ---\rBody"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_auto(kj_cover) cover = cover_of(texts[i]);
    ck_assert_str_eq(cover.secret, "fly now");
    ck_assert_str_eq(cover.bytes + cover.body, "Body");
    ck_assert_int_eq(kj_find_keys(&cover).count, 0);
  }
}

TEST(a_rule_across_the_page_is_not_front_matter) {
  static const char *const texts[] = {"---\nDear sir\n", "Sir\n---\nto: me\n---\n", "---", ""};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_auto(kj_cover) cover = cover_of(texts[i]);
    ck_assert(cover.body == 0 && !cover.to);
  }
}

TEST(a_bad_file_is_refused_with_its_place) {
  static const char *const cases[][2] = {
      {"---\nsecret: fly\nBody", "f:1: the front matter has no closing"},
      {"---\nto: me\nsecret fly\n---\n", "f:3: front matter"},
      {"---\nsecret: a\nsecret: b\n---\n", "f:3: the front matter gives this field twice"},
      {"one\ncaf\xE9", "f:2:4: byte 0xE9"}};
  kj_cover cover;
  kj_error error;
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    ck_assert(!kj_cover_open(&cover, cases[i][0], strlen(cases[i][0]), "f", &error));
    ASSERT_CONTAINS(error.message, cases[i][1]);
  }
  ck_assert(!kj_cover_open(&cover, "abc", KJ_MAX_COVER_BYTES + 1, "f", &error));
  ASSERT_CONTAINS(error.message, "limit of 200 MiB");
}

TEST(a_secret_is_held_to_its_limit) {
  g_autofree char *secret = g_strnfill(KJ_MAX_SECRET_BYTES + 1, 'a');
  g_autofree char *text = g_strconcat("---\nsecret: ", secret, "\n---\n", NULL);
  kj_error error;
  ck_assert(!kj_secret_letters(secret, &error));
  ASSERT_CONTAINS(error.message, "limit of 16 MiB");
  ck_assert(!kj_cover_open(&(kj_cover){0}, text, strlen(text), "f", &error));
  ASSERT_CONTAINS(error.message, "f:2: the field is longer than the limit of 16 MiB");
}

TEST(places_count_lines_and_code_points) {
  const char *text = "\uFEFF\u00E9a\r\n\n\u201Cb\rc";
  g_auto(kj_cover) cover = cover_of(text);
  static const kj_place places[] = {{1, 2}, {3, 2}, {4, 1}};
  for (int i = 0; i < 3; i++) {
    kj_place place = kj_place_of(&cover, strchr(text, 'a' + i) - text);
    ck_assert(place.line == places[i].line && place.column == places[i].column);
  }
  ck_assert_int_eq(kj_place_of(&cover, cover.length).column, 2);
}
