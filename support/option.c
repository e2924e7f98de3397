#include "support/option.h"

#include <string.h>

#include "support/error.h"

static const char *const usual_value_names[] = {
    [KJ_OPTION_FLAG] = "",     [KJ_OPTION_NUMBER] = "N",  [KJ_OPTION_RANGE] = "A-B",
    [KJ_OPTION_SIZE] = "WxH",  [KJ_OPTION_SHARE] = "I/N", [KJ_OPTION_DECIMAL] = "X",
    [KJ_OPTION_TEXT] = "TEXT", [KJ_OPTION_FILE] = "FILE",
};

char *kj_option_value_name(const kj_option *option) {
  if (option->kind != KJ_OPTION_CHOICE)
    return g_strdup(option->value_name ? option->value_name : usual_value_names[option->kind]);
  GString *names = g_string_new(NULL);
  for (const char *const *choice = option->choices; *choice; choice++)
    if (**choice)
      g_string_append_printf(names, "%s%s", names->len ? "|" : "", *choice);
  return g_string_free(names, FALSE);
}

static bool parse_number(const kj_option *option, const char *text, int *number) {
  gint64 value;
  if (!g_ascii_string_to_signed(text, 10, option->min, option->max, &value, NULL))
    return false;
  *number = (int)value;
  return true;
}

static bool set_pair(const kj_option *option, int *pair, const char *text, kj_error *error) {
  bool is_range = option->kind == KJ_OPTION_RANGE, is_size = option->kind == KJ_OPTION_SIZE;
  g_auto(GStrv) parts = g_strsplit_set(text, is_range ? "-" : is_size ? "xX" : "/", 2);
  guint count = g_strv_length(parts);
  if (count < (is_range ? 1 : 2) || !parse_number(option, parts[0], &pair[0]) ||
      !parse_number(option, parts[count - 1], &pair[1]))
    return kj_fail(error, "--%s takes %s, whole numbers from %d to %d, not \"%s\"", option->name,
                   usual_value_names[option->kind], option->min, option->max, text);
  return is_size || pair[0] <= pair[1] ||
         kj_fail(error, "--%s %s: the first number may not be above the second", option->name,
                 text);
}

static bool set_decimal(const kj_option *option, int *thousandths, const char *text,
                        kj_error *error) {
  char *end;
  double value = g_ascii_strtod(text, &end) * 1000;
  if (end == text || *end || !(value >= option->min && value <= option->max))
    return kj_fail(error, "--%s takes a number from %.10g to %.10g, not \"%s\"", option->name,
                   option->min / 1000.0, option->max / 1000.0, text);
  *thousandths = (int)(value + 0.5);
  return true;
}

static bool set_choice(const kj_option *option, int *index, const char *text, kj_error *error) {
  for (int i = 0; *text && option->choices[i]; i++)
    if (g_ascii_strcasecmp(text, option->choices[i]) == 0) {
      *index = i;
      return true;
    }
  g_autofree char *names = kj_option_value_name(option);
  return kj_fail(error, "--%s takes one of %s, not \"%s\"", option->name, names, text);
}

bool kj_option_set(const kj_option *option, void *settings, const char *text, kj_error *error) {
  void *field = (char *)settings + option->offset;
  switch (option->kind) {
  case KJ_OPTION_FLAG:
    *(bool *)field = true;
    return true;
  case KJ_OPTION_NUMBER:
    return parse_number(option, text, field) ||
           kj_fail(error, "--%s takes a whole number from %d to %d, not \"%s\"", option->name,
                   option->min, option->max, text);
  case KJ_OPTION_CHOICE:
    return set_choice(option, field, text, error);
  case KJ_OPTION_RANGE:
  case KJ_OPTION_SIZE:
  case KJ_OPTION_SHARE:
    return set_pair(option, field, text, error);
  case KJ_OPTION_DECIMAL:
    return set_decimal(option, field, text, error);
  case KJ_OPTION_TEXT:
    if (!g_utf8_validate(text, -1, NULL))
      return kj_fail(error, "--%s: \"%s\" is not UTF-8 text", option->name, text);
    break;
  case KJ_OPTION_FILE:
    if (!*text)
      return kj_fail(error, "--%s needs the name of a file", option->name);
    break;
  }
  *(const char **)field = text;
  return true;
}
