#include <killerjewels/cipher.h>

#include "courtier/encoder/grammar.h"
#include "tests/test.h"

/* Reads the letter back by its own key. */
static char *encode(const kj_grammar *grammar, kj_encode_request request) {
  kj_encoding letter;
  kj_error error;
  ck_assert_msg(kj_encode(grammar, &request, &letter, &error) == KJ_ENCODED, "%s: %s",
                request.secret, error.message);
  kj_cover cover = {letter.text, .length = strlen(letter.text)};
  g_autofree char *hidden = kj_decode(&cover, (kj_reading){0});
  g_autofree char *wanted = kj_secret_letters(request.secret, NULL);
  ck_assert_pstr_eq(hidden, wanted);
  ck_assert_int_eq(kj_find_keys(&cover).named[0].number, letter.every);
  ck_assert(!request.every || request.every == letter.every);
  return letter.text;
}

static void assert_fails(const kj_grammar *grammar, kj_encode_request request,
                         kj_encode_status status, const char *message) {
  kj_encoding letter;
  kj_error error;
  ck_assert_int_eq(kj_encode(grammar, &request, &letter, &error), status);
  ck_assert_ptr_null(letter.text);
  ASSERT_CONTAINS(error.message, message);
}

TEST(letters_hide_their_secrets_and_are_well_formed) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  g_auto(GStrv) secrets =
      g_strsplit(read_text(repo_path("tests/bench/secrets-tuning.txt")), "\n", -1);
  g_autoptr(GRegex) fault = g_regex_new(
      " [,.;:?!]|[,.;:][,.;:]|  |[.?!] [a-z]|\\b[Aa]\\s[aio]|\\b[Aa]n\\s[b-dfgj-np-t]|[<>~@|]", 0,
      0, NULL);
  for (int i = 0; i < 24; i++) {
    g_autofree char *text = encode(grammar, (kj_encode_request){secrets[i], .every = 5 + i % 8,
                                                                .form = (kj_form)(i % 3 == 0)});
    ck_assert_msg(!g_regex_match(fault, text, 0, NULL), "%s", text);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; **line || line[1]; line++)
      ck_assert_msg(strlen(*line) <= 72 && (i % 3 || !g_ascii_islower(**line)), "%s", text);
  }
}

TEST(every_plot_can_carry_a_secret) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  for (const char *const *plot = kj_grammar_plots(grammar); *plot; plot++)
    g_free(encode(grammar, (kj_encode_request){"Her Majesty dies", .plot = *plot}));
}

TEST(every_key_can_be_named) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  for (int key = 10; key <= KJ_GREATEST_KEY; key++)
    g_free(encode(grammar,
                  (kj_encode_request){key < 40 ? "Meet me at ten" : "Run", key, .plot = "love"}));
}

TEST(short_and_awkward_secrets_find_a_key) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  static const char *const secrets[] = {"X", "no", "Volpone", "jazz quiz", "Straße café"};
  for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++)
    g_free(encode(grammar, (kj_encode_request){.secret = secrets[i]}));
}

TEST(a_long_letter_repeats_no_sentence) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  const char *secret =
      "The fleet will sail from Lisbon in the last week of June with thirty thousand "
      "men and means to join the Duke of Parma at Calais so warn the Queen and let "
      "the beacons be made ready along the whole of the southern coast before it is "
      "too late for us all";
  g_autofree char *text = encode(grammar, (kj_encode_request){secret, .every = 7});
  ASSERT_CONTAINS(text, ".\n\n");
  ck_assert_msg(!g_regex_match_simple("(\\w+,\\s){9}", text, 0, 0), "an endless list in %s", text);
  g_auto(GStrv) sentences = g_strsplit(g_strdelimit(text, "\n", ' '), ". ", -1);
  for (char **sentence = sentences; *sentence; sentence++)
    ck_assert_msg(!g_strv_contains((const char *const *)sentence + 1, *sentence), "%s", *sentence);
}

TEST(the_seed_and_variant_choose_the_letter_and_a_budget_does_not) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  kj_encode_request request = {.secret = "Trust nobody", .seed = "one"};
  g_autofree char *first = encode(grammar, request);
  request.budget.work = 100000000;
  g_autofree char *again = encode(grammar, request);
  request.variant = 1;
  g_autofree char *variant = encode(grammar, request);
  request.seed = "two";
  g_autofree char *reseeded = encode(grammar, request);
  ck_assert_str_eq(first, again);
  ck_assert_str_ne(first, variant);
  ck_assert_str_ne(variant, reseeded);
}

