/* Every command that writes, against everything that can go wrong with a write. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/test.h"

typedef struct {
  const char *words;
  /* With this it finishes at once, and with that not for a long time: "slow" is an open pipe. */
  const char *quick, *slow;
} writing_command;

static const writing_command commands[] = {
    {"jewels generate", "--count 2", "--count 100000000"},
    {"jewels generate --remake", "levels.jsonl", "slow"},
    {"jewels solve", "levels.jsonl", "slow"},
    {"jewels solve --update", "levels.jsonl", "slow"},
    {"jewels analyze", "levels.jsonl", "slow"},
    {"jewels check", "levels.jsonl", "slow"},
    {"jewels convert --to tiled", "levels.jsonl", "slow"},
    {"jewels show", "levels.jsonl", "slow"},
    {"jewels show --svg", "levels.jsonl", "slow"},
    {"jewels gallery", "levels.jsonl", "slow"},
    {"jewels thin", "levels.jsonl", "slow"},
    {"jewels tune", "levels.jsonl", "slow"},
    {"jewels pick --count 1", "levels.jsonl", "slow"},
    {"courtier decode", "letter.md", "slow"},
    {"courtier check", "letter.md", "slow"},
    {"courtier scan", "letter.md", "slow"},
    {"courtier suggest --secret Flea", "letter.md", "slow"},
    {"courtier encode --grammar small.grammar", "See", "--count 10000 Seedless"},
};

static const writing_command *const past_last = commands + G_N_ELEMENTS(commands);

static void make_inputs(void) {
  shell_ok("jewels generate > levels.jsonl && cp \"$REPO/tests/samples/letter.md\" . &&"
           "cp \"$REPO/tests/samples/every-construct.grammar\" small.grammar &&"
           "mkfifo slow && mkdir out && echo old > out/file");
}

static void assert_refused(const char *before, const writing_command *each, const char *after,
                           const char *cause) {
  shell_result result = shell("%s %s %s %s", before, each->words, each->quick, after);
  ck_assert_msg(result.status == 2 && strstr(result.err, cause), "%s: status %d, %s", each->words,
                result.status, result.err);
}

/* `generate` keeps what it has made beside the target, for --resume. */
static void assert_only_the_old_file(const writing_command *each) {
  const char *left = shell_ok("rm -f out/file.partial; ls -A out; cat out/file");
  ck_assert_msg(strcmp(left, "file\nold\n") == 0, "%s left %.500s", each->words, left);
}

TEST(a_full_disk_is_reported_and_leaves_the_old_file) {
  make_inputs();
  for (const writing_command *each = commands; each < past_last; each++) {
    assert_refused("", each, "> /dev/full", "No space left");
    /* To a program, a limit on the size of files is a disk that fills. */
    assert_refused("ulimit -f 0;", each, "-o out/file", "File too large");
    assert_only_the_old_file(each);
  }
}

TEST(a_closed_pipe_never_gives_status_0) {
  make_inputs();
  static const char closed[] = "exec 3<> slow > slow 3<&-; env --%s-signal=PIPE";
  for (const writing_command *each = commands; each < past_last; each++) {
    g_autofree char *ignoring = g_strdup_printf(closed, "ignore");
    g_autofree char *dying = g_strdup_printf(closed, "default");
    shell_result ignored = shell("%s %s %s", ignoring, each->words, each->quick);
    ck_assert_msg(ignored.status == 2, "%s: status %d", each->words, ignored.status);
    ck_assert_int_eq(shell("%s %s %s", dying, each->words, each->quick).status, 128 + SIGPIPE);
  }
}

TEST(an_unwritable_folder_or_file_is_reported) {
  /* Root may write anywhere, unless it gives that right up. */
  const char *as_user = geteuid() == 0 ? "setpriv --bounding-set -dac_override" : "";
  make_inputs();
  shell_ok("echo old > protected; chmod a-w out protected");
  if (shell("%s bash -c '! touch out/new'", as_user).status != 0) {
    fprintf(stderr, "skipped a test that needs a user who is not root\n");
    return;
  }
  for (const writing_command *each = commands; each < past_last; each++) {
    assert_refused(as_user, each, "-o out/file", "Permission denied");
    assert_refused(as_user, each, "-o protected", "Permission denied");
    assert_only_the_old_file(each);
  }
  ck_assert_str_eq(shell_ok("chmod u+w out; cat protected"), "old\n");
}

static void interrupt(const writing_command *each, int signal_number) {
  shell_result result = shell("exec 3<> slow; cat levels.jsonl >&3;"
                              "env --default-signal %s %s -o out/file &"
                              "while kill -0 $! && [ \"$(ls -A out)\" = file ]; do :; done;"
                              "kill -%d $!; wait $!",
                              each->words, each->slow, signal_number);
  ck_assert_msg(result.status == 128 + signal_number, "%s: status %d, %s", each->words,
                result.status, result.err);
}

TEST(being_interrupted_or_killed_leaves_the_old_file) {
  make_inputs();
  for (const writing_command *each = commands; each < past_last; each++) {
    interrupt(each, SIGINT);
    assert_only_the_old_file(each);
    interrupt(each, SIGKILL);
    shell_ok("rm -f out/.file.*");
    assert_only_the_old_file(each);
  }
}
