#include "levels/formats/drawing.h"
#include "tests/levels/reading.h"

static const char clean[] = "name: Two words\n"
                            "energy: 7\n"
                            "P    .    -3   x2\n"
                            ".  | ._   #    .\n"
                            "+12  .    .    T\n";

TEST(a_drawing_is_a_level) {
  ck_assert_str_eq(read_levels(clean),
                   "{\"format\":1,\"name\":\"Two words\",\"width\":4,\"height\":3,\"energy\":7,"
                   "\"start\":[0,0],\"teleporter\":[3,2],\"jewels\":[{\"at\":[2,0],\"cost\":3}],"
                   "\"bamboo\":[{\"at\":[0,2],\"gain\":12}],\"multipliers\":[{\"at\":[3,0]}],"
                   "\"blocked\":[[2,1]],\"barriers\":[[[0,1],[1,1]],[[1,1],[1,2]]]}\n");
  g_autoptr(GString) drawn = g_string_new(NULL);
  kj_append_drawing(drawn, first_record(clean, NULL));
  ck_assert_str_eq(drawn->str, clean);
}

TEST(a_drawing_reads_the_same_as_people_type_it) {
  static const char *const changes[][2] = {{"\n", "\r\n"},
                                           {"\n", " \t\n"},
                                           {"\n", "\n\n"},
                                           {"\n", "\n    "},
                                           {"\n", "\n\u00A0\n\u00A0 "},
                                           {"\n", "\n// P\n"},
                                           {"name", "\xEF\xBB\xBF\n\nNAME "},
                                           {"   ", "\t"},
                                           {"  ", "\t\t"},
                                           {"  ", "\u00A0"},
                                           {"P", "p"},
                                           {"T\n", "t"},
                                           {"x2", "X2"},
                                           {"x2", "×2"},
                                           {"-3", "−3"},
                                           {"-3", "–3.0"},
                                           {"+12", "12"},
                                           {".  | ._", ".|._"},
                                           {"7", "7.0"},
                                           {"7\n", "7\nformat: 1\n"},
                                           {"Two words", "\"Two\\u0020words\""}};
  for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
    ck_assert_str_eq(read_levels(replaced(clean, changes[i][0], changes[i][1])),
                     read_levels(clean));
}

TEST(a_spreadsheet_s_empty_cells_are_floor) {
  ck_assert_str_eq(read_levels("name:\tTwo words\t\t\r\nenergy: 7\t\t\t\r\n"
                               "P\t\t-3\tx2\r\n.|\t._\t#\t\r\n12\t\t\tT\r\n"),
                   read_levels(clean));
  ck_assert_str_eq(read_levels("P\t\t-1\n\t\t\n#\t\tT\n"), read_levels("P . -1\n. . .\n# . T"));
  ck_assert_str_eq(read_levels("P\t.\t\n\t.\tT\n"), read_levels("P . .\n. . T"));
  ck_assert_str_eq(read_levels("P\t.\n\t\n.\tT\n"), read_levels("P .\n. .\n. T"));
  ck_assert_str_eq(read_levels("P\t\t.\t#\n.\t\t.\tT\n"), read_levels("P . . #\n. . . T"));
}

TEST(tabs_that_only_space_a_board_out_add_no_squares) {
  static const char *const spaced[] = {"P\t\t.\n.\t\tT\n", "\tP\t.\t\n\t.\tT\t\n\t\t\t\n",
                                       "P .\t\n\t\n. T\t\n"};
  for (size_t i = 0; i < G_N_ELEMENTS(spaced); i++)
    ck_assert_str_eq(read_levels(spaced[i]), read_levels("P .\n. T"));
}

TEST(drawings_may_be_joined_with_their_byte_order_marks) {
  ck_assert_str_eq(read_names("\uFEFFname: a\nP T\n\n\uFEFF// b\n\uFEFFname: b\nP T\n"), "a\nb\n");
}

