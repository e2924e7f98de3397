/* What the library knows of English: its runs of letters, and its common words and pairs of words.
 * courtier/statistics/ derives both. */
#ifndef KJ_COURTIER_ENGLISH_H
#define KJ_COURTIER_ENGLISH_H

#include <glib.h>
#include <stdint.h>

/* Evidence and cost are in fixed point: this much is one bit, a factor of two. */
enum { KJ_EVIDENCE_BIT = 4 };

/* How much likelier `letters[index]` is after the letters before it than it is anywhere. It is
 * negative for a letter that is out of place, and for any outside A to Z. */
int kj_letter_evidence(const gunichar *letters, size_t index);

typedef struct {
  /* The index of a word, and how often it came next. */
  int word, count;
} kj_follower;

typedef struct {
  /* In ASCII lower case; or "." for the end of a sentence, or "," for a lesser stop. */
  const char *text;
  /* No letters for those two. */
  int letters, count;
  /* Pairs that were rare are left out, so these counts add up to less than the word's. */
  int first_follower, follower_count;
} kj_word;

typedef struct {
  /* Of kj_word, in alphabetical order, and of kj_follower. */
  GArray *words, *followers;
  /* The words' counts, added up. */
  int total;
  GHashTable *by_text;
  char *storage;
} kj_lexicon;

kj_lexicon *kj_lexicon_new(void);
void kj_lexicon_free(kj_lexicon *lexicon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(kj_lexicon, kj_lexicon_free)

/* NULL for a word that is not common. */
const kj_word *kj_lexicon_find(const kj_lexicon *lexicon, const char *text);

static inline const kj_word *kj_word_at(const kj_lexicon *lexicon, int index) {
  return &g_array_index(lexicon->words, kj_word, index);
}

static inline const kj_follower *kj_followers_of(const kj_lexicon *lexicon, const kj_word *word) {
  return &g_array_index(lexicon->followers, kj_follower, word->first_follower);
}

/* How surprising `word` is after `before`, which is NULL if it is not a common word. */
int kj_word_cost(const kj_lexicon *lexicon, const kj_word *before, const kj_word *word);

/* The cost of a chance of `part` in `whole`, both above zero. */
int kj_cost_of(uint64_t part, uint64_t whole);

#endif
