/* The completion is one function: a `case` on the command and the previous word, which says what
 * may come next. It needs bash alone, not the bash-completion package. */
#include "cli/help.h"

#include <string.h>

/* Bash hands over --to=json as three words, and --to= as two. */
static const char opening[] =
    "  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
    "  local words='' options='' files=''\n"
    "  if [[ $current == = ]]; then\n"
    "    current=\n"
    "  elif [[ $previous == = ]]; then\n"
    "    previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "  fi\n"
    "  ((COMP_CWORD > 1)) || previous=\n"
    "  case \"${COMP_WORDS[1]} $previous\" in\n";

static const char closing[] = "  esac\n"
                              "  if [[ $options && ($current == -* || ! $words$files) ]]; then\n"
                              "    words=$options\n"
                              "  elif [[ $files ]]; then\n"
                              "    compopt -o default\n"
                              "  fi\n"
                              "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n";

static void print_value_case(FILE *stream, const command *chosen, const kj_option *option) {
  fprintf(stream, "  '%s --%s'", chosen->name, option->name);
  if (option->letter)
    fprintf(stream, " | '%s -%c'", chosen->name, option->letter);
  if (option->kind == KJ_OPTION_CHOICE) {
    g_autofree char *choices = kj_option_value_name(option);
    fprintf(stream, ") words='%s' ;;\n", g_strdelimit(choices, "|", ' '));
  } else {
    fprintf(stream, ") %s;;\n", option->kind == KJ_OPTION_FILE ? "files=yes " : "");
  }
}

static void print_command_cases(FILE *stream, const command *chosen) {
  g_autoptr(GArray) options = command_options(chosen, NULL);
  g_autoptr(GString) names = g_string_new("--help");
  for (guint i = 0; i < options->len; i++) {
    const kj_option *option = g_array_index(options, bound_option, i).option;
    g_string_append_printf(names, " --%s", option->name);
    if (option->kind != KJ_OPTION_FLAG)
      print_value_case(stream, chosen, option);
  }
  bool reads_files = chosen->operands && strstr(chosen->operands, "FILE");
  fprintf(stream, "  '%s '*) options='%s'%s ;;\n", chosen->name, names->str,
          reads_files ? " files=yes" : "");
}

void print_bash_completion(const program *self, FILE *stream) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (const command *const *each = self->commands; *each; each++)
    g_string_append_printf(names, "%s ", (*each)->name);
  fprintf(stream, "# Bash completion, from \"%s --completion\".\n_%s() {\n%s", self->name,
          self->name, opening);
  fprintf(stream, "  *' ' | 'help help') words='%shelp' options='--help --version' ;;\n",
          names->str);
  for (const command *const *each = self->commands; *each; each++)
    print_command_cases(stream, *each);
  fprintf(stream, "%s}\ncomplete -F _%s %s\n", closing, self->name, self->name);
}
