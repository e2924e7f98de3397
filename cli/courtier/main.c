#include "cli/command.h"

/* Each is in the file of its name. */
extern const command encode_command, decode_command, check_command, suggest_command, scan_command,
    play_command;

static const command *const commands[] = {
    &encode_command, &decode_command, &check_command, &suggest_command,
    &scan_command,   &play_command,   NULL,
};

int main(int argc, char **argv) {
  static const program courtier = {"courtier", "write and read letters that hide a secret",
                                   commands};
  return program_run(&courtier, argc, argv);
}
