#include "cli/courtier/covers.h"
#include "courtier/marks.h"
#include "support/error.h"
#include "support/text.h"

enum { LETTERS_SHOWN = 40 };

static int count = 10;

static const kj_option options[] = {
    {.name = "count",
     .kind = KJ_OPTION_NUMBER,
     .min = 1,
     .max = 1000,
     .help = "List the N best readings (default: 10)."},
    {0},
};

/* As options of `courtier decode`. */
static char *spell_reading(kj_reading reading) {
  GString *out = g_string_new(NULL);
  if (reading.rule != KJ_RULE_EVERY)
    g_string_append_printf(out, "--rule %s ", kj_rule_names[reading.rule]);
  if (reading.every != 1)
    g_string_append_printf(out, "--every %d ", reading.every);
  if (reading.start != 1)
    g_string_append_printf(out, "--start %d ", reading.start);
  return g_string_free(out, FALSE);
}

static void append_row(cover_file *file, kj_guess guess) {
  g_autofree char *reading = spell_reading(guess.reading);
  g_string_append_printf(file->out, "%5d  %-29s ", guess.score, reading);
  kj_marks marks = kj_marks_of(&file->cover, guess.reading);
  kj_letter letter;
  for (int i = 0; i < LETTERS_SHOWN && kj_next_mark(&marks, &letter); i++)
    kj_append_letter(file->out, letter.value);
  g_string_append(file->out, kj_next_mark(&marks, &letter) ? "...\n" : "\n");
}

static void append_json(cover_file *file, kj_guess guess) {
  kj_reading reading = guess.reading;
  g_autofree char *hidden = kj_decode(&file->cover, reading);
  append_json_answer(file, json_pack("{ss,si,si,ss,si}", "rule", kj_rule_names[reading.rule],
                                     "every", reading.every, "start", reading.start, "hidden",
                                     hidden, "score", guess.score));
}

static exit_status scan(cover_file *file) {
  g_autofree kj_guess *guesses = g_new(kj_guess, count);
  int found = kj_scan(&file->cover, guesses, count);
  if (found == 0) {
    kj_fail(&file->complaint, "%s: too few letters to hide anything", file->name);
    return STATUS_NO;
  }
  if (!file->json) {
    if (!file->alone) {
      kj_append_printable(file->out, file->name);
      g_string_append(file->out, ":\n");
    }
    g_string_append_printf(file->out, "score  %-29s hidden\n", "reading");
  }
  for (int i = 0; i < found; i++)
    (file->json ? append_json : append_row)(file, guesses[i]);
  return STATUS_YES;
}

static exit_status run(const invocation *call) {
  return for_each_cover(call, scan, NULL);
}

const command scan_command = {
    .name = "scan",
    .operands = "[FILE...]",
    .summary = "look for a secret in a text whose key is not known",
    .description = "Tries every rule with many keys, and lists the readings that look most like "
                   "English, best first. Each is shown as the options that make decode print it.",
    .options = {{options, &count}},
    .takes = TAKES_JSON | TAKES_OUTPUT | TAKES_JOBS,
    .run = run,
};
