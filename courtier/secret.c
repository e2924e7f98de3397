/* Reading a secret: its letters, with nothing else of meaning dropped. */
#include <string.h>

#include "courtier/letters.h"
#include "support/error.h"

static bool may_be_dropped(gunichar character) {
  /* Unicode files these under punctuation, but each stands for a word. */
  if (character == '&' || character == '@' || character == '%' || character == '#')
    return false;
  /* g_unichar_ispunct takes in symbols, such as the euro sign. */
  GUnicodeType type = g_unichar_type(character);
  bool is_punctuation = type >= G_UNICODE_CONNECT_PUNCTUATION && type <= G_UNICODE_OPEN_PUNCTUATION;
  return is_punctuation || kj_is_apostrophe(character) || kj_is_space(character) ||
         kj_is_silent(character);
}

static bool can_be_hidden(const char *secret, kj_error *error) {
  if (strlen(secret) > KJ_MAX_SECRET_BYTES)
    return kj_fail(error, "the secret is longer than the limit of %d MiB",
                   KJ_MAX_SECRET_BYTES >> 20);
  if (!g_utf8_validate(secret, -1, NULL))
    return kj_fail(error, "the secret is not UTF-8 text");
  size_t column = 1;
  for (const char *at = secret; *at; at = g_utf8_next_char(at), column++) {
    gunichar character = g_utf8_get_char(at), folded[KJ_MAX_FOLDED];
    if (g_ascii_isalpha(*at) || may_be_dropped(character) || kj_fold(character, folded))
      continue;
    return kj_fail(error,
                   "the secret has the %s \"%.*s\" at character %zu, and only letters can be "
                   "hidden; spell it out",
                   g_unichar_isdigit(character) ? "digit" : "sign",
                   (int)(g_utf8_next_char(at) - at), at, column);
  }
  return kj_count_letters(secret, strlen(secret)) > 0 ||
         kj_fail(error, "the secret has no letters, so there is nothing to hide");
}

char *kj_secret_letters(const char *secret, kj_error *error) {
  if (!can_be_hidden(secret, error))
    return NULL;
  GString *letters = g_string_new(NULL);
  kj_append_letters(letters, secret, strlen(secret));
  return g_string_free(letters, FALSE);
}
