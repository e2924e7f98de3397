#include <killerjewels/cipher.h>

#include "courtier/encoder/grammar.h"
#include "support/random.h"
#include "tests/test.h"

static kj_grammar *parse(const char *text, kj_error *error) {
  return kj_grammar_parse(text, strlen(text), "g", error);
}

/* The letter that `rules` write, or NULL if they have none. */
static char *write_with(const char *rules, kj_encode_request request) {
  g_autofree char *text = g_strconcat("format: 1\n", rules, NULL);
  kj_error error;
  g_autoptr(kj_grammar) grammar = parse(text, &error);
  ck_assert_msg(grammar, "%s", error.message);
  kj_encoding letter;
  kj_encode_status status = kj_encode(grammar, &request, &letter, &error);
  ck_assert_msg(status == KJ_ENCODED || status == KJ_ENCODE_IMPOSSIBLE, "%s", error.message);
  return letter.text;
}

/* With key 90 and a secret of one letter, only the first letter of a short text is marked. */
static void assert_writes(const char *rules, const char *secret, const char *expected) {
  g_autofree char *text = write_with(rules, (kj_encode_request){.secret = secret, .every = 90});
  ck_assert_pstr_eq(text, expected);
}

TEST(phrases_get_spaces_capitals_and_lines) {
  assert_writes(
      "plot p: dear <who> , / it is <who> 's <nth> year (.) . go (;) . why? (.) now\nwho: Ann", "D",
      "Dear Ann,\nIt is Ann's ninetieth year. Go. Why? Now\n");
}

TEST(the_secret_chooses_among_alternatives) {
  const char *rules = "plot p: [old] <beast>, <nth>\nbeast: cat | dog\n  # A comment.\n  éland";
  assert_writes(rules, "d", "Dog, ninetieth\n");
  assert_writes(rules, "e", "Éland, ninetieth\n");
  assert_writes(rules, "z", NULL);
}

TEST(a_cost_outweighs_the_seed) {
  assert_writes("plot p: (~40 ant|ape|~40 (asp|auk)) (<nth>|~40 <nth> time)", "a",
                "Ape ninetieth\n");
}

TEST(two_forms_of_a_word_follow_the_next_sound) {
  assert_writes("plot p: a/an hour, a/an <e> owl, a/an ewe, thy/thine <nth>\ne: (~1|~90 big)", "a",
                "An hour, an owl, a ewe, thy ninetieth\n");
  g_autofree char *text =
      write_with("plot p: a/an <nth>", (kj_encode_request){.secret = "a", .every = 80});
  ck_assert_str_eq(text, "An eightieth\n");
}

TEST(conditions_shut_out_alternatives) {
  assert_writes("plot p: a (?key=2-89 b|?key=90-90 ~50 c|?key=91- d) <nth>", "a",
                "A c ninetieth\n");
  assert_writes("plot p: a (?letters=0-89 b|?letters=90- ~50 c) <nth>", "a", "A c ninetieth\n");
  assert_writes("plot p: a (to|~50 the) ?at=4-5 <nth>", "a", "A the ninetieth\n");
}

TEST(a_repeated_word_or_topic_is_avoided) {
  assert_writes("plot p: kind (kindness|~20 grace) <nth>", "k", "Kind grace ninetieth\n");
  assert_writes("plot p: kind (kind|~20 grace) <nth>\ncommon: kind", "k", "Kind kind ninetieth\n");
  assert_writes("plot p: @sky sun (@sky rain|~50 mud) <nth>", "s", "Sun mud ninetieth\n");
}

TEST(a_letter_names_its_key_exactly_once) {
  assert_writes("plot p: a (<nth>|~90) (~30 <nth> day|~60)", "a", "A ninetieth\n");
}

TEST(a_fallback_never_beats_a_plot) {
  const char *rules = "plot p: ~900 ant <nth>\nfallback f: (ape|bee) <nth>";
  assert_writes(rules, "a", "Ant ninetieth\n");
  assert_writes(rules, "b", "Bee ninetieth\n");
}

