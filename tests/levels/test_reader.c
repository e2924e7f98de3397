#include <sys/socket.h>
#include <unistd.h>

#include "support/random.h"
#include "tests/levels/reading.h"

#define A "{\"name\":\"a\"," TINY "}"
#define B "{\"name\":\"b\"," TINY "}"
#define SPREAD(name) "{\n  \"name\": \"" name "\",\n  " TINY ",\n  \"meta\": [\n{}\n]\n}"

TEST(every_shape_gives_the_same_levels) {
  static const char *const files[] = {
      A "\n" B "\n",
      A B,
      "\xEF\xBB\xBF" A "  \r\n\r\n\t\xEF\xBB\xBF" B "\r\n",
      A "\r" B "\r",
      SPREAD("a") "\n" SPREAD("b"),
      "[" A "," B "]",
      " [\n" SPREAD("a") "\n,\n" SPREAD("b") "\n]\n",
      "[" A "]\n[" B "]",
      "{\"format\":1,\"levels\":[\n" A ",\n" B "\n]}",
      "{\"levels\" : [" A "]}\n" B,
      "name: a\nP . T\nname: b\nP . T",
      "// a comment\n" A "\n" B,
  };
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
    ck_assert_str_eq(read_names(files[i]), "a\nb\n");
}

TEST(a_pack_s_keys_come_in_any_order) {
  ck_assert_str_eq(read_names("{\"title\":\"T\",\"levels\":[" A "],\"format\":1}"),
                   "a\ntitle: T\n");
  ck_assert_str_eq(read_names("{\"format\":1,\"levels\":[" A "],\"title\":\"]}\\\"\"}"),
                   "a\ntitle: ]}\"\n");
}

TEST(only_a_key_of_its_own_makes_a_pack) {
  ck_assert_str_eq(
      read_names("{\"name\":\"levels\",\"jewels\":[]," TINY ",\"meta\":{\"levels\":[1]}}"),
      "levels\n");
}

TEST(a_broken_list_keeps_the_levels_that_are_whole) {
  static const char *const cases[][2] = {
      {"[" A ",\n7,\n" B "]", "a\nf:2: level 2: a level must be an object in { }, not 7\nb\n"},
      {"[" A ",\"]\"," B "]", "level 2: a level must be an object in { }, not \"]\"\nb\n"},
      {"[" A "\n" B "]", "a\nf:2: broken JSON: ',' or ']' expected after a level\nb\n"},
      {"[" A ",\n]", "a\nf:2: broken JSON: a comma follows the last level\n"},
      {"[" A ",\n" B, "a\nb\nf:2: broken JSON: the file is cut short"},
      {"[\n {" TINY ",\n " B "\n]", "a bracket is missing\nb\n"},
      {"{\"levels\":[" A "]", "a\nf:1: broken JSON: the file is cut short"},
      {"{\"levels\":[" A "],\n\"titel\":\"\"}", "pack: unknown key \"titel\"; did you mean"},
      {"{\"levels\":[" A "],\n\"levels\":[]}", "f:2:8: broken JSON: duplicate object key"},
      {"{\"title\":7,\"levels\":[" A "]}", "f:1: pack: title must be text"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    ASSERT_CONTAINS(read_names(cases[i][0]), cases[i][1]);
}

TEST(no_level_of_a_newer_pack_is_read) {
  ck_assert_str_eq(read_names("{\"format\":2,\"levels\":[" A "]}"),
                   "f:1: pack: format 2 is newer than this version can read (format 1)\n");
}

TEST(an_error_gives_the_place_in_the_file) {
  ASSERT_CONTAINS(read_names(A "\n\n{\n\"width\": 3,\n  \"height\" 1}"), "f:5:12: broken JSON");
  ASSERT_CONTAINS(read_names("[  {,}]"), "f:1:5: broken JSON");
  ASSERT_CONTAINS(read_names("<?xml version=\"1.0\"?>\n<map>"), "save the map as JSON");
}

static const char busy_line[] = "{\"name\":\"\\\"[{\"," TINY
                                ",\"jewels\":[{\"at\":[1,0],\"cost\":1},{\"at\":[1,0],\"cost\":1}],"
                                "\"barriers\":[[[0,0],[1,0]]],\"meta\":{\"a\":[{},{\"b\":null}]}}";

/* The bad line gets one error, in its place, wherever it stands among good ones. */
static void assert_costs_one_answer(const char *bad) {
  static const char *const files[][3] = {{"@\n" A "\n" B "\n", "f:1:", "\na\nb\n"},
                                         {A "\n@\n" B "\n", "a\nf:2:", "\nb\n"},
                                         {A "\r\n" B "\r\n@", "a\nb\nf:3:", "\n"}};
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    const char *names = read_names(replaced(files[i][0], "@", bad));
    ck_assert_msg(g_str_has_prefix(names, files[i][1]) &&
                      strcmp(strchr(names + strlen(files[i][1]), '\n'), files[i][2]) == 0,
                  "%s gives %s", bad, names);
  }
}

TEST(a_line_cut_anywhere_costs_no_other_line_its_answer) {
  for (size_t length = 1; length < strlen(busy_line); length++) {
    g_autofree char *head = g_strndup(busy_line, length);
    assert_costs_one_answer(head);
  }
  static const char *const others[] = {"oops", "7",    "\"", "}",     A "}",
                                       A ",",  A " x", "{]", "{\"a\\"};
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
    assert_costs_one_answer(others[i]);
}

TEST(damaged_lines_never_hide_a_good_one) {
  kj_random random = kj_random_from("damage", 0);
  for (int round = 0; round < 3000; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int line = kj_random_between(&random, 1, 3); line > 0; line--) {
      int from = kj_random_below(&random, 2) ? 0 : kj_random_below(&random, sizeof busy_line - 1);
      int length = kj_random_between(&random, 1, (int)sizeof busy_line - 1 - from);
      g_string_append_c(g_string_append_len(text, busy_line + from, length), '\n');
    }
    if (kj_random_below(&random, 2))
      g_string_prepend(text, B "\n");
    const char *names = read_names(g_string_append(text, A "\n" B "\n")->str);
    ck_assert_msg(strstr(names, "\na\n") && strstr(strstr(names, "\na\n"), "\nb\n"), "%s gives %s",
                  text->str, names);
  }
}

