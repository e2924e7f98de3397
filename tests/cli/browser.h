/* Headless Chromium, driven over a pair of pipes by its DevTools protocol. Downloads land in the
 * test's folder, and an error that a page throws fails the test. */
#ifndef KJ_TESTS_CLI_BROWSER_H
#define KJ_TESTS_CLI_BROWSER_H

#include <stdbool.h>

#include "tests/test.h"

typedef struct browser browser;

/* Without Chromium it says that the test is skipped and returns NULL; but if $CI is set, it fails.
 */
browser *browser_start(void);
void browser_stop(browser *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(browser, browser_stop)

/* Opens a file of the test's folder, and waits until it has loaded. */
void browser_open(browser *self, const char *name);

void browser_emulate(browser *self, int width, bool is_dark);

/* The value of a JavaScript expression, as text that lasts until the next call. */
const char *browser_ask(browser *self, const char *expression);

/* With the mouse, on the first element that matches. */
void browser_click(browser *self, const char *selector);

/* A character, or a key's name such as "ArrowDown". */
void browser_press(browser *self, const char *key);

/* Clicks, and waits until the download that this starts is whole. */
void browser_download(browser *self, const char *selector);

#define ASSERT_PAGE(self, expression, expected)                                                    \
  ck_assert_str_eq(browser_ask(self, expression), expected)

#endif
