#include "cli/help.h"

/* Not the day of the build, so that a release always gives the same bytes. */
static const char page_date[] = "2027-01-02";

static void print_escaped(FILE *stream, const char *text) {
  /* At the start of a line these would make it a request. */
  if (*text == '.' || *text == '\'')
    fputs("\\&", stream);
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);
    if (character == '-')
      fputs("\\-", stream);
    else if (character == '\\')
      fputs("\\e", stream);
    else if (character > 0x7f)
      fprintf(stream, "\\[u%04X]", character);
    else
      fputc((int)character, stream);
  }
}

/* `font` is B for what is typed as it stands, and I for what the user fills in. */
static void print_in_font(FILE *stream, char font, const char *text) {
  fprintf(stream, "\\f%c", font);
  print_escaped(stream, text);
  fputs("\\fR", stream);
}

static void print_option(FILE *stream, const kj_option *option) {
  fputs(".TP\n", stream);
  if (option->letter)
    fprintf(stream, "\\fB\\-%c\\fR, ", option->letter);
  g_autofree char *name = g_strconcat("--", option->name, NULL);
  print_in_font(stream, 'B', name);
  g_autofree char *value = kj_option_value_name(option);
  if (*value) {
    fputc(' ', stream);
    print_in_font(stream, option->kind == KJ_OPTION_CHOICE ? 'B' : 'I', value);
  }
  fputc('\n', stream);
  print_escaped(stream, option->help);
  fputc('\n', stream);
}

static void print_command(FILE *stream, const program *self, const command *chosen) {
  fprintf(stream, ".SS %s %s \\fR[\\fIOPTION\\fR...]", self->name, chosen->name);
  if (chosen->operands) {
    fputc(' ', stream);
    print_in_font(stream, 'I', chosen->operands);
  }
  fputc('\n', stream);
  print_escaped(stream, chosen->description);
  fputc('\n', stream);
  g_autoptr(GArray) options = command_options(chosen, NULL);
  for (guint i = 0; i < options->len; i++)
    print_option(stream, g_array_index(options, bound_option, i).option);
}

void print_man_page(const program *self, FILE *stream) {
  g_autofree char *title = g_ascii_strup(self->name, -1);
  fprintf(stream, ".TH %s 1 \"%s\" \"Killer Jewels %s\"\n", title, page_date, KJ_VERSION);
  /* No hyphenation, which would break the names of options. */
  fprintf(stream, ".nh\n.ad l\n.SH NAME\n%s \\- %s\n", self->name, self->summary);
  fprintf(stream,
          ".SH SYNOPSIS\n"
          "\\fB%s\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR...] [\\fIOPERAND\\fR...]\n.br\n"
          "\\fB%s help\\fR [\\fICOMMAND\\fR]\n.br\n"
          "\\fB%s \\-\\-version\\fR | \\fB\\-\\-man\\fR | \\fB\\-\\-completion\\fR\n",
          self->name, self->name, self->name);
  fputs(".SH DESCRIPTION\n", stream);
  for (const command *const *each = self->commands; *each; each++) {
    fprintf(stream, ".TP 11\n.B %s\n", (*each)->name);
    print_escaped(stream, (*each)->summary);
    fputs("\n.PD 0\n", stream);
  }
  fputs(".PD\n.PP\n"
        "A command that reads files takes a folder for the files in and below it, and reads "
        "standard input for \\fB\\-\\fR or when none is named.\n"
        "Results go to standard output, and messages to standard error.\n.PP\n"
        "\\fB\\-\\-man\\fR prints this page, and \\fB\\-\\-completion\\fR a script for bash.\n"
        ".SH COMMANDS\n",
        stream);
  for (const command *const *each = self->commands; *each; each++)
    print_command(stream, self, *each);
  fputs(".SH EXIT STATUS\n" EXIT_STATUSES "\nOf several, 2 outranks 3, which outranks 1.\n",
        stream);
}