TEST(a_field_or_a_second_panda_starts_the_next_drawing) {
  ck_assert_str_eq(read_names("title: Set\n\nP T\n\n. .\nT P\nname: c\nP T\n\nP T\n"),
                   "f:3\nf:5\nc\nf:10\ntitle: Set\n");
  ck_assert_str_eq(read_names("name: a\nP ?\n\nname: b\nP T\n\ntitle: Last"),
                   replaced("f:2: \"?\" is not a square; the squares are @\nb\ntitle: Last\n", "@",
                            "P T . # -3 +5 x2, parted by spaces or tabs"));
}

TEST(fields_under_a_board_are_never_given_to_the_next) {
  ck_assert_str_eq(read_levels("P T\nenergy: 3\n\nname: b\nP . T\nenergy: 4\n\nT P\nname: c"),
                   read_levels("energy: 3\nP T\nname: b\n// c\nenergy: 4\nP . T\n\nname: c\nT P"));
}

TEST(each_bad_drawing_names_its_line_and_cause) {
  static const char *const cases[][2] = {
      {"P . T\n. .\n", "f:2: the row has 2 squares, but the first has 3"},
      {"P.T\n", "f:1: \"P.T\" is not a square"},
      {"P x3 T\n", "\"x3\" is not a square"},
      {"P -1e2 T\n", "\"-1e2\" is not a square"},
      {"P -0 T\n", "from 1 to 999"},
      {"P +1000 T\n", "from 1 to 999"},
      {"P +1.5 T\n", "from 1 to 999"},
      {"P . .\n", "no teleporter"},
      {"T . .\n", "no panda"},
      {"P T\nP T\n", "f:2: a second panda"},
      {"P T\n\n. T\n", "f:3: a second teleporter"},
      {"| P T\n", "\"|\" must follow a square"},
      {"P T |\n", "\"|\" ends the row"},
      {"P _ T\n. . .\n", "\"_\" must follow a square"},
      {"P_ T\n", "\"_\" is in the last row"},
      {"P x2 x2 x2 x2 x2 x2 x2 x2 x2 T\n", "9 multipliers"},
      {"enrgy: 3\nP T\n", "f:1: unknown field \"enrgy\"; did you mean \"energy\"?"},
      {"width: 2\nP T\n", "unknown field \"width\"; the fields are"},
      {"energy: 3\nEnergy: 4\nP T\n", "f:2: \"energy\" is given twice"},
      {"energy: lots\nP T\n", "energy must be a whole number, not \"lots\""},
      {"energy: 0\nP T\n", "from 1 to 1000000"},
      {"meta: mine\nP T\n", "meta must be JSON on one line"},
      {"format: 2\nP @ T\n", "format 2 is newer"},
      {"P T\n\nenergy: 3\n", "f:3: no board follows"},
      {"P . T\r. . .\r", "lone carriage return"},
      {"title: a\rP . T\r", "lone carriage return"},
      {"title: caf\xE9\nP T\n", "f:1:11: byte 0xE9 is not UTF-8"},
      {"P\t\tT\t\n", "a whole edge of the board is empty cells"},
      {"\t\t\nP\t\tT\n", "a whole edge of the board is empty cells"},
      {"P\t\tT\n-1\t-1\n", "put \".\" in empty cells"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    ASSERT_CONTAINS(read_levels(cases[i][0]), cases[i][1]);
}

static const char *read_repeated(const char *opening, const char *part, int count) {
  g_autoptr(GString) text = g_string_new(opening);
  while (count-- > 0)
    g_string_append(text, part);
  return read_names(text->str);
}

TEST(a_drawing_is_held_to_the_limits) {
  ck_assert_str_eq(read_repeated("P T", " .", 62), "f:1\n");
  ASSERT_CONTAINS(read_repeated("P T", " .", 63), "more squares than the limit of 64");
  ck_assert_str_eq(read_repeated("P T", "\n. .", 63), "f:1\n");
  ASSERT_CONTAINS(read_repeated("P T", "\n. .", 64), "f:65: the board has more rows");
  ck_assert_str_eq(read_repeated("P T", "\n-1 +1", 32), "f:1\n");
  ASSERT_CONTAINS(read_repeated("P T", "\n-1 +1", 33), "more items than the limit of 64");
}
