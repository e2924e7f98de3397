/* The place in a draft where its first wrong letter stands, and what words must do to fill it.
 *
 *     [H]ow can I [e]ver wan{d}er so        secret HERMAJESTY, key 7
 *
 * Here the gap is "wander". Three letters are free, and then comes the R of RMAJESTY. */
#ifndef KJ_COURTIER_GAP_H
#define KJ_COURTIER_GAP_H

#include <glib.h>
#include <killerjewels/cipher.h>

typedef struct {
  const kj_cover *draft;
  int key;
  /* The word with the wrong letter. In a draft that is too short both offsets lie at its end. */
  size_t begin, end;
  /* How many letters from `begin` come before a mark, and the secret from that mark on. */
  size_t free_letters;
  gunichar *secret;
  size_t secret_length;
  /* The words on either side in lower case, or "." or "," for a stop, as kj_word has them. */
  char *before, *after;
  /* Whether the draft names its key without that word, and whether it does so only with it. */
  bool names_key, held_key;
} kj_gap;

/* `report` is kj_check's for `secret`, by a key read forwards from letter 1, with a `first_wrong`.
 */
kj_gap kj_gap_of(const kj_cover *draft, const char *secret, const kj_check_report *report);

/* Takes in the word before, if there is one: no word begins with X, but "next" may stand earlier.
 */
bool kj_gap_widen(kj_gap *gap, const char *secret, const kj_check_report *report);

void kj_gap_clear(kj_gap *gap);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(kj_gap, kj_gap_clear)

/* How many of the first `letters` put in the gap are marked. */
size_t kj_marks_within(const kj_gap *gap, size_t letters);

/* Whether each marked letter of `word`, which is ASCII, is right if `at` letters come before it. */
bool kj_gap_fits(const kj_gap *gap, const char *word, size_t length, size_t at);

/* Whether, with that many letters in the gap, the rest of the draft goes on with the secret. */
bool kj_gap_mended_by(const kj_gap *gap, size_t letters);

#endif
