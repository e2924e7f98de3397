#include <unistd.h>

#include "cli/jewels/batch.h"
#include "game/jewels/keepers.h"
#include "game/jewels/screens.h"
#include "solver/analysis/difficulty.h"

typedef struct {
  int level;
  kj_tier endless;
  const char *seed, *date, *keep;
  bool daily, bell, no_save;
} settings;

static settings asked;

static const kj_option options[] = {
    {.name = "level",
     .kind = KJ_OPTION_NUMBER,
     .offset = offsetof(settings, level),
     .min = 1,
     .max = 10000,
     .help = "Go straight to level N."},
    {.name = "endless",
     .kind = KJ_OPTION_CHOICE,
     .offset = offsetof(settings, endless),
     .choices = kj_tier_names,
     .help = "Play new levels of this difficulty, one after another."},
    {.name = "seed",
     .kind = KJ_OPTION_TEXT,
     .offset = offsetof(settings, seed),
     .help = "Play another series of endless levels."},
    {.name = "daily",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(settings, daily),
     .help = "Play today's level, which is the same for everyone."},
    {.name = "date",
     .kind = KJ_OPTION_TEXT,
     .offset = offsetof(settings, date),
     .value_name = "YYYY-MM-DD",
     .help = "Play the daily level of this date."},
    {.name = "keep",
     .kind = KJ_OPTION_FILE,
     .offset = offsetof(settings, keep),
     .help = "Let the key f add the level in play to FILE."},
    {.name = "bell",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(settings, bell),
     .help = "Ring the terminal's bell on a bump, a win or a loss."},
    {.name = "no-save",
     .kind = KJ_OPTION_FLAG,
     .offset = offsetof(settings, no_save),
     .help = "Neither read nor write the saved game."},
    {0},
};

static bool parse_date(const char *text, GDate *date) {
  struct tm parts = {0};
  const char *end = strptime(text, "%Y-%m-%d", &parts);
  int year = parts.tm_year + 1900, month = parts.tm_mon + 1;
  if (!end || *end || !g_date_valid_dmy(parts.tm_mday, month, year))
    return false;
  g_date_set_dmy(date, parts.tm_mday, month, year);
  return true;
}

/* Prints what the shelf left out. */
static exit_status report_faults(shelf *files) {
  exit_status status = STATUS_YES;
  for (int i = 0; files && shelf_fault(files, i); i++)
    status = complain("%s", shelf_fault(files, i));
  return status;
}

static exit_status choose_files(const invocation *call, course *chosen) {
  if (g_strv_contains(call->operands, "-") && isatty(STDIN_FILENO))
    return complain("the game needs the keyboard; pipe the levels in, or name their file");
  *chosen = (course){.kind = COURSE_FILES, .levels = shelf_of_files(list_level_files(call))};
  if (shelf_count(chosen->levels) > 0)
    return STATUS_YES;
  g_autofree char *names = g_strjoinv(", ", (char **)call->operands);
  return shelf_fault(chosen->levels, 0)
             ? STATUS_BAD_INPUT
             : complain("no level found in %s", *names ? names : "standard input");
}

static exit_status choose_course(const invocation *call, course *chosen) {
  bool is_daily = asked.daily || asked.date, has_files = *call->operands;
  GDate date = {0};
  if (is_daily + has_files + (asked.endless != KJ_NO_TIER) > 1)
    return complain("choose one of files, --endless and --daily");
  if (is_daily && asked.level)
    return complain("there is only one level a day; --date chooses another");
  if (asked.date && !parse_date(asked.date, &date))
    return complain("--date takes a day such as 2026-03-14, not \"%s\"", asked.date);
  if (is_daily)
    *chosen = daily_course(asked.date ? &date : NULL);
  else if (asked.endless != KJ_NO_TIER)
    *chosen = endless_course(asked.endless, asked.seed);
  else if (has_files || !isatty(STDIN_FILENO))
    return choose_files(call, chosen);
  return STATUS_YES;
}

static exit_status play(jewels_game *game) {
  shelf *levels = game->course.levels;
  if (levels && shelf_is_whole(levels) && asked.level > shelf_count(levels))
    return complain("there is no level %d; the last is %d", asked.level, shelf_count(levels));
  kj_error error;
  if (asked.keep && !keepers_check(asked.keep, &error))
    return complain("%s", error.message);
  if (!(game->save = save_open(&jewels_save, !asked.no_save, &error)))
    return complain("%s; --no-save plays without it", error.message);
  game->rings = asked.bell || progress_bell(game->save);
  const screen *first = asked.level                            ? open_level(game, asked.level - 1)
                        : game->course.kind == COURSE_CAMPAIGN ? &title_screen
                                                               : open_course(game, game->course);
  bool is_played = screens_run(first, game, game->save, &error);
  jewels_game_clear(game);
  return is_played ? STATUS_YES : complain("%s", error.message);
}

static exit_status run(const invocation *call) {
  g_autoptr(shelf) campaign = shelf_of_campaign();
  jewels_game game = {.campaign = campaign,
                      .course = {.kind = COURSE_CAMPAIGN, .levels = campaign},
                      .keep = asked.keep,
                      .seed = asked.seed};
  exit_status status = choose_course(call, &game.course);
  g_autoptr(shelf) files = game.course.kind == COURSE_FILES ? game.course.levels : NULL;
  if (status == STATUS_YES)
    status = play(&game);
  return worse_status(status, report_faults(files));
}

const command play_command = {
    .name = "play",
    .operands = "[FILE...]",
    .summary = "play the campaign, or any levels, in the terminal",
    .description = "Starts the game, with its campaign of 40 levels. Given files or a pipe, it "
                   "plays those levels instead. Press ? in the game for the keys. Progress is "
                   "saved in $XDG_DATA_HOME/killerjewels, by default under ~/.local/share.",
    .options = {{options, &asked}},
    .run = run,
};
