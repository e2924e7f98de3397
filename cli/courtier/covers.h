/* What the commands that read letter files share: their options, and the walk over the files. */
#ifndef KJ_CLI_COURTIER_COVERS_H
#define KJ_CLI_COURTIER_COVERS_H

#include <killerjewels/cipher.h>
#include <limits.h>

#include "cli/command.h"
#include "support/json.h"

/* --rule, --every and --start, for a kj_reading whose `every` begins as NOT_TYPED. */
extern const kj_option reading_options[];
enum { NOT_TYPED = INT_MIN };

/* Readies what those options set for the library, or complains. */
bool accept_reading(kj_reading *reading);

/* Complains unless --secret, which may be NULL, can be hidden. */
bool accept_secret(const char *typed);

/* One file, and what a command has to say about it. */
typedef struct {
  const char *name;
  kj_cover cover;
  /* How the results are wanted, and whether this file is the only one. */
  bool json, colour, alone;
  GString *out;
  /* For standard error, if not empty. With STATUS_BAD_INPUT it is the file's whole answer. */
  kj_error complaint;
} cover_file;

/* Runs on any thread. */
typedef exit_status cover_handler(cover_file *file);

/* Appends a last line to a report for people, given how many files had each exit_status. */
typedef void cover_summary(GString *out, const int counts[]);

/* Hands each of the call's files to `handle`, and prints the answers in order. `summarise`, which
 * may be NULL, follows when there are several. */
exit_status for_each_cover(const invocation *call, cover_handler *handle, cover_summary *summarise);

/* kj_check, by --secret if it was typed and by the front matter otherwise. Returns that secret, or
 * NULL with the file's complaint set. */
const char *check_cover(cover_file *file, const char *typed, kj_reading reading,
                        bool allow_trailing, kj_check_report *report);

/* Appends `fields`, after the file's name, as one line of JSON, and releases it. */
void append_json_answer(cover_file *file, json_t *fields);

#endif
