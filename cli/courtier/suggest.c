#include "courtier/suggest.h"
#include "cli/courtier/explain.h"
#include "courtier/letters.h"
#include "courtier/ordinals.h"
#include "support/error.h"
#include "support/text.h"

typedef struct {
  const char *secret;
  int every, count;
} suggest_settings;

static suggest_settings settings = {.count = 12};
static kj_lexicon *lexicon;

static const kj_option options[] = {
    {.name = "secret",
     .kind = KJ_OPTION_TEXT,
     .offset = offsetof(suggest_settings, secret),
     .help = "What the draft is to hide (default: the secret in its front matter)."},
    {.name = "every",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(suggest_settings, every),
     .min = 1,
     .max = KJ_MAX_KEY,
     .help = "The key, for a draft that does not name it yet."},
    {.name = "count",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(suggest_settings, count),
     .min = 1,
     .max = 1000,
     .help = "List the N best suggestions (default: 12)."},
    {0},
};

static void append_json(cover_file *file, const kj_gap *gap, const GArray *suggestions) {
  kj_place place = kj_place_of(&file->cover, gap->begin);
  for (guint i = 0; i < suggestions->len; i++) {
    const kj_suggestion *each = &g_array_index(suggestions, kj_suggestion, i);
    g_autofree char *hides = g_ucs4_to_utf8(gap->secret, each->carries, NULL, NULL, NULL);
    append_json_answer(file, json_pack("{ss,ss,sb,si,si,ss%}", "words", each->text, "hides", hides,
                                       "mends", each->mends, "line", place.line, "column",
                                       place.column, "replaces", file->cover.bytes + gap->begin,
                                       gap->end - gap->begin));
  }
}

static void append_need(GString *out, const kj_gap *gap) {
  size_t spare = gap->free_letters;
  if (gap->secret_length) {
    g_string_append_printf(out, "letter %zu must be ", spare + 1);
    kj_append_letter(out, gap->secret[0]);
  } else {
    g_string_append(out, "end the text: the secret is whole");
    if (spare)
      g_string_append_printf(out, ", with room for %zu more letter%s", spare,
                             kj_plural((int64_t)spare));
  }
  g_string_append_c(out, '\n');
}

static void append_heading(cover_file *file, const kj_gap *gap, const kj_check_report *report) {
  const kj_cover *cover = &file->cover;
  kj_place place = kj_place_of(cover, gap->begin);
  kj_append_printable(file->out, file->name);
  g_string_append_printf(file->out, ":%d:%d: ", place.line, place.column);
  if (gap->begin < gap->end) {
    g_autofree char *word = g_strndup(cover->bytes + gap->begin, gap->end - gap->begin);
    g_autofree char *printable = kj_printable(g_strdelimit(word, "\r\n\t", ' '));
    g_string_append_printf(file->out, "in place of \"%s\", ", printable);
  } else {
    g_string_append(file->out, "in what comes next, ");
  }
  append_need(file->out, gap);
  append_excerpt(file, report);
}

static void append_suggestion(cover_file *file, const kj_gap *gap, const kj_suggestion *each) {
  cover_file shown = *file;
  shown.cover = (kj_cover){.bytes = each->text, .length = strlen(each->text)};
  g_string_append(file->out, "  ");
  append_highlighted(&shown, (kj_reading){KJ_RULE_EVERY, gap->key, (int)gap->free_letters + 1},
                     (passage){0, shown.cover.length}, NOWHERE);
  if (each->mends) {
    g_string_truncate(file->out, file->out->len - 1);
    g_string_append(file->out, "  (and the rest is right)\n");
  }
}

static void append_for_people(cover_file *file, const kj_gap *gap, const kj_check_report *report,
                              const GArray *suggestions) {
  append_heading(file, gap, report);
  if (suggestions->len)
    g_string_append(file->out, "Try:\n");
  for (guint i = 0; i < suggestions->len; i++)
    append_suggestion(file, gap, &g_array_index(suggestions, kj_suggestion, i));
  if (!gap->names_key && gap->key > 1)
    g_string_append_printf(file->out, "The text must still name its key, the %d%s.\n", gap->key,
                           kj_ordinal_suffix(gap->key));
}

static exit_status suggest(cover_file *file) {
  kj_check_report report;
  const char *secret =
      check_cover(file, settings.secret, (kj_reading){.every = settings.every}, false, &report);
  if (!secret)
    return STATUS_BAD_INPUT;
  if (report.reading.every == 0)
    return complain_of_keys(file, report.keys);
  if (report.finding == KJ_VALID) {
    kj_fail(&file->complaint, "%s: the draft already hides the whole secret", file->name);
    return STATUS_YES;
  }
  g_auto(kj_gap) gap = kj_gap_of(&file->cover, secret, &report);
  g_autoptr(GArray) suggestions = kj_suggest(lexicon, &gap, settings.count);
  /* The words are English, so stepping back is no help with any other letter. */
  if (suggestions->len == 0 && gap.secret_length && report.first_wrong.expected <= 'Z' &&
      kj_gap_widen(&gap, secret, &report)) {
    g_array_unref(suggestions);
    suggestions = kj_suggest(lexicon, &gap, settings.count);
  }
  if (file->json)
    append_json(file, &gap, suggestions);
  else
    append_for_people(file, &gap, &report, suggestions);
  if (suggestions->len || gap.secret_length == 0)
    return STATUS_YES;
  kj_fail(&file->complaint, "%s: no common word fits; reword what comes before", file->name);
  return STATUS_NO;
}

static exit_status run(const invocation *call) {
  if (!accept_secret(settings.secret))
    return STATUS_BAD_INPUT;
  lexicon = kj_lexicon_new();
  exit_status status = for_each_cover(call, suggest, NULL);
  kj_lexicon_free(lexicon);
  return status;
}

const command suggest_command = {
    .name = "suggest",
    .operands = "[FILE...]",
    .summary = "offer words for the first wrong letter of a draft",
    .description = "Lists what could replace the word with the first wrong letter, or carry on a "
                   "draft that is too short. The best hide the right letters, are common, suit "
                   "the word before and leave the next letter easy.",
    .options = {{options, &settings}},
    .takes = TAKES_JSON | TAKES_OUTPUT | TAKES_JOBS,
    .run = run,
};
