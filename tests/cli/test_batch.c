/* What all commands that read levels share. */
#include "tests/levels/reading.h"

#define GOOD "{" TINY "}"
#define CASES "\"$REPO/tests/levels/cases.jsonl\""

TEST(a_bad_level_is_reported_in_its_place) {
  write_text("in", GOOD "\n{\"width\":\n" GOOD "\n");
  shell_result result = shell("jewels solve --json in");
  ck_assert_int_eq(result.status, 2);
  g_auto(GStrv) lines = g_strsplit(result.out, "\n", 0);
  ck_assert_uint_eq(g_strv_length(lines), 4);
  ASSERT_CONTAINS(lines[1], "{\"status\":\"error\",\"error\":\"in:2:9: broken JSON");
  ASSERT_CONTAINS(lines[2], "\"solved\"");

  result = shell("jewels solve in");
  ck_assert_str_eq(result.out, "in:1: least energy 2: RR\nin:3: least energy 2: RR\n");
  ASSERT_CONTAINS(result.err, "jewels: in:2:9: broken JSON");
}

TEST(no_level_at_all_is_bad_input) {
  static const char *const inputs[] = {"< /dev/null", "empty", "<<< '[]'", "<<< 'title: none'"};
  shell_ok("mkdir empty; echo old > out");
  for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
    shell_result result = shell("jewels solve -o out %s", inputs[i]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err, "no level found");
  }
  ck_assert_int_eq(shell("echo P | jewels solve -o out").status, 2);
  ck_assert_str_eq(read_text("out"), "old\n");
}

TEST(a_file_cut_to_nothing_does_not_pass_among_good_ones) {
  shell_ok("mkdir d; echo P T > d/a.txt; touch d/shard.jsonl; jewels check d");
  shell_result result = shell("touch d/cut.json; jewels check d");
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, "d/cut.json: no level found; the file is empty");
}

TEST(a_folder_is_read_in_order) {
  shell_ok(
      "mkdir -p d/b; for f in c.TXT a.json b/z.tmj .hidden.txt notes.md; do echo P T > d/$f; done");
  ck_assert_str_eq(shell_ok("jewels solve d | cut -d: -f1"), "d/a.json\nd/b/z.tmj\nd/c.TXT\n");
}

TEST(the_number_of_jobs_does_not_change_the_output) {
  shell_ok("for i in 1 2 3; do head -n 200 " CASES "; echo '{'; done > in");
  static const char *const commands[] = {"solve --json", "solve --update", "convert --to json"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    shell_result one = shell("jewels %s --jobs 1 in", commands[i]);
    shell_result many = shell("cat in | jewels %s --jobs 5 | sed 's/<stdin>/in/'", commands[i]);
    ck_assert(one.status == 2 && many.status == 2 && strlen(one.out) > 10000);
    ck_assert(strcmp(one.out, many.out) == 0);
  }
}

TEST(a_line_on_a_pipe_is_answered_before_the_next_is_sent) {
  ASSERT_CONTAINS(shell_ok("coproc jewels solve --json; for i in 1 2 3; do"
                           "  echo '" GOOD "' >&${COPROC[1]};"
                           "  read -t 60 -r answer <&${COPROC[0]} || exit;"
                           "done; echo \"$answer\""),
                  "\"solved\"");
}

TEST(bad_input_leaves_the_old_levels) {
  write_text("in", GOOD "\n{}\n");
  static const char *const commands[] = {"solve --update", "convert --to jsonl"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    ck_assert_int_eq(shell("jewels %s in -o in", commands[i]).status, 2);
    ck_assert_str_eq(shell_ok("ls -A; cat in"), "in\n" GOOD "\n{}\n");
  }
}

TEST(a_report_never_replaces_its_input) {
  shell_ok("mkdir d; echo P T > d/a.txt; ln -s d/a.txt link");
  static const char *const commands[] = {"solve d/a.txt -o d/a.txt", "check d -o link",
                                         "solve --json -o d/a.txt < link"};
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    shell_result result = shell("jewels %s", commands[i]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err, "is an input");
    ck_assert_str_eq(read_text("d/a.txt"), "P T\n");
  }
}

TEST(a_failed_write_never_exits_0) {
  write_text("out", "old");
  static const char *const cases[][2] = {
      {"jewels convert --to jsonl " CASES " > /dev/full", "No space left"},
      {"echo P T | jewels solve > /dev/full", "No space left"},
      {"echo P T | jewels check -o /dev/full", "No space left"},
      {"ulimit -f 8; jewels convert --to jsonl " CASES " -o out", "File too large"},
      {"echo P T | jewels solve -o missing/out", "No such file"},
      {"trap '' PIPE; yes '" GOOD "' 2> /dev/null | jewels solve | true; exit ${PIPESTATUS[1]}",
       "Broken pipe"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_result result = shell("%s", cases[i][0]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err, cases[i][1]);
  }
  ck_assert_str_eq(shell_ok("ls -A; cat out"), "out\nold");
  ck_assert_int_ne(shell("yes '" GOOD "' | jewels solve | true; exit ${PIPESTATUS[1]}").status, 0);
}

TEST(a_signal_in_mid_write_leaves_the_old_file) {
  write_text("out", "old");
  shell_ok("mkfifo in");
  static const char *const signals[] = {"INT", "TERM", "HUP", "KILL"};
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
    shell_result result = shell("env --default-signal jewels convert --to jsonl in -o out &"
                                "exec 3> in; cat " CASES " >&3;"
                                "until [ -s .out.* ]; do sleep 0.01; done; kill -%s $!; wait $!",
                                signals[i]);
    ck_assert_int_gt(result.status, 128);
    ck_assert_str_eq(read_text("out"), "old");
    if (strcmp(signals[i], "KILL") != 0)
      ck_assert_str_eq(shell_ok("ls -A"), "in\nout\n");
  }
}

TEST(input_without_end_is_refused) {
  static const char *const cases[][2] = {{"cat /dev/zero", "not text"},
                                         {"echo '{\"meta\": ['; yes '1,'", "longer than the limit"},
                                         {"yes '. . .'", "longer than the limit"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_result result = shell("{ %s; } | jewels solve; exit ${PIPESTATUS[1]}", cases[i][0]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err, cases[i][1]);
  }
}
