#include "cli/command.h"

/* Weak, so that the program links with the commands that are written so far. */
__attribute__((weak)) extern const command play_command, generate_command, solve_command,
    check_command, analyze_command, show_command, thin_command, tune_command, pick_command,
    gallery_command, convert_command;

int main(int argc, char **argv) {
  const command *commands[] = {&play_command,    &generate_command, &solve_command,
                               &check_command,   &analyze_command,  &show_command,
                               &thin_command,    &tune_command,     &pick_command,
                               &gallery_command, &convert_command,  NULL};
  size_t present = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    if (commands[i])
      commands[present++] = commands[i];
  commands[present] = NULL;
  return program_run(&(program){"jewels", "make, solve and play Killer Jewels levels", commands},
                     argc, argv);
}
