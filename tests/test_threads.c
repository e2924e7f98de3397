/* The public API from several threads at once, as a game would call it. This sees wrong results;
 * SANITIZE=thread sees the races that happened to do no harm. */
#include <killerjewels/cipher.h>
#include <killerjewels/encoder.h>
#include <killerjewels/format.h>
#include <killerjewels/generator.h>
#include <pthread.h>

#include "tests/test.h"

enum { THREADS = 4, ROUNDS = 3 };

typedef struct {
  /* Shared by all the threads. */
  const kj_pack *pack;
  const kj_grammar *grammar;
  kj_pool *pool;
  /* Every answer, as text. */
  GString *log;
} embedder;

static void log_and_free(GString *log, char *text) {
  g_string_append_printf(log, "%s\n", text ? text : "FAILED");
  kj_free(text);
}

static void play_by_hints(GString *log, kj_solver *solver, const kj_level *level) {
  kj_position position = kj_start(level, level->energy);
  while (position.outcome == KJ_PLAYING) {
    kj_solution win;
    kj_solver_load(solver, level, &position);
    if (kj_find_win(solver, position.energy, (kj_budget){0}, &win) != KJ_SOLVED ||
        !kj_step(level, &position, (kj_move)win.moves[0]))
      break;
    g_string_append_c(log, win.moves[0]);
  }
  g_string_append(log, position.outcome == KJ_WON ? " won\n" : " FAILED\n");
}

static void make_level(GString *log, kj_solver *solver, int index) {
  kj_recipe recipe = kj_recipe_default();
  kj_generated made;
  kj_error error;
  char *json = kj_generate(solver, &recipe, index, (kj_budget){0}, &made, &error) == KJ_SOLVED
                   ? kj_generated_json(&recipe, index, &made)
                   : NULL;
  kj_pack *pack = json ? kj_pack_parse(json, strlen(json), "made", &error) : NULL;
  kj_analysis analysis;
  if (pack && kj_analyze(solver, kj_pack_level(pack, 0), (kj_budget){0}, &analysis) == KJ_SOLVED)
    g_string_append_printf(log, "%d %s\n", analysis.difficulty, analysis.trick);
  else
    g_string_append(log, "FAILED\n");
  kj_pack_free(pack);
  log_and_free(log, json);
}

static void write_letter(GString *log, const kj_grammar *grammar, int variant) {
  kj_encode_request request = {.secret = "Flée at dawn", .every = 7, .variant = variant};
  kj_encoding letter = {0};
  kj_cover cover;
  kj_error error;
  if (kj_encode(grammar, &request, &letter, &error) == KJ_ENCODED &&
      kj_cover_open(&cover, letter.text, strlen(letter.text), "letter", &error)) {
    kj_check_report report;
    kj_guess guess;
    bool valid = kj_check(&cover, request.secret, (kj_reading){0}, false, &report, &error) &&
                 report.finding == KJ_VALID && kj_scan(&cover, &guess, 1) == 1;
    log_and_free(log, valid ? kj_decode(&cover, guess.reading) : NULL);
    kj_cover_close(&cover);
  }
  log_and_free(log, letter.text);
}

static void *embed(void *context) {
  embedder *self = context;
  kj_solver *solver = kj_solver_new(self->pool);
  for (int round = 1; round <= ROUNDS; round++) {
    size_t index = kj_pack_count(self->pack) * round / ROUNDS - 1;
    log_and_free(self->log, kj_pack_json(self->pack, index));
    play_by_hints(self->log, solver, kj_pack_level(self->pack, index));
    make_level(self->log, solver, round);
    write_letter(self->log, self->grammar, round);
  }
  kj_solver_free(solver);
  return NULL;
}

TEST(threads_that_share_a_pack_a_grammar_and_a_pool_get_the_answers_of_one) {
  kj_pack *pack = kj_pack_load(repo_path("levels/packs/campaign.json"), NULL);
  ck_assert(pack);
  kj_grammar *grammar = kj_grammar_builtin();
  kj_pool *pool = kj_pool_new(THREADS);
  embedder each[THREADS];
  pthread_t threads[THREADS];
  /* The threads go first, so that they race for whatever is set up on first use. */
  for (int i = 0; i < THREADS; i++) {
    each[i] = (embedder){pack, grammar, pool, g_string_new(NULL)};
    ck_assert_int_eq(pthread_create(&threads[i], NULL, embed, &each[i]), 0);
  }
  for (int i = 0; i < THREADS; i++)
    pthread_join(threads[i], NULL);

  g_autoptr(GString) alone = g_string_new(NULL);
  embed(&(embedder){pack, grammar, NULL, alone});
  ck_assert_msg(!strstr(alone->str, "FAILED"), "%.3000s", alone->str);
  for (int i = 0; i < THREADS; i++) {
    ck_assert_msg(g_string_equal(each[i].log, alone), "thread %d:\n%.3000s", i, each[i].log->str);
    g_string_free(each[i].log, TRUE);
  }
  kj_pool_free(pool);
  kj_grammar_free(grammar);
  kj_pack_free(pack);
}
