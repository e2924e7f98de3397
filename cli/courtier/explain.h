/* Telling a writer about a text: its marked letters, and what is wrong with it. */
#ifndef KJ_CLI_COURTIER_EXPLAIN_H
#define KJ_CLI_COURTIER_EXPLAIN_H

#include "cli/courtier/covers.h"

/* Offsets in a cover. */
typedef struct {
  size_t begin, end;
} passage;

/* Appends whole lines. Without colour the marks read [l]ike this, and the one at the offset
 * `wrong`, which may be NOWHERE, {l}ike this. */
void append_highlighted(cover_file *file, kj_reading reading, passage shown, size_t wrong);
#define NOWHERE SIZE_MAX

/* Appends the line of the report's first wrong letter, or of a long line the part around it. */
void append_excerpt(cover_file *file, const kj_check_report *report);

/* Why a text that names no key, or two, cannot be read, as a new string. */
char *explain_keys(const kj_cover *cover, kj_keys keys);

/* Makes that the file's complaint. Returns STATUS_NO. */
exit_status complain_of_keys(cover_file *file, kj_keys keys);

/* The numbers that a text names, each with its place. */
json_t *keys_as_json(const kj_cover *cover, kj_keys keys);

#endif
