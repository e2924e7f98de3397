#include "cli/command.h"

/* Weak, so that the program links with the commands that are written so far. */
__attribute__((weak)) extern const command encode_command, decode_command, check_command,
    suggest_command, scan_command, play_command;

int main(int argc, char **argv) {
  const command *commands[] = {&encode_command,
                               &decode_command,
                               &check_command,
                               &suggest_command,
                               &scan_command,
                               &play_command,
                               NULL};
  size_t present = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    if (commands[i])
      commands[present++] = commands[i];
  commands[present] = NULL;
  return program_run(&(program){"courtier", "write and read letters that hide a secret", commands},
                     argc, argv);
}
