/* Finding the reading of a text whose key is not known. Each reading earns the evidence that its
 * letters are English, and pays a toll: among thousands of odd readings some spell a word by
 * chance, so an odd one must spell more. */
#include "courtier/english.h"
#include "courtier/marks.h"
#include "support/random.h"

enum {
  SAMPLE_LETTERS = 200,
  FEWEST_LETTERS = 3,
  /* Every key up to the first is tried, and up to the second from each letter that it could start
   * at. */
  WIDEST_KEY = 99,
  WIDEST_SHIFTED_KEY = 30,
  DEEPEST_IN_STRETCH = 9,
};

/* Tolls, in bits. One below zero is a head start. */
enum {
  NAMED_KEY = -12,
  ACROSTIC = -4,
  NAMED_KEY_MISUSED = -2,
  DIAGONAL = 0,
  FIRST_IN_STRETCH = 0,
  DEEP_IN_STRETCH = 3,
  SMALL_KEY = 2,
  LARGE_KEY = 4,
  HUGE_KEY = 7,
  FROM_NTH = 2,
  FROM_ELSEWHERE = 6,
  FROM_THE_END = 3,
  /* For a secret that stops while the text goes on. */
  RUNS_ON = 7,
};

typedef struct {
  kj_reading reading;
  int score;
  /* Of its letters, to list them once when two readings spell the same. */
  uint64_t hash;
} candidate;

typedef struct {
  const kj_cover *cover;
  kj_keys keys;
  GArray *candidates;
} scan;

/* `marks` yields the letters of `reading`. */
static void judge(scan *self, kj_reading reading, kj_marks marks, int toll) {
  gunichar letters[SAMPLE_LETTERS];
  candidate judged = {.reading = reading};
  size_t count = 0;
  int evidence = 0, peak = 0;
  for (kj_letter letter; count < SAMPLE_LETTERS && kj_next_mark(&marks, &letter); count++) {
    letters[count] = letter.value;
    evidence += kj_letter_evidence(letters, count);
    peak = MAX(peak, evidence);
    judged.hash = kj_mix(judged.hash + letter.value);
  }
  /* An ordinal may be there by chance, so it vouches only for a reading that is English to its end.
   */
  int stopping_short = peak - (MAX(toll, ACROSTIC) + RUNS_ON) * KJ_EVIDENCE_BIT;
  judged.score = MAX(evidence - toll * KJ_EVIDENCE_BIT, stopping_short);
  if (count >= FEWEST_LETTERS || (count > 0 && toll == NAMED_KEY))
    g_array_append_val(self->candidates, judged);
}

static void try_reading(scan *self, kj_reading reading, int toll) {
  judge(self, reading, kj_marks_of(self->cover, reading), toll);
}

static void try_stretches(scan *self) {
  static const kj_rule rules[] = {KJ_RULE_LINE, KJ_RULE_WORD, KJ_RULE_PUNCTUATION};
  for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
    try_reading(self, (kj_reading){rules[i], 1, 1},
                rules[i] == KJ_RULE_LINE ? ACROSTIC : FIRST_IN_STRETCH);
    try_reading(self, (kj_reading){rules[i], -1, 1}, FROM_THE_END);
    for (int every = 2; every <= DEEPEST_IN_STRETCH; every++)
      try_reading(self, (kj_reading){rules[i], every, 1}, DEEP_IN_STRETCH);
  }
  try_reading(self, (kj_reading){KJ_RULE_DIAGONAL, 1, 1}, DIAGONAL);
}

static bool is_named(const scan *self, int every) {
  return every == self->keys.named[0].number || every == self->keys.named[1].number;
}

static int toll_of_key(const scan *self, int every, int start, bool backwards) {
  int for_start = start == 1 ? 0 : start == every ? FROM_NTH : FROM_ELSEWHERE;
  int for_form = for_start + (backwards ? FROM_THE_END : 0);
  if (is_named(self, every))
    return for_form == 0 ? NAMED_KEY : for_form + NAMED_KEY_MISUSED;
  return for_form + (every <= 12 ? SMALL_KEY : every <= WIDEST_SHIFTED_KEY ? LARGE_KEY : HUGE_KEY);
}

/* Thousands of readings share one copy of the letters at that end of the text, so the time does not
 * grow with the text. */
static void try_keys(scan *self, bool backwards) {
  const kj_cover *cover = self->cover;
  kj_letters letters = kj_letters_in(cover->bytes, cover->body, cover->length);
  letters.backwards = backwards;
  g_autoptr(GString) copy = g_string_new(NULL);
  kj_letter letter;
  for (int i = 0; i < WIDEST_KEY * SAMPLE_LETTERS && kj_next_letter(&letters, &letter); i++)
    kj_append_letter(copy, letter.value);
  kj_cover end = {.bytes = copy->str, .length = copy->len};
  int count = backwards
                  ? (int)kj_count_letters(cover->bytes + cover->body, cover->length - cover->body)
                  : 0;

  /* Every letter, forwards, is the text itself. */
  for (int every = backwards ? 1 : 2; every <= WIDEST_KEY; every++)
    for (int start = 1; start <= every; start++)
      if (every <= WIDEST_SHIFTED_KEY || start == 1 || start == every) {
        kj_reading forwards = {KJ_RULE_EVERY, every, start};
        judge(self, backwards ? (kj_reading){KJ_RULE_EVERY, -every, count + 1 - start} : forwards,
              kj_marks_of(&end, forwards), toll_of_key(self, every, start, backwards));
      }
}

/* GLib's sort is stable, so equal scores stay in the order in which they were tried. */
static int compare_scores(const void *a, const void *b) {
  return ((const candidate *)b)->score - ((const candidate *)a)->score;
}

int kj_scan(const kj_cover *cover, kj_guess *guesses, int capacity) {
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(candidate));
  scan self = {cover, kj_find_keys(cover), candidates};
  try_stretches(&self);
  try_keys(&self, false);
  try_keys(&self, true);
  for (int i = 0; i < self.keys.count; i++)
    if (self.keys.named[i].number > WIDEST_KEY)
      try_reading(&self, (kj_reading){KJ_RULE_EVERY, self.keys.named[i].number, 1}, NAMED_KEY);
  g_array_sort(candidates, compare_scores);

  g_autoptr(GHashTable) listed = g_hash_table_new(g_int64_hash, g_int64_equal);
  int count = 0;
  for (guint i = 0; i < candidates->len && count < capacity; i++) {
    candidate *next = &g_array_index(candidates, candidate, i);
    if (g_hash_table_add(listed, &next->hash))
      guesses[count++] = (kj_guess){next->reading, next->score / KJ_EVIDENCE_BIT};
  }
  return count;
}