TEST(an_opening_is_taken_up_at_a_caret) {
  const char *rules = "plot p: Sir, / ^ come on the <nth>. ^ Bye\nafter-the: end.";
  static const char *const cases[][2] = {
      {"Madam,", "Madam,\nCome on the ninetieth. Bye\n"},
      {"Mark this \r\n", "Mark this. Come on the ninetieth. Bye\n"},
      {"Mind the", "Mind the end. Come on the ninetieth. Bye\n"},
      {"Mark this. Now,", "Mark this. Now, come on the ninetieth. Bye\n"},
      {"---\nto: x\n---\nMadam,", "---\nto: x\n---\nMadam,\nCome on the ninetieth. Bye\n"},
      {"My 90th", "My 90th\n"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text =
        write_with(rules, (kj_encode_request){.secret = "m", .every = 90, .opening = cases[i][0]});
    ck_assert_pstr_eq(text, cases[i][1]);
  }
}

TEST(costs_too_great_for_the_table_still_give_a_letter) {
  g_autofree char *secret = g_strnfill(60, 'a');
  g_autofree char *text = write_with("plot p: {~999 a} <nth> {~999 a}",
                                     (kj_encode_request){.secret = secret, .every = 4});
  ASSERT_CONTAINS(text, "4th");
}

TEST(a_faulty_grammar_is_refused_with_its_line_and_cause) {
  static const char *const cases[][2] = {
      {"plot p: <nth>", "g:1: a grammar begins with"},
      {"format: 2\n", "g:1: this is grammar format 2"},
      {"format: 1\nrule: a", "needs a rule that begins \"plot NAME:\""},
      {"format: 1\nplot p: a", "g:2: <p> has no <nth>"},
      {"format: 1\nplot p: <nth>\n  <who>", "g:3: <who> is not defined"},
      {"format: 1\nplot p: <nth> <q>\nq: a <p>", "uses itself"},
      {"format: 1\nplot p: <nth>\np: a", "g:3: <p> is already defined on line 2"},
      {"format: 1\nplot p: <nth>\nq:\n", "g:3: <q> is empty"},
      {"format: 1\nplot p: (a\n  b\nq: c", "g:2: a bracket opened here has no \")\""},
      {"format: 1\nplot p: a]", "g:2: this \"]\" closes nothing"},
      {"format: 1\nplot p: <nth> {[a].}", "g:2: what {...} repeats must always have a letter"},
      {"format: 1\nplot p: <nth>\n  Twelfth Night <nth>", "g:3: \"Twelfth\" would name a key"},
      {"format: 1\nplot p: <nth>\nnot indented", "g:3: expected \":\""},
      {"format: 1\nplot p: ~1000 <nth>", "g:2: expected a number from 0 to 999"},
      {"format: 1\nplot p: ?key=9-2 <nth>", "runs backwards"},
      {"format: 1\nplot p: ?day=1-2 <nth>", "not ?day"},
      {"format: 1\nplot p: a/ <nth>", "a slash stands alone"},
      {"format: 1\nplot p: a\033[2J <nth>", "control character U+001B"},
      {"format: 1\nplot p: <nth>\nnth: a", "cannot be defined"},
      {"format: 1\nplot p: <nth>\ncommon: <p>", "may hold only words"},
      {"format: 1\nplot p: caf\xe9 <nth>", "g:2:"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    kj_error error;
    ck_assert_ptr_null(parse(cases[i][0], &error));
    ASSERT_CONTAINS(error.message, cases[i][1]);
  }
}

static void assert_refused(const GString *text, const char *cause) {
  kj_error error;
  ck_assert_ptr_null(parse(text->str, &error));
  ASSERT_CONTAINS(error.message, cause);
}

TEST(a_grammar_past_a_limit_is_refused) {
  g_autoptr(GString) text = g_string_new("format: 1\nplot p: <nth> <r0>\n");
  size_t head = text->len;
  for (int i = 0; i < 40; i++)
    g_string_append_printf(text, "r%d: <r%d> <r%d>\n", i, i + 1, i + 1);
  assert_refused(g_string_append(text, "r40: a"), "over 500,000 parts");
  g_string_truncate(text, head);
  for (int i = 0; i < 5000; i++)
    g_string_append_printf(text, "r%d: <r%d>\n", i, i + 1);
  assert_refused(text, "nest too deeply");
  g_autofree char *brackets = g_strnfill(1000, '('), *word = g_strnfill(KJ_MAX_GRAMMAR_BYTES, 'a');
  g_string_printf(text, "format: 1\nplot p: %s", brackets);
  assert_refused(text, "nest at most 30 deep");
  g_string_printf(text, "format: 1\nplot p: %.121s", word);
  assert_refused(text, "at most 120 letters");
  assert_refused(g_string_append(text, word), "at most 2097152 bytes");
}

static char *letter_from(const char *text, size_t length) {
  g_autoptr(kj_grammar) grammar = kj_grammar_parse(text, length, "g", NULL);
  kj_encoding letter = {0};
  if (grammar)
    kj_encode(grammar, &(kj_encode_request){.secret = "Sos", .budget.work = 20000}, &letter, NULL);
  return letter.text;
}

TEST(the_stored_sample_opens_however_it_was_saved) {
  const char *sample = read_text(repo_path("tests/samples/every-construct.grammar"));
  g_autofree char *clean = letter_from(sample, strlen(sample));
  ck_assert_ptr_nonnull(clean);
  static const char *const endings[] = {"\r\n", "\r", " \t\n\n"};
  for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autoptr(GString) saved = g_string_new(sample);
    g_string_replace(saved, "\n", endings[i], 0);
    g_string_prepend(saved, "\xEF\xBB\xBF");
    g_autofree char *text = letter_from(saved->str, saved->len);
    ck_assert_pstr_eq(text, clean);
  }
}

TEST(a_damaged_grammar_is_refused_or_writes_a_valid_letter) {
  static const char marks[] = "|()[]{}<>~@?^/#:\n a9";
  const char *sample = read_text(repo_path("tests/samples/every-construct.grammar"));
  kj_random random = kj_random_from("damage", 0);
  int written = 0;
  for (int round = 0; round < 400; round++) {
    g_autofree char *damaged = g_strdup(sample);
    int at = kj_random_below(&random, (int)strlen(sample));
    damaged[at] = marks[kj_random_below(&random, sizeof marks - 1)];
    g_autofree char *text = letter_from(damaged, strlen(damaged));
    if (!text)
      continue;
    g_autofree char *hidden = kj_decode(&(kj_cover){text, .length = strlen(text)}, (kj_reading){0});
    ck_assert_pstr_eq(hidden, "SOS");
    written++;
  }
  ck_assert_int_gt(written, 50);
}

/* The judge here lists every text of a small grammar, and knows nothing of automata. */
TEST(impossible_is_said_exactly_when_no_text_of_the_grammar_will_do) {
  static const char *const words[] = {"a", "to", "oat", "toot"};
  g_autoptr(kj_grammar) grammar =
      parse("format: 1\nplot p: {<w>} <nth> [<w>]\nw: a|to|oat|toot", NULL);
  g_autoptr(GHashTable) hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) heads = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(heads, g_strdup(""));
  for (guint i = 0; i < heads->len; i++)
    for (int last = 0; last < 5; last++) {
      const char *head = heads->pdata[i], *word = last < 4 ? words[last] : "";
      if (*word && strlen(head) + strlen(word) <= 10)
        g_ptr_array_add(heads, g_strconcat(head, word, NULL));
      for (int digits = 0; digits < 2; digits++) {
        g_autofree char *text = g_strconcat(head, digits ? "rd" : "third", word, NULL);
        kj_cover cover = {text, .length = strlen(text)};
        g_hash_table_add(hidden, kj_decode(&cover, (kj_reading){.every = 3}));
      }
    }
  int possible = 0;
  for (int code = 0; code < 5 * 5 * 5 * 5; code++) {
    char secret[5] = "";
    for (int i = 0, rest = code; i < 4; i++, rest /= 5)
      secret[i] = "AOTRI"[rest % 5];
    kj_encoding letter;
    kj_encode_status status =
        kj_encode(grammar, &(kj_encode_request){.secret = secret, .every = 3}, &letter, NULL);
    ck_assert_int_eq(status,
                     g_hash_table_contains(hidden, secret) ? KJ_ENCODED : KJ_ENCODE_IMPOSSIBLE);
    possible += status == KJ_ENCODED;
    kj_free(letter.text);
  }
  ck_assert(possible > 20 && possible < 600);
}
