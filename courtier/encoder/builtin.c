/* The built-in grammar is the files of courtier/data/, read as one. */
#include <string.h>

#include "courtier/encoder/grammar.h"
#include "support/embedded.h"

extern const kj_embedded kj_embedded_words_grammar, kj_embedded_names_grammar,
    kj_embedded_courtesies_grammar, kj_embedded_plots_of_state_grammar,
    kj_embedded_plots_of_home_grammar, kj_embedded_plots_of_the_heart_grammar, kj_embedded_terse_grammar;

char *kj_grammar_builtin_text(void) {
  return g_strjoin(
      "\n", kj_embedded_courtesies_grammar.bytes, kj_embedded_plots_of_state_grammar.bytes,
      kj_embedded_plots_of_home_grammar.bytes, kj_embedded_plots_of_the_heart_grammar.bytes,
      kj_embedded_terse_grammar.bytes, kj_embedded_words_grammar.bytes, kj_embedded_names_grammar.bytes, NULL);
}

kj_grammar *kj_grammar_builtin(void) {
  g_autofree char *text = kj_grammar_builtin_text();
  kj_error error;
  kj_grammar *grammar = kj_grammar_parse(text, strlen(text), "built-in grammar", &error);
  if (!grammar)
    g_error("%s", error.message);
  return grammar;
}
