/* A batch that is stopped keeps its finished levels, and carries on to the same bytes. */
#include "tests/test.h"

/* Stops an endless batch once it has a few levels, and returns how many it kept. With job control a
 * background command does not ignore SIGINT. */
static int interrupt(const char *signal, const char *target) {
  shell_result stopped =
      shell("set -m; jewels generate --count 9000000 -o %s & "
            "until [ \"$(cat %s.partial 2>/dev/null | wc -l)\" -ge 3 ]; do sleep 0.01; done; "
            "kill -%s $!; wait $!; echo $(kill -l $?)",
            target, target, signal);
  ASSERT_CONTAINS(stopped.out, signal);
  if (strcmp(signal, "KILL") != 0)
    ASSERT_CONTAINS(stopped.err, "--resume carries on");
  return (int)g_ascii_strtoll(shell_ok("wc -l < %s.partial", target), NULL, 10);
}

TEST(an_interrupted_batch_resumes_to_the_same_bytes) {
  static const char *const cases[][2] = {{"INT", "a.jsonl"}, {"KILL", "b.json"}, {"TERM", "c.txt"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    const char *target = cases[i][1];
    write_text(target, "old");
    int count = interrupt(cases[i][0], target) + 20;
    ck_assert_str_eq(read_text(target), "old");
    shell_ok("jewels generate --count %d -o %s --resume", count, target);
    shell_ok("jewels generate --count %d -o whole-%s && cmp {,whole-}%s", count, target, target);
  }
  ck_assert_str_eq(shell_ok("ls -A | wc -l"), "6\n");
}

TEST(the_kept_levels_are_not_made_again) {
  shell_ok("jewels generate --count 4 | sed 's/\"name\":\"/&kept /' > a.jsonl.partial");
  shell_ok("jewels generate --count 9 -o a.jsonl --resume");
  ck_assert_str_eq(shell_ok("grep -c kept a.jsonl; wc -l < a.jsonl"), "4\n9\n");
}

TEST(a_line_that_was_cut_short_is_made_again) {
  shell_ok("jewels generate --count 9 --shard 2/2 > whole");
  shell_ok(
      "for bytes in 0 1 500 $(head -n 2 whole | wc -c) -1 -0; do"
      "  head -c $bytes whole > a.jsonl.partial &&"
      "  jewels generate --count 9 --shard 2/2 -o a.jsonl --resume && cmp a.jsonl whole || exit; "
      "done");
}

TEST(resume_refuses_the_levels_of_another_batch) {
  static const char *const cases[][2] = {
      {"--count 9 --seed other",
       "partial:1: this line was made with another seed or other options"},
      {"--count 9 --maze", "other options"},
      {"--count 20 --shard 2/2", "other options"},
      {"--count 2", "partial:3: this line is past the --count"},
  };
  shell_ok("jewels generate --count 4 | tee kept > a.jsonl.partial");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    shell_result result = shell("jewels generate %s -o a.jsonl --resume", cases[i][0]);
    ck_assert_int_eq(result.status, 2);
    ASSERT_CONTAINS(result.err, cases[i][1]);
    shell_ok("cmp kept a.jsonl.partial && [ ! -e a.jsonl ]");
  }
  shell_ok("sed 's/\"generator\":1/\"generator\":0/' kept > a.jsonl.partial");
  ASSERT_CONTAINS(shell("jewels generate -o a.jsonl --resume").err, "another version");
}

TEST(a_new_batch_sets_another_ones_levels_aside) {
  shell_ok("jewels generate --count 4 | tee kept > a.jsonl.partial");
  shell_result result = shell("jewels generate --maze -o a.jsonl");
  ASSERT_CONTAINS(result.err, "it is now a.jsonl.partial.1");
  write_text("a.jsonl.partial", "{my notes");
  shell_ok("jewels generate --maze -o a.jsonl && jewels generate --maze | cmp - a.jsonl");
  shell_ok("cmp kept a.jsonl.partial.1");
  ck_assert_str_eq(read_text("a.jsonl.partial.2"), "{my notes");
}

TEST(two_runs_do_not_share_a_partial_file) {
  shell_result result = shell("flock a.jsonl.partial jewels generate -o a.jsonl");
  ck_assert_int_eq(result.status, 2);
  ASSERT_CONTAINS(result.err, "another run is writing a.jsonl");
}
