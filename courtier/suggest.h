/* Words with which a writer can carry on from the first wrong letter of a draft. */
#ifndef KJ_COURTIER_SUGGEST_H
#define KJ_COURTIER_SUGGEST_H

#include "courtier/english.h"
#include "courtier/gap.h"

typedef struct {
  /* A word or two in ASCII, with a capital where a sentence begins. */
  char text[48];
  /* How many of the secret's letters it hides, and whether the rest of the draft is then right. */
  int carries;
  bool mends;
} kj_suggestion;

/* Up to `count` kj_suggestion, best first. */
GArray *kj_suggest(const kj_lexicon *lexicon, const kj_gap *gap, int count);

#endif
