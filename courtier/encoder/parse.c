/* Reads the grammar format of docs/encoding.md, by recursive descent. */
#include <string.h>

#include "courtier/encoder/grammar.h"
#include "courtier/letters.h"
#include "support/error.h"
#include "support/text.h"

enum { FORMAT = 1, MAX_NESTING = 30, MAX_COST = 999, MAX_NAME = 60 };

/* What ends a word. */
static const char delimiters[] = " \t\r\n#|()[]{}<>~@?^";

typedef struct {
  kj_grammar *grammar;
  const char *name, *at;
  int line, depth;
  /* Stacks of what the open sequences and choices hold so far: nodes, and plain phrases. */
  GArray *nodes, *phrases;
  /* The words that are being gathered into a phrase. */
  GString *words;
  /* One node for each distinct sign, so that sentences which end alike share their states. */
  GHashTable *signs;
  kj_error *error;
} parser;

static bool fail(const parser *in, const char *format, ...) G_GNUC_PRINTF(2, 3);
static bool fail(const parser *in, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return kj_fail(in->error, "%s:%d: %s", in->name, in->line, cause);
}

static void skip_blanks(parser *in) {
  while (*in->at == ' ' || *in->at == '\t' || *in->at == '\r')
    in->at++;
  if (*in->at == '#')
    in->at += strcspn(in->at, "\n");
}

/* Passes line ends, up to the next thing written. Returns whether that still belongs to the rule,
 * as it does when it is indented. */
static bool skip_lines(parser *in) {
  for (skip_blanks(in); *in->at == '\n'; skip_blanks(in)) {
    in->line++;
    in->at++;
    if (!strchr(" \t\r\n#", *in->at))
      return false;
  }
  return *in->at != '\0';
}

static bool read_name(parser *in, char name[MAX_NAME + 1]) {
  size_t length = 0;
  for (; g_ascii_isalnum(*in->at) || *in->at == '-' || *in->at == '_'; in->at++) {
    if (length == MAX_NAME)
      return fail(in, "a name may have at most %d characters", MAX_NAME);
    name[length++] = g_ascii_tolower(*in->at);
  }
  name[length] = '\0';
  return length || fail(in, "expected a name, made of a to z, digits and hyphens");
}

static bool read_number(parser *in, int most, int *number) {
  const char *begin = in->at;
  for (*number = 0; g_ascii_isdigit(*in->at) && *number <= most; in->at++)
    *number = 10 * *number + *in->at - '0';
  return (in->at > begin && *number <= most) || fail(in, "expected a number from 0 to %d", most);
}

static bool expect(parser *in, char wanted, const char *where) {
  if (*in->at != wanted)
    return fail(in, "expected \"%c\" %s", wanted, where);
  in->at++;
  return true;
}

static bool push(parser *in, int32_t node) {
  if (!kj_node_at(in->grammar, node)->line)
    kj_node_at(in->grammar, node)->line = in->line;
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
    rule = kj_add_node(in->grammar, (kj_node){KJ_NODE_RULE, KJ_NO_NODE, 0, 0, in->line});
    g_hash_table_insert(in->grammar->rules, g_string_chunk_insert(in->grammar->texts, name),
                        boxed(rule));
  }
  return rule;
}

static bool make_phrase(parser *in, const char *text, kj_phrase *phrase) {
  return kj_make_phrase(in->grammar, text, phrase) ||
         fail(in, "a run of words may have at most %d letters; part it with brackets",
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
    return fail(in, "a slash stands alone, or between two forms of a word as in a/an");
  return push(in, kj_add_phrases(in->grammar, KJ_NODE_BY_ONSET, forms, 2));
}

static bool opens_condition(const char *at) {
  return at[0] == '?' && g_ascii_isalpha(at[1]);
}

static bool at_word(const parser *in) {
  return *in->at == '?' ? !opens_condition(in->at) : !strchr(delimiters, *in->at);
}

static bool parse_word(parser *in) {
  const char *begin = in->at;
  for (; at_word(in); in->at = g_utf8_next_char(in->at))
    if (kj_is_control(g_utf8_get_char(in->at)))
      return fail(in, "a phrase may not hold the control character U+%04X",
                  g_utf8_get_char(in->at));
  if (memchr(begin, '/', in->at - begin)) {
    g_autofree char *word = g_strndup(begin, in->at - begin);
    return flush_words(in) && parse_slashed(in, word);
  }
  if (in->words->len)
    g_string_append_c(in->words, ' ');
  g_string_append_len(in->words, begin, in->at - begin);
  return true;
}

static bool parse_reference(parser *in) {
  char name[MAX_NAME + 1];
  if (!read_name(in, name) || !expect(in, '>', "after the rule's name"))
    return false;
  return strcmp(name, "nth") == 0 ? push_new(in, KJ_NODE_ORDINAL, 0, 0)
                                  : push(in, rule_named(in, name));
}

static bool parse_tag(parser *in) {
  char name[MAX_NAME + 1];
  if (!read_name(in, name))
    return false;
  kj_phrase tag = kj_make_tag(in->grammar, name);
  return push(in, kj_add_phrases(in->grammar, KJ_NODE_SIGN, &tag, 1));
}

static bool parse_condition(parser *in) {
  char name[MAX_NAME + 1];
  if (!read_name(in, name))
    return false;
  bool is_key = strcmp(name, "key") == 0;
  if (!is_key && strcmp(name, "letters") != 0)
    return fail(in, "a condition is ?key=A-B or ?letters=A-B, not ?%s", name);
  int low, high = is_key ? KJ_GREATEST_KEY : KJ_MAX_COVER_LETTERS;
  if (!expect(in, '=', "after the condition's name") || !read_number(in, high, &low) ||
      !expect(in, '-', "in the condition's range") ||
      (g_ascii_isdigit(*in->at) && !read_number(in, high, &high)))
    return false;
  return low <= high
             ? push_new(in, is_key ? KJ_NODE_IF_KEY : KJ_NODE_IF_LETTERS, low, high - low + 1)
             : fail(in, "the range %d-%d runs backwards", low, high);
}

static bool parse_choice(parser *in, char closer);

static bool parse_brackets(parser *in, char closer) {
  if (++in->depth > MAX_NESTING)
    return fail(in, "brackets may nest at most %d deep", MAX_NESTING);
  if (!parse_choice(in, closer))
    return false;
  in->depth--;
  return closer != '}' || push_new(in, KJ_NODE_REPEAT, pop(in), 0);
}

static bool parse_symbol(parser *in) {
  char symbol = *in->at++;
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
    return fail(in, "this \"%c\" closes nothing", symbol);
  }
}

