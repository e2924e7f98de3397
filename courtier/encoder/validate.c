/* What a grammar must satisfy as a whole, so that the encoder can trust it. */
#include <string.h>

#include "courtier/encoder/grammar.h"
#include "courtier/ordinals.h"
#include "support/error.h"

enum { MAX_HEIGHT = 200, MAX_EXPANSION = 500000 };

typedef struct {
  enum { UNSEEN, OPEN, DONE } progress;
  /* How many nodes it comes to with every rule written out, and how deeply they nest. */
  int32_t expansion, height;
  bool may_lack_letters, has_ordinal;
} summary;

typedef struct {
  const kj_grammar *grammar;
  summary *summaries;
  const char *name;
  kj_error *error;
} survey;

static const char *name_of(const kj_grammar *grammar, int32_t rule) {
  GHashTableIter rules;
  g_hash_table_iter_init(&rules, grammar->rules);
  for (void *name, *node; g_hash_table_iter_next(&rules, &name, &node);)
    if (*(int32_t *)node == rule)
      return name;
  return "";
}

static bool refuse(const survey *all, int32_t node, const char *cause) {
  return kj_fail(all->error, "%s:%d: %s", all->name, kj_node_at(all->grammar, node)->line, cause);
}

static bool refuse_rule(const survey *all, int32_t rule, const char *cause) {
  g_autofree char *message = g_strdup_printf("<%s> %s", name_of(all->grammar, rule), cause);
  return refuse(all, rule, message);
}

static int count_children(const kj_node *node) {
  if (node->kind == KJ_NODE_SEQUENCE || node->kind == KJ_NODE_CHOICE)
    return node->count;
  return node->kind == KJ_NODE_REPEAT || node->kind == KJ_NODE_RULE;
}

static bool summarise(const survey *all, int32_t id, int depth) {
  summary *own = &all->summaries[id];
  const kj_node *node = kj_node_at(all->grammar, id);
  if (own->progress == OPEN)
    return refuse_rule(all, id, "uses itself; write {...} for what repeats");
  if (depth + own->height > MAX_HEIGHT)
    return refuse(all, id, "rules and brackets nest too deeply here");
  if (own->progress == DONE)
    return true;
  if (node->kind == KJ_NODE_RULE && node->first == KJ_NO_NODE)
    return refuse_rule(all, id, "is not defined");

  bool is_choice = node->kind == KJ_NODE_CHOICE, is_ordinal = node->kind == KJ_NODE_ORDINAL;
  bool is_words = node->kind == KJ_NODE_WORDS || node->kind == KJ_NODE_BY_ONSET || is_ordinal;
  *own = (summary){OPEN, 1, 0, !is_words && !is_choice, is_ordinal};
  for (int i = 0; i < count_children(node); i++) {
    int32_t child = node->count ? kj_child_of(all->grammar, node, i) : node->first;
    if (!summarise(all, child, depth + 1))
      return false;
    const summary *part = &all->summaries[child];
    own->height = MAX(own->height, part->height + 1);
    own->has_ordinal |= part->has_ordinal;
    own->may_lack_letters = is_choice ? own->may_lack_letters || part->may_lack_letters
                                      : own->may_lack_letters && part->may_lack_letters;
    if ((own->expansion += part->expansion) > MAX_EXPANSION)
      return refuse(all, id, "with its rules written out, this has over 500,000 parts");
  }
  if (node->kind == KJ_NODE_REPEAT && own->may_lack_letters)
    return refuse(all, id, "what {...} repeats must always have a letter");
  own->may_lack_letters |= node->kind == KJ_NODE_REPEAT;
  own->progress = DONE;
  return true;
}

/* A phrase with an ordinal of its own would give its letters two keys. */
static bool names_no_key(const survey *all) {
  const kj_grammar *grammar = all->grammar;
  g_autoptr(kj_ordinals) finder = kj_ordinals_new();
  g_autoptr(GString) texts = g_string_new(NULL);
  for (int32_t id = grammar->ordinals[KJ_GREATEST_KEY] + 1; id < (int32_t)grammar->nodes->len;
       id++) {
    const kj_node *node = kj_node_at(grammar, id);
    if (node->kind != KJ_NODE_WORDS && node->kind != KJ_NODE_BY_ONSET)
      continue;
    g_string_truncate(texts, 0);
    for (int i = 0; i < node->count; i++)
      g_string_append_c(g_string_append(texts, kj_phrase_at(grammar, node->first + i)->text), '|');
    kj_ordinals_start(finder, texts->str, 0, texts->len);
    kj_ordinal found;
    if (kj_next_ordinal(finder, &found))
      return kj_fail(all->error, "%s:%d: \"%.*s\" would name a key; write <nth> for the ordinal",
                     all->name, node->line, (int)found.length, texts->str + found.offset);
  }
  return true;
}

static bool have_ordinals(const survey *all, const GPtrArray *plots) {
  for (guint i = 0; i < plots->len; i++) {
    int32_t rule = kj_find_rule(all->grammar, plots->pdata[i]);
    if (!all->summaries[rule].has_ordinal)
      return refuse_rule(all, rule, "has no <nth> to name the key");
  }
  return true;
}

static bool mark_common_words(kj_grammar *grammar, const survey *all) {
  int32_t rule = kj_find_rule(grammar, "common");
  if (rule == KJ_NO_NODE)
    return true;
  const kj_node *words = kj_node_at(grammar, kj_node_at(grammar, rule)->first);
  if (words->kind != KJ_NODE_WORDS)
    return refuse_rule(all, rule, "may hold only words");
  for (int i = 0; i < words->count; i++) {
    const kj_phrase *phrase = kj_phrase_at(grammar, words->first + i);
    for (int word = 0; word < phrase->stem_count; word++)
      grammar->stem_kinds[kj_stem_of(grammar, phrase, word)] = KJ_STEM_COMMON;
  }
  return true;
}

bool kj_finish_grammar(kj_grammar *grammar, const char *name, kj_error *error) {
  g_autofree summary *summaries = g_new0(summary, grammar->nodes->len);
  survey all = {grammar, summaries, name, error};
  for (int32_t id = 0; id < (int32_t)grammar->nodes->len; id++)
    if (kj_node_at(grammar, id)->kind == KJ_NODE_RULE && !summarise(&all, id, 0))
      return false;
  if (!grammar->plots->len)
    return kj_fail(error, "%s:1: a grammar needs a rule that begins \"plot NAME:\"", name);
  return have_ordinals(&all, grammar->plots) && have_ordinals(&all, grammar->fallbacks) &&
         names_no_key(&all) && mark_common_words(grammar, &all);
}
