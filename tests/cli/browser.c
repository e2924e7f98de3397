#include "tests/cli/browser.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/json.h"

struct browser {
  GPid process;
  FILE *requests, *replies;
  int last_id;
  /* Of the one tab. */
  json_t *session;
  json_t *last_result;
  bool has_loaded, has_downloaded;
};

static const char *text_at(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

/* Reads one reply or event. Messages are JSON, each ended by a NUL. */
static json_t *receive(browser *self) {
  char *text = NULL;
  size_t size = 0;
  ck_assert_msg(getdelim(&text, &size, '\0', self->replies) > 0, "Chromium has ended: %.2000s",
                read_text("chromium.log"));
  json_t *message = json_loads(text, 0, NULL);
  const char *event = text_at(message, "method");
  ck_assert_msg(!json_object_get(message, "error") && !strstr(text, "\"exceptionDetails\"") &&
                    strcmp(event, "Page.javascriptDialogOpening") != 0,
                "%.2000s", text);
  free(text);
  self->has_loaded |= strcmp(event, "Page.loadEventFired") == 0;
  self->has_downloaded |=
      strcmp(text_at(json_object_get(message, "params"), "state"), "completed") == 0;
  return message;
}

/* Takes over `parameters`. The result lasts until the next call. */
static json_t *call(browser *self, const char *method, json_t *parameters) {
  json_t *session = g_str_has_prefix(method, "Browser.") ? NULL : self->session;
  g_autoptr(json_t) request = json_pack("{si,ss,so*,sO*}", "id", ++self->last_id, "method", method,
                                        "params", parameters, "sessionId", session);
  json_dumpf(request, self->requests, 0);
  fputc('\0', self->requests);
  fflush(self->requests);
  for (;;) {
    g_autoptr(json_t) message = receive(self);
    if (json_integer_value(json_object_get(message, "id")) == self->last_id) {
      json_decref(self->last_result);
      self->last_result = json_incref(json_object_get(message, "result"));
      return self->last_result;
    }
  }
}

/* A test that fails exits at once, and must not leave a browser behind. */
static void end_with_parent(void *unused G_GNUC_UNUSED) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static void spawn(browser *self, const char *program) {
  const char *arguments[] = {program, "--headless", "--remote-debugging-pipe", "--disable-gpu",
                             "--disable-quic", "--no-first-run", "--disable-background-networking",
                             "--disable-component-update", "--disable-sync",
                             "--user-data-dir=profile",
                             /* As root, it starts in no other way. */
                             geteuid() == 0 ? "--no-sandbox" : NULL, NULL};
  int requests[2], replies[2], log = open("chromium.log", O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  ck_assert(pipe2(requests, O_CLOEXEC) == 0);
  ck_assert(pipe2(replies, O_CLOEXEC) == 0);
  ck_assert(g_spawn_async_with_pipes_and_fds(
      NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD, end_with_parent, NULL, -1, log, log,
      (int[]){requests[0], replies[1]}, (int[]){3, 4}, 2, &self->process, NULL, NULL, NULL, NULL));
  close(log);
  close(requests[0]);
  close(replies[1]);
  self->requests = fdopen(requests[1], "w");
  self->replies = fdopen(replies[0], "r");
}

browser *browser_start(void) {
  g_autofree char *program = g_find_program_in_path("chromium");
  if (!program) {
    ck_assert_msg(!g_getenv("CI"), "CI must have chromium on PATH");
    fputs("skipped a test of the gallery in a browser: chromium is not on PATH\n", stderr);
    return NULL;
  }
  browser *self = g_new0(browser, 1);
  spawn(self, program);
  call(self, "Browser.setDownloadBehavior",
       json_pack("{ss,ss,sb}", "behavior", "allow", "downloadPath", g_getenv("PWD"),
                 "eventsEnabled", true));
  json_t *tab = call(self, "Target.createTarget", json_pack("{ss}", "url", "about:blank"));
  json_t *attached =
      call(self, "Target.attachToTarget",
           json_pack("{ss,sb}", "targetId", text_at(tab, "targetId"), "flatten", true));
  self->session = json_incref(json_object_get(attached, "sessionId"));
  call(self, "Page.enable", NULL);
  call(self, "Runtime.enable", NULL);
  return self;
}

/* It ends when its pipe is closed. */
void browser_stop(browser *self) {
  fclose(self->requests);
  waitpid(self->process, NULL, 0);
  fclose(self->replies);
  json_decref(self->session);
  json_decref(self->last_result);
  g_free(self);
}

void browser_open(browser *self, const char *name) {
  g_autofree char *path = g_canonicalize_filename(name, NULL);
  g_autofree char *address = g_filename_to_uri(path, NULL, NULL);
  call(self, "Page.navigate", json_pack("{ss}", "url", address));
  for (self->has_loaded = false; !self->has_loaded;)
    json_decref(receive(self));
}

void browser_emulate(browser *self, int width, bool is_dark) {
  call(self, "Emulation.setDeviceMetricsOverride",
       json_pack("{si,si,si,sb}", "width", width, "height", 800, "deviceScaleFactor", 1, "mobile",
                 false));
  call(self, "Emulation.setEmulatedMedia",
       json_pack("{s[{ss,ss}]}", "features", "name", "prefers-color-scheme", "value",
                 is_dark ? "dark" : "light"));
}

/* It lets the page's own timers run first. */
const char *browser_ask(browser *self, const char *expression) {
  g_autofree char *script =
      g_strdup_printf("new Promise(go => setTimeout(go)).then(() => String(%s))", expression);
  json_t *answer = call(self, "Runtime.evaluate",
                        json_pack("{ss,sb}", "expression", script, "awaitPromise", true));
  return text_at(json_object_get(answer, "result"), "value");
}

void browser_click(browser *self, const char *selector) {
  g_autofree char *find = g_strdup_printf(
      "(it => { it.scrollIntoView({block: 'center'}); const box = it.getBoundingClientRect();"
      "return `[${box.x + box.width / 2}, ${box.y + box.height / 2}]`; })"
      "(document.querySelector('%s'))",
      selector);
  g_autoptr(json_t) at = json_loads(browser_ask(self, find), 0, NULL);
  for (int i = 0; i < 2; i++)
    call(self, "Input.dispatchMouseEvent",
         json_pack("{ss,sO,sO,ss,si}", "type", i ? "mouseReleased" : "mousePressed", "x",
                   json_array_get(at, 0), "y", json_array_get(at, 1), "button", "left",
                   "clickCount", 1));
}

void browser_press(browser *self, const char *key) {
  call(self, "Input.dispatchKeyEvent",
       json_pack("{ss,ss,ss}", "type", "keyDown", "key", key, "text", key[1] ? "" : key));
  call(self, "Input.dispatchKeyEvent", json_pack("{ss,ss}", "type", "keyUp", "key", key));
}

void browser_download(browser *self, const char *selector) {
  self->has_downloaded = false;
  browser_click(self, selector);
  while (!self->has_downloaded)
    json_decref(receive(self));
}
