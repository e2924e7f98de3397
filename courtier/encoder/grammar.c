#include "courtier/encoder/grammar.h"

#include <stdlib.h>
#include <string.h>

#include "courtier/letters.h"
#include "courtier/ordinals.h"
#include "support/random.h"
#include "support/text.h"

enum {
  STEM_LETTERS = 4,
  /* "5th" fits between marks where "fifth" cannot, but it catches the eye. */
  DIGITS_COST = 28,
};

bool kj_clings(const char *text) {
  return (*text && strchr(".,;:?!", *text)) ||
         (g_str_has_prefix(text, "'s") && !g_ascii_isalpha(text[2]));
}

GString *kj_with_plain_lines(const char *text, size_t length) {
  GString *plain = g_string_sized_new(length);
  for (size_t at = kj_bom_length(text, length); at < length;) {
    kj_line line = kj_line_at(text, length, at);
    bool is_ended = line.end < line.next;
    while (is_ended && line.end > at && (text[line.end - 1] == ' ' || text[line.end - 1] == '\t'))
      line.end--;
    g_string_append_len(plain, text + at, (gssize)(line.end - at));
    if (is_ended)
      g_string_append_c(plain, '\n');
    at = line.next;
  }
  return plain;
}

static kj_onset onset_of(const char *text) {
  static const char *const silent_h[] = {"hour", "honest", "honour", "heir"};
  static const char *const glides[] = {"one ", "once", "use", "usu", "uni", "eu", "ewe"};
  while (*text && !g_unichar_isalnum(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  gunichar letters[KJ_MAX_FOLDED];
  if (!kj_fold(g_utf8_get_char(text), letters) || letters[0] > 'Z' ||
      !strchr("AEIOUH", (int)letters[0]))
    return KJ_CONSONANT;
  bool is_h = letters[0] == 'H';
  const char *const *exceptions = is_h ? silent_h : glides;
  bool is_exception = g_ascii_strcasecmp(text, "one") == 0;
  for (size_t i = 0; i < (is_h ? G_N_ELEMENTS(silent_h) : G_N_ELEMENTS(glides)); i++)
    is_exception |= g_ascii_strncasecmp(text, exceptions[i], strlen(exceptions[i])) == 0;
  return is_h == is_exception ? KJ_VOWEL : KJ_CONSONANT;
}

/* Crude, but it makes one word of "kind" and "kindness", and of "eel" and "eels". */
static void add_stem(kj_grammar *grammar, const gunichar *word, int length) {
  if (length >= STEM_LETTERS && word[length - 1] == 'S')
    length--;
  uint64_t hash = 0;
  for (int i = 0; i < MIN(length, STEM_LETTERS); i++)
    hash = kj_mix(hash + word[i]);
  g_array_append_vals(grammar->stems, &(uint16_t){hash % KJ_STEM_SLOTS}, 1);
}

bool kj_make_phrase(kj_grammar *grammar, const char *text, kj_phrase *phrase) {
  *phrase = (kj_phrase){.text = g_string_chunk_insert(grammar->texts, text),
                        .letters = (int32_t)grammar->letters->len,
                        .stems = (int32_t)grammar->stems->len,
                        .onset = onset_of(text)};
  gunichar letters[KJ_MAX_PHRASE_LETTERS];
  int count = 0;
  for (size_t begin = 0, end; text[begin]; begin = end + (text[end] != '\0')) {
    end = begin + strcspn(text + begin, " '");
    int word = count;
    kj_letters reader = kj_letters_in(text, begin, end);
    for (kj_letter letter; kj_next_letter(&reader, &letter); letters[count++] = letter.value)
      if (count == KJ_MAX_PHRASE_LETTERS)
        return false;
    if (count > word)
      add_stem(grammar, letters + word, count - word);
  }
  g_array_append_vals(grammar->letters, letters, count);
  phrase->length = (uint8_t)count;
  phrase->stem_count = (uint8_t)(grammar->stems->len - phrase->stems);
  return true;
}

kj_phrase kj_make_tag(kj_grammar *grammar, const char *name) {
  uint16_t slot = kj_random_from(name, 0).state % KJ_STEM_SLOTS;
  grammar->stem_kinds[slot] = KJ_STEM_TAG;
  g_array_append_val(grammar->stems, slot);
  return (kj_phrase){.text = "", .stems = (int32_t)grammar->stems->len - 1, .stem_count = 1};
}

int32_t kj_add_node(kj_grammar *grammar, kj_node node) {
  g_array_append_val(grammar->nodes, node);
  return (int32_t)grammar->nodes->len - 1;
}

/* Where their letters begin breaks ties, which keeps the order of the file. */
static int compare_phrases(const void *left, const void *right) {
  const kj_phrase *a = left, *b = right;
  if (a->length != b->length)
    return a->length - b->length;
  return a->cost != b->cost ? a->cost - b->cost : a->letters - b->letters;
}

int32_t kj_add_phrases(kj_grammar *grammar, kj_node_kind kind, const kj_phrase *phrases,
                       int count) {
  int32_t first = (int32_t)grammar->phrases->len;
  g_array_append_vals(grammar->phrases, phrases, count);
  if (kind == KJ_NODE_WORDS && count > 1)
    qsort(kj_phrase_at(grammar, first), count, sizeof *phrases, compare_phrases);
  return kj_add_node(grammar, (kj_node){.kind = kind, .first = first, .count = count});
}

static int32_t add_ordinal(kj_grammar *grammar, int key) {
  g_autofree char *word = kj_ordinal_word(key);
  g_autofree char *digits = g_strdup_printf("%d%s", key, kj_ordinal_suffix(key));
  kj_phrase spellings[2];
  kj_make_phrase(grammar, word, &spellings[0]);
  kj_make_phrase(grammar, digits, &spellings[1]);
  spellings[1].onset = spellings[0].onset;
  spellings[1].cost = DIGITS_COST;
  return kj_add_phrases(grammar, KJ_NODE_WORDS, spellings, 2);
}

kj_grammar *kj_grammar_new(void) {
  kj_grammar *grammar = g_new0(kj_grammar, 1);
  grammar->nodes = g_array_new(FALSE, FALSE, sizeof(kj_node));
  grammar->children = g_array_new(FALSE, FALSE, sizeof(int32_t));
  grammar->phrases = g_array_new(FALSE, FALSE, sizeof(kj_phrase));
  grammar->letters = g_array_new(FALSE, FALSE, sizeof(gunichar));
  grammar->stems = g_array_new(FALSE, FALSE, sizeof(uint16_t));
  grammar->texts = g_string_chunk_new(1 << 16);
  grammar->rules = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  grammar->plots = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  grammar->fallbacks = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (int key = KJ_LEAST_KEY; key <= KJ_GREATEST_KEY; key++)
    grammar->ordinals[key] = add_ordinal(grammar, key);
  return grammar;
}

void kj_grammar_free(kj_grammar *grammar) {
  if (!grammar)
    return;
  g_array_unref(grammar->nodes);
  g_array_unref(grammar->children);
  g_array_unref(grammar->phrases);
  g_array_unref(grammar->letters);
  g_array_unref(grammar->stems);
  g_string_chunk_free(grammar->texts);
  g_hash_table_unref(grammar->rules);
  g_ptr_array_unref(grammar->plots);
  g_ptr_array_unref(grammar->fallbacks);
  g_free(grammar);
}

int32_t kj_find_rule(const kj_grammar *grammar, const char *name) {
  const int32_t *rule = g_hash_table_lookup(grammar->rules, name);
  return rule ? *rule : KJ_NO_NODE;
}

const char *const *kj_grammar_plots(const kj_grammar *grammar) {
  return (const char *const *)grammar->plots->pdata;
}
