/* What a writer's own first words settle about the rest of the letter. */
#ifndef KJ_COURTIER_ENCODER_OPENING_H
#define KJ_COURTIER_ENCODER_OPENING_H

#include "courtier/encoder/grammar.h"

typedef struct {
  /* With plain line ends and no white space at its end; empty if there is none. */
  char *text;
  /* What messages call it. */
  const char *name;
  /* Where the text that counts begins, past any front matter. */
  size_t body;
  int letters;
  /* The key that it names, or 0. */
  int key;
  /* If it breaks off at a word such as "the": the grammar's rule <after-the>. Else KJ_NO_NODE. */
  int32_t bridge;
} kj_opening;

/* The request need not have one. Fails on bad text, and on text that names two keys. The caller
 * releases `opening->text` either way. */
bool kj_read_opening(kj_opening *opening, const kj_encode_request *request,
                     const kj_grammar *grammar, kj_error *error);

/* Whether its marked letters are right so far. If not, `error` says where the first is wrong. */
bool kj_opening_suits(const kj_opening *opening, const char *secret, int key, kj_error *error);

#endif
