/* The patterns run over a plain copy of the text, in ASCII lower case, so that "Séventh", "ﬁfth"
 * and a word with a soft hyphen in it need no cases of their own. */
#include "courtier/ordinals.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <string.h>

#include "courtier/letters.h"

static const char *const units[20] = {
    "",           "first",     "second",    "third",       "fourth",     "fifth",     "sixth",
    "seventh",    "eighth",    "ninth",     "tenth",       "eleventh",   "twelfth",   "thirteenth",
    "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"};
/* Each takes "y" or "ieth". */
static const char *const tens[10] = {"",     "",     "twent",  "thirt", "fort",
                                     "fift", "sixt", "sevent", "eight", "ninet"};

/* How an ordinal may end. PCRE2 seeks a fixed pair of letters with vector instructions, so three
 * patterns that each start with one are several times as fast as one pattern for them all. */
static const char *const endings[] = {
    "th\\b(?<=\\dth|(?:ur|if|ix|en|in|lf|ie)th|eighth)",
    "st\\b(?<=\\dst|first)",
    "[nr]d\\b(?<=\\d[nr]d|second|third)",
};
enum { ENDINGS = G_N_ELEMENTS(endings) };

/* Compiling to machine code pays only on longer texts. */
enum { JIT_FROM_BYTES = 1 << 14, SUFFIX_LENGTH = 2 };

struct kj_ordinals {
  pcre2_code *patterns[ENDINGS];
  pcre2_match_data *match;
  const char *text;
  GString *plain;
  /* In `plain`: where each pattern's next match ends, or SIZE_MAX. */
  size_t ends[ENDINGS];
  /* One place, as an offset in each, from which later ones are traced back to the text. */
  size_t traced_text, traced_plain;
};

char *kj_ordinal_word(int number) {
  if (number < 20)
    return g_strdup(units[number]);
  return g_strconcat(tens[number / 10], number % 10 ? "y-" : "ieth", units[number % 10], NULL);
}

const char *kj_ordinal_suffix(int number) {
  static const char *const suffixes[] = {"th", "st", "nd", "rd"};
  return number % 10 > 3 || number / 10 % 10 == 1 ? "th" : suffixes[number % 10];
}

static char plain_ascii(char byte) {
  /* To PCRE2 an underscore is part of a word; to a writer it is emphasis, like an asterisk. */
  return (char)(byte == '_' ? '*' : byte + ((unsigned char)(byte - 'A') < 26) * ('a' - 'A'));
}

/* Writes what stands for a character past ASCII, in no more bytes than it had. */
static int write_plain(gunichar character, char *out) {
  gunichar letters[KJ_MAX_FOLDED];
  int count = kj_fold(character, letters);
  for (int i = 0; i < count; i++) {
    if (letters[i] >= 0x80) {
      *out = 'X';
      return 1;
    }
    out[i] = plain_ascii((char)letters[i]);
  }
  if (count || kj_is_silent(character))
    return count;
  bool is_hyphen = character >= 0x2010 && character <= 0x2013;
  if (g_unichar_isdigit(character))
    *out = (char)('0' + g_unichar_digit_value(character));
  else
    *out = (char)(is_hyphen ? '-' : kj_is_space(character) ? ' ' : '.');
  return 1;
}

kj_ordinals *kj_ordinals_new(void) {
  kj_ordinals *ordinals = g_new0(kj_ordinals, 1);
  bool has_memory = (ordinals->match = pcre2_match_data_create(1, NULL));
  for (int i = 0; i < ENDINGS; i++) {
    ordinals->patterns[i] = pcre2_compile((PCRE2_SPTR)endings[i], PCRE2_ZERO_TERMINATED, 0,
                                          &(int){0}, &(PCRE2_SIZE){0}, NULL);
    has_memory = has_memory && ordinals->patterns[i];
  }
  if (!has_memory)
    g_error("out of memory");
  ordinals->plain = g_string_new(NULL);
  return ordinals;
}

void kj_ordinals_free(kj_ordinals *ordinals) {
  for (int i = 0; i < ENDINGS; i++)
    pcre2_code_free(ordinals->patterns[i]);
  pcre2_match_data_free(ordinals->match);
  g_string_free(ordinals->plain, TRUE);
  g_free(ordinals);
}

static void seek(kj_ordinals *ordinals, int ending, size_t from) {
  bool found = pcre2_match(ordinals->patterns[ending], (PCRE2_SPTR)ordinals->plain->str,
                           ordinals->plain->len, from, 0, ordinals->match, NULL) > 0;
  ordinals->ends[ending] = found ? pcre2_get_ovector_pointer(ordinals->match)[1] : SIZE_MAX;
}

/* Where the next word ends that any pattern matches, or SIZE_MAX. */
static size_t next_ending(kj_ordinals *ordinals) {
  int nearest = 0;
  for (int i = 1; i < ENDINGS; i++)
    if (ordinals->ends[i] < ordinals->ends[nearest])
      nearest = i;
  size_t end = ordinals->ends[nearest];
  if (end != SIZE_MAX)
    seek(ordinals, nearest, end);
  return end;
}

