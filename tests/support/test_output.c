#include <unistd.h>

#include "support/output.h"
#include "tests/test.h"

TEST(the_old_file_stays_until_commit) {
  write_text("file", "old");
  kj_output output;
  ck_assert(kj_output_open(&output, "file", NULL));
  fputs("new", output.stream);
  fflush(output.stream);
  ck_assert_str_eq(read_text("file"), "old");
  ck_assert(kj_output_commit(&output, NULL));
  ck_assert_str_eq(read_text("file"), "new");
  ck_assert_str_eq(shell_ok("ls -A"), "file\n");
}

TEST(abandoning_leaves_no_trace) {
  kj_output output;
  ck_assert(kj_output_open(&output, "file", NULL));
  fputs("new", output.stream);
  kj_output_abandon(&output);
  ck_assert_str_eq(shell_ok("ls -A"), "");
}

TEST(links_and_modes_survive) {
  shell_ok("mkdir real; echo old > real/file; chmod 640 real/file; ln -s real/file link;"
           "ln -s later real/dangling");
  ck_assert(kj_write_file("link", "new", 3, NULL));
  ck_assert(kj_write_file("real/dangling", "made", 4, NULL));
  ck_assert_str_eq(shell_ok("readlink link; stat -c %%a real/file; cat real/file real/later"),
                   "real/file\n640\nnewmade");
}

TEST(failed_writes_name_the_cause) {
  kj_error error;
  ck_assert(!kj_write_file("/dev/full", "new", 3, &error));
  ASSERT_CONTAINS(error.message, "/dev/full: No space left");
  ck_assert(!kj_write_file("missing/file", "new", 3, &error));
  ASSERT_CONTAINS(error.message, "missing/file: No such file");
}
