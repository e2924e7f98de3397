/* Reads the grammar format of docs/encoding.md, by recursive descent. */
#include <string.h>

#include "courtier/encoder/grammar.h"
#include "courtier/encoder/source.h"
#include "support/error.h"
#include "support/text.h"

enum { MAX_NESTING = 30, MAX_COST = 999 };

/* What ends a word. */
static const char delimiters[] = " \t\n#|()[]{}<>~@?^";

typedef struct {
  kj_grammar *grammar;
  kj_source source;
  int depth;
  /* Stacks of what the open sequences and choices hold so far: nodes, and plain phrases. */
  GArray *nodes, *phrases;
  /* The words that are being gathered into a phrase. */
  GString *words;
  /* One node for each distinct sign, so that sentences which end alike share their states. */
  GHashTable *signs;
} parser;

static bool push(parser *in, int32_t node) {
  if (!kj_node_at(in->grammar, node)->line)
    kj_node_at(in->grammar, node)->line = in->source.line;
  g_array_append_val(in->nodes, node);
  return true;
}

static bool push_new(parser *in, kj_node_kind kind, int32_t first, int32_t count) {
  return push(in, kj_add_node(in->grammar, (kj_node){kind, first, count, 0, 0}));
}

static int32_t pop(parser *in) {
  int32_t node = g_array_index(in->nodes, int32_t, in->nodes->len - 1);
  g_array_set_size(in->nodes, in->nodes->len - 1);
  return node;
}

/* Replaces the nodes from `base` up with one that holds them. */
static bool gather(parser *in, kj_node_kind kind, guint base, int cost) {
  int32_t count = (int32_t)(in->nodes->len - base), first = (int32_t)in->grammar->children->len;
  if (count == 1 && !cost)
    return true;
  if (count)
    g_array_append_vals(in->grammar->children, &g_array_index(in->nodes, int32_t, base), count);
  g_array_set_size(in->nodes, base);
  return push(in, kj_add_node(in->grammar, (kj_node){kind, first, count, cost, 0}));
}

static int32_t *boxed(int32_t node) {
  return g_memdup2(&node, sizeof node);
}

/* A rule may be used before it is defined. */
static int32_t rule_named(parser *in, const char *name) {
  int32_t rule = kj_find_rule(in->grammar, name);
  if (rule == KJ_NO_NODE) {
    rule = kj_add_node(in->grammar, (kj_node){KJ_NODE_RULE, KJ_NO_NODE, 0, 0, in->source.line});
    g_hash_table_insert(in->grammar->rules, g_string_chunk_insert(in->grammar->texts, name),
                        boxed(rule));
  }
  return rule;
}

static bool make_phrase(parser *in, const char *text, kj_phrase *phrase) {
  return kj_make_phrase(in->grammar, text, phrase) ||
         kj_source_fail(&in->source,
                        "a run of words may have at most %d letters; part it with brackets",
                        KJ_MAX_PHRASE_LETTERS);
}

static bool push_phrase(parser *in, kj_phrase phrase) {
  if (phrase.length)
    return push(in, kj_add_phrases(in->grammar, KJ_NODE_WORDS, &phrase, 1));
  if (!g_hash_table_contains(in->signs, phrase.text))
    g_hash_table_insert(in->signs, (char *)phrase.text,
                        boxed(kj_add_phrases(in->grammar, KJ_NODE_SIGN, &phrase, 1)));
  return push(in, *(int32_t *)g_hash_table_lookup(in->signs, phrase.text));
}

static bool flush_words(parser *in) {
  kj_phrase phrase;
  bool ok =
      !in->words->len || (make_phrase(in, in->words->str, &phrase) && push_phrase(in, phrase));
  g_string_truncate(in->words, 0);
  return ok;
}

/* A break, or two forms of a word such as a/an. */
static bool parse_slashed(parser *in, char *word) {
  kj_phrase forms[2];
  if (strcmp(word, "/") == 0 || strcmp(word, "//") == 0)
    return make_phrase(in, word[1] ? KJ_PARAGRAPH_BREAK : KJ_LINE_BREAK, forms) &&
           push_phrase(in, forms[0]);
  char *second = strchr(word, '/');
  *second++ = '\0';
  if (!make_phrase(in, word, &forms[0]) || !make_phrase(in, second, &forms[1]))
    return false;
  if (!forms[0].length || !forms[1].length || strchr(second, '/'))
    return kj_source_fail(&in->source,
                          "a slash stands alone, or between two forms of a word as in a/an");
  return push(in, kj_add_phrases(in->grammar, KJ_NODE_BY_ONSET, forms, 2));
}

static bool opens_condition(const char *at) {
  return at[0] == '?' && g_ascii_isalpha(at[1]);
}

static bool at_word(const parser *in) {
  return *in->source.at == '?' ? !opens_condition(in->source.at)
                               : !strchr(delimiters, *in->source.at);
}

