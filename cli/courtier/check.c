#include "cli/courtier/explain.h"
#include "courtier/marks.h"
#include "support/text.h"

typedef struct {
  const char *secret;
  bool allow_trailing, show;
} check_settings;

static kj_reading asked = {.every = NOT_TYPED};
static check_settings settings;

static const kj_option options[] = {
    {.name = "secret",
     .kind = KJ_OPTION_TEXT,
     .offset = offsetof(check_settings, secret),
     .help = "What the text should hide (default: the secret in its front matter)."},
    {.name = "allow-trailing",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(check_settings, allow_trailing),
     .help = "Let marked letters run on after the secret."},
    {.name = "show",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(check_settings, show),
     .help = "Show each text whole, even a long one or one of many."},
    {0},
};

/* The longest text, in bytes, and secret, in letters, that a report shows unasked. */
enum { SHORT_TEXT = 4096, SECRET_SHOWN = 200 };

static const char *const finding_names[] = {
    [KJ_VALID] = NULL,
    [KJ_NO_KEY] = "no-key",
    [KJ_TWO_KEYS] = "two-keys",
    [KJ_WRONG_LETTER] = "wrong-letter",
    [KJ_TOO_SHORT] = "too-short",
    [KJ_TOO_LONG] = "too-long",
};
static const char *const remedy_names[] = {
    [KJ_NO_REMEDY] = NULL,
    [KJ_ONE_LETTER_MORE] = "one-letter-more",
    [KJ_ONE_LETTER_FEWER] = "one-letter-fewer",
    [KJ_COUNTED_FROM_NTH] = "counted-from-nth",
};

static bool was_read(const kj_check_report *report) {
  return report->finding != KJ_NO_KEY && report->finding != KJ_TWO_KEYS;
}

static bool has_wrong_place(const kj_check_report *report) {
  return was_read(report) && report->finding != KJ_VALID;
}

typedef struct {
  char text[8];
} spelt_letter;

static spelt_letter spell(gunichar letter) {
  spelt_letter spelt = {""};
  g_unichar_to_utf8(letter, spelt.text);
  return spelt;
}

static void append_remedy(GString *out, const kj_check_report *report) {
  int every = report->reading.every;
  if (report->remedy == KJ_COUNTED_FROM_NTH)
    g_string_append_printf(out,
                           "; it would be right counted from letter %d, but the count starts at "
                           "letter 1: add %d letter%s at the front, or give --start %d",
                           every, every - 1, kj_plural(every - 1), every);
  else if (report->remedy != KJ_NO_REMEDY)
    g_string_append_printf(out, "; the text would be right with one letter %s %s this",
                           report->remedy == KJ_ONE_LETTER_MORE ? "more" : "fewer",
                           every < 0 ? "after" : "before");
}

/* What is wrong, as a new string; NULL if nothing is. */
static char *explain(const kj_cover *cover, const kj_check_report *report) {
  if (!has_wrong_place(report))
    return report->finding == KJ_VALID ? NULL : explain_keys(cover, report->keys);
  spelt_letter expected = spell(report->first_wrong.expected);
  spelt_letter found = spell(report->first_wrong.found);
  GString *out = g_string_new(NULL);
  if (report->finding == KJ_WRONG_LETTER)
    g_string_printf(out, "expected %s, found %s (letter %zu of the secret's %zu)", expected.text,
                    found.text, report->right + 1, report->letters);
  else if (report->finding == KJ_TOO_SHORT)
    g_string_printf(out, "too short: expected %s next (letter %zu of the secret's %zu)",
                    expected.text, report->right + 1, report->letters);
  else
    g_string_printf(out, "too long: %s is marked after the secret has ended", found.text);
  append_remedy(out, report);
  if (report->finding == KJ_TOO_LONG && report->remedy == KJ_NO_REMEDY)
    g_string_append(out, "; end the text sooner, or give --allow-trailing");
  return g_string_free(out, FALSE);
}

static json_t *letter_as_json(gunichar letter) {
  spelt_letter spelt = spell(letter);
  return letter ? json_string(spelt.text) : json_null();
}

