#include <string.h>

#include "levels/formats/drawing.h"
#include "levels/level.h"
#include "levels/pictures/scene.h"
#include "support/text.h"

/* Whether the text reads back the same without quotes, and is safe on a terminal. */
static bool stands_bare(const char *text) {
  size_t length = strlen(text);
  if (length == 0 || text[0] == '"' || text[0] == ' ' || text[length - 1] == ' ')
    return false;
  for (; *text; text = g_utf8_next_char(text))
    if (kj_is_control(g_utf8_get_char(text)))
      return false;
  return true;
}

void kj_append_drawing_field(GString *out, const char *key, const json_t *value) {
  g_string_append(g_string_append(out, key), ": ");
  if (json_is_string(value) && strcmp(key, "meta") != 0 && stands_bare(json_string_value(value)))
    g_string_append(out, json_string_value(value));
  else
    kj_append_json(out, value, 0);
}

typedef struct {
  char text[sizeof "-32768_"];
} word;

static word square_word(const kj_scene *scene, kj_square at) {
  kj_view view = kj_scene_view(scene, at);
  word self;
  g_stpcpy(g_stpcpy(self.text, view.label), view.barriers & KJ_SIDE_DOWN ? "_" : "");
  return self;
}

/* All columns are as wide as the widest word, so that the board keeps its proportions. */
void kj_append_drawing_board(GString *out, const kj_level *level, const char *line_end) {
  g_autofree word *words = g_new(word, level->width * level->height);
  kj_scene scene = kj_scene_at(level, NULL);
  size_t widest = 2;
  uint64_t has_barriers = 0;
  for (int y = 0; y < level->height; y++) {
    has_barriers |= level->barrier_right[y];
    for (int x = 0; x < level->width; x++) {
      words[y * level->width + x] = square_word(&scene, (kj_square){(uint8_t)x, (uint8_t)y});
      widest = MAX(widest, strlen(words[y * level->width + x].text));
    }
  }
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++) {
      const char *text = words[y * level->width + x].text;
      g_string_append(out, text);
      if (x + 1 == level->width) {
        g_string_append(out, line_end);
        break;
      }
      for (size_t column = strlen(text); column < widest; column++)
        g_string_append_c(out, ' ');
      g_string_append(out, kj_has(level->barrier_right[y], x) ? "| " : has_barriers ? "  " : " ");
    }
}

void kj_append_drawing(GString *out, const kj_record *record) {
  for (kj_key key = KJ_KEY_NAME; key < KJ_KEY_COUNT; key++) {
    const json_t *value = json_object_get(record->json, kj_key_names[key]);
    if (value && !kj_is_board_key(key)) {
      kj_append_drawing_field(out, kj_key_names[key], value);
      g_string_append_c(out, '\n');
    }
  }
  kj_append_drawing_board(out, &record->level, "\n");
}