static bool parse_word(parser *in) {
  const char *begin = in->source.at;
  for (; at_word(in); in->source.at = g_utf8_next_char(in->source.at))
    if (kj_is_control(g_utf8_get_char(in->source.at)))
      return kj_source_fail(&in->source, "a phrase may not hold the control character U+%04X",
                            g_utf8_get_char(in->source.at));
  if (memchr(begin, '/', in->source.at - begin)) {
    g_autofree char *word = g_strndup(begin, in->source.at - begin);
    return flush_words(in) && parse_slashed(in, word);
  }
  if (in->words->len && !kj_clings(begin))
    g_string_append_c(in->words, ' ');
  g_string_append_len(in->words, begin, in->source.at - begin);
  return true;
}

static bool parse_reference(parser *in) {
  char name[KJ_MAX_NAME + 1];
  if (!kj_read_name(&in->source, name) || !kj_expect(&in->source, '>', "after the rule's name"))
    return false;
  return strcmp(name, "nth") == 0 ? push_new(in, KJ_NODE_ORDINAL, 0, 0)
                                  : push(in, rule_named(in, name));
}

static bool parse_tag(parser *in) {
  char name[KJ_MAX_NAME + 1];
  if (!kj_read_name(&in->source, name))
    return false;
  kj_phrase tag = kj_make_tag(in->grammar, name);
  return push(in, kj_add_phrases(in->grammar, KJ_NODE_SIGN, &tag, 1));
}

static bool parse_condition(parser *in) {
  static const char *const names[] = {"key", "letters", "at"};
  static const kj_node_kind kinds[] = {KJ_NODE_IF_KEY, KJ_NODE_IF_LETTERS, KJ_NODE_IF_AT};
  kj_source *source = &in->source;
  char name[KJ_MAX_NAME + 1];
  if (!kj_read_name(source, name))
    return false;
  size_t which = 0;
  while (strcmp(name, names[which]) != 0)
    if (++which == G_N_ELEMENTS(names))
      return kj_source_fail(source, "a condition is ?key, ?letters or ?at, not ?%s", name);
  int low, high = kinds[which] == KJ_NODE_IF_KEY ? KJ_GREATEST_KEY : KJ_MAX_COVER_LETTERS;
  if (!kj_expect(source, '=', "after the condition's name") ||
      !kj_read_number(source, high, &low) || !kj_expect(source, '-', "in the condition's range") ||
      (g_ascii_isdigit(*source->at) && !kj_read_number(source, high, &high)))
    return false;
  return low <= high ? push_new(in, kinds[which], low, high - low + 1)
                     : kj_source_fail(source, "the range %d-%d runs backwards", low, high);
}

static bool parse_choice(parser *in, char closer);

static bool parse_brackets(parser *in, char closer) {
  if (++in->depth > MAX_NESTING)
    return kj_source_fail(&in->source, "brackets may nest at most %d deep", MAX_NESTING);
  if (!parse_choice(in, closer))
    return false;
  in->depth--;
  return closer != '}' || push_new(in, KJ_NODE_REPEAT, pop(in), 0);
}

static bool parse_symbol(parser *in) {
  char symbol = *in->source.at++;
  switch (symbol) {
  case '<':
    return parse_reference(in);
  case '(':
    return parse_brackets(in, ')');
  case '[':
    return parse_brackets(in, ']');
  case '{':
    return parse_brackets(in, '}');
  case '@':
    return parse_tag(in);
  case '?':
    return parse_condition(in);
  case '^':
    return push_new(in, KJ_NODE_RESUME, 0, 0);
  default:
    return kj_source_fail(&in->source, "this \"%c\" closes nothing", symbol);
  }
}

static bool at_end_of_alternative(parser *in, char closer) {
  kj_skip_blanks(&in->source);
  /* Inside brackets a line end is only a space. */
  if (closer && *in->source.at == '\n' && !kj_skip_lines(&in->source))
    return true;
  return !*in->source.at || *in->source.at == '|' || *in->source.at == '\n' ||
         *in->source.at == closer;
}

/* Moves the phrases of a list in brackets, as in `~3 (a|b)`, into the list of the choice around it,
 * since one long list is quicker to search than several. */
static bool merge_list(parser *in, int cost) {
  kj_node list = *kj_node_at(in->grammar, pop(in));
  for (int i = 0; i < list.count; i++) {
    kj_phrase phrase = *kj_phrase_at(in->grammar, list.first + i);
    phrase.cost += cost;
    g_array_append_val(in->phrases, phrase);
  }
  /* It was the last thing made. */
  g_array_set_size(in->grammar->phrases, list.first);
  g_array_set_size(in->grammar->nodes, in->grammar->nodes->len - 1);
  return true;
}

