#include "courtier/letters.h"

#include <string.h>

enum { SHARP_S = 0xDF, CAPITAL_SHARP_S = 0x1E9E, NEXT_LINE = 0x85 };

/* The Hangul fillers: Unicode calls them letters, but they show nothing. */
static bool is_filler(gunichar character) {
  return character == 0x115F || character == 0x1160 || character == 0x3164 || character == 0xFFA0;
}

static bool is_letter(gunichar character) {
  GUnicodeType type = g_unichar_type(character);
  return type == G_UNICODE_UPPERCASE_LETTER || type == G_UNICODE_LOWERCASE_LETTER ||
         type == G_UNICODE_TITLECASE_LETTER ||
         (type == G_UNICODE_OTHER_LETTER && !is_filler(character));
}

bool kj_is_silent(gunichar character) {
  return g_unichar_ismark(character) || g_unichar_type(character) == G_UNICODE_FORMAT ||
         is_filler(character);
}

bool kj_is_apostrophe(gunichar character) {
  /* Unicode files all but the first two under symbols or letters, but people type them so. */
  return character == '\'' || character == 0x2019 || character == '`' || character == 0xB4 ||
         character == 0x2BB || character == 0x2BC;
}

bool kj_is_space(gunichar character) {
  if (character < 0x80)
    return character == ' ' || (character >= '\t' && character <= '\r');
  return character == NEXT_LINE || g_unichar_isspace(character);
}

int kj_fold(gunichar character, gunichar letters[KJ_MAX_FOLDED]) {
  if (!is_letter(character))
    return 0;
  /* After decomposition, no other letter has a capital that is two letters. */
  if (character == SHARP_S || character == CAPITAL_SHARP_S) {
    letters[0] = letters[1] = 'S';
    return 2;
  }
  size_t parts = g_unichar_fully_decompose(character, TRUE, letters, KJ_MAX_FOLDED);
  int count = 0;
  for (size_t i = 0; i < parts; i++)
    if (is_letter(letters[i]))
      letters[count++] = g_unichar_toupper(letters[i]);
  return count;
}

static const uint64_t EACH_BYTE = 0x0101010101010101U, TOP_BITS = 0x8080808080808080U;

/* The next eight bytes, the nearest lowest. Past the end they are not ASCII. */
static uint64_t peek(const kj_letters *letters) {
  uint64_t bytes = TOP_BITS;
  size_t left = letters->end - letters->begin;
  if (left >= sizeof bytes)
    memcpy(&bytes,
           letters->text + (letters->backwards ? letters->end - sizeof bytes : letters->begin),
           sizeof bytes);
  else
    memcpy((char *)&bytes + (letters->backwards ? sizeof bytes - left : 0),
           letters->text + letters->begin, left);
  return letters->backwards ? GUINT64_FROM_BE(bytes) : GUINT64_FROM_LE(bytes);
}

/* Passes ASCII until `count` letters have gone by, and returns how many are still to go. English is
 * nearly all ASCII, so this takes eight bytes at a time, as one number. */
static size_t pass_ascii(kj_letters *letters, size_t count) {
  for (int passed = 8; count && passed == 8;) {
    uint64_t bytes = peek(letters), lower = (bytes | 0x20 * EACH_BYTE) & ~TOP_BITS;
    /* Adding 0x80 - n to a byte sets its top bit if it is n or more. */
    uint64_t is_letter = (lower + (0x80 - 'a') * EACH_BYTE) & ~(lower + (0x7F - 'z') * EACH_BYTE);
    /* Byte i counts the letters among bytes 0 to i. */
    uint64_t tally = (is_letter >> 7 & EACH_BYTE) * EACH_BYTE;
    uint64_t is_past_enough = (tally + (0x80 - MIN(count, 9)) * EACH_BYTE) << 8;
    uint64_t stops = (bytes | is_past_enough) & TOP_BITS;
    passed = stops ? __builtin_ctzll(stops) / 8 : 8;
    if (passed)
      count -= tally >> 8 * (passed - 1) & 0xFF;
    if (letters->backwards)
      letters->end -= passed;
    else
      letters->begin += passed;
  }
  return count;
}

/* Reads one character and queues its letters, the next to come last. */
static void queue_character(kj_letters *letters) {
  const char *at = letters->backwards ? g_utf8_prev_char(letters->text + letters->end)
                                      : letters->text + letters->begin;
  size_t length = g_utf8_next_char(at) - at;
  letters->character = (kj_letter){.offset = at - letters->text, .length = length};
  if (letters->backwards)
    letters->end -= length;
  else
    letters->begin += length;
  gunichar folded[KJ_MAX_FOLDED];
  int count = letters->waiting = kj_fold(g_utf8_get_char(at), folded);
  for (int i = 0; i < count; i++)
    letters->queue[i] = folded[letters->backwards ? i : count - 1 - i];
}

/* Returns how many of the `count` letters were missing; `letter` is set if none was. */
static size_t pass_letters(kj_letters *letters, size_t count, kj_letter *letter) {
  while (count > (size_t)letters->waiting) {
    count = pass_ascii(letters, count - letters->waiting);
    letters->waiting = 0;
    if (count == 0) {
      size_t offset = letters->backwards ? letters->end : letters->begin - 1;
      *letter = (kj_letter){letters->text[offset] & ~0x20, offset, 1};
      return 0;
    }
    if (letters->begin == letters->end)
      return count;
    queue_character(letters);
  }
  letters->waiting -= (int)count;
  *letter = letters->character;
  letter->value = letters->queue[letters->waiting];
  return 0;
}

bool kj_nth_letter(kj_letters *letters, size_t count, kj_letter *letter) {
  return pass_letters(letters, count, letter) == 0;
}

size_t kj_count_letters(const char *text, size_t length) {
  kj_letters letters = kj_letters_in(text, 0, length);
  return SIZE_MAX - pass_letters(&letters, SIZE_MAX, &(kj_letter){0});
}

void kj_append_letters(GString *out, const char *text, size_t length) {
  kj_letters letters = kj_letters_in(text, 0, length);
  for (kj_letter letter; kj_next_letter(&letters, &letter);)
    kj_append_letter(out, letter.value);
}
