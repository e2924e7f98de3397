#include "cli/command.h"
#include "game/court/screens.h"

typedef struct {
  const char *seed;
  bool no_save;
} settings;

static settings asked;

static const kj_option options[] = {
    {.name = "seed",
     .kind = KJ_OPTION_TEXT,
     .offset = offsetof(settings, seed),
     .help = "Get the same letters as in every other game with this seed."},
    {.name = "no-save",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(settings, no_save),
     .help = "Neither read nor write the saved game."},
    {0},
};

static exit_status run(const invocation *call G_GNUC_UNUSED) {
  kj_error error;
  g_autofree char *fresh_seed = g_uuid_string_random();
  court_game game = {.save = save_open(&courtier_save, !asked.no_save, &error),
                     .seed = asked.seed ? asked.seed : fresh_seed};
  if (!game.save)
    return complain("%s; --no-save plays without it", error.message);
  bool is_played = screens_run(&court_title_screen, &game, game.save, &error);
  court_game_clear(&game);
  return is_played ? STATUS_YES : complain("%s", error.message);
}

const command play_command = {
    .name = "play",
    .summary = "unmask the traitor at the Queen's court, in the terminal",
    .description = "Starts the game: a tutorial, and then five nights of new letters, in each of "
                   "which one courtier hides treason. Press ? in the game for the keys. Progress "
                   "is saved in $XDG_DATA_HOME/killerjewels, by default under ~/.local/share.",
    .options = {{options, &asked}},
    .run = run,
};
