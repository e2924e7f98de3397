#include "tests/cli/browser.h"

/* What a JavaScript object would round, reorder or take for markup. */
#define AWKWARD_LEVEL                                                                              \
  "{\"name\":\"</SCRIPT><script>alert(1)</script><!--<img src=x onerror=alert(2)>\\u001B[31m\","   \
  "\"width\":2,\"height\":1,\"start\":[0,0],\"teleporter\":[1,0],\"energy\":1,"                    \
  "\"meta\":{\"z\":9007199254740993,\"10\":1.0,\"2\":[0.1,\"é\\u2028\"],\"__proto__\":null}}"

static void write_levels(void) {
  write_text("a.txt", "name: Long\nP . . . . T\n\n"
                      "name: Green first\nenergy: 2\nP . -3 . x2\n. . . # .\n+12 . . . T\n\n"
                      "name: Walled\nP # T\n\n"
                      "name: Short\nP . T\n");
  write_text("b.json", AWKWARD_LEVEL);
}

#define TITLES "[...document.querySelectorAll('h2')].map(it => it.textContent.slice(0, 5))"
#define VISIBLE_ROUTES                                                                             \
  "[...document.querySelectorAll('.route path')].filter(it => "                                    \
  "getComputedStyle(it.parentNode).display !== 'none').length"
#define DOWNLOAD "document.querySelector('#download').textContent"
#define FOCUSED "document.activeElement.querySelector('h2').textContent"

static void choose(browser *page, const char *control, const char *value) {
  g_autofree char *script =
      g_strdup_printf("(it => (it.value = '%s', it.dispatchEvent(new Event('input', "
                      "{bubbles: true})), it.value))(document.forms[0].%s)",
                      value, control);
  ASSERT_PAGE(page, script, value);
}

static void check_sorting(browser *page) {
  ASSERT_PAGE(page, TITLES, "Long,Green,Walle,Short,</SCR");
  choose(page, "sort", "steps");
  ASSERT_PAGE(page, TITLES, "</SCR,Short,Long,Green,Walle");
  browser_click(page, "[name=descending]");
  ASSERT_PAGE(page, TITLES, "Green,Long,Short,</SCR,Walle");
  browser_click(page, "[type=reset]");
}

static void check_filters(browser *page) {
  static const char *const cases[][2] = {
      {"[name=flawed]", "Walle"}, {"[name=unique]", "Long,Short,</SCR"}, {"[name=keepers]", ""}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    browser_click(page, cases[i][0]);
    ASSERT_PAGE(page, TITLES, cases[i][1]);
    browser_click(page, cases[i][0]);
  }
  choose(page, "tier", "easy");
  ASSERT_PAGE(page, TITLES, "Long,Green,Short,</SCR");
  choose(page, "figure", "steps");
  choose(page, "least", "2");
  choose(page, "most", "5");
  ASSERT_PAGE(page, TITLES, "Long,Short");
  browser_click(page, "[name=words]");
  browser_press(page, "L");
  browser_press(page, "o");
  ASSERT_PAGE(page, TITLES, "Long");
  ASSERT_PAGE(page, "document.querySelector('#count').textContent", "1 of 5 levels");
  browser_click(page, "[type=reset]");
}

static void check_routes(browser *page) {
  ASSERT_PAGE(page, VISIBLE_ROUTES, "0");
  browser_click(page, "article:nth-child(1) .board");
  ASSERT_PAGE(page, VISIBLE_ROUTES, "1");
  ASSERT_PAGE(page, "document.querySelector('.legs').innerText", "T, 0 left");
  browser_click(page, "[name=routes]");
  ASSERT_PAGE(page, "document.querySelectorAll('.revealed').length", "4");
  browser_click(page, "[name=routes]");
  ASSERT_PAGE(page, VISIBLE_ROUTES, "0");
}

static void check_keepers(browser *page) {
  /* On a busy machine Chromium now and then starts the new page without what the old one stored a
   * moment before. A page that does not keep its ticks fails every try. */
  for (int tries = 0; tries < 4 && strcmp(browser_ask(page, DOWNLOAD), "Download 2") != 0;
       tries++) {
    browser_ask(page, "keep(levels, false)");
    browser_click(page, "article:nth-child(5) .keep");
    browser_click(page, "article:nth-child(2) .keep");
    ASSERT_PAGE(page, DOWNLOAD, "Download 2");
    g_usleep(tries * G_TIME_SPAN_SECOND);
    browser_open(page, "levels.html");
  }
  browser_click(page, "[name=keepers]");
  ASSERT_PAGE(page, TITLES, "Green,</SCR");
  /* A keeper that a filter hides is still a keeper. */
  browser_click(page, "[name=unique]");
  browser_download(page, "#download");
  shell_ok("jewels check keepers.json");
  ASSERT_CONTAINS(read_text("keepers.json"), AWKWARD_LEVEL);
  ck_assert_str_eq(shell_ok("jewels convert --to jsonl keepers.json"),
                   shell_ok("jewels convert --to jsonl a.txt b.json | sed -n '2p;5p'"));
}

