/* What the cipher's tests share. The poem is credited in CREDITS.md. */
#ifndef KJ_TESTS_COURTIER_POEM_H
#define KJ_TESTS_COURTIER_POEM_H

#include "courtier/cover.h"
#include "tests/test.h"

#define POEM "tests/courtier/sallyeth.txt"
#define POEM_SECRET "HERMAJESTYDIES"

static inline const char *poem(void) {
  return read_text(repo_path(POEM));
}

/* Borrows `text`, which must open. */
static inline kj_cover cover_of(const char *text) {
  kj_cover cover;
  kj_error error = {""};
  if (!kj_cover_open(&cover, text, strlen(text), "text", &error))
    ck_abort_msg("%s", error.message);
  return cover;
}

static inline kj_check_report checked(const char *text, const char *secret, kj_reading reading) {
  g_auto(kj_cover) cover = cover_of(text);
  kj_check_report report;
  if (!kj_check(&cover, secret, reading, false, &report, NULL))
    ck_abort_msg("\"%s\" is no secret", secret);
  return report;
}

#endif
