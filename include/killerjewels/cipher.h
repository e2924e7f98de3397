/* The courtier cipher: reading, checking and finding the secret that a text hides.
 *
 *     kj_cover cover;
 *     kj_check_report report;
 *     if (kj_cover_open(&cover, text, strlen(text), "draft", &error)) {
 *       if (kj_check(&cover, "Her Majesty dies", (kj_reading){0}, false, &report, &error))
 *         puts(report.finding == KJ_VALID ? "valid" : "not valid");
 *       kj_cover_close(&cover);
 *     }
 *
 * All text is UTF-8. Only letters count, without their accents and in capitals. */
#ifndef KILLERJEWELS_CIPHER_H
#define KILLERJEWELS_CIPHER_H

#include "base.h"

enum { KJ_MAX_COVER_BYTES = 200 << 20, KJ_MAX_SECRET_BYTES = 16 << 20, KJ_MAX_KEY = 999999999 };

/* A text that may hide a secret. */
typedef struct {
  /* The whole file, borrowed from the caller. Every offset below counts bytes of it. */
  const char *bytes;
  size_t length;
  /* The offset of the text that counts, past any byte order mark and front matter. */
  size_t body;
  /* From the front matter, as written; NULL where it has none. */
  char *secret, *to, *from;
} kj_cover;

/* Fails, with `name` and the place in the message, on bytes that are not UTF-8, on broken front
 * matter and past KJ_MAX_COVER_BYTES. Follow success with kj_cover_close. */
KJ_API bool kj_cover_open(kj_cover *cover, const char *bytes, size_t length, const char *name,
                          kj_error *error);
KJ_API void kj_cover_close(kj_cover *cover);

/* Counted from 1, columns in code points, front matter included. */
typedef struct {
  int line, column;
} kj_place;

KJ_API kj_place kj_place_of(const kj_cover *cover, size_t offset);

/* Words such as "seventh", "twenty first" or "7th", and where they stand. */
typedef struct {
  int number;
  size_t offset, length;
} kj_ordinal;

/* A text has a key when it names exactly one number. */
typedef struct {
  /* How many different numbers it names: 0, 1, or 2 for two or more. */
  int count;
  kj_ordinal named[2];
} kj_keys;

KJ_API kj_keys kj_find_keys(const kj_cover *cover);

/* Which letters are marked. A stretch (a word, a line, or what lies between one of . , : ; ! ? and
 * the next) gives nothing if it is too short. */
typedef enum {
  /* Letters start, start + every, start + 2 every, and so on. */
  KJ_RULE_EVERY,
  /* Letter `every` of each stretch, counted from its end if negative. */
  KJ_RULE_WORD,
  KJ_RULE_LINE,
  KJ_RULE_PUNCTUATION,
  /* Letter k of line k. */
  KJ_RULE_DIAGONAL,
} kj_rule;

/* One way to read a text. Zeroed, it is the courtier's own: by the text's key, from letter 1. */
typedef struct {
  kj_rule rule;
  /* Zero means the text's key under KJ_RULE_EVERY, and 1 under the other rules. */
  int every;
  /* The letter, or under the other rules the stretch with letters, to begin at, counted from the
   * front. Zero means the first, or the last letter when a negative `every` reads backwards. */
  int start;
} kj_reading;

/* Fills in an `every` that is zero. False if that takes a key and the text names none, or two.
 * `keys` gets what the text names, or a count of zero if no key was needed. */
KJ_API bool kj_settle_reading(const kj_cover *cover, kj_reading *reading, kj_keys *keys);

/* The marked letters, to be released with kj_free. NULL if kj_settle_reading would fail. */
KJ_API char *kj_decode(const kj_cover *cover, kj_reading reading);

/* The letters of a secret as a text would hide them, to be released with kj_free. NULL if it has
 * none, holds something that would be lost, such as a digit, or is past KJ_MAX_SECRET_BYTES. */
KJ_API char *kj_secret_letters(const char *secret, kj_error *error);

typedef enum {
  KJ_VALID,
  KJ_NO_KEY,
  KJ_TWO_KEYS,
  KJ_WRONG_LETTER,
  KJ_TOO_SHORT,
  KJ_TOO_LONG,
} kj_finding;

/* One change that would put every marked letter right. */
typedef enum {
  KJ_NO_REMEDY,
  /* Between the last right letter and the first wrong one. */
  KJ_ONE_LETTER_MORE,
  KJ_ONE_LETTER_FEWER,
  /* The writer marked letters n, 2n, 3n and so on, not 1, 1 + n, 1 + 2n. */
  KJ_COUNTED_FROM_NTH,
} kj_remedy;

typedef struct {
  kj_finding finding;
  /* As kj_settle_reading leaves them. */
  kj_reading reading;
  kj_keys keys;
  /* How many letters the secret has, and how many marked letters are right before any is wrong. */
  size_t letters, right;
  /* For KJ_WRONG_LETTER, KJ_TOO_SHORT and KJ_TOO_LONG. */
  struct {
    /* Just past the last letter in a text too short. */
    size_t offset;
    /* Code points. Nothing, 0, is expected in a text too long, and found in one too short. */
    uint32_t expected, found;
  } first_wrong;
  kj_remedy remedy;
} kj_check_report;

/* Compares the marked letters with those of `secret`; with `allow_trailing`, more may follow.
 * Fails only where kj_secret_letters does. */
KJ_API bool kj_check(const kj_cover *cover, const char *secret, kj_reading reading,
                     bool allow_trailing, kj_check_report *report, kj_error *error);

typedef struct {
  /* With `every` and `start` filled in. */
  kj_reading reading;
  /* In bits: how much better English explains the marked letters than chance does, less a toll
   * for an unusual reading. Chance alone seldom reaches 8. */
  int score;
} kj_guess;

/* Tries the rules on a text whose key is not known. Fills in up to `capacity` guesses, best first,
 * and returns how many. Each is judged by its first 200 letters. */
KJ_API int kj_scan(const kj_cover *cover, kj_guess *guesses, int capacity);

#endif