static bool at_end_of_alternative(parser *in, char closer) {
  skip_blanks(in);
  /* Inside brackets a line end is only a space. */
  if (closer && *in->at == '\n' && !skip_lines(in))
    return true;
  return !*in->at || *in->at == '|' || *in->at == '\n' || *in->at == closer;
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
    if (*in->at == '~') {
      in->at++;
      ok = read_number(in, MAX_COST, &cost);
    } else {
      ok = at_word(in) ? parse_word(in) : flush_words(in) && parse_symbol(in);
    }
    if (!ok)
      return false;
  }
  if (in->nodes->len == base + 1 && !in->words->len &&
      kj_node_at(in->grammar, g_array_index(in->nodes, int32_t, base))->kind == KJ_NODE_WORDS)
    return merge_list(in, cost);
  if (in->nodes->len > base || !kj_count_letters(in->words->str, in->words->len))
    return flush_words(in) && gather(in, KJ_NODE_SEQUENCE, base, cost);
  kj_phrase phrase;
  if (!make_phrase(in, in->words->str, &phrase))
    return false;
  phrase.cost = (uint16_t)cost;
  g_array_append_val(in->phrases, phrase);
  g_string_truncate(in->words, 0);
  return true;
}

/* Moves to the next alternative of a rule, past bars and line ends. False after the last. */
static bool next_in_rule(parser *in) {
  while (skip_lines(in)) {
    if (*in->at != '|')
      return true;
    in->at++;
  }
  return false;
}

static bool parse_in_brackets(parser *in, char closer) {
  int opened = in->line;
  do {
    if (!parse_alternative(in, closer))
      return false;
    if (*in->at != '|' && *in->at != closer) {
      in->line = opened;
      return fail(in, "a bracket opened here has no \"%c\"", closer);
    }
  } while (*in->at++ == '|');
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
  char name[MAX_NAME + 1];
  if (!read_name(in, name))
    return false;
  skip_blanks(in);
  GPtrArray *roll = *in->at == ':' ? NULL : roll_for(in->grammar, name);
  if (roll && !read_name(in, name))
    return false;
  skip_blanks(in);
  if (!expect(in, ':', "after the rule's name; indent the lines that continue a rule"))
    return false;
  if (strcmp(name, "nth") == 0)
    return fail(in, "<nth> is the key's ordinal, and cannot be defined");
  int32_t rule = rule_named(in, name);
  if (kj_node_at(in->grammar, rule)->first != KJ_NO_NODE)
    return fail(in, "<%s> is already defined on line %d", name,
                kj_node_at(in->grammar, rule)->line);
  int line = kj_node_at(in->grammar, rule)->line = in->line;
  if (roll)
    g_ptr_array_add(roll, g_string_chunk_insert(in->grammar->texts, name));
  if (!parse_choice(in, '\0'))
    return false;
  const kj_node *body = kj_node_at(in->grammar, kj_node_at(in->grammar, rule)->first = pop(in));
  return body->kind != KJ_NODE_CHOICE || body->count ||
         kj_fail(in->error, "%s:%d: <%s> is empty", in->name, line, name);
}

static bool parse_format(parser *in) {
  static const char word[] = "format";
  skip_lines(in);
  if (g_ascii_strncasecmp(in->at, word, strlen(word)) != 0)
    return fail(in, "a grammar begins with the line \"format: %d\"", FORMAT);
  in->at += strlen(word);
  in->at += strspn(in->at, " \t:");
  int format;
  if (!read_number(in, 1000000, &format))
    return false;
  if (format != FORMAT)
    return fail(in, "this is grammar format %d, and this release reads format %d", format, FORMAT);
  skip_lines(in);
  return true;
}

kj_grammar *kj_grammar_parse(const char *text, size_t length, const char *name, kj_error *error) {
  if (length > KJ_MAX_GRAMMAR_BYTES) {
    kj_fail(error, "%s:1: a grammar may have at most %d bytes", name, KJ_MAX_GRAMMAR_BYTES);
    return NULL;
  }
  if (!kj_require_utf8(text, length, name, 1, error))
    return NULL;
  g_autofree char *ended = g_strndup(length ? text : "", length);
  g_autoptr(kj_grammar) grammar = kj_grammar_new();
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(int32_t));
  g_autoptr(GArray) phrases = g_array_new(FALSE, FALSE, sizeof(kj_phrase));
  g_autoptr(GString) words = g_string_new(NULL);
  g_autoptr(GHashTable) signs = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  parser in = {grammar, name, ended + kj_bom_length(text, length), 1, 0, nodes, phrases, words,
               signs,   error};
  bool ok = parse_format(&in);
  while (ok && *in.at)
    ok = parse_rule(&in);
  return ok && kj_finish_grammar(grammar, name, error) ? g_steal_pointer(&grammar) : NULL;
}
