#include "generator/origin.h"

#include <string.h>

#include "generator/recipe.h"
#include "levels/formats/writer.h"
#include "support/error.h"

/* The seed has a key of its own. */
static const kj_option *const options_after_seed = kj_recipe_options + 1;

static json_t *options_given(const kj_recipe *recipe) {
  json_t *options = json_object();
  for (const kj_option *option = options_after_seed; option->name; option++) {
    g_autofree char *value = kj_recipe_value(recipe, option);
    if (value)
      json_object_set_new(options, option->name, *value ? json_string(value) : json_true());
  }
  return options;
}

json_t *kj_origin_new(const kj_recipe *recipe, int64_t index) {
  return json_pack("{si,ss,sI,so}", "generator", KJ_GENERATOR_VERSION, "seed", recipe->seed,
                   "index", (json_int_t)index, "options", options_given(recipe));
}

static bool read_option(const char *name, const json_t *value, kj_recipe *recipe, kj_error *error) {
  const kj_option *option = options_after_seed;
  while (option->name && strcmp(option->name, name) != 0)
    option++;
  if (!option->name)
    return kj_fail(error, "there is no option \"%s\"", name);
  bool is_flag = option->kind == KJ_OPTION_FLAG;
  if (is_flag ? !json_is_true(value) : !json_is_string(value))
    return kj_fail(error, "\"%s\" must be %s", name, is_flag ? "true" : "a string");
  return kj_option_set(option, recipe, json_string_value(value), error);
}

bool kj_origin_read(const json_t *origin, kj_recipe *recipe, int64_t *index, kj_error *error) {
  if (!origin)
    return kj_fail(error, "it has no origin");
  if (json_object_get(origin, "edits"))
    return kj_fail(error, "it was edited after it was made");
  json_t *version = json_object_get(origin, "generator");
  if (json_is_number(version) && json_number_value(version) != KJ_GENERATOR_VERSION)
    return kj_fail(
        error,
        "its origin is of generator version %g, and version %d would make another level of it",
        json_number_value(version), KJ_GENERATOR_VERSION);
  *recipe = kj_recipe_default();
  /* Some editors save 5 as 5.0. */
  double version_number, number;
  json_t *options, *value;
  json_error_t fault;
  if (json_unpack_ex((json_t *)origin, &fault, JSON_STRICT, "{sF,ss,sF,so}", "generator",
                     &version_number, "seed", &recipe->seed, "index", &number, "options",
                     &options) != 0)
    return kj_fail(error, "its origin is damaged: %s", fault.text);
  *index = (int64_t)CLAMP(number, 1, 0x1p53);
  if ((double)*index != number || !json_is_object(options))
    return kj_fail(error, "its origin needs a whole index from 1, and an object of options");
  const char *name;
  kj_error cause;
  json_object_foreach (options, name, value)
    if (!read_option(name, value, recipe, &cause))
      return kj_fail(error, "its origin is damaged: %s", cause.message);
  return true;
}

kj_record *kj_generated_record(const kj_recipe *recipe, int64_t index, const kj_generated *made) {
  kj_record *record = kj_record_new(&made->level);
  kj_record_set(record, "name", json_string(made->name));
  kj_record_set(record, "solution", json_string(made->solution));
  kj_record_set(record, "origin", kj_origin_new(recipe, index));
  return record;
}

char *kj_generated_json(const kj_recipe *recipe, int64_t index, const kj_generated *made) {
  g_autoptr(kj_record) record = kj_generated_record(recipe, index, made);
  GString *line = g_string_new(NULL);
  kj_append_level(line, record, KJ_SHAPE_LINES);
  return g_string_free(line, FALSE);
}
