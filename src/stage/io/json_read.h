// Checked values out of JSON. Each reader reports a wrong or missing value at its place and returns false.
#ifndef LS_JSON_READ_H
#define LS_JSON_READ_H

#include <jansson.h>

#include "loopsmith/object.h"
#include "stage/io/report.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/// A value with its place, and where to complain. `json` is NULL for a key that is left out.
typedef struct ls_field {
    ls_report *report;
    const json_t *json;
    ls_place place;
} ls_field;

/// Parses text that starts on the report's line (or on line 1); NULL after an error. The caller owns it.
json_t *ls_parse_json(ls_report *report, const char *text, size_t length);

static inline ls_field ls_root_field(ls_report *report, const json_t *json) {
    return (ls_field){report, json, {.index = SIZE_MAX}};
}

/// The place to report; NULL for the root.
static inline const ls_place *ls_place_of(const ls_field *field) {
    return field->place.index == SIZE_MAX ? NULL : &field->place;
}

/// The parent must outlive the result.
static inline ls_field ls_member(const ls_field *object, const char *key) {
    return (ls_field){object->report, json_object_get(object->json, key), {ls_place_of(object), key, 0}};
}

static inline ls_field ls_element(const ls_field *array, size_t index) {
    return (ls_field){array->report, json_array_get(array->json, index), {ls_place_of(array), NULL, index}};
}

/// Whether a field is there and not null.
static inline bool ls_is_given(ls_field field) {
    return field.json != NULL && !json_is_null(field.json);
}

#define LS_REFUSE_FIELD(field, ...) LS_REFUSE((field).report, ls_place_of(&(field)), __VA_ARGS__)

/// Reports that a field is not `what`, such as "a number", or that it is missing.
void ls_report_expected(ls_field field, const char *what);

bool ls_expect_object(ls_field field);
bool ls_expect_array(ls_field field);
bool ls_read_text(ls_field field, const char **text);

// After an error, a number or a choice is left as it was.
bool ls_read_number(ls_field field, double least, double most, double *value);
bool ls_read_integer(ls_field field, int32_t least, int32_t most, int32_t *value);

/// Takes true, false, 1 and 0.
bool ls_read_flag(ls_field field, bool *value);

/// The index of the field's text among `names` (which end with NULL), whatever its letter case.
bool ls_read_choice(ls_field field, const char *const *names, int32_t *index);

bool ls_read_property(ls_field field, const ls_property *property, int32_t *value);

/// Warns of each key of an object that is not among `known` (which end with NULL).
/// @return Those keys with their values, or NULL if there are none. The caller owns it.
json_t *ls_unknown_members(const ls_field *object, const char *const *known);

#endif
