/* From a request to a checked letter: settles the key, and explains a refusal. */
#include <killerjewels/cipher.h>
#include <stdlib.h>
#include <string.h>

#include "courtier/encoder/compose.h"
#include "courtier/encoder/layout.h"
#include "courtier/encoder/opening.h"
#include "support/error.h"

enum {
  /* A free key is one of a few in a row, from the least that leaves room for good prose. */
  LEAST_FREE_KEY = 8,
  FREE_KEYS = 5,
  COMFORTABLE_LETTERS = 110,
  LONGEST_COMFORTABLE = 1000,
  KEYS_TO_NAME = 4,
  /* The search for them is a courtesy, and stops here. */
  WORK_FOR_ADVICE = 8000000,
};

typedef struct {
  const kj_grammar *grammar;
  const kj_encode_request *request;
  const char *const *plots;
  const char *only_plot[2];
  const gunichar *secret;
  int length;
  kj_opening opening;
  kj_random random;
  kj_meter meter;
} commission;

static int greatest_key(const commission *work) {
  return MIN(KJ_GREATEST_KEY, KJ_MAX_COVER_LETTERS / work->length);
}

static kj_task task_for(commission *work, int key) {
  return (kj_task){.grammar = work->grammar,
                   .secret = work->secret,
                   .key = key,
                   .begin = work->opening.letters,
                   .shortest = (work->length - 1) * key + 1,
                   .longest = work->length * key,
                   .needs_ordinal = !work->opening.key,
                   .resumes = work->opening.letters > 0,
                   .bridge = work->opening.bridge,
                   .ceiling = INT32_MAX,
                   .taste = work->random.state,
                   .meter = &work->meter};
}

static kj_encode_status try_key(commission *work, int key, kj_composition *out, kj_error *error) {
  if (!kj_opening_suits(&work->opening, work->request->secret, key, error))
    return KJ_ENCODE_IMPOSSIBLE;
  kj_task task = task_for(work, key);
  if (!task.needs_ordinal && task.begin >= task.shortest && out) {
    *out = (kj_composition){g_ptr_array_new(), NULL};
    return KJ_ENCODED;
  }
  kj_encode_status status = kj_compose(&task, work->plots, out);
  if (status == KJ_ENCODE_IMPOSSIBLE && !work->request->plot)
    status = kj_compose(&task, (const char *const *)work->grammar->fallbacks->pdata, out);
  if (status == KJ_ENCODE_IMPOSSIBLE)
    kj_fail(error, "the grammar has no %s that hides this secret with key %d",
            task.resumes ? "ending" : "letter", key);
  return status;
}

/* Every key in turn, from `middle` outwards and the greater first; 0 for one out of range. */
static int key_near(const commission *work, int middle, int turn) {
  int key = turn % 2 ? middle + (turn + 1) / 2 : middle - turn / 2;
  return key >= KJ_LEAST_KEY && key <= greatest_key(work) ? key : 0;
}

enum { TURNS = 2 * KJ_GREATEST_KEY };

