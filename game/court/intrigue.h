/* One night at court. Several letters hide a secret each, and one secret is treason. All reading
 * burns the candle, and the traitor must be named before it is out. */
#ifndef KJ_GAME_COURT_INTRIGUE_H
#define KJ_GAME_COURT_INTRIGUE_H

#include "courtier/letters.h"
#include "game/shell/save_format.h"

enum { TUTORIAL = 0, LAST_NIGHT = 5, MOST_MISSIVES = 4, NOBODY = -1 };

/* What each deed burns of the candle. The clerk helps once the player has shown the way. */
enum { MARK_COST = 1, CLERK_COST = 2, SLIP_COST = 3, MARKS_BEFORE_CLERK = 3 };

/* A courtier's letter, so called to tell it from the letters that it is made of. */
typedef struct {
  /* Lines of printable ASCII. The secret is in capitals, with its spaces. */
  char *from, *text, *secret;
  kj_ordinal key;
  /* Of kj_letter. */
  GArray *letters;
  bool is_key_found;
  int marked;
} missive;

typedef struct {
  int night;
  int count, traitor, accused;
  missive missives[MOST_MISSIVES];
  int candle, whole_candle, slips;
} intrigue;

typedef enum { NIGHT_GOES_ON, TRAITOR_CAUGHT, WRONGLY_ACCUSED, TOO_LATE } night_outcome;
typedef enum { DEED_RIGHT, DEED_SLIP, DEED_POINTLESS } deed;

/* Adds an unread missive. False unless there is room and the text hides the secret. */
bool intrigue_add(intrigue *self, const char *from, const char *text, const char *secret);

void intrigue_free(intrigue *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(intrigue, intrigue_free)

night_outcome intrigue_outcome(const intrigue *self);

/* Points at one of a missive's letters: until the key is found, to say that its word is the key,
 * and then to mark it as the secret's next. */
deed intrigue_point(intrigue *self, int which, int letter);

/* Has the clerk mark the next letter. False if he cannot yet, or there is none. */
bool intrigue_ask_clerk(intrigue *self, int which);

/* The letters in its secret. */
int missive_length(const missive *self);

/* As much of the secret as is marked, such as "POISON TH...", as a new string. */
char *missive_reading(const missive *self);

/* The bytes, from space to space, of the word that holds a letter. */
void missive_word(const missive *self, int letter, size_t *begin, size_t *end);

/* The texts are saved too, since another release's encoder would write other ones. */
json_t *intrigue_to_json(const intrigue *self);
/* NULL unless it is a night that can be played. */
intrigue *intrigue_from_json(json_t *json);

/* Its state "night" is the night in play. Its best "nights" counts those survived, tutorial
 * included. */
extern const save_kind courtier_save;

#endif
