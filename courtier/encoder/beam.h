/* Chooses the words. The table knows the cheapest way on from anywhere, but not what has been said
 * already; so a few drafts are carried through the text, and each pays for what it repeats. */
#ifndef KJ_COURTIER_ENCODER_BEAM_H
#define KJ_COURTIER_ENCODER_BEAM_H

#include "courtier/encoder/prospects.h"

/* Returns the best letter as an array of `const char *`, the texts of its phrases, and sets `cost`.
 * That is INT32_MAX if none came under the ceiling. NULL if the budget ran out. The table must show
 * that there is a letter. */
GPtrArray *kj_choose_phrases(const kj_task *task, const kj_automaton *automaton,
                             const kj_prospects *table, int *cost);

#endif
