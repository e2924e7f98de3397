/* A suggestion's cost is how surprising it is after the word before, plus how hard it leaves the
 * next mark, less a reward for each letter of the secret that it hides. */
#include "courtier/suggest.h"

#include <string.h>

#include "courtier/ordinals.h"

enum {
  REWARD_A_LETTER = 6 * KJ_EVIDENCE_BIT,
  REWARD_FOR_MENDING = 12 * KJ_EVIDENCE_BIT,
  REWARD_FOR_KEY = 12 * KJ_EVIDENCE_BIT,
  /* Words that only pass time are offered when those that reach the mark are far-fetched. */
  COST_OF_HIDING_NOTHING = 10 * KJ_EVIDENCE_BIT,
  LONGEST_PHRASE = sizeof((kj_suggestion *)NULL)->text - 2,
  /* How often one word may end a suggestion, so that the list offers real choices. */
  MOST_REPEATS = 2,
};

typedef struct {
  const kj_lexicon *lexicon;
  const kj_gap *gap;
  /* The draft's words on either side, NULL if they are not common. */
  const kj_word *before, *after;
  /* The key as a word, if the draft has yet to name it. */
  const kj_word *key_word;
  /* By a phrase's number of letters: whether the rest of the draft is right after it. */
  bool mends[LONGEST_PHRASE + 1];
} setting;

typedef struct {
  /* `first` is NULL for a single word. */
  const kj_word *first, *last;
  int letters, cost;
} phrase;

static bool fits(const setting *self, const kj_word *word, int at) {
  return kj_gap_fits(self->gap, word->text, word->letters, at);
}

/* How hard it is to go on, judged by the share of the word's followers that fit. One that stops
 * short of the next mark only puts the question off, and counts for little. */
static int cost_of_going_on(const setting *self, phrase said) {
  enum { FULL = 8, PUT_OFF = 1, UNSEEN_FOLLOWERS = 4 };
  size_t carried = kj_marks_within(self->gap, said.letters);
  uint64_t fitting = 1, all = FULL * UNSEEN_FOLLOWERS;
  const kj_follower *followers = kj_followers_of(self->lexicon, said.last);
  for (int i = 0; i < said.last->follower_count; i++) {
    const kj_word *next = kj_word_at(self->lexicon, followers[i].word);
    bool settles = carried == self->gap->secret_length
                       ? *next->text == '.'
                       : kj_marks_within(self->gap, said.letters + next->letters) > carried;
    if (fits(self, next, said.letters))
      fitting += (uint64_t)followers[i].count * (settles ? FULL : PUT_OFF);
    all += (uint64_t)followers[i].count * FULL;
  }
  return kj_cost_of(fitting, all);
}

static bool article_agrees(const kj_word *before, const kj_word *word) {
  bool opens_with_vowel = strchr("aeiou", *word->text);
  return !before || strcmp(before->text, opens_with_vowel ? "a" : "an") != 0;
}

static void offer(const setting *self, GArray *phrases, phrase said) {
  int carries = (int)kj_marks_within(self->gap, said.letters);
  said.cost += carries ? -carries * REWARD_A_LETTER : COST_OF_HIDING_NOTHING;
  if (said.last == self->key_word)
    said.cost -= REWARD_FOR_KEY;
  g_array_append_val(phrases, said);
}

/* A word that stops short of the mark is also offered with each follower that reaches it. */
static void offer_from(const setting *self, GArray *phrases, const kj_word *word) {
  int cost = kj_word_cost(self->lexicon, self->before, word);
  offer(self, phrases, (phrase){NULL, word, word->letters, cost});
  const kj_follower *followers = kj_followers_of(self->lexicon, word);
  for (int i = 0; i < word->follower_count && !kj_marks_within(self->gap, word->letters); i++) {
    const kj_word *next = kj_word_at(self->lexicon, followers[i].word);
    int letters = word->letters + next->letters;
    if (letters <= LONGEST_PHRASE && kj_marks_within(self->gap, letters) &&
        fits(self, next, word->letters))
      offer(self, phrases,
            (phrase){word, next, letters, cost + kj_cost_of(followers[i].count, word->count)});
  }
}

