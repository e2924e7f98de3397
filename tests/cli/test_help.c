/* The man pages and the completion say what --help says. */
#include "tests/test.h"

/* What Tab offers after `words`, which are split as bash splits them. */
static const char *offers(const char *words) {
  return shell_ok(
      "COMP_WORDS=(%s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
      "compopt() { printf '(files) '; }\n"
      "source <($COMP_WORDS --completion); _$COMP_WORDS; printf %%s \"${COMPREPLY[*]}\"",
      words);
}

TEST(completion_offers_commands_options_choices_and_files) {
  ck_assert_str_eq(offers("jewels so"), "solve");
  ck_assert_str_eq(offers("jewels --v"), "--version");
  ck_assert_str_eq(offers("courtier help d"), "decode");
  ck_assert_str_eq(offers("jewels solve level.json --up"), "--update");
  ck_assert_str_eq(offers("jewels convert --to j"), "json jsonl");
  ck_assert_str_eq(offers("jewels convert --to = d"), "drawing");
  ck_assert_str_eq(offers("jewels convert --to ="), "json jsonl drawing tiled");
  ck_assert_str_eq(offers("jewels solve --json ''"), "(files) ");
  ck_assert_str_eq(offers("courtier encode -o ''"), "(files) ");
  ck_assert_str_eq(offers("jewels solve --timeout ''"), "");
}

static void expect_every_option(const char *program) {
  const char *manual = shell_ok("%s --man | groff -man -ww -Tascii -P-cbou 2>warnings", program);
  ck_assert_str_eq(read_text("warnings"), "");
  g_auto(GStrv) commands =
      g_strsplit(shell_ok("%s --help | awk '/^  /{print $1}'", program), "\n", -1);
  ck_assert_int_gt(g_strv_length(commands), 4);
  for (char **name = commands; **name; name++) {
    g_autofree char *usage = g_strdup_printf("%s %s [OPTION...]", program, *name);
    g_autofree char *typed = g_strdup_printf("%s %s --", program, *name);
    ASSERT_CONTAINS(manual, usage);
    const char *offered = offers(typed);
    g_auto(GStrv) options = g_strsplit(
        shell_ok("%s help %s | sed -nE 's/^  (-., )?(--[a-z-]+).*/\\2/p'", program, *name), "\n",
        -1);
    for (char **option = options; *option && **option; option++) {
      ASSERT_CONTAINS(strstr(manual, usage), *option);
      ASSERT_CONTAINS(offered, *option);
    }
  }
}

TEST(every_option_is_in_the_man_page_and_the_completion) {
  if (!has_package("groff-base", "groff --version"))
    return;
  expect_every_option("jewels");
  expect_every_option("courtier");
}
