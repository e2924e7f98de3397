/* A tour of the library: play a level by hints, generate another, and hide a secret in a letter. */
#include <killerjewels/cipher.h>
#include <killerjewels/encoder.h>
#include <killerjewels/format.h>
#include <killerjewels/generator.h>
#include <stdio.h>
#include <string.h>

/* The first move of a walk that still wins, or 0 if none is found within a tenth of a second. */
static char hint(kj_solver *solver, const kj_level *level, const kj_position *position) {
  kj_solution win;
  kj_solver_load(solver, level, position);
  if (kj_find_win(solver, position->energy, (kj_budget){.milliseconds = 100}, &win) != KJ_SOLVED)
    return 0;
  return win.moves[0];
}

static bool play(kj_solver *solver, kj_error *error) {
  const char *drawing = "name: Green first\n"
                        "energy: 1\n"
                        "+7 P -3 T\n";
  kj_pack *pack = kj_pack_parse(drawing, strlen(drawing), "example", error);
  if (!pack)
    return false;
  const kj_level *level = kj_pack_level(pack, 0);
  kj_position position = kj_start(level, level->energy);
  printf("%s:", kj_pack_name(pack, 0));
  for (char move; position.outcome == KJ_PLAYING && (move = hint(solver, level, &position));) {
    kj_step(level, &position, (kj_move)move);
    printf(" %c (%d left)", move, position.energy);
  }
  puts(position.outcome == KJ_WON ? ": won" : ": stuck");
  kj_pack_free(pack);
  return true;
}

static bool generate(kj_solver *solver, kj_error *error) {
  kj_recipe recipe = kj_recipe_default();
  recipe.seed = "example";
  recipe.difficulty = KJ_MEDIUM;
  kj_generated made;
  if (kj_generate(solver, &recipe, 1, (kj_budget){0}, &made, error) != KJ_SOLVED)
    return false;
  char *json = kj_generated_json(&recipe, 1, &made);
  puts(json);
  kj_free(json);
  return true;
}

static bool check(const char *text, const char *secret, kj_error *error) {
  kj_cover cover;
  if (!kj_cover_open(&cover, text, strlen(text), "letter", error))
    return false;
  kj_check_report report;
  bool checked = kj_check(&cover, secret, (kj_reading){0}, false, &report, error);
  if (checked)
    printf("%s: %s\n", secret, report.finding == KJ_VALID ? "valid" : "not valid");
  kj_cover_close(&cover);
  return checked;
}

static bool write_letter(const kj_grammar *grammar, kj_error *error) {
  kj_encode_request request = {.secret = "Flee at dawn", .every = 7};
  kj_encoding letter;
  if (kj_encode(grammar, &request, &letter, error) != KJ_ENCODED)
    return false;
  fputs(letter.text, stdout);
  bool checked = check(letter.text, request.secret, error);
  kj_free(letter.text);
  return checked;
}

int main(void) {
  kj_solver *solver = kj_solver_new(NULL);
  kj_grammar *grammar = kj_grammar_builtin();
  kj_error error;
  bool done = play(solver, &error) && generate(solver, &error) && write_letter(grammar, &error);
  if (!done)
    fprintf(stderr, "%s\n", error.message);
  kj_grammar_free(grammar);
  kj_solver_free(solver);
  return done ? 0 : 1;
}