static json_t *first_wrong_as_json(const kj_cover *cover, const kj_check_report *report) {
  if (!has_wrong_place(report))
    return json_null();
  kj_place place = kj_place_of(cover, report->first_wrong.offset);
  return json_pack("{si,si,so,so}", "line", place.line, "column", place.column, "expected",
                   letter_as_json(report->first_wrong.expected), "found",
                   letter_as_json(report->first_wrong.found));
}

static void report_as_json(cover_file *file, const kj_check_report *report, const char *message) {
  const kj_cover *cover = &file->cover;
  g_autofree char *hidden = was_read(report) ? kj_decode(cover, report->reading) : NULL;
  json_t *fields = json_pack("{sb,ss,so?,ss?}", "valid", report->finding == KJ_VALID, "rule",
                             kj_rule_names[report->reading.rule], "every",
                             hidden ? json_integer(report->reading.every) : NULL, "hidden", hidden);
  json_object_set_new(fields, "keys", keys_as_json(cover, report->keys));
  json_object_set_new(fields, "first_wrong", first_wrong_as_json(cover, report));
  json_object_update_new(fields,
                         json_pack("{ss*,ss*,ss*}", "problem", finding_names[report->finding],
                                   "remedy", remedy_names[report->remedy], "message", message));
  append_json_answer(file, fields);
}

static void append_valid(GString *out, const kj_check_report *report, const char *secret) {
  g_string_append(out, ": valid, hides ");
  if (report->letters <= SECRET_SHOWN)
    kj_append_letters(out, secret, strlen(secret));
  else
    g_string_append_printf(out, "all %zu letters", report->letters);
  if (report->reading.rule == KJ_RULE_EVERY)
    g_string_append_printf(out, " with key %d\n", report->reading.every);
  else
    g_string_append_printf(out, " by the %s rule\n", kj_rule_names[report->reading.rule]);
}

static void report_for_people(cover_file *file, const kj_check_report *report, const char *secret,
                              const char *message) {
  const kj_cover *cover = &file->cover;
  size_t wrong = has_wrong_place(report) ? report->first_wrong.offset : NOWHERE;
  kj_append_printable(file->out, file->name);
  if (wrong != NOWHERE) {
    kj_place place = kj_place_of(cover, wrong);
    g_string_append_printf(file->out, ":%d:%d", place.line, place.column);
  }
  if (message)
    g_string_append_printf(file->out, ": %s\n", message);
  else
    append_valid(file->out, report, secret);

  bool whole = settings.show || (file->alone && cover->length - cover->body <= SHORT_TEXT);
  if (whole && was_read(report))
    append_highlighted(file, report->reading, (passage){cover->body, cover->length}, wrong);
  else if (wrong != NOWHERE)
    append_excerpt(file, report);
}

static exit_status check(cover_file *file) {
  kj_check_report report;
  const char *secret = check_cover(file, settings.secret, asked, settings.allow_trailing, &report);
  if (!secret)
    return STATUS_BAD_INPUT;
  g_autofree char *message = explain(&file->cover, &report);
  if (file->json)
    report_as_json(file, &report, message);
  else
    report_for_people(file, &report, secret, message);
  return report.finding == KJ_VALID ? STATUS_YES : STATUS_NO;
}

static void summarise(GString *out, const int counts[]) {
  g_string_append_printf(out, "%d valid, %d not valid", counts[STATUS_YES], counts[STATUS_NO]);
  if (counts[STATUS_BAD_INPUT])
    g_string_append_printf(out, ", %d could not be checked", counts[STATUS_BAD_INPUT]);
  g_string_append_c(out, '\n');
}

static exit_status run(const invocation *call) {
  if (!accept_reading(&asked) || !accept_secret(settings.secret))
    return STATUS_BAD_INPUT;
  return for_each_cover(call, check, summarise);
}

const command check_command = {
    .name = "check",
    .operands = "[FILE...]",
    .summary = "check that a text hides its secret",
    .description = "A text is valid when it names one key and its marked letters are exactly the "
                   "secret's. Otherwise the report points at the first wrong letter, and the "
                   "status is 1. A folder means its .txt and .md files.",
    .options = {{options, &settings}, {reading_options, &asked}},
    .takes = TAKES_JSON | TAKES_OUTPUT | TAKES_JOBS,
    .run = run,
};
