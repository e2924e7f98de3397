#include "game/court/post.h"

#include <killerjewels/encoder.h>
#include <string.h>

#include "support/error.h"
#include "support/random.h"

enum { MOST_TRIES = 40, TRIES_FOR_A_KEY = 4, LONGEST_GREETING = 40 };

/* The first two write the tutorial's letters. */
static const char *const courtiers[] = {"Princess Catherine", "Doctor Montague", "Lord Ashcombe",
                                        "Lady Rosalind",      "Bishop Thorne",   "Captain Harrow",
                                        "Mistress Fenwick",   "Sir Edmund Vane"};

/* Treason, and then what the innocent hide. Some begin alike, to punish a hasty reader. */
static const char *const plots[][MOST_MISSIVES] = {
    {"THE QUEEN DIES", "ALL IS WELL"},
    {"POISON THE QUEEN", "POISON THE RATS", "I LOVE THE COOK", "SEND MORE WINE"},
    {"STAB HER AT MASS", "STABLE MY HORSE", "SAVE ME A DANCE", "I OWE THE TAILOR"},
    {"SEIZE THE THRONE", "SEIZE THE DAY", "MY BEARD IS FALSE", "SELL THE OLD MARE"},
    {"THE QUEEN MUST DIE", "THE QUEEN IS KIND", "THE SOUP WAS COLD", "I CANNOT DANCE"},
    {"BURN THE PALACE", "BURN MY POEMS", "BRING THE LUTE", "I LOST AT CARDS"},
    {"I SHALL SLAY HER", "I SHALL WED ANNE", "I SNORE IN CHAPEL", "FEED MY PARROT"},
    {"HIRE AN ASSASSIN", "HIRE A NEW COOK", "HIDE MY WIG", "MY SHOES PINCH"},
    {"DEATH TO THE QUEEN", "DEAR ONE I MISS THEE", "I ATE THE LAST PIE", "DINE WITH ME"},
    {"LET THE REBELS IN", "LET THE CAT OUT", "LEND ME A SHILLING", "I FEAR THE GEESE"},
    {"STEAL THE CROWN", "STEAL ONE KISS", "STAY FOR SUPPER", "I HATE HUNTING"},
    {"AT DAWN WE KILL HER", "AT DAWN WE GO FISHING", "MY GOUT IS WORSE", "ASK FOR MY HAND"},
    {"HER REIGN ENDS NOW", "HER RING IS FOUND", "HER HAT IS SPLENDID", "MEET ME AT THE INN"},
    {"SPAIN PAYS ME TO SPY", "SPAIN IS TOO HOT", "SPARE ME THE SERMON", "I BROKE THE VASE"},
    {"HEMLOCK IN HER CUP", "HEM MY BEST CLOAK", "HONEY FOR MY COUGH", "I CHEAT AT CHESS"},
    {"WE RISE IN REVOLT", "WE RISE AT NOON", "WATER MY ROSES", "THE BISHOP DOZES"},
};

static const struct {
  int missives, least_key, greatest_key;
  /* Of what it costs to mark every letter of every secret without a slip. */
  int candle_percent;
} nights[] = {
    [TUTORIAL] = {2, 5, 5, 250}, {3, 5, 6, 220}, {3, 5, 7, 160}, {4, 5, 7, 130}, {4, 6, 8, 100},
    [LAST_NIGHT] = {4, 7, 9, 85}};

/* The numbers from `first` up to `end`, in a random order. */
static void deal(kj_random *random, int *hand, int first, int end) {
  for (int i = 0; i < end - first; i++) {
    int other = kj_random_below(random, i + 1);
    hand[i] = other < i ? hand[other] : 0;
    hand[other] = first + i;
  }
}

/* Tries the grammar's plots in turn from `first`, and now and then a larger key, until one can hide
 * the secret. A letter that speaks of treason openly would only mislead. */
static char *write_letter(const kj_grammar *grammar, kj_encode_request request, int first,
                          kj_error *error) {
  const char *const *themes = kj_grammar_plots(grammar);
  int count = (int)g_strv_length((char **)themes);
  kj_encoding letter = {0};
  kj_encode_status status = KJ_ENCODE_IMPOSSIBLE;
  for (int tries = 1; status == KJ_ENCODE_IMPOSSIBLE && tries <= MOST_TRIES; tries++) {
    request.plot = themes[(first + tries) % count];
    request.every += tries % TRIES_FOR_A_KEY == 0;
    if (!g_str_equal(request.plot, "treason"))
      status = kj_encode(grammar, &request, &letter, error);
  }
  return letter.text;
}

/* The screen breaks lines to suit itself, so only the greeting and the signature keep theirs. */
static char *unwrap(char *text) {
  char *greeted = strchr(g_strchomp(text), '\n'), *signing = strrchr(text, '\n');
  for (char *at = text; at < signing; at++)
    if (*at == '\n' && (at > greeted || at - text > LONGEST_GREETING))
      *at = ' ';
  return text;
}

/* No plot comes twice in one run of nights, nor on the next try at a night. */
static const char *const *choose_plot(const char *seed, int night, int try_number) {
  enum { PLOTS = G_N_ELEMENTS(plots) - 1 };
  int order[PLOTS];
  kj_random random = kj_random_from(seed, 0);
  deal(&random, order, 1, PLOTS + 1);
  return plots[night == TUTORIAL ? 0 : order[(night + try_number * LAST_NIGHT) % PLOTS]];
}

intrigue *post_deliver(const char *seed, int night, int try_number, kj_budget budget,
                       kj_error *error) {
  const char *const *plot = choose_plot(seed, night, try_number);
  g_autofree char *own_seed = g_strdup_printf("%s %d %d", seed, night, try_number);
  kj_random random = kj_random_from(own_seed, 0);
  int count = nights[night].missives, senders[G_N_ELEMENTS(courtiers)] = {0, 1};
  int secrets[MOST_MISSIVES] = {1, 0};
  if (night != TUTORIAL) {
    deal(&random, senders, 0, G_N_ELEMENTS(courtiers));
    deal(&random, secrets, 0, count);
  }
  g_autoptr(intrigue) self = g_new(intrigue, 1);
  *self = (intrigue){.night = night, .accused = NOBODY};
  kj_grammar *grammar = kj_grammar_builtin();
  int letters = 0, first_theme = kj_random_below(&random, UINT8_MAX);
  for (int i = 0; i < count; i++) {
    int key = kj_random_between(&random, nights[night].least_key, nights[night].greatest_key);
    kj_encode_request request = {
        .secret = plot[secrets[i]], .every = key, .seed = own_seed, .variant = i, .budget = budget};
    char *text = write_letter(grammar, request, first_theme + i * (TRIES_FOR_A_KEY - 1), error);
    bool is_added =
        text && (intrigue_add(self, courtiers[senders[i]], unwrap(text), request.secret) ||
                 kj_fail(error, "a letter cannot be shown"));
    kj_free(text);
    if (!is_added)
      break;
    self->traitor = secrets[i] == 0 ? i : self->traitor;
    letters += missive_length(&self->missives[i]);
  }
  kj_grammar_free(grammar);
  self->candle = self->whole_candle = letters * MARK_COST * nights[night].candle_percent / 100;
  return self->count == count ? g_steal_pointer(&self) : NULL;
}
