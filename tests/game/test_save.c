/* Saves, and what each game keeps in one. */
#include <sys/stat.h>

#include "game/court/intrigue.h"
#include "game/jewels/progress.h"
#include "support/random.h"
#include "tests/game/levels.h"
#include "tests/game/player.h"

static save_file *open_save(const save_kind *kind) {
  kj_error error;
  save_file *save = save_open(kind, true, &error);
  ck_assert_msg(save, "%s", error.message);
  return save;
}

static void plant(const char *path, const char *text) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, S_IRWXU);
  write_text(path, text);
}

TEST(the_sample_save_of_jewels_opens_whole) {
  plant(JEWELS_SAVE, read_text(repo_path("tests/samples/jewels-1.save")));
  save_file *save = open_save(&jewels_save);
  const kj_record *orchard = first_record(ORCHARD, NULL);
  const kj_record *walled = first_record(WALLED, NULL);
  const kj_record *first = first_record("name: The way home\nP T\n", NULL);
  g_auto(attempt) walked = attempt_begin(&orchard->level, 5);
  progress_resume(save, &walked);
  g_autofree char *history = attempt_history(&walked);
  ck_assert_str_eq(history, "DdrU|U");
  ck_assert(progress_standing(save, walled, false) == STARRED);
  ck_assert(progress_standing(save, first, true) == FINISHED && progress_is_place(save, first));
  ck_assert(progress_bell(save) && save_best(save, "endless easy endless") == 2);
  ck_assert(save_close(save, NULL));
}

TEST(the_sample_save_of_courtier_opens_whole) {
  plant(COURTIER_SAVE, read_text(repo_path("tests/samples/courtier-1.save")));
  save_file *save = open_save(&courtier_save);
  g_autoptr(json_t) stored = save_state(save, "night");
  g_autoptr(intrigue) night = intrigue_from_json(stored);
  g_autoptr(json_t) again = intrigue_to_json(night);
  ck_assert(night->night == 1 && night->count == 3 && night->missives[0].marked == 1);
  ck_assert(json_equal(stored, again) && save_best(save, "nights") == 1);
  ck_assert(save_close(save, NULL));
}

TEST(a_campaign_star_outlives_a_new_board_or_a_new_name) {
  save_file *save = open_save(&jewels_save);
  const kj_record *old = first_record("name: One\nP . T\n", NULL);
  const kj_record *rebuilt = first_record("name: One\nP . . T\n", NULL);
  const kj_record *renamed = first_record("name: Two\nP . T\n", NULL);
  progress_finish(save, old, true, STARRED);
  progress_finish(save, old, true, FINISHED);
  ck_assert(progress_standing(save, rebuilt, true) == STARRED);
  ck_assert(progress_standing(save, renamed, true) == STARRED);
  ck_assert(progress_standing(save, rebuilt, false) == UNFINISHED);
  ck_assert(save_close(save, NULL));
}

TEST(two_writers_lose_nothing_of_each_other) {
  save_file *saves[] = {open_save(&jewels_save), open_save(&jewels_save)};
  for (int i = 0; i < 200; i++) {
    g_autofree char *name = g_strdup_printf("history %d", i);
    save_raise(saves[i % 2], name, 1);
    save_set_state(saves[i % 2], name, json_string("U|"));
    save_raise(saves[i % 2], "shared", 200 - i);
    g_usleep(100);
  }
  ck_assert(save_close(saves[0], NULL) && save_close(saves[1], NULL));
  g_autoptr(json_t) file = json_load_file(JEWELS_SAVE, 0, NULL);
  json_t *best = json_object_get(file, "best");
  ck_assert_int_eq(json_object_size(best), 201);
  ck_assert_int_eq(json_integer_value(json_object_get(best, "shared")), 200);
  ck_assert_int_eq(json_object_size(json_object_get(file, "state")), 200);
}

TEST(every_damaged_save_is_set_aside_under_its_own_name) {
  static const char *const damaged[] = {
      "",
      "{\"format\": 1, \"game\": \"jew",
      "[]",
      "{\"format\":1,\"game\":\"courtier\",\"best\":{},\"state\":{}}",
      "{\"format\":1,\"game\":\"jewels\",\"best\":{\"a\":\"2\"},\"state\":{}}",
      "{\"format\":1,\"game\":\"jewels\",\"best\":{},\"state\":{\"history 1\":\"UX|\"}}"};
  for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++) {
    plant(JEWELS_SAVE, damaged[i]);
    save_file *save = open_save(&jewels_save);
    g_autofree char *news = save_take_news(save);
    g_autofree char *aside = g_strdup_printf(JEWELS_SAVE ".damaged-%zu", i + 1);
    save_raise(save, "a", 1);
    ck_assert(save_close(save, NULL));
    ASSERT_CONTAINS(news, aside);
    ck_assert_str_eq(read_text(aside), damaged[i]);
  }
}

TEST(a_save_damaged_in_play_is_written_anew_from_memory) {
  save_file *save = open_save(&jewels_save);
  save_raise(save, "early", 1);
  save_flush(save);
  plant(JEWELS_SAVE, "oops");
  save_raise(save, "late", 1);
  ck_assert(save_close(save, NULL));
  ck_assert_str_eq(read_text(JEWELS_SAVE ".damaged-1"), "oops");
  ASSERT_CONTAINS(read_text(JEWELS_SAVE), "\"early\": 1,\n  \"late\": 1");
}

TEST(a_newer_save_is_never_overwritten) {
  static const char newer[] = "{\"format\": 2, \"trophies\": []}";
  save_file *running = open_save(&jewels_save);
  plant(JEWELS_SAVE, newer);
  save_raise(running, "a", 1);
  kj_error error;
  ck_assert(!save_close(running, &error));
  ASSERT_CONTAINS(error.message, "newer release");
  shell_result refused = shell("jewels play --daily");
  ck_assert_int_eq(refused.status, 2);
  ASSERT_CONTAINS(refused.err, "newer release (format 2; this one reads 1); --no-save");
  ck_assert_str_eq(read_text(JEWELS_SAVE), newer);
}

TEST(changes_that_could_not_be_written_go_with_the_next) {
  write_text(".local", "in the way");
  save_file *save = open_save(&jewels_save);
  save_raise(save, "early", 1);
  save_flush(save);
  g_autofree char *news = save_take_news(save);
  ASSERT_CONTAINS(news, "not being saved");
  shell_ok("rm .local");
  ck_assert(save_close(save, NULL));
  ASSERT_CONTAINS(read_text(JEWELS_SAVE), "early");
}

TEST(a_sample_with_a_byte_changed_is_sound_or_has_a_reason) {
  static const save_kind *const kinds[] = {&jewels_save, &courtier_save};
  int counts[SAVE_NEWER + 1] = {0};
  for (int seed = 0; seed < 400; seed++) {
    const save_kind *kind = kinds[seed % 2];
    g_autofree char *name = g_strdup_printf("tests/samples/%s-1.save", kind->game);
    g_autofree char *text = g_strdup(read_text(repo_path(name)));
    kj_random random = kj_random_from("save", seed);
    int length = (int)strlen(text), at = kj_random_below(&random, length);
    text[at] = "0189-\" ,{[aU|\xFF"[kj_random_below(&random, 15)];
    g_autoptr(json_t) save = NULL;
    kj_error error = {0};
    save_health health = save_parse(kind, text, length, &save, &error);
    ck_assert(health == SAVE_SOUND ? save != NULL : !save && *error.message);
    counts[health]++;
  }
  ck_assert(counts[SAVE_SOUND] > 0 && counts[SAVE_DAMAGED] > 0);
}
