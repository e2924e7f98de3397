#include "cli/overwrite.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_the_output(const invocation *call, const char *input) {
  struct stat target, source;
  return call->output && stat(call->output, &target) == 0 && S_ISREG(target.st_mode) &&
         (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &source) : stat(input, &source)) == 0 &&
         source.st_dev == target.st_dev && source.st_ino == target.st_ino;
}

bool would_replace(const invocation *call, const char *input) {
  if (!is_the_output(call, input))
    return false;
  complain("%s is an input, which the output would replace; give -o another name", call->output);
  return true;
}

bool would_replace_any(const invocation *call, const GPtrArray *inputs) {
  for (guint i = 0; i < inputs->len; i++)
    if (would_replace(call, inputs->pdata[i]))
      return true;
  return false;
}
