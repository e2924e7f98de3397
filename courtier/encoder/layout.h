/* Sets phrases out as a letter: spaces, capitals, and lines of prose or verse. */
#ifndef KJ_COURTIER_ENCODER_LAYOUT_H
#define KJ_COURTIER_ENCODER_LAYOUT_H

#include "courtier/encoder/grammar.h"

/* Appends `phrases` to `text`, which holds the writer's opening if there is one. `goes_on` says
 * that they complete its last sentence. */
void kj_lay_out(GString *text, const GPtrArray *phrases, kj_form form, bool goes_on);

#endif