TEST(the_keys_named_in_a_refusal_do_work) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  kj_error error;
  kj_encode_request request = {"Fly at once", .every = 2};
  ck_assert_int_eq(kj_encode(grammar, &request, &(kj_encoding){0}, &error), KJ_ENCODE_IMPOSSIBLE);
  g_auto(GStrv) words = g_strsplit(strchr(error.message, ';'), " ", -1);
  int named = 0;
  for (char **word = words; *word; word++)
    if ((request.every = (int)g_ascii_strtoll(*word, NULL, 10))) {
      g_free(encode(grammar, request));
      named++;
    }
  ck_assert_int_eq(named, 4);
}

TEST(a_spent_budget_is_not_called_impossible) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  const kj_budget budgets[] = {{.work = 1000}, {.memory = 1000}, {.cancelled = cancel_at_once}};
  for (size_t i = 0; i < G_N_ELEMENTS(budgets); i++)
    assert_fails(grammar, (kj_encode_request){"Trust nobody", .budget = budgets[i]},
                 KJ_ENCODE_GAVE_UP, "ran out");
}

TEST(a_bad_request_is_explained) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  g_autofree char *many = g_strnfill(KJ_MAX_ENCODED_LETTERS + 1, 'e');
  g_autofree char *huge = g_strnfill(KJ_MAX_ENCODED_BYTES + 1, ' ');
  const struct {
    kj_encode_request request;
    const char *message;
  } cases[] = {
      {{.secret = "at 9"}, "9"},
      {{.secret = many}, "limit of 1000 letters"},
      {{.secret = huge}, "limit of 65536 bytes"},
      {{many + 1, .every = 50}, "the greatest key for this secret is"},
      {{"fly", .every = 100}, "from 2 to 99"},
      {{"fly", .plot = "heist"}, "no plot \"heist\"; the grammar has treason"},
      {{"fly", .opening = "Fifth or sixth"}, "two keys, 5 and 6"},
      {{"fly", .every = 7, .opening = "Fifth"}, "names key 5, not 7"},
      {{"fly", .opening = "Fie\033[2J"}, "opening:1:4: a letter may not hold"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_fails(grammar, cases[i].request, KJ_ENCODE_BAD_REQUEST, cases[i].message);
  assert_fails(grammar, (kj_encode_request){.secret = "Æsop"}, KJ_ENCODE_IMPOSSIBLE, "letter Æ");
}

TEST(an_opening_is_kept_and_its_key_is_used) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  const char *opening = "My ninth letter";
  g_autofree char *text =
      encode(grammar, (kj_encode_request){"Meet me at dawn", .opening = "Madam,"});
  ck_assert(g_str_has_prefix(text, "Madam,\n"));
  g_autofree char *keyed =
      encode(grammar, (kj_encode_request){"Mt Etna erupts", .opening = opening});
  ck_assert(g_str_has_prefix(keyed, opening) && !strstr(keyed + strlen(opening), "ninth"));
  assert_fails(grammar, (kj_encode_request){"Meet me", .opening = opening}, KJ_ENCODE_IMPOSSIBLE,
               "opening:1:12: with key 9 this letter must be E, not T");
  assert_fails(grammar, (kj_encode_request){"M", .opening = opening}, KJ_ENCODE_IMPOSSIBLE,
               "runs on past the secret");
}

/* A rule that nothing uses is a slip: the parser cannot tell, since a writer's may be unfinished.
 */
TEST(the_built_in_grammar_uses_all_its_rules) {
  g_autoptr(kj_grammar) grammar = kj_grammar_builtin();
  g_autofree char *text = kj_grammar_builtin_text();
  g_autofree const char **names =
      (const char **)g_hash_table_get_keys_as_array(grammar->rules, NULL);
  for (const char **name = names; *name; name++) {
    g_autofree char *use = g_strdup_printf("<%s>", *name), *head = g_strdup_printf("\n%s:", *name);
    ck_assert_msg(strstr(text, use) || !strstr(text, head) || g_str_has_prefix(*name, "after-") ||
                      strcmp(*name, "common") == 0,
                  "%s is unused", use);
  }
}
