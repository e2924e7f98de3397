#include "levels/pictures/gallery.h"

#include <string.h>

#include "levels/formats/shape.h"
#include "levels/pictures/svg.h"
#include "support/text.h"

extern const kj_embedded kj_embedded_gallery_html, kj_embedded_gallery_css, kj_embedded_gallery_js;

void kj_append_gallery_head(GString *out) {
  g_autoptr(GString) head = g_string_new(kj_embedded_gallery_html.bytes);
  g_string_replace(head, "{{gallery.css}}", kj_embedded_gallery_css.bytes, 1);
  g_string_replace(head, "{{sprites.svg}}", kj_embedded_sprites_svg.bytes, 1);
  g_string_append(out, head->str);
}

/* Appends `data` as an element that the browser only stores, and releases it. HTML looks for
 * nothing in a script but "</script" and "<!--", so the boards' other tags can stay short. */
static void append_data(GString *out, const char *attribute, json_t *data) {
  g_autoptr(GString) line = g_string_new(NULL);
  kj_append_json_line(line, data);
  g_string_append_printf(out, "<script type=\"application/json\" %s>", attribute);
  const char *plain = line->str;
  for (const char *tag = plain; (tag = strchr(tag, '<')); tag++) {
    const char *name = tag + 1 + (tag[1] == '/');
    if (*name == '!' || g_ascii_strncasecmp(name, "script", strlen("script")) == 0) {
      g_string_append(g_string_append_len(out, plain, tag - plain), "\\u003C");
      plain = tag + 1;
    }
  }
  g_string_append(g_string_append(out, plain), "</script>");
}

static json_t *printable(const char *text) {
  g_autofree char *shown = kj_printable(text);
  return json_string(shown);
}

static json_t *legs_of(const kj_picture *picture) {
  kj_scene scene = kj_picture_scene(picture);
  json_t *legs = json_array();
  for (int i = 0; i < scene.leg_count; i++) {
    kj_view end = kj_scene_view(&scene, scene.legs[i].to);
    json_array_append_new(legs, json_sprintf("%s, %d left", end.label, scene.legs[i].energy));
  }
  return legs;
}

void kj_append_gallery_level(GString *out, const kj_record *record, const kj_picture *picture,
                             json_t *figures) {
  g_autoptr(GString) board = g_string_new(NULL), json = g_string_new(NULL);
  kj_append_svg_board(board, picture);
  kj_append_json(json, record->json, JSON_COMPACT);
  g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_MD5, json->str, -1);
  append_data(out, "class=\"level\"",
              json_pack("{ss,so,so,so,sO,so,ss,ss}", "checksum", checksum, "title",
                        printable(picture->title), "caption", printable(picture->caption),
                        "warning", printable(picture->warning), "figures", figures, "legs",
                        legs_of(picture), "board", board->str, "json", json->str));
}

void kj_append_gallery_end(GString *out, const char *title) {
  append_data(
      out, "id=\"about\"",
      json_pack("{si,so}", "format", KJ_LEVEL_FORMAT, "title", printable(title ? title : "")));
  g_string_append_printf(out, "\n<script>\n%s</script>\n</body>\n</html>\n",
                         kj_embedded_gallery_js.bytes);
}
