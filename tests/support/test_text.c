#include "support/error.h"
#include "support/input.h"
#include "support/json.h"
#include "support/option.h"
#include "support/text.h"
#include "tests/test.h"

TEST(control_characters_are_spelt_out) {
  g_autofree char *text = kj_printable("caf\xC3\xA9\x1B[2J\xC2\x9B\xFF\n");
  ck_assert_str_eq(text, "caf\xC3\xA9\\x1b[2J\\u009b\\xff\\x0a");
}

TEST(bad_utf8_is_placed) {
  kj_error error;
  const char *text = "one\n\xC3\xA9t\xE9";
  ck_assert(!kj_require_utf8(text, strlen(text), "f.txt", 1, &error));
  ASSERT_CONTAINS(error.message, "f.txt:2:3: byte 0xE9");
}

TEST(a_long_message_keeps_its_place_and_cause) {
  kj_error error;
  g_autofree char *name = g_strnfill(2000, 'x');
  kj_fail(&error, "place %s cause", name);
  ck_assert(g_str_has_prefix(error.message, "place") && g_str_has_suffix(error.message, "cause"));
}

TEST(slips_find_their_name) {
  const char *const names[] = {"jewels", "bamboo", NULL};
  ck_assert_str_eq(kj_closest_name("Jewel", names), "jewels");
  ck_assert_ptr_null(kj_closest_name("pandas", names));
}

TEST(json_keeps_short_reals_and_escapes_controls) {
  g_autoptr(GString) out = g_string_new(NULL);
  kj_append_json_line(out, json_pack("[f, s]", 0.1, "\xC3\xA9\xC2\x9B\x1B"));
  kj_append_json_line(out, json_real(0.30000000000000004));
  ck_assert_str_eq(out->str, "[0.1,\"\xC3\xA9\\u009B\\u001B\"]\n0.30000000000000004\n");
}

TEST(options_parse_within_their_range) {
  int pair[2];
  kj_error error;
  kj_option option = {.name = "cost", .kind = KJ_OPTION_RANGE, .min = 1, .max = 99};
  ck_assert(kj_option_set(&option, pair, "2-010", NULL) && pair[0] == 2 && pair[1] == 10);
  ck_assert(kj_option_set(&option, pair, "7", NULL) && pair[0] == 7 && pair[1] == 7);
  ck_assert(!kj_option_set(&option, pair, "5-2", NULL) && !kj_option_set(&option, pair, "", NULL));
  ck_assert(!kj_option_set(&option, pair, "1-100", &error));
  ASSERT_CONTAINS(error.message, "--cost takes A-B, whole numbers from 1 to 99");
  option.kind = KJ_OPTION_DECIMAL;
  ck_assert(kj_option_set(&option, pair, "0.05", NULL) && pair[0] == 50);
  ck_assert(!kj_option_set(&option, pair, "nan", NULL));
}

TEST(folders_are_listed_in_order_without_dot_files_or_loops) {
  shell_ok("mkdir -p d/sub; touch d/b.json d/A.JSON d/.c.json d/sub/e.json d/f.png; ln -s .. "
           "d/sub/up");
  g_autoptr(GPtrArray) files =
      kj_list_inputs((const char *[]){"d", "gone", NULL}, (const char *[]){".json", NULL});
  g_ptr_array_add(files, NULL);
  g_autofree char *joined = g_strjoinv(" ", (char **)files->pdata);
  ck_assert_str_eq(joined, "d/A.JSON d/b.json d/sub/e.json gone");
}

TEST(a_file_past_its_limit_is_refused) {
  kj_error error;
  ck_assert_ptr_null(kj_read_file("/dev/zero", 1 << 20, &error));
  ASSERT_CONTAINS(error.message, "larger than the limit");
}
