/* What counts as a letter, and the one iterator over a text's letters. Text here is valid UTF-8. */
#ifndef KJ_COURTIER_LETTERS_H
#define KJ_COURTIER_LETTERS_H

#include <glib.h>
#include <killerjewels/cipher.h>

enum { KJ_MAX_FOLDED = G_UNICHAR_MAX_DECOMPOSITION_LENGTH };

/* The letters that one character stands for, and how many: none for a comma, E for é, SS for ß. */
int kj_fold(gunichar character, gunichar letters[KJ_MAX_FOLDED]);

/* Whether a character is unseen or only adorns its neighbour, so that it does not part a word. */
bool kj_is_silent(gunichar character);

bool kj_is_apostrophe(gunichar character);
bool kj_is_space(gunichar character);

typedef struct {
  /* In upper case, without accents. */
  gunichar value;
  /* The bytes of its character, which the two letters of ß share. */
  size_t offset, length;
} kj_letter;

/* Copy it to look ahead. */
typedef struct {
  const char *text;
  /* The bytes that are still unread. */
  size_t begin, end;
  bool backwards;
  /* The last character read, with those of its letters that are still to come. */
  kj_letter character;
  int waiting;
  gunichar queue[KJ_MAX_FOLDED];
} kj_letters;

/* Over the bytes of `text` from `begin` up to `end`. */
static inline kj_letters kj_letters_in(const char *text, size_t begin, size_t end) {
  return (kj_letters){.text = text, .begin = begin, .end = end};
}

/* The same letters, last first. */
static inline kj_letters kj_letters_back(const char *text, size_t begin, size_t end) {
  return (kj_letters){.text = text, .begin = begin, .end = end, .backwards = true};
}

/* Moves on by `count` letters, 1 or more, and gives the last of them. False if the text ends. */
bool kj_nth_letter(kj_letters *letters, size_t count, kj_letter *letter);

static inline bool kj_next_letter(kj_letters *letters, kj_letter *letter) {
  return kj_nth_letter(letters, 1, letter);
}

size_t kj_count_letters(const char *text, size_t length);

static inline void kj_append_letter(GString *out, gunichar letter) {
  if (letter < 0x80)
    g_string_append_c(out, (char)letter);
  else
    g_string_append_unichar(out, letter);
}

/* Appends the letters of `text`, in capitals. */
void kj_append_letters(GString *out, const char *text, size_t length);

#endif
