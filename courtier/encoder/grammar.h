/* A grammar as it is held in memory: trees of nodes, whose leaves are phrases. */
#ifndef KJ_COURTIER_ENCODER_GRAMMAR_H
#define KJ_COURTIER_ENCODER_GRAMMAR_H

#include <glib.h>
#include <killerjewels/encoder.h>

enum {
  KJ_LEAST_KEY = 2,
  KJ_GREATEST_KEY = 99,
  KJ_MAX_PHRASE_LETTERS = 120,
  /* Stems are hashed into this many slots. A clash only makes a word a little less likely. */
  KJ_STEM_SLOTS = 1 << 14,
  KJ_NO_NODE = -1,
};

/* What stands for `/` and `//` in a phrase's text. */
#define KJ_LINE_BREAK "\n"
#define KJ_PARAGRAPH_BREAK "\f"

/* The sound that a word begins with, which chooses between "a" and "an". */
typedef enum { KJ_ANY_ONSET, KJ_CONSONANT, KJ_VOWEL, KJ_ONSETS } kj_onset;

/* A run of words, or of punctuation, that is always used whole. */
typedef struct {
  const char *text;
  /* Where its own begin in the grammar's `letters` and `stems`. */
  int32_t letters, stems;
  uint16_t cost;
  uint8_t length, stem_count;
  kj_onset onset;
} kj_phrase;

typedef enum {
  /* One of `count` phrases from `first`, all with letters, shortest and then cheapest first. */
  KJ_NODE_WORDS,
  /* The phrase `first`, which has no letters: punctuation, a break or a topic's tag. */
  KJ_NODE_SIGN,
  /* The phrase `first` before a consonant, or the one after it before a vowel. */
  KJ_NODE_BY_ONSET,
  KJ_NODE_ORDINAL,
  /* All, or one, of `count` children from `first`. */
  KJ_NODE_SEQUENCE,
  KJ_NODE_CHOICE,
  /* The node `first`: any number of times, or once as the body of a named rule. */
  KJ_NODE_REPEAT,
  KJ_NODE_RULE,
  /* Hold when the key, the length of the text, or the number of letters written so far is among
   * the `count` numbers from `first`. */
  KJ_NODE_IF_KEY,
  KJ_NODE_IF_LETTERS,
  KJ_NODE_IF_AT,
  /* A place where the grammar can take over from a writer's opening. */
  KJ_NODE_RESUME,
} kj_node_kind;

typedef struct {
  kj_node_kind kind;
  int32_t first, count;
  int32_t cost;
  int32_t line;
} kj_node;

/* How much a second use of a stem jars. */
typedef enum { KJ_STEM_PLAIN, KJ_STEM_COMMON, KJ_STEM_TAG } kj_stem_kind;

struct kj_grammar {
  /* Of kj_node, int32_t, kj_phrase, gunichar and uint16_t. */
  GArray *nodes, *children, *phrases, *letters, *stems;
  GStringChunk *texts;
  /* From a name to its KJ_NODE_RULE. */
  GHashTable *rules;
  /* NULL-ended names. A fallback is a plot that is tried only when no other gives a letter. */
  GPtrArray *plots, *fallbacks;
  /* For each key, the KJ_NODE_WORDS that spell it. */
  int32_t ordinals[KJ_GREATEST_KEY + 1];
  uint8_t stem_kinds[KJ_STEM_SLOTS];
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(kj_grammar, kj_grammar_free)

static inline kj_node *kj_node_at(const kj_grammar *grammar, int32_t node) {
  return &g_array_index(grammar->nodes, kj_node, node);
}

static inline int32_t kj_child_of(const kj_grammar *grammar, const kj_node *node, int index) {
  return g_array_index(grammar->children, int32_t, node->first + index);
}

static inline kj_phrase *kj_phrase_at(const kj_grammar *grammar, int32_t phrase) {
  return &g_array_index(grammar->phrases, kj_phrase, phrase);
}

static inline uint16_t kj_stem_of(const kj_grammar *grammar, const kj_phrase *phrase, int index) {
  return g_array_index(grammar->stems, uint16_t, phrase->stems + index);
}

/* KJ_NO_NODE if there is none of that name. */
int32_t kj_find_rule(const kj_grammar *grammar, const char *name);

/* Whether text follows the word before it without a space, as a comma and "'s" do. */
bool kj_clings(const char *text);

/* A copy without a byte order mark, whose lines end with LF and not with spaces. */
GString *kj_with_plain_lines(const char *text, size_t length);

/* For the parser. */

kj_grammar *kj_grammar_new(void);
int32_t kj_add_node(kj_grammar *grammar, kj_node node);

/* False if `text` has more than KJ_MAX_PHRASE_LETTERS. */
bool kj_make_phrase(kj_grammar *grammar, const char *text, kj_phrase *phrase);
kj_phrase kj_make_tag(kj_grammar *grammar, const char *name);

/* Adds a node of `kind` that holds copies of `phrases`. */
int32_t kj_add_phrases(kj_grammar *grammar, kj_node_kind kind, const kj_phrase *phrases, int count);

/* Checks what no single line shows, once all are read, and marks the common words. */
bool kj_finish_grammar(kj_grammar *grammar, const char *name, kj_error *error);

#endif
