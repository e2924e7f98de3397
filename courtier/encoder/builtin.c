/* The built-in grammar is the .grammar files of courtier/data/, read as one. */
#include <string.h>

#include "courtier/encoder/grammar.h"
#include "support/embedded.h"

extern const kj_embedded kj_embedded_courtesies_grammar, kj_embedded_plots_of_state_grammar,
    kj_embedded_plots_of_the_heart_grammar, kj_embedded_plots_of_home_grammar,
    kj_embedded_plots_of_business_grammar, kj_embedded_terse_grammar, kj_embedded_words_grammar,
    kj_embedded_names_grammar;

char *kj_grammar_builtin_text(void) {
  /* The first holds the format line. */
  const kj_embedded *const files[] = {&kj_embedded_courtesies_grammar,
                                      &kj_embedded_plots_of_state_grammar,
                                      &kj_embedded_plots_of_the_heart_grammar,
                                      &kj_embedded_plots_of_home_grammar,
                                      &kj_embedded_plots_of_business_grammar,
                                      &kj_embedded_terse_grammar,
                                      &kj_embedded_words_grammar,
                                      &kj_embedded_names_grammar};
  GString *text = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
    g_string_append(g_string_append(text, i ? "\n" : ""), files[i]->bytes);
  return g_string_free(text, FALSE);
}

kj_grammar *kj_grammar_builtin(void) {
  g_autofree char *text = kj_grammar_builtin_text();
  kj_error error;
  kj_grammar *grammar = kj_grammar_parse(text, strlen(text), "built-in grammar", &error);
  if (!grammar)
    g_error("%s", error.message);
  return grammar;
}
