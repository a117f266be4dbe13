// JSON on one line, for files whose layout we choose. Jansson's own writer prints 0.1 with 17 digits.
#ifndef LS_JSON_WRITE_H
#define LS_JSON_WRITE_H

#include <glib.h>
#include <jansson.h>

/// With the fewest digits that read back as the same number.
void ls_write_number(GString *out, double value);
void ls_write_text(GString *out, const char *text);
void ls_write_json(GString *out, const json_t *json);

/// Writes `separator`, then the key and its colon.
void ls_write_key(GString *out, const char *separator, const char *key);

/// Writes each member of `object`, which may be NULL, after `separator`.
void ls_write_members(GString *out, const char *separator, const json_t *object);

#endif
