/* Writes a courtier's letter that hides a secret. docs/encoding.md describes grammars. */
#ifndef KILLERJEWELS_ENCODER_H
#define KILLERJEWELS_ENCODER_H

#include "base.h"

enum {
  KJ_MAX_GRAMMAR_BYTES = 2 << 20,
  /* Of a secret. */
  KJ_MAX_ENCODED_LETTERS = 1000,
  KJ_MAX_ENCODED_BYTES = 1 << 16,
  /* The letters of a text, which are about the secret's letters times the key. */
  KJ_MAX_COVER_LETTERS = 10000,
};

/* The phrases that letters are made of. It never changes, so threads may share one. */
typedef struct kj_grammar kj_grammar;

/* A new copy of the built-in grammar, to be released with kj_grammar_free. Reading it takes a few
 * milliseconds, so keep it for many letters. */
KJ_API kj_grammar *kj_grammar_builtin(void);

/* The same as a grammar file, to start one's own from. Release it with kj_free. */
KJ_API char *kj_grammar_builtin_text(void);

/* Reads a grammar file's bytes. Returns NULL on an error, whose message starts "NAME:LINE:". */
KJ_API kj_grammar *kj_grammar_parse(const char *text, size_t length, const char *name,
                                    kj_error *error);
KJ_API void kj_grammar_free(kj_grammar *grammar);

/* The names of the grammar's plots, NULL-ended. The grammar owns them. */
KJ_API const char *const *kj_grammar_plots(const kj_grammar *grammar);

typedef enum { KJ_PROSE, KJ_VERSE } kj_form;

/* Only `secret` is needed: leave the rest zero for the defaults. Text is UTF-8. */
typedef struct {
  const char *secret;
  /* The key, 2 to 99. With zero it is the one that `opening` names, or the encoder's choice. */
  int every;
  /* The same request gives the same letter everywhere. Another seed or variant gives another. */
  const char *seed;
  uint32_t variant;
  kj_form form;
  /* The writer's own first words, which the letter goes on from. */
  const char *opening;
  /* One of kj_grammar_plots, or NULL for whichever suits the secret. */
  const char *plot;
  kj_budget budget;
  /* What messages call the opening, such as the name of its file. */
  const char *opening_name;
} kj_encode_request;

typedef enum {
  KJ_ENCODED,
  /* Proven: the grammar has no such letter. The message names keys that would work, if any do. */
  KJ_ENCODE_IMPOSSIBLE,
  /* Something in the request is malformed or past a limit. */
  KJ_ENCODE_BAD_REQUEST,
  /* The budget ran out first. */
  KJ_ENCODE_GAVE_UP,
} kj_encode_status;

typedef struct {
  /* In lines, the last one ended too. Release it with kj_free. NULL unless KJ_ENCODED. */
  char *text;
  int every;
  /* The grammar owns it. NULL if the opening was a whole letter already. */
  const char *plot;
} kj_encoding;

/* Writes one letter, which has passed the cipher's checker. Any other status sets `error`. */
KJ_API kj_encode_status kj_encode(const kj_grammar *grammar, const kj_encode_request *request,
                                  kj_encoding *out, kj_error *error);

#endif
