#include "courtier/encoder/source.h"

#include <string.h>

#include "support/error.h"

enum { FORMAT = 1 };

bool kj_source_fail(const kj_source *in, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return kj_fail(in->error, "%s:%d: %s", in->name, in->line, cause);
}

void kj_skip_blanks(kj_source *in) {
  while (*in->at == ' ' || *in->at == '\t')
    in->at++;
  if (*in->at == '#')
    in->at += strcspn(in->at, "\n");
}

bool kj_skip_lines(kj_source *in) {
  for (kj_skip_blanks(in); *in->at == '\n'; kj_skip_blanks(in)) {
    in->line++;
    in->at++;
    if (!strchr(" \t\n#", *in->at))
      return false;
  }
  return *in->at != '\0';
}

bool kj_read_name(kj_source *in, char name[KJ_MAX_NAME + 1]) {
  size_t length = 0;
  for (; g_ascii_isalnum(*in->at) || *in->at == '-' || *in->at == '_'; in->at++) {
    if (length == KJ_MAX_NAME)
      return kj_source_fail(in, "a name may have at most %d characters", KJ_MAX_NAME);
    name[length++] = g_ascii_tolower(*in->at);
  }
  name[length] = '\0';
  return length || kj_source_fail(in, "expected a name, made of a to z, digits and hyphens");
}

bool kj_read_number(kj_source *in, int most, int *number) {
  const char *begin = in->at;
  for (*number = 0; g_ascii_isdigit(*in->at) && *number <= most; in->at++)
    *number = 10 * *number + *in->at - '0';
  return (in->at > begin && *number <= most) ||
         kj_source_fail(in, "expected a number from 0 to %d", most);
}

bool kj_expect(kj_source *in, char wanted, const char *where) {
  if (*in->at != wanted)
    return kj_source_fail(in, "expected \"%c\" %s", wanted, where);
  in->at++;
  return true;
}

bool kj_read_format(kj_source *in) {
  static const char word[] = "format";
  kj_skip_lines(in);
  if (g_ascii_strncasecmp(in->at, word, strlen(word)) != 0)
    return kj_source_fail(in, "a grammar begins with the line \"format: %d\"", FORMAT);
  in->at += strlen(word);
  in->at += strspn(in->at, " \t:");
  int format;
  if (!kj_read_number(in, 1000000, &format))
    return false;
  if (format != FORMAT)
    return kj_source_fail(in, "this is grammar format %d, and this release reads format %d", format,
                          FORMAT);
  kj_skip_lines(in);
  return true;
}
