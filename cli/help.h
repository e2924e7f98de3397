/* Help, the man page and the bash completion, all made from the tables of commands and options. */
#ifndef KJ_CLI_HELP_H
#define KJ_CLI_HELP_H

#include <stdio.h>

#include "cli/command.h"

#define EXIT_STATUSES "0 yes, 1 no, 2 bad input or usage, 3 the search gave up."

void print_program_help(const program *self, FILE *stream);
void print_command_help(const program *self, const command *chosen, FILE *stream);

/* In roff. Installing appends the examples and the references from cli/packaging/. */
void print_man_page(const program *self, FILE *stream);

void print_bash_completion(const program *self, FILE *stream);

#endif
