#include "cli/results.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static char unfinished_path[PATH_MAX];

static void remove_unfinished_and_die(int signal_number) {
  unlink(unfinished_path);
  signal(signal_number, SIG_DFL);
  raise(signal_number);
}

static void remove_on_signal(const char *path) {
  g_strlcpy(unfinished_path, path, sizeof unfinished_path);
  static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
  for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
    /* What nohup ignores stays ignored. */
    struct sigaction old, cleanup = {.sa_handler = remove_unfinished_and_die};
    if (sigaction(endings[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
      sigaction(endings[i], &cleanup, NULL);
  }
}

/* Signals wait until the unfinished file's name is known, or one could leave it behind. A pipe has
 * no such file, and may keep the opening waiting. */
static bool open_file(kj_output *file, const char *path, kj_error *error) {
  sigset_t held, usual;
  sigfillset(&held);
  if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    sigemptyset(&held);
  pthread_sigmask(SIG_BLOCK, &held, &usual);
  bool opened = kj_output_open(file, path, error);
  if (opened && file->temporary)
    remove_on_signal(file->temporary);
  pthread_sigmask(SIG_SETMASK, &usual, NULL);
  return opened;
}

enum { FLUSH_MICROSECONDS = 20000 };
static pthread_mutex_t flusher_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t flusher_ends = PTHREAD_COND_INITIALIZER;

/* A reader at the other end of a pipe gets each answer soon, however long the next one takes,
 * without a system call for each of a million quick ones. */
static void *keep_flushing(void *shared) {
  results *out = shared;
  pthread_mutex_lock(&flusher_lock);
  while (out->has_flusher) {
    int64_t wake = g_get_real_time() + FLUSH_MICROSECONDS;
    struct timespec until = {wake / G_USEC_PER_SEC, wake % G_USEC_PER_SEC * 1000};
    pthread_cond_timedwait(&flusher_ends, &flusher_lock, &until);
    fflush(out->stream);
  }
  pthread_mutex_unlock(&flusher_lock);
  return NULL;
}

static void start_flusher(results *out) {
  struct stat status;
  if (fstat(fileno(out->stream), &status) != 0 ||
      !(S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode)))
    return;
  out->has_flusher = true;
  if (pthread_create(&out->flusher, NULL, keep_flushing, out) != 0)
    out->has_flusher = false;
}

static void stop_flusher(results *out) {
  if (!out->has_flusher)
    return;
  pthread_mutex_lock(&flusher_lock);
  out->has_flusher = false;
  pthread_cond_signal(&flusher_ends);
  pthread_mutex_unlock(&flusher_lock);
  pthread_join(out->flusher, NULL);
}

static bool wants_colour(FILE *stream) {
  const char *no_colour = g_getenv("NO_COLOR");
  return isatty(fileno(stream)) && !(no_colour && *no_colour) &&
         g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool results_open(results *out, const invocation *call) {
  *out = (results){.stream = stdout};
  if (call->output) {
    kj_error error;
    if (!open_file(&out->file, call->output, &error)) {
      complain("%s", error.message);
      return false;
    }
    out->stream = out->file.stream;
  }
  out->colour = wants_colour(out->stream);
  start_flusher(out);
  return true;
}

bool results_write(results *out, const GString *text) {
  if (!out->failure && fwrite(text->str, 1, text->len, out->stream) != text->len)
    out->failure = errno;
  return !out->failure;
}

exit_status results_close(results *out, exit_status status) {
  stop_flusher(out);
  if (out->failure) {
    complain("cannot write %s: %s", out->file.stream ? out->file.target : "to standard output",
             g_strerror(out->failure));
    clearerr(out->stream);
    results_abandon(out);
    return STATUS_BAD_INPUT;
  }
  kj_error error;
  if (out->file.stream && !kj_output_commit(&out->file, &error))
    return complain("%s", error.message);
  return status;
}

void results_abandon(results *out) {
  stop_flusher(out);
  kj_output_abandon(&out->file);
}
