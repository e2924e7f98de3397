#include "game/shell/save_format.h"

#include "support/error.h"
#include "support/text.h"

json_t *save_empty(const save_kind *kind) {
  return json_pack("{siss s{} s{}}", "format", SAVE_FORMAT, "game", kind->game, "best", "state");
}

static bool is_sound(const save_kind *kind, json_t *save, kj_error *error) {
  json_int_t format;
  const char *game, *name;
  json_t *best, *state, *value;
  json_error_t fault;
  if (json_unpack_ex(save, &fault, JSON_STRICT, "{sIsssoso}", "format", &format, "game", &game,
                     "best", &best, "state", &state) != 0)
    return kj_fail(error, "%s", fault.text);
  if (format != SAVE_FORMAT || !g_str_equal(game, kind->game) || !json_is_object(best) ||
      !json_is_object(state))
    return kj_fail(error, "it is not a save of %s", kind->game);
  json_object_foreach (best, name, value)
    if (json_integer_value(value) < 1 || json_integer_value(value) > MAX_BEST)
      return kj_fail(error, "the best of \"%s\" is not a number from 1 to %d", name, MAX_BEST);
  json_object_foreach (state, name, value)
    if (!kind->accepts(name, value))
      return kj_fail(error, "the state \"%s\" makes no sense", name);
  return true;
}

save_health save_parse(const save_kind *kind, const char *bytes, size_t length, json_t **out,
                       kj_error *error) {
  size_t mark = kj_bom_length(bytes, length);
  json_error_t fault;
  g_autoptr(json_t) save = json_loadb(bytes + mark, length - mark, JSON_REJECT_DUPLICATES, &fault);
  if (!save) {
    kj_fail(error, "line %d: %s", fault.line, fault.text);
    return SAVE_DAMAGED;
  }
  json_int_t format = json_integer_value(json_object_get(save, "format"));
  if (format > SAVE_FORMAT) {
    kj_fail(error, "it is from a newer release (format %lld; this one reads %d)", format,
            SAVE_FORMAT);
    return SAVE_NEWER;
  }
  if (!is_sound(kind, save, error))
    return SAVE_DAMAGED;
  *out = g_steal_pointer(&save);
  return SAVE_SOUND;
}

void save_merge(json_t *save, json_t *changes) {
  json_t *best = json_object_get(save, "best"), *state = json_object_get(save, "state"), *value;
  const char *name;
  json_object_foreach (json_object_get(changes, "best"), name, value)
    if (json_integer_value(value) > json_integer_value(json_object_get(best, name)))
      json_object_set(best, name, value);
  json_object_foreach (json_object_get(changes, "state"), name, value) {
    if (json_is_null(value))
      json_object_del(state, name);
    else
      json_object_set(state, name, value);
  }
}
