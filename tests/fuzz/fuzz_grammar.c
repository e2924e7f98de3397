/* Grammars, and writing with whatever grammar is accepted. */
#include <killerjewels/cipher.h>
#include <killerjewels/encoder.h>

#include "support/random.h"
#include "tests/fuzz/fuzz.h"

static void require_it_hides(const kj_encoding *letter, const char *secret) {
  require_printable(letter->text);
  kj_cover cover;
  kj_check_report report;
  g_assert_true(kj_cover_open(&cover, letter->text, strlen(letter->text), "letter", NULL));
  g_assert_true(kj_check(&cover, secret, (kj_reading){0}, false, &report, NULL));
  g_assert_cmpint(report.finding, ==, KJ_VALID);
  g_assert_cmpint(report.reading.every, ==, letter->every);
  kj_cover_close(&cover);
}

static kj_encode_request some_request(kj_random *random) {
  /* The sample grammar can hide these: with a great key, the first letter is all of a secret. */
  static const char *const secrets[] = {"S", "F", "M", "Se", "So", "Fe", "See", "Sed", "Fete"};
  kj_encode_request request = {.budget = {.work = 20000}};
  request.secret = secrets[kj_random_below(random, G_N_ELEMENTS(secrets))];
  request.every = kj_random_below(random, 4) ? kj_random_between(random, 2, 40) : 0;
  request.form = kj_random_below(random, 2) ? KJ_PROSE : KJ_VERSE;
  request.opening = kj_random_below(random, 4) ? NULL : "Sir, I";
  return request;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  kj_error error;
  kj_grammar *grammar = kj_grammar_parse((const char *)data, size, "input", &error);
  if (!grammar) {
    require_placed_error(&error, "input");
    return 0;
  }
  kj_random random = {size};
  kj_encode_request request = some_request(&random);
  kj_encoding letter;
  if (kj_encode(grammar, &request, &letter, &error) == KJ_ENCODED)
    require_it_hides(&letter, request.secret);
  else
    require_printable(error.message);
  kj_free(letter.text);
  kj_grammar_free(grammar);
  return 0;
}
