#include "levels/pictures/picture.h"

#include "levels/level.h"

kj_scene kj_picture_scene(const kj_picture *picture) {
  kj_scene scene = kj_scene_at(picture->level, NULL);
  if (picture->moves)
    kj_scene_trace(&scene, kj_start(picture->level, picture->energy), picture->moves, SIZE_MAX);
  return scene;
}

void kj_append_leg_end(GString *out, const kj_scene *scene, const kj_traced_leg *leg) {
  kj_view view = kj_scene_view(scene, leg->to);
  g_string_append(out, kj_thing_name(view.ground));
  if (kj_item_at(scene->level, leg->to) >= 0)
    g_string_append_printf(out, " %s", view.label);
  g_string_append_printf(out, " at [%d, %d]", leg->to.x, leg->to.y);
}