static void check_phone_and_dark(browser *page) {
  static const char background[] = "getComputedStyle(document.body).backgroundColor";
  g_autofree char *light = g_strdup(browser_ask(page, background));
  browser_emulate(page, 320, true);
  ASSERT_PAGE(page, "document.documentElement.scrollWidth <= 320", "true");
  ck_assert_str_ne(browser_ask(page, background), light);
}

static void check_keyboard_and_pages(browser *page) {
  /* Nearest-first takes the jewel by the teleporter, and has to come back. */
  write_text("trap.txt", "name: Trap\nT -1 P . -1\n");
  shell_ok("printf 'name: L%%d\\nP . T\\n\\n' {1..99} | jewels gallery - trap.txt -o many.html");
  browser_emulate(page, 1100, false);
  browser_open(page, "many.html");
  ASSERT_PAGE(page, "document.querySelectorAll('article').length", "48");
  browser_click(page, "article:nth-child(44) h2");
  browser_press(page, "ArrowDown");
  ASSERT_PAGE(page, FOCUSED, "L47");
  browser_press(page, "ArrowRight");
  browser_press(page, "ArrowRight");
  ASSERT_PAGE(page, FOCUSED, "L49");
  browser_press(page, "k");
  browser_press(page, "r");
  ASSERT_PAGE(page, VISIBLE_ROUTES, "1");
  ASSERT_PAGE(page, DOWNLOAD, "Download 1");
  browser_click(page, "#next");
  ASSERT_PAGE(page, TITLES, "L97,L98,L99,Trap");
  browser_click(page, "#keep-all");
  ASSERT_PAGE(page, DOWNLOAD, "Download 100");
  browser_click(page, "[name=cunning]");
  ASSERT_PAGE(page, TITLES, "Trap");
}

/* One test, because the browser takes longer to start than all of this does. */
TEST(gallery_works_in_a_browser) {
  g_autoptr(browser) page = browser_start();
  if (!page)
    return;
  write_levels();
  ck_assert_int_eq(shell("jewels gallery a.txt b.json -o levels.html").status, 1);
  browser_emulate(page, 1100, false);
  browser_open(page, "levels.html");
  ASSERT_PAGE(page, "document.querySelector('article:last-child h2').textContent",
              "</SCRIPT><script>alert(1)</script><!--<img src=x onerror=alert(2)>\\x1b[31m");
  ASSERT_PAGE(page, "document.images.length", "0");
  check_sorting(page);
  check_filters(page);
  check_routes(page);
  check_phone_and_dark(page);
  check_keepers(page);
  check_keyboard_and_pages(page);
}

TEST(gallery_keeps_names_and_titles_out_of_its_markup) {
  write_text("pack.json", "{\"title\": \"</script><!--\", \"levels\": [" AWKWARD_LEVEL "]}");
  const char *page = shell_ok("jewels gallery pack.json");
  ck_assert(!strstr(page, "<script>alert") && !strstr(page, "<!--") && !strchr(page, '\033'));
  /* The level, the title and the page's own script. */
  ck_assert_str_eq(shell_ok("jewels gallery pack.json | grep -oi '</script' | wc -l"), "3\n");
}

TEST(gallery_is_the_same_on_any_number_of_threads) {
  shell_ok("in=$REPO/levels/packs/campaign.json;"
           "cmp <(jewels gallery --jobs 1 \"$in\") <(jewels gallery --jobs 4 \"$in\")");
}

TEST(gallery_is_whole_when_its_first_level_is_bad) {
  write_text("a.jsonl", "{\"width\": 2}\n" AWKWARD_LEVEL "\n");
  shell_result result = shell("jewels gallery a.jsonl");
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, "a.jsonl:1");
  ck_assert(g_str_has_prefix(result.out, "<!DOCTYPE html>"));
  ck_assert(g_str_has_suffix(result.out, "</html>\n"));
}

TEST(gallery_without_a_good_level_leaves_the_old_page) {
  write_text("old.html", "old");
  ck_assert_int_eq(shell("echo '{}' | jewels gallery -o old.html").status, 2);
  ck_assert_str_eq(read_text("old.html"), "old");
}