/* Pushes a node or, if the alternative is nothing but words, a phrase for its choice's list. */
static bool parse_alternative(parser *in, char closer) {
  guint base = in->nodes->len;
  int cost = 0;
  while (!at_end_of_alternative(in, closer)) {
    bool ok;
    if (*in->source.at == '~') {
      in->source.at++;
      ok = kj_read_number(&in->source, MAX_COST, &cost);
    } else {
      ok = at_word(in) ? parse_word(in) : flush_words(in) && parse_symbol(in);
    }
    if (!ok)
      return false;
  }
  if (in->nodes->len == base + 1 && !in->words->len &&
      kj_node_at(in->grammar, g_array_index(in->nodes, int32_t, base))->kind == KJ_NODE_WORDS)
    return merge_list(in, cost);
  if (in->nodes->len > base || !in->words->len)
    return flush_words(in) && gather(in, KJ_NODE_SEQUENCE, base, cost);
  kj_phrase phrase;
  if (!make_phrase(in, in->words->str, &phrase))
    return false;
  g_string_truncate(in->words, 0);
  if (!phrase.length)
    return push_phrase(in, phrase) && gather(in, KJ_NODE_SEQUENCE, base, cost);
  phrase.cost = (uint16_t)cost;
  g_array_append_val(in->phrases, phrase);
  return true;
}

/* Moves to the next alternative of a rule, past bars and line ends. False after the last. */
static bool next_in_rule(parser *in) {
  while (kj_skip_lines(&in->source)) {
    if (*in->source.at != '|')
      return true;
    in->source.at++;
  }
  return false;
}

static bool parse_in_brackets(parser *in, char closer) {
  int opened = in->source.line;
  do {
    if (!parse_alternative(in, closer))
      return false;
    if (*in->source.at != '|' && *in->source.at != closer) {
      in->source.line = opened;
      return kj_source_fail(&in->source, "a bracket opened here has no \"%c\"", closer);
    }
  } while (*in->source.at++ == '|');
  return closer != ']' || push_new(in, KJ_NODE_SEQUENCE, 0, 0);
}

/* Up to `closer`, or with none to the end of the rule. */
static bool parse_choice(parser *in, char closer) {
  guint base = in->nodes->len, phrase_base = in->phrases->len;
  if (closer && !parse_in_brackets(in, closer))
    return false;
  while (!closer && next_in_rule(in))
    if (!parse_alternative(in, closer))
      return false;
  if (in->phrases->len > phrase_base)
    push(in, kj_add_phrases(in->grammar, KJ_NODE_WORDS,
                            &g_array_index(in->phrases, kj_phrase, phrase_base),
                            (int)(in->phrases->len - phrase_base)));
  g_array_set_size(in->phrases, phrase_base);
  return gather(in, KJ_NODE_CHOICE, base, 0);
}

/* The list that a word before a rule's name puts it on, or NULL. */
static GPtrArray *roll_for(const kj_grammar *grammar, const char *word) {
  if (strcmp(word, "plot") == 0)
    return grammar->plots;
  return strcmp(word, "fallback") == 0 ? grammar->fallbacks : NULL;
}

static bool parse_rule(parser *in) {
  char name[KJ_MAX_NAME + 1];
  if (!kj_read_name(&in->source, name))
    return false;
  kj_skip_blanks(&in->source);
  GPtrArray *roll = *in->source.at == ':' ? NULL : roll_for(in->grammar, name);
  if (roll && !kj_read_name(&in->source, name))
    return false;
  kj_skip_blanks(&in->source);
  if (!kj_expect(&in->source, ':', "after the rule's name; indent the lines that continue a rule"))
    return false;
  if (strcmp(name, "nth") == 0)
    return kj_source_fail(&in->source, "<nth> is the key's ordinal, and cannot be defined");
  int32_t rule = rule_named(in, name);
  if (kj_node_at(in->grammar, rule)->first != KJ_NO_NODE)
    return kj_source_fail(&in->source, "<%s> is already defined on line %d", name,
                          kj_node_at(in->grammar, rule)->line);
  int line = kj_node_at(in->grammar, rule)->line = in->source.line;
  if (roll)
    g_ptr_array_add(roll, g_string_chunk_insert(in->grammar->texts, name));
  if (!parse_choice(in, '\0'))
    return false;
  const kj_node *body = kj_node_at(in->grammar, kj_node_at(in->grammar, rule)->first = pop(in));
  return body->kind != KJ_NODE_CHOICE || body->count ||
         kj_fail(in->source.error, "%s:%d: <%s> is empty", in->source.name, line, name);
}

kj_grammar *kj_grammar_parse(const char *text, size_t length, const char *name, kj_error *error) {
  if (length > KJ_MAX_GRAMMAR_BYTES) {
    kj_fail(error, "%s:1: a grammar may have at most %d bytes", name, KJ_MAX_GRAMMAR_BYTES);
    return NULL;
  }
  if (!kj_require_utf8(text, length, name, 1, error))
    return NULL;
  g_autoptr(GString) plain = kj_with_plain_lines(text, length);
  g_autoptr(kj_grammar) grammar = kj_grammar_new();
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(int32_t));
  g_autoptr(GArray) phrases = g_array_new(FALSE, FALSE, sizeof(kj_phrase));
  g_autoptr(GString) words = g_string_new(NULL);
  g_autoptr(GHashTable) signs = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  parser in = {grammar, {name, plain->str, 1, error}, 0, nodes, phrases, words, signs};
  bool ok = kj_read_format(&in.source);
  while (ok && *in.source.at)
    ok = parse_rule(&in);
  return ok && kj_finish_grammar(grammar, name, error) ? g_steal_pointer(&grammar) : NULL;
}
