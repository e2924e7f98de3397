#include "courtier/english.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "support/embedded.h"

/* One row for each context, in the order "", A to Z, AA to ZZ, AAA to ZZZ, so it is read in place:
 *
 *     THE JQPLGOLJLRJITHFQPTNIHMMLPM
 *
 * Column 1 is for an A after THE, and so on. M is no evidence, and each step from it 1 /
 * KJ_EVIDENCE_BIT. */
extern const kj_embedded kj_embedded_english_letters_txt;
enum { ALPHABET = 26, CONTEXT = 3, ROW_BYTES = CONTEXT + 1 + ALPHABET + 1, NO_EVIDENCE = 'M' };

/* One line for each word, with its count, and then each follower with its own:
 *
 *     sweet 214 , 16 . 8 and 4 */
extern const kj_embedded kj_embedded_english_words_txt;

static bool is_english(gunichar letter) {
  return letter >= 'A' && letter <= 'Z';
}

int kj_letter_evidence(const gunichar *letters, size_t index) {
  if (!is_english(letters[index]))
    return -2 * KJ_EVIDENCE_BIT;
  size_t row = 0;
  for (size_t i = index - MIN(index, CONTEXT); i < index; i++)
    row = is_english(letters[i]) ? row * ALPHABET + letters[i] - 'A' + 1 : 0;
  const char *columns = kj_embedded_english_letters_txt.bytes + row * ROW_BYTES + CONTEXT + 1;
  return columns[letters[index] - 'A'] - NO_EVIDENCE;
}

/* Returns the rest of each line, which can be read only once every word has its index. */
static GPtrArray *read_words(kj_lexicon *lexicon) {
  GPtrArray *rests = g_ptr_array_new();
  for (char *unread = lexicon->storage; *unread;) {
    char *line = strsep(&unread, "\n");
    kj_word word = {.text = strsep(&line, " ")};
    word.letters = g_ascii_isalpha(*word.text) ? (int)strlen(word.text) : 0;
    word.count = (int)strtol(strsep(&line, " "), NULL, 10);
    lexicon->total += word.count;
    g_array_append_val(lexicon->words, word);
    g_ptr_array_add(rests, line);
  }
  return rests;
}

static void read_followers(kj_lexicon *lexicon, kj_word *word, char *line) {
  word->first_follower = (int)lexicon->followers->len;
  for (; line; word->follower_count++) {
    const kj_word *next = kj_lexicon_find(lexicon, strsep(&line, " "));
    kj_follower follower = {.word = (int)(next - kj_word_at(lexicon, 0))};
    follower.count = (int)strtol(strsep(&line, " "), NULL, 10);
    g_array_append_val(lexicon->followers, follower);
  }
}

kj_lexicon *kj_lexicon_new(void) {
  kj_lexicon *lexicon = g_new(kj_lexicon, 1);
  *lexicon = (kj_lexicon){.words = g_array_new(FALSE, FALSE, sizeof(kj_word)),
                          .followers = g_array_new(FALSE, FALSE, sizeof(kj_follower)),
                          .by_text = g_hash_table_new(g_str_hash, g_str_equal),
                          .storage = g_strdup(kj_embedded_english_words_txt.bytes)};
  g_autoptr(GPtrArray) rests = read_words(lexicon);
  kj_word *words = &g_array_index(lexicon->words, kj_word, 0);
  for (guint i = 0; i < rests->len; i++)
    g_hash_table_insert(lexicon->by_text, (char *)words[i].text, &words[i]);
  for (guint i = 0; i < rests->len; i++)
    read_followers(lexicon, &words[i], rests->pdata[i]);
  return lexicon;
}

void kj_lexicon_free(kj_lexicon *lexicon) {
  g_array_unref(lexicon->words);
  g_array_unref(lexicon->followers);
  g_hash_table_unref(lexicon->by_text);
  g_free(lexicon->storage);
  g_free(lexicon);
}

const kj_word *kj_lexicon_find(const kj_lexicon *lexicon, const char *text) {
  return g_hash_table_lookup(lexicon->by_text, text);
}

/* The base 2 logarithm, taken as straight between powers of two. */
static int bits_in(uint64_t number) {
  int whole = 63 - __builtin_clzll(number);
  return KJ_EVIDENCE_BIT * (whole - 1) + (int)(number * KJ_EVIDENCE_BIT >> whole);
}

int kj_cost_of(uint64_t part, uint64_t whole) {
  return bits_in(whole) - bits_in(part);
}

static int compare_followers(const void *a, const void *b) {
  return ((const kj_follower *)a)->word - ((const kj_follower *)b)->word;
}

int kj_word_cost(const kj_lexicon *lexicon, const kj_word *before, const kj_word *word) {
  int alone = kj_cost_of(word->count, lexicon->total);
  if (!before)
    return alone;
  kj_follower sought = {.word = (int)(word - kj_word_at(lexicon, 0))};
  const kj_follower *pair = bsearch(&sought, kj_followers_of(lexicon, before),
                                    before->follower_count, sizeof sought, compare_followers);
  if (pair)
    return kj_cost_of(pair->count, before->count);
  /* The pair is missing. The more often chance alone would have made it, as with "the of", the
   * surer it is that English forbids it. */
  int expected = kj_cost_of(1, before->count) - alone;
  return alone + 2 * KJ_EVIDENCE_BIT + 2 * MAX(expected, 0);
}