void kj_ordinals_start(kj_ordinals *ordinals, const char *text, size_t begin, size_t end) {
  char *out = g_string_set_size(ordinals->plain, end - begin)->str;
  for (const char *at = text + begin; at < text + end;)
    if ((unsigned char)*at < 0x80) {
      *out++ = plain_ascii(*at++);
    } else {
      out += write_plain(g_utf8_get_char(at), out);
      at = g_utf8_next_char(at);
    }
  g_string_truncate(ordinals->plain, out - ordinals->plain->str);
  ordinals->text = text;
  ordinals->traced_text = begin;
  ordinals->traced_plain = 0;
  for (int i = 0; i < ENDINGS; i++) {
    if (end - begin >= JIT_FROM_BYTES)
      pcre2_jit_compile(ordinals->patterns[i], PCRE2_JIT_COMPLETE);
    seek(ordinals, i, 0);
  }
}

/* The offset in the text of an offset in the plain copy, which is not below the last one asked. */
static size_t trace(kj_ordinals *ordinals, size_t target) {
  const char *at = ordinals->text + ordinals->traced_text;
  size_t reached = ordinals->traced_plain;
  while (reached < target)
    if ((unsigned char)*at < 0x80) {
      reached++;
      at++;
    } else {
      reached += write_plain(g_utf8_get_char(at), (char[KJ_MAX_FOLDED]){0});
      at = g_utf8_next_char(at);
    }
  ordinals->traced_plain = reached;
  return ordinals->traced_text = at - ordinals->text;
}

typedef struct {
  size_t begin, end;
} span;

static span word_before(const char *plain, size_t end) {
  span word = {end, end};
  while (word.begin > 0 && g_ascii_isalnum(plain[word.begin - 1]))
    word.begin--;
  return word;
}

/* The index of the stem that makes `word` with `suffix`, or 0. */
static int look_up(const char *plain, span word, const char *const *stems, int count,
                   const char *suffix) {
  size_t length = word.end - word.begin, tail = strlen(suffix);
  if (length <= tail || memcmp(plain + word.end - tail, suffix, tail) != 0)
    return 0;
  for (int i = 1; i < count; i++)
    if (strlen(stems[i]) == length - tail &&
        memcmp(plain + word.begin, stems[i], length - tail) == 0)
      return i;
  return 0;
}

/* Steps back over what may join "twenty" to "first": white space or a hyphen, which may end a line,
 * with any marks of emphasis around. */
static size_t joint_before(const char *plain, size_t at) {
  while (at > 0 && (plain[at - 1] == '*' || g_ascii_isspace(plain[at - 1])))
    at--;
  if (at > 0 && plain[at - 1] == '-')
    at--;
  while (at > 0 && plain[at - 1] == '*')
    at--;
  return at;
}

/* Widens `word` over a "twenty" that belongs to it. */
static int spelt_number(const char *plain, span *word) {
  int unit = look_up(plain, *word, units, G_N_ELEMENTS(units), "");
  if (!unit)
    return 10 * look_up(plain, *word, tens, G_N_ELEMENTS(tens), "ieth");
  span before = word_before(plain, joint_before(plain, word->begin));
  int ten = unit < 10 ? look_up(plain, before, tens, G_N_ELEMENTS(tens), "y") : 0;
  if (ten)
    word->begin = before.begin;
  return 10 * ten + unit;
}

static int number_in_digits(const char *plain, span word) {
  size_t suffix = word.end - SUFFIX_LENGTH;
  int64_t number = 0;
  for (size_t at = word.begin; at < suffix; at++) {
    number = 10 * number + plain[at] - '0';
    if (!g_ascii_isdigit(plain[at]) || number > KJ_MAX_KEY)
      return 0;
  }
  return memcmp(plain + suffix, kj_ordinal_suffix((int)number), SUFFIX_LENGTH) ? 0 : (int)number;
}

bool kj_next_ordinal(kj_ordinals *ordinals, kj_ordinal *ordinal) {
  const char *plain = ordinals->plain->str;
  for (size_t end; (end = next_ending(ordinals)) != SIZE_MAX;) {
    span word = word_before(plain, end);
    int number = g_ascii_isdigit(plain[word.begin]) ? number_in_digits(plain, word)
                                                    : spelt_number(plain, &word);
    if (number > 1) {
      size_t offset = trace(ordinals, word.begin);
      *ordinal = (kj_ordinal){number, offset, trace(ordinals, word.end) - offset};
      return true;
    }
  }
  return false;
}

kj_keys kj_find_keys(const kj_cover *cover) {
  g_autoptr(kj_ordinals) ordinals = kj_ordinals_new();
  kj_ordinals_start(ordinals, cover->bytes, cover->body, cover->length);
  kj_keys keys = {0};
  for (kj_ordinal ordinal; keys.count < 2 && kj_next_ordinal(ordinals, &ordinal);)
    if (ordinal.number != keys.named[0].number)
      keys.named[keys.count++] = ordinal;
  return keys;
}