static int compare_ints(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

/* Adds to the message the nearest keys with which there is a letter. */
static void name_working_keys(commission *work, int failed, kj_error *error) {
  int keys[KEYS_TO_NAME], count = 0, turn = 1;
  uint64_t enough = work->meter.work + WORK_FOR_ADVICE;
  bool is_cut_short = false;
  for (; turn < TURNS && count < KEYS_TO_NAME && !is_cut_short; turn++) {
    int key = key_near(work, failed, turn);
    kj_encode_status status = key ? try_key(work, key, NULL, NULL) : KJ_ENCODE_IMPOSSIBLE;
    if (status == KJ_ENCODED)
      keys[count++] = key;
    is_cut_short = status == KJ_ENCODE_GAVE_UP || work->meter.work > enough;
  }
  qsort(keys, count, sizeof *keys, compare_ints);
  g_autoptr(GString) list = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(list, "%s%d", !i ? "" : i == count - 1 ? " or " : ", ", keys[i]);
  if (count)
    kj_fail(error, "%s; key %s would work", error->message, list->str);
  else
    kj_fail(error, "%s; no %s key would work", error->message, is_cut_short ? "nearby" : "other");
}

static int favourite_key(const commission *work) {
  kj_random random = work->random;
  int least = MAX(LEAST_FREE_KEY, COMFORTABLE_LETTERS / work->length);
  int spread = least * work->length > LONGEST_COMFORTABLE ? 1 : FREE_KEYS;
  int key = MIN(least, KJ_GREATEST_KEY + 1 - FREE_KEYS) + kj_random_below(&random, spread);
  return MIN(key, greatest_key(work));
}

/* With a key that was asked for, or else with the first that works. Sets `*key`. */
static kj_encode_status settle_key(commission *work, int *key, kj_composition *out,
                                   kj_error *error) {
  if (*key) {
    kj_encode_status status = try_key(work, *key, out, error);
    if (status == KJ_ENCODE_IMPOSSIBLE && error && !work->opening.key)
      name_working_keys(work, *key, error);
    return status;
  }
  int favourite = favourite_key(work);
  for (int turn = 0; turn < TURNS; turn++) {
    *key = key_near(work, favourite, turn);
    kj_encode_status status =
        *key ? try_key(work, *key, out, turn ? NULL : error) : KJ_ENCODE_IMPOSSIBLE;
    if (status != KJ_ENCODE_IMPOSSIBLE)
      return status;
  }
  if (error)
    kj_fail(error, "%s; no other key would work", error->message);
  return KJ_ENCODE_IMPOSSIBLE;
}

/* Says so at once when no key could help, because no phrase has some letter of the secret. */
static bool has_every_letter(const commission *work, kj_error *error) {
  const GArray *stock = work->grammar->letters;
  /* The opening may supply the first few, and most of them at the least key. */
  for (int i = (work->opening.letters + 1) / KJ_LEAST_KEY; i < work->length; i++) {
    guint at = 0;
    while (at < stock->len && g_array_index(stock, gunichar, at) != work->secret[i])
      at++;
    if (at == stock->len) {
      char letter[8] = "";
      g_unichar_to_utf8(work->secret[i], letter);
      return kj_fail(error, "no word of the grammar has the letter %s", letter);
    }
  }
  return true;
}

/* Narrows the plots to the one asked for, if any was. */
static bool choose_plots(commission *work, kj_error *error) {
  const char *const *plots = work->plots = kj_grammar_plots(work->grammar);
  const char *asked = work->request->plot;
  if (!asked)
    return true;
  for (const char *const *plot = plots; *plot; plot++)
    if (g_ascii_strcasecmp(*plot, asked) == 0) {
      work->only_plot[0] = *plot;
      work->plots = work->only_plot;
      return true;
    }
  g_autofree char *names = g_strjoinv(", ", (char **)plots);
  return kj_fail(error, "there is no plot \"%s\"; the grammar has %s", asked, names);
}

/* Sets `*key` to the one that the request fixes, or 0. */
static bool check_key(const commission *work, int *key, kj_error *error) {
  int asked = work->request->every, named = work->opening.key;
  if (asked && named && asked != named)
    return kj_fail(error, "the opening names key %d, not %d", named, asked);
  *key = asked ? asked : named;
  if (*key && (*key < KJ_LEAST_KEY || *key > KJ_GREATEST_KEY))
    return kj_fail(error, "the key must be from %d to %d, not %d", KJ_LEAST_KEY, KJ_GREATEST_KEY,
                   *key);
  if (*key > greatest_key(work))
    return kj_fail(error,
                   "with key %d the text would pass the limit of %d letters; the greatest "
                   "key for this secret is %d",
                   *key, KJ_MAX_COVER_LETTERS, greatest_key(work));
  return true;
}

/* The checker has the last word: two phrases may make an ordinal, as "twenty" and "first" do. */
static bool passes_checker(const commission *work, const GString *text, kj_error *error) {
  kj_cover cover = {.bytes = text->str, .length = text->len, .body = work->opening.body};
  kj_check_report report;
  return kj_check(&cover, work->request->secret, (kj_reading){0}, false, &report, error) &&
         (report.finding == KJ_VALID ||
          kj_fail(error, "the phrases ran together into a text that does not check: %s",
                  text->str));
}

static kj_encode_status fulfil(commission *work, kj_encoding *out, kj_error *error) {
  int key = 0;
  if (!choose_plots(work, error) ||
      !kj_read_opening(&work->opening, work->request, work->grammar, error) ||
      !check_key(work, &key, error))
    return KJ_ENCODE_BAD_REQUEST;
  if (!has_every_letter(work, error))
    return KJ_ENCODE_IMPOSSIBLE;
  kj_composition chosen = {0};
  kj_encode_status status = settle_key(work, &key, &chosen, error);
  if (status == KJ_ENCODE_GAVE_UP)
    kj_fail(error, "the %s ran out before the search with key %d was done",
            work->meter.spent ? "budget" : "memory allowed", key);
  if (status != KJ_ENCODED)
    return status;
  g_autoptr(GString) text = g_string_new(work->opening.text);
  /* Front matter alone has lost the end of its last line. */
  if (text->len && text->len == work->opening.body)
    g_string_append_c(text, '\n');
  kj_lay_out(text, chosen.phrases, work->request->form, work->opening.bridge != KJ_NO_NODE);
  g_ptr_array_unref(chosen.phrases);
  if (!passes_checker(work, text, error))
    return KJ_ENCODE_BAD_REQUEST;
  *out = (kj_encoding){g_string_free(g_steal_pointer(&text), FALSE), key, chosen.plot};
  return KJ_ENCODED;
}

static char *letters_of(const char *secret, kj_error *error) {
  bool is_short = strnlen(secret, KJ_MAX_ENCODED_BYTES + 1) <= KJ_MAX_ENCODED_BYTES;
  g_autofree char *letters = is_short ? kj_secret_letters(secret, error) : NULL;
  if (is_short && (!letters || g_utf8_strlen(letters, -1) <= KJ_MAX_ENCODED_LETTERS))
    return g_steal_pointer(&letters);
  kj_fail(error, "the secret is longer than the limit of %d %s",
          is_short ? KJ_MAX_ENCODED_LETTERS : KJ_MAX_ENCODED_BYTES, is_short ? "letters" : "bytes");
  return NULL;
}

kj_encode_status kj_encode(const kj_grammar *grammar, const kj_encode_request *request,
                           kj_encoding *out, kj_error *error) {
  *out = (kj_encoding){0};
  g_autofree char *letters = letters_of(request->secret, error);
  if (!letters)
    return KJ_ENCODE_BAD_REQUEST;
  glong length;
  g_autofree gunichar *secret = g_utf8_to_ucs4_fast(letters, -1, &length);
  /* With the secret in it, one seed does not give every letter of a batch the same tastes. */
  g_autofree char *seed = g_strconcat(letters, " ", request->seed, NULL);
  commission work = {.grammar = grammar,
                     .request = request,
                     .secret = secret,
                     .length = (int)length,
                     .random = kj_random_from(seed, request->variant),
                     .meter = kj_meter_start(request->budget)};
  kj_encode_status status = fulfil(&work, out, error);
  g_free(work.opening.text);
  return status;
}