static int compare_costs(const void *a, const void *b) {
  return ((const phrase *)a)->cost - ((const phrase *)b)->cost;
}

/* Best first; GLib's sort is stable, so ties stay in alphabetical order. */
static GArray *rank_phrases(const setting *self) {
  GArray *phrases = g_array_new(FALSE, FALSE, sizeof(phrase));
  for (guint i = 0; i < self->lexicon->words->len; i++) {
    const kj_word *word = kj_word_at(self->lexicon, (int)i);
    if (word->letters && fits(self, word, 0) && article_agrees(self->before, word))
      offer_from(self, phrases, word);
  }
  for (guint i = 0; i < phrases->len; i++) {
    phrase *said = &g_array_index(phrases, phrase, i);
    if (!self->mends[said->letters])
      said->cost += cost_of_going_on(self, *said);
    else if (self->after)
      said->cost += kj_word_cost(self->lexicon, said->last, self->after) - REWARD_FOR_MENDING;
  }
  g_array_sort(phrases, compare_costs);
  return phrases;
}

static const char *as_written(const kj_word *word) {
  static const char *const capitalised[] = {"I", "O", "God"};
  for (size_t i = 0; i < G_N_ELEMENTS(capitalised); i++)
    if (g_ascii_strcasecmp(word->text, capitalised[i]) == 0)
      return capitalised[i];
  return word->text;
}

static kj_suggestion spell(const setting *self, phrase said) {
  kj_suggestion spelt = {.carries = (int)kj_marks_within(self->gap, said.letters),
                         .mends = self->mends[said.letters]};
  g_snprintf(spelt.text, sizeof spelt.text, "%s%s%s", said.first ? as_written(said.first) : "",
             said.first ? " " : "", as_written(said.last));
  if (self->before && *self->before->text == '.')
    spelt.text[0] = g_ascii_toupper(spelt.text[0]);
  return spelt;
}

static bool names_another_key(const kj_gap *gap, kj_ordinals *ordinals, const char *words) {
  /* With its neighbours, since "first" names a key after "twenty". */
  g_autofree char *text = g_strjoin(" ", gap->before, words, gap->after, NULL);
  kj_ordinals_start(ordinals, text, 0, strlen(text));
  size_t begin = strlen(gap->before) + 1, end = begin + strlen(words);
  for (kj_ordinal ordinal; kj_next_ordinal(ordinals, &ordinal);)
    if (ordinal.number != gap->key && ordinal.offset < end &&
        ordinal.offset + ordinal.length > begin)
      return true;
  return false;
}

static GArray *choose(const setting *self, int count) {
  g_autoptr(kj_ordinals) ordinals = kj_ordinals_new();
  g_autoptr(GArray) phrases = rank_phrases(self);
  g_autofree int *repeats = g_new0(int, self->lexicon->words->len);
  GArray *chosen = g_array_new(FALSE, FALSE, sizeof(kj_suggestion));
  for (guint i = 0; i < phrases->len && (int)chosen->len < count; i++) {
    phrase said = g_array_index(phrases, phrase, i);
    kj_suggestion spelt = spell(self, said);
    if (!names_another_key(self->gap, ordinals, spelt.text) &&
        repeats[said.last - kj_word_at(self->lexicon, 0)]++ < MOST_REPEATS)
      g_array_append_val(chosen, spelt);
  }
  return chosen;
}

GArray *kj_suggest(const kj_lexicon *lexicon, const kj_gap *gap, int count) {
  setting self = {.lexicon = lexicon,
                  .gap = gap,
                  .before = kj_lexicon_find(lexicon, gap->before),
                  .after = kj_lexicon_find(lexicon, gap->after)};
  g_autofree char *key_word =
      !gap->names_key && gap->key > 1 && gap->key < 100 ? kj_ordinal_word(gap->key) : NULL;
  if (key_word)
    self.key_word = kj_lexicon_find(lexicon, key_word);
  for (int letters = 1; letters <= LONGEST_PHRASE; letters++)
    self.mends[letters] = kj_gap_mended_by(gap, letters);
  return choose(&self, count);
}
