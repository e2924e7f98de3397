/* Writing JSON through Jansson. */
#ifndef KJ_SUPPORT_JSON_H
#define KJ_SUPPORT_JSON_H

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Appends `value` as Jansson's `flags` lay it out (JSON_COMPACT, say), but with 0.1 as 0.1 and with
 * every character that a terminal would obey escaped. */
void kj_append_json(GString *out, const json_t *value, size_t flags);

/* Appends `value` as one line of JSON Lines, and releases it. */
void kj_append_json_line(GString *out, json_t *value);

#endif
