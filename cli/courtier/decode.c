#include "cli/courtier/explain.h"
#include "courtier/marks.h"

static kj_reading asked = {.every = NOT_TYPED};
static bool show;

static const kj_option options[] = {
    {.name = "show",
     .kind = KJ_OPTION_FLAG,
     .help = "Print the text first, with its marked letters highlighted."},
    {0},
};

static exit_status decode(cover_file *file) {
  const kj_cover *cover = &file->cover;
  kj_reading reading = asked;
  kj_keys keys;
  g_autofree char *hidden =
      kj_settle_reading(cover, &reading, &keys) ? kj_decode(cover, reading) : NULL;
  if (file->json) {
    append_json_answer(file, json_pack("{ss,so?,ss?,so}", "rule", kj_rule_names[reading.rule],
                                       "every", hidden ? json_integer(reading.every) : NULL,
                                       "hidden", hidden, "keys", keys_as_json(cover, keys)));
  } else if (hidden) {
    if (show)
      append_highlighted(file, reading, (passage){cover->body, cover->length}, NOWHERE);
    g_string_append(file->out, hidden);
    g_string_append_c(file->out, '\n');
  }
  return hidden ? STATUS_YES : complain_of_keys(file, keys);
}

static exit_status run(const invocation *call) {
  return accept_reading(&asked) ? for_each_cover(call, decode, NULL) : STATUS_BAD_INPUT;
}

const command decode_command = {
    .name = "decode",
    .operands = "[FILE...]",
    .summary = "read the secret that a text hides",
    .description = "Prints the hidden letters of each text, one line a text. The text names its "
                   "key with an ordinal: \"seventh\" marks letters 1, 8, 15 and so on. The status "
                   "is 1 if a text names no key, or two.",
    .options = {{reading_options, &asked}, {options, &show}},
    .takes = TAKES_JSON | TAKES_OUTPUT | TAKES_JOBS,
    .run = run,
};
