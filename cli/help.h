/* What --help prints, made from the tables of commands and options. */
#ifndef KJ_CLI_HELP_H
#define KJ_CLI_HELP_H

#include <stdio.h>

#include "cli/command.h"

void print_program_help(const program *self, FILE *stream);
void print_command_help(const program *self, const command *chosen, FILE *stream);

#endif
