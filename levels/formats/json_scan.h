/* Finds where a JSON value ends without parsing it, and makes the best of one that is broken. */
#ifndef KJ_LEVELS_FORMATS_JSON_SCAN_H
#define KJ_LEVELS_FORMATS_JSON_SCAN_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
  KJ_SCAN_WHOLE,
  /* The text ran out. */
  KJ_SCAN_UNFINISHED,
  /* It breaks off, and the next level starts at the end that is given. */
  KJ_SCAN_CUT,
  /* It is a pack, and the end that is given is just inside its list of levels. */
  KJ_SCAN_PACK,
} kj_json_scan_result;

typedef struct {
  const char *text, *limit;
  /* Bytes before `text` on its line. A "{" that opens a line further in never starts a level. */
  size_t indent;
  /* Whether to stop at a "levels" key. */
  bool may_be_pack;
  /* Whether `text` is already inside an object, after a value. */
  bool inside_object;
  /* Whether no more text will follow. */
  bool is_last;
} kj_json_scan;

/* Sets `end` just past the value that starts at scan.text. */
kj_json_scan_result kj_json_scan_value(kj_json_scan scan, const char **end);

static inline bool kj_is_json_space(char byte) {
  return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static inline const char *kj_skip_json_space(const char *at, const char *limit) {
  while (at < limit && kj_is_json_space(*at))
    at++;
  return at;
}

#endif
