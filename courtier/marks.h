/* The five rules: which letters of a text a reading marks. */
#ifndef KJ_COURTIER_MARKS_H
#define KJ_COURTIER_MARKS_H

#include "courtier/letters.h"

/* In the order of kj_rule, NULL-ended. */
extern const char *const kj_rule_names[];

/* Copy it to look ahead. */
typedef struct {
  const kj_cover *cover;
  kj_reading reading;
  /* Under KJ_RULE_EVERY: the letters to come, and which of them is the next mark. */
  kj_letters letters;
  size_t stride;
  /* Under the other rules: where the next stretch is sought, and how many had letters so far. */
  size_t offset;
  int stretches;
} kj_marks;

/* `reading` is one that kj_settle_reading has accepted. */
kj_marks kj_marks_of(const kj_cover *cover, kj_reading reading);

/* In the order in which they are read. False after the last. */
bool kj_next_mark(kj_marks *marks, kj_letter *letter);

static inline bool kj_reads_backwards(kj_reading reading) {
  return reading.rule == KJ_RULE_EVERY && reading.every < 0;
}

#endif