TEST(a_level_is_handed_on_as_soon_as_it_has_come) {
  static const char *const openings[] = {A "\n", "[" A, "{\"levels\":[" A, SPREAD("a") "\n"};
  for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
    int ends[2];
    ck_assert(pipe(ends) == 0 && write(ends[1], openings[i], strlen(openings[i])) > 0);
    g_autoptr(kj_reader) reader = kj_reader_new(ends[0], "pipe");
    kj_slice slice;
    do
      ck_assert(kj_reader_next(reader, &slice));
    while (slice.kind == KJ_SLICE_FILLER);
    ck_assert_int_eq(slice.kind, KJ_SLICE_LEVEL);
    ck_assert(!kj_reader_next_at_hand(reader, &slice));
  }
}

/* The input, put together again, with a mark on each side of every level and at every fault. */
static char *marked_slices(kj_reader *reader) {
  GString *out = g_string_new(NULL);
  for (kj_slice slice; kj_reader_next(reader, &slice);) {
    const char *mark = slice.kind == KJ_SLICE_LEVEL ? "\1" : "";
    g_string_append_printf(out, "%s%.*s%s", slice.kind == KJ_SLICE_FAULT ? "\1" : mark,
                           slice.kind == KJ_SLICE_FAULT ? 0 : (int)slice.length, slice.text, mark);
  }
  kj_reader_free(reader);
  return g_string_free(out, FALSE);
}

TEST(slices_are_the_whole_input_however_it_arrives) {
  static const char *const files[] = {
      "\xEF\xBB\xBF" A "\n{\"jewels\":[\n" B "\nstray\n" SPREAD("c") "}\n ,\n ]\n" A,
      "{\"format\":1, \"levels\": [ " A " , 12 ,\n" SPREAD("b") "], \"title\": \"T\"}\n",
      "title: T\n\nname: a\nP . T\n\n. . .\n// next\n\n. T\nP .\n\t\nname: c\nP T\ntitle: U\n" A};
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *whole = marked_slices(kj_reader_of_text(files[i], strlen(files[i]), "f"));
    ck_assert_str_eq(replaced(whole, "\1", ""), files[i]);
    /* Each read of such a socket gives one byte. */
    int ends[2];
    ck_assert(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0);
    if (fork() == 0) {
      for (const char *byte = files[i]; *byte && write(ends[1], byte, 1) == 1; byte++) {
      }
      _exit(0);
    }
    close(ends[1]);
    g_autofree char *trickled = marked_slices(kj_reader_new(ends[0], "f"));
    ck_assert_str_eq(trickled, whole);
  }
}

TEST(a_level_may_be_as_long_as_the_limit_and_no_longer) {
  const char *line = "{\"name\":\"a\"," TINY "@}\n";
  g_autofree char *space = g_strnfill(KJ_MAX_LEVEL_BYTES - strlen(line) + 2, ' ');
  ck_assert_str_eq(read_names(replaced(line, "@", space + 1)), "a\n");
  ck_assert_str_eq(read_names(replaced(replaced("@" B, "@", line), "@", space)),
                   "f:1: the line is longer than the limit of 2 MiB\nb\n");
  const char *twice = replaced("@@", "@", space);
  ck_assert_str_eq(read_names(replaced("[" A ",\n{\n@}," B "]", "@", twice)),
                   "a\nf:2: the level is longer than the limit of 2 MiB\n");
  ck_assert_str_eq(read_names(replaced("[" A ",@" B "]", "@", twice)), "a\nb\n");
}
