/* An option is one row of a table: its name, range and help, and where its value goes. Parsing,
 * help, man pages and completion all read that row. */
#ifndef KJ_SUPPORT_OPTION_H
#define KJ_SUPPORT_OPTION_H

#include <killerjewels/base.h>

/* Each kind names the type of the field that it sets. */
typedef enum {
  KJ_OPTION_FLAG,    /* bool */
  KJ_OPTION_NUMBER,  /* int */
  KJ_OPTION_CHOICE,  /* an enum: the index in `choices` */
  KJ_OPTION_RANGE,   /* int[2], from "A-B" or "A" */
  KJ_OPTION_SIZE,    /* int[2], from "WxH" */
  KJ_OPTION_SHARE,   /* int[2], from "I/N" */
  KJ_OPTION_DECIMAL, /* int, in thousandths: "1.5" seconds is 1500 milliseconds */
  KJ_OPTION_TEXT,    /* const char *, UTF-8 */
  KJ_OPTION_FILE,    /* const char * */
} kj_option_kind;

/* A table ends with a row that has no name. */
typedef struct {
  const char *name;
  char letter;
  kj_option_kind kind;
  /* Of the field, in the struct that the table describes. */
  size_t offset;
  /* For each number in the value, as stored. */
  int min, max;
  /* NULL-ended. An empty string stands for an enum value that cannot be asked for. */
  const char *const *choices;
  /* What help calls the value, if not the kind's usual word. */
  const char *value_name;
  const char *help;
} kj_option;

/* Parses `text`, which a flag ignores, into the option's field. Text fields borrow `text`. */
bool kj_option_set(const kj_option *option, void *settings, const char *text, kj_error *error);

/* How help shows the value, such as "N" or "json|jsonl", as a new string; empty for a flag. */
char *kj_option_value_name(const kj_option *option);

#endif
