#include "courtier/encoder/layout.h"

#include <string.h>

enum {
  PROSE_WIDTH = 72,
  LONGEST_GREETING = 32,
  /* A `//` starts a paragraph only after this many bytes of the last. */
  LEAST_PARAGRAPH = 220,
  VERSE_SYLLABLES = 9,
  LONGEST_VERSE_WORDS = 16,
};

static bool is_one_of(char byte, const char *set) {
  return byte && strchr(set, byte);
}

static char last_byte(const GString *text) {
  return text->len ? text->str[text->len - 1] : '\0';
}

static void append_capitalised(GString *out, const char *words) {
  g_string_append_unichar(out, g_unichar_totitle(g_utf8_get_char(words)));
  g_string_append(out, g_utf8_next_char(words));
}

/* Where two stops meet, the later wins, unless it would put a full stop for a "?" or "!". */
static void append_stop(GString *out, const char *phrase) {
  if (is_one_of(last_byte(out), "?!") && *phrase == '.')
    phrase++;
  else if (is_one_of(last_byte(out), ".,;:"))
    g_string_truncate(out, out->len - 1);
  g_string_append(out, phrase);
}

static void append_phrase(GString *out, const char *phrase) {
  char before = last_byte(out);
  bool is_break = is_one_of(*phrase, KJ_LINE_BREAK KJ_PARAGRAPH_BREAK);
  bool follows_break = is_one_of(before, KJ_LINE_BREAK KJ_PARAGRAPH_BREAK);
  if (is_one_of(*phrase, ".,;:?!")) {
    g_string_truncate(out, out->len - (before == *KJ_PARAGRAPH_BREAK));
    append_stop(out, phrase);
  } else if (is_break) {
    g_string_truncate(out, out->len - (before == *KJ_PARAGRAPH_BREAK));
    g_string_append(out, out->len && last_byte(out) != *KJ_LINE_BREAK ? phrase : "");
  } else if (*phrase) {
    if (before && !follows_break && !kj_clings(phrase))
      g_string_append_c(out, ' ');
    g_string_append(out, phrase);
  }
}

/* The phrases as running text with their breaks, and with a capital to start each sentence. */
static GString *run_together(const GPtrArray *phrases, bool starts_sentence) {
  g_autoptr(GString) plain = g_string_new(NULL);
  for (guint i = 0; i < phrases->len; i++)
    append_phrase(plain, phrases->pdata[i]);
  GString *out = g_string_new(NULL);
  for (const char *at = plain->str; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    g_string_append_unichar(out, starts_sentence ? g_unichar_totitle(character) : character);
    starts_sentence =
        is_one_of(*at, ".?!" KJ_LINE_BREAK) || (starts_sentence && !g_unichar_isalnum(character));
  }
  return out;
}

static void end_line(GString *out) {
  if (out->len && last_byte(out) != '\n')
    g_string_append_c(out, '\n');
}

static const char *last_line(const GString *text) {
  const char *end = strrchr(text->str, '\n');
  return end ? end + 1 : text->str;
}

static void set_prose(GString *out, char **words) {
  glong width = g_utf8_strlen(last_line(out), -1);
  for (; *words; words++) {
    glong length = g_utf8_strlen(*words, -1);
    bool fits = width + 1 + length <= PROSE_WIDTH;
    if (width)
      g_string_append_c(out, fits ? ' ' : '\n');
    width = width && fits ? width + 1 + length : length;
    g_string_append(out, *words);
  }
}

/* By spelling, which is right for most words. */
static int count_syllables(const char *word) {
  int count = 0;
  size_t end = strcspn(word, ".,;:?!");
  for (size_t i = 0; i < end; i++)
    count += is_one_of(word[i], "aeiouyAEIOU") && !(i && is_one_of(word[i - 1], "aeiouAEIOU"));
  size_t stem = end - (end && is_one_of(word[end - 1], "sd"));
  bool has_silent_e = stem > 2 && word[stem - 1] == 'e' && !is_one_of(word[stem - 2], "aeiou") &&
                      !(word[stem - 2] == 'l' && is_one_of(word[stem - 3], "bcdfgkpt"));
  return MAX(count - has_silent_e, 1);
}

