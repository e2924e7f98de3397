/* Finding the ordinals with which a text names its key. */
#ifndef KJ_COURTIER_ORDINALS_H
#define KJ_COURTIER_ORDINALS_H

#include <glib.h>
#include <killerjewels/cipher.h>

/* Holds the compiled patterns, so reuse one for many short texts. One thread at a time. */
typedef struct kj_ordinals kj_ordinals;

kj_ordinals *kj_ordinals_new(void);
void kj_ordinals_free(kj_ordinals *ordinals);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(kj_ordinals, kj_ordinals_free)

/* Begins on the bytes of `text`, which is borrowed UTF-8, from `begin` up to `end`. */
void kj_ordinals_start(kj_ordinals *ordinals, const char *text, size_t begin, size_t end);

/* The next ordinal that names a key, which "first" does not. False after the last. */
bool kj_next_ordinal(kj_ordinals *ordinals, kj_ordinal *ordinal);

/* Spells 2 to 99 in lower case, as in "twenty-first", as a new string. */
char *kj_ordinal_word(int number);

/* What follows the number's digits: "st", "nd", "rd" or "th". */
const char *kj_ordinal_suffix(int number);

#endif
