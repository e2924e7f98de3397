#include "game/jewels/progress.h"

#include <inttypes.h>

enum { DIGEST_DIGITS = 16 };

static bool accepts(const char *name, json_t *value) {
  if (g_str_has_prefix(name, "history "))
    return json_is_string(value) && is_history(json_string_value(value));
  if (g_str_equal(name, "bell"))
    return json_is_boolean(value);
  return g_str_equal(name, "place") && json_is_string(value);
}

const save_kind jewels_save = {"jewels", accepts};

/* `kind` and a digest of the level. Saves depend on it: what is digested must never change. */
static char *key_of_board(const char *kind, const kj_level *level) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "%d %d %d %d %d %d %d", level->width, level->height, level->energy,
                  level->start.x, level->start.y, level->teleporter.x, level->teleporter.y);
  for (int i = 0; i < level->item_count; i++) {
    kj_item item = level->items[i];
    g_string_append_printf(text, ",%d %d %d %d", item.kind, item.at.x, item.at.y, item.value);
  }
  for (int y = 0; y < level->height; y++)
    g_string_append_printf(text, ";%" PRIx64 " %" PRIx64 " %" PRIx64, level->blocked[y],
                           level->barrier_right[y], level->barrier_below[y]);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
  return g_strdup_printf("%s %.*s", kind, DIGEST_DIGITS, digest);
}

static char *key_of_name(const kj_record *record) {
  return g_strconcat("campaign ", kj_record_name(record), NULL);
}

standing progress_standing(save_file *save, const kj_record *record, bool is_campaign) {
  g_autofree char *board = key_of_board("board", &record->level);
  g_autofree char *name = key_of_name(record);
  int by_board = save_best(save, board), by_name = is_campaign ? save_best(save, name) : 0;
  return (standing)MIN(MAX(by_board, by_name), STARRED);
}

void progress_finish(save_file *save, const kj_record *record, bool is_campaign, standing earned) {
  g_autofree char *board = key_of_board("board", &record->level);
  g_autofree char *name = key_of_name(record);
  g_autofree char *history = key_of_board("history", &record->level);
  save_raise(save, board, (int)earned);
  if (is_campaign)
    save_raise(save, name, (int)earned);
  save_set_state(save, history, NULL);
}

void progress_keep_history(save_file *save, const attempt *so_far) {
  g_autofree char *key = key_of_board("history", so_far->level);
  g_autofree char *history = attempt_history(so_far);
  save_set_state(save, key, json_string(history));
}

void progress_resume(save_file *save, attempt *fresh) {
  g_autofree char *key = key_of_board("history", fresh->level);
  g_autoptr(json_t) history = save_state(save, key);
  if (history)
    attempt_resume(fresh, json_string_value(history));
}

void progress_set_place(save_file *save, const kj_record *record) {
  save_set_state(save, "place", json_string(kj_record_name(record)));
}

bool progress_is_place(save_file *save, const kj_record *record) {
  g_autoptr(json_t) place = save_state(save, "place");
  return place && g_strcmp0(json_string_value(place), kj_record_name(record)) == 0;
}

bool progress_bell(save_file *save) {
  g_autoptr(json_t) bell = save_state(save, "bell");
  return json_is_true(bell);
}

void progress_set_bell(save_file *save, bool rings) {
  save_set_state(save, "bell", json_boolean(rings));
}