/* How badly a line of verse ends between two words. */
static int break_cost(const char *word, const char *next) {
  static const char *const leaning[] = {
      "a",  "an", "the", "my",  "thy",  "mine", "thine", "his",  "our",  "of",     "to", "and",
      "in", "at", "by",  "for", "with", "I",    "Sir",   "Lord", "Lady", "Master", NULL};
  if (!next || is_one_of(word[strlen(word) - 1], ".?!;:"))
    return 0;
  if (g_str_has_suffix(word, ","))
    return 4;
  if (g_strv_contains(leaning, word))
    return 90;
  return g_strv_contains(leaning, next) ? 14 : 35;
}

/* Breaks where the lines come out most even and end with the sense. */
static void set_verse(GString *out, char **words) {
  int count = (int)g_strv_length(words);
  /* For the words from each one on: the least cost, and where their first line then ends. */
  g_autofree int *cost = g_new0(int, count + 1), *line_end = g_new0(int, count + 1);
  for (int first = count - 1; first >= 0; first--) {
    int excess = -VERSE_SYLLABLES;
    for (int end = first + 1; end <= MIN(count, first + LONGEST_VERSE_WORDS); end++) {
      excess = MIN(excess + count_syllables(words[end - 1]), 100);
      int total = excess * excess + break_cost(words[end - 1], words[end]) + cost[end];
      if (!line_end[first] || total < cost[first]) {
        cost[first] = total;
        line_end[first] = end;
      }
    }
  }
  for (int first = 0; first < count; first = line_end[first]) {
    end_line(out);
    append_capitalised(out, words[first]);
    for (int i = first + 1; i < line_end[first]; i++)
      g_string_append(g_string_append_c(out, ' '), words[i]);
  }
}

/* Keeps the paragraph breaks that leave no paragraph short, each as an empty line. */
static void settle_paragraphs(GString *flow) {
  for (size_t at = 0, begin = 0; at < flow->len; at++) {
    if (flow->str[at] == *KJ_PARAGRAPH_BREAK) {
      bool is_kept = at - begin >= LEAST_PARAGRAPH &&
                     strcspn(flow->str + at, KJ_LINE_BREAK) >= LEAST_PARAGRAPH / 2;
      flow->str[at] = is_kept ? '\n' : ' ';
      if (is_kept)
        g_string_insert_c(flow, (gssize)at, '\n');
    }
    if (flow->str[at] == '\n')
      begin = at;
  }
}

/* Gives the opening the stop or line end that it lacks. Returns whether a sentence starts next. */
static bool close_opening(GString *text, bool goes_on) {
  if (!text->len || goes_on)
    return !text->len;
  const char *line = last_line(text);
  bool is_greeting = is_one_of(last_byte(text), ",:") && !strpbrk(line, ".?!") &&
                     g_utf8_strlen(line, -1) <= LONGEST_GREETING;
  if (is_greeting)
    end_line(text);
  else if (g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(text->str + text->len))))
    g_string_append_c(text, '.');
  return !is_one_of(last_byte(text), ",;:");
}

void kj_lay_out(GString *text, const GPtrArray *phrases, kj_form form, bool goes_on) {
  g_autoptr(GString) flow = run_together(phrases, !phrases->len || close_opening(text, goes_on));
  settle_paragraphs(flow);
  g_auto(GStrv) lines = g_strsplit(g_strstrip(flow->str), "\n", -1);
  for (char **line = lines; *line; line++) {
    g_auto(GStrv) words = g_strsplit(*line, " ", -1);
    (form == KJ_VERSE ? set_verse : set_prose)(text, words);
    g_string_append_c(text, '\n');
  }
  end_line(text);
}
