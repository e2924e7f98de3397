#include "cli/command.h"

/* Each is in the file of its name. */
extern const command play_command, generate_command, solve_command, check_command, analyze_command,
    show_command, thin_command, tune_command, pick_command, gallery_command, convert_command;

static const command *const commands[] = {
    &play_command,    &generate_command, &solve_command,   &check_command,
    &analyze_command, &show_command,     &thin_command,    &tune_command,
    &pick_command,    &gallery_command,  &convert_command, NULL,
};

int main(int argc, char **argv) {
  static const program jewels = {"jewels", "make, solve and play Killer Jewels levels", commands};
  return program_run(&jewels, argc, argv);
}
