#include "game/court/intrigue.h"

#include <string.h>

#include "courtier/cover.h"

enum { LONGEST_TEXT = 2000, MOST_SLIPS = 1000000 };

static bool is_plain(const char *text) {
  size_t length = 0;
  while (g_ascii_isprint(text[length]) || text[length] == '\n')
    length++;
  return !text[length] && length <= LONGEST_TEXT;
}

bool intrigue_add(intrigue *self, const char *from, const char *text, const char *secret) {
  g_auto(kj_cover) cover = {0};
  kj_check_report report;
  if (self->count == MOST_MISSIVES || !is_plain(from) || !is_plain(text) || !is_plain(secret) ||
      !kj_cover_open(&cover, text, strlen(text), from, NULL) || cover.body != 0 ||
      !kj_check(&cover, secret, (kj_reading){0}, false, &report, NULL) ||
      report.finding != KJ_VALID)
    return false;
  GArray *letters = g_array_new(FALSE, FALSE, sizeof(kj_letter));
  kj_letters reader = kj_letters_in(text, 0, cover.length);
  for (kj_letter letter; kj_next_letter(&reader, &letter);)
    g_array_append_val(letters, letter);
  self->missives[self->count++] = (missive){g_strdup(from), g_strdup(text), g_strdup(secret),
                                            report.keys.named[0], .letters = letters};
  return true;
}

void intrigue_free(intrigue *self) {
  for (int i = 0; self && i < self->count; i++) {
    g_free(self->missives[i].from);
    g_free(self->missives[i].text);
    g_free(self->missives[i].secret);
    g_array_unref(self->missives[i].letters);
  }
  g_free(self);
}

night_outcome intrigue_outcome(const intrigue *self) {
  if (self->accused != NOBODY)
    return self->accused == self->traitor ? TRAITOR_CAUGHT : WRONGLY_ACCUSED;
  return self->candle > 0 ? NIGHT_GOES_ON : TOO_LATE;
}

int missive_length(const missive *self) {
  return ((int)self->letters->len - 1) / self->key.number + 1;
}

char *missive_reading(const missive *self) {
  GString *text = g_string_new(NULL);
  const char *next = self->secret;
  for (int shown = 0; shown < self->marked; next++) {
    g_string_append_c(text, *next);
    shown += g_ascii_isalpha(*next);
  }
  if (self->marked < missive_length(self))
    g_string_append(text, self->is_key_found ? "..." : "unread");
  return g_string_free(text, FALSE);
}

void missive_word(const missive *self, int letter, size_t *begin, size_t *end) {
  *begin = g_array_index(self->letters, kj_letter, letter).offset;
  *end = *begin + strcspn(self->text + *begin, " \n");
  while (*begin > 0 && !g_ascii_isspace(self->text[*begin - 1]))
    --*begin;
}

static void burn(intrigue *self, int cost) {
  self->candle = MAX(self->candle - cost, 0);
}

static deed slip(intrigue *self) {
  self->slips++;
  burn(self, self->night == TUTORIAL ? 0 : SLIP_COST);
  return DEED_SLIP;
}

deed intrigue_point(intrigue *self, int which, int letter) {
  missive *read = &self->missives[which];
  if (!read->is_key_found) {
    size_t begin, end;
    missive_word(read, letter, &begin, &end);
    read->is_key_found = begin < read->key.offset + read->key.length && read->key.offset < end;
    return read->is_key_found ? DEED_RIGHT : slip(self);
  }
  int next = read->marked * read->key.number;
  /* A second click on a mark is no mistake. */
  if (read->marked == missive_length(read) || (letter < next && letter % read->key.number == 0))
    return DEED_POINTLESS;
  if (letter != next)
    return slip(self);
  read->marked++;
  burn(self, MARK_COST);
  return DEED_RIGHT;
}

bool intrigue_ask_clerk(intrigue *self, int which) {
  missive *read = &self->missives[which];
  if (read->marked < MARKS_BEFORE_CLERK || read->marked == missive_length(read))
    return false;
  read->marked++;
  burn(self, CLERK_COST);
  return true;
}

#define MISSIVE_FIELDS "{sssssssbsi}"
#define NIGHT_FIELDS "{sisisisisiso}"

json_t *intrigue_to_json(const intrigue *self) {
  json_t *missives = json_array();
  for (const missive *each = self->missives; each < self->missives + self->count; each++)
    json_array_append_new(missives, json_pack(MISSIVE_FIELDS, "from", each->from, "text",
                                              each->text, "secret", each->secret, "key_found",
                                              each->is_key_found, "marked", each->marked));
  return json_pack(NIGHT_FIELDS, "night", self->night, "traitor", self->traitor, "candle",
                   self->candle, "whole_candle", self->whole_candle, "slips", self->slips,
                   "letters", missives);
}

static bool is_within(int value, int low, int high) {
  return value >= low && value <= high;
}

static bool add_from_json(intrigue *self, json_t *json) {
  const char *from, *text, *secret;
  int is_key_found, marked;
  if (json_unpack(json, MISSIVE_FIELDS, "from", &from, "text", &text, "secret", &secret,
                  "key_found", &is_key_found, "marked", &marked) != 0 ||
      !intrigue_add(self, from, text, secret))
    return false;
  missive *added = &self->missives[self->count - 1];
  added->is_key_found = is_key_found;
  added->marked = marked;
  return is_within(marked, 0, is_key_found ? missive_length(added) : 0);
}

intrigue *intrigue_from_json(json_t *json) {
  g_autoptr(intrigue) self = g_new0(intrigue, 1);
  self->accused = NOBODY;
  json_t *missives;
  if (json_unpack(json, NIGHT_FIELDS, "night", &self->night, "traitor", &self->traitor, "candle",
                  &self->candle, "whole_candle", &self->whole_candle, "slips", &self->slips,
                  "letters", &missives) != 0)
    return NULL;
  for (size_t i = 0; i < json_array_size(missives); i++)
    if (!add_from_json(self, json_array_get(missives, i)))
      return NULL;
  bool is_sound = is_within(self->night, TUTORIAL, LAST_NIGHT) &&
                  is_within(self->traitor, 0, self->count - 1) &&
                  is_within(self->candle, 1, self->whole_candle) &&
                  is_within(self->slips, 0, MOST_SLIPS);
  return is_sound ? g_steal_pointer(&self) : NULL;
}

static bool accepts(const char *name, json_t *value) {
  g_autoptr(intrigue) night = g_str_equal(name, "night") ? intrigue_from_json(value) : NULL;
  return night;
}

const save_kind courtier_save = {"courtier", accepts};
