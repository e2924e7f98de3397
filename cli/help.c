#include "cli/help.h"

#include <string.h>

enum { LINE_WIDTH = 79, HELP_COLUMN = 24 };

/* Fills lines with the words of `text`. The cursor is at column `indent` already. */
static void print_wrapped(FILE *stream, const char *text, int indent) {
  for (int column = indent; *text; text += strspn(text, " ")) {
    int length = (int)strcspn(text, " ");
    if (column > indent && column + 1 + length > LINE_WIDTH) {
      fprintf(stream, "\n%*s", indent, "");
      column = indent;
    }
    column += fprintf(stream, "%s%.*s", column > indent ? " " : "", length, text);
    text += length;
  }
  fputc('\n', stream);
}

void print_program_help(const program *self, FILE *stream) {
  fprintf(stream, "%s: %s\n\nUsage: %s COMMAND [OPTION...]\n\n", self->name, self->summary,
          self->name);
  for (const command *const *each = self->commands; *each; each++)
    fprintf(stream, "  %-10s %s\n", (*each)->name, (*each)->summary);
  fprintf(stream,
          "\n\"%s COMMAND --help\" lists a command's options.\n"
          "Exit status: " EXIT_STATUSES "\n",
          self->name);
}

static void print_option(FILE *stream, const kj_option *option) {
  g_autofree char *value = kj_option_value_name(option);
  int column = option->letter ? fprintf(stream, "  -%c, ", option->letter) : fprintf(stream, "  ");
  column += fprintf(stream, "--%s%s%s", option->name, *value ? " " : "", value);
  if (column + 2 > HELP_COLUMN) {
    fputc('\n', stream);
    column = 0;
  }
  fprintf(stream, "%*s", HELP_COLUMN - column, "");
  print_wrapped(stream, option->help, HELP_COLUMN);
}

void print_command_help(const program *self, const command *chosen, FILE *stream) {
  fprintf(stream, "Usage: %s %s [OPTION...]%s%s\n\n", self->name, chosen->name,
          chosen->operands ? " " : "", chosen->operands ? chosen->operands : "");
  print_wrapped(stream, chosen->description, 0);
  fputc('\n', stream);
  g_autoptr(GArray) options = command_options(chosen, NULL);
  for (guint i = 0; i < options->len; i++)
    print_option(stream, g_array_index(options, bound_option, i).option);
}
