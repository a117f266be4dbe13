#include "stage/io/json_read.h"

#include <math.h>
#include <string.h>

#include "stage/io/json_skim.h"

/// An empty object is two bytes in the file, and about 250 once it is built.
enum { MOST_CONTAINERS = 4000000 };

json_t *ls_parse_json(ls_report *report, const char *text, size_t length) {
    const size_t containers = length > MOST_CONTAINERS ? ls_skim_containers(text, length) : 0;
    if (containers > MOST_CONTAINERS) {
        ls_report_error(report, NULL, "it has %zu lists and objects in brackets; the limit is %d", containers,
                        MOST_CONTAINERS);
        return NULL;
    }
    json_error_t failure;
    json_t *json = json_loadb(text, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &failure);
    if (json != NULL) {
        return json;
    }
    if (strspn(text, " \t\r\n") >= length) {
        ls_report_error(report, NULL, "the file is empty");
    } else if (report->line != 0) {
        ls_report_error(report, NULL, "column %d: not valid JSON: %s", failure.column, failure.text);
    } else {
        ls_report_error(report, NULL, "line %d, column %d: not valid JSON: %s", failure.line, failure.column,
                        failure.text);
    }
    return NULL;
}

static char *describe(const json_t *json) {
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        return g_strdup("an object");
    case JSON_ARRAY:
        return g_strdup_printf("a list of %zu", json_array_size(json));
    case JSON_STRING:
        return ls_quote(json_string_value(json));
    case JSON_INTEGER:
    case JSON_REAL:
        return g_ascii_formatd(g_malloc(G_ASCII_DTOSTR_BUF_SIZE), G_ASCII_DTOSTR_BUF_SIZE, "%.15g",
                               json_number_value(json));
    case JSON_NULL:
        return g_strdup("null");
    default:
        return g_strdup(json_is_true(json) ? "true" : "false");
    }
}

void ls_report_expected(ls_field field, const char *what) {
    if (field.json == NULL) {
        ls_report_error(field.report, ls_place_of(&field), "is missing; expected %s", what);
    } else {
        g_autofree char *found = describe(field.json);
        ls_report_error(field.report, ls_place_of(&field), "expected %s, not %s", what, found);
    }
}

static bool expect(ls_field field, bool holds, const char *what) {
    if (!holds) {
        ls_report_expected(field, what);
    }
    return holds;
}

bool ls_expect_object(ls_field field) {
    return expect(field, json_is_object(field.json), "an object in { }");
}

bool ls_expect_array(ls_field field) {
    return expect(field, json_is_array(field.json), "a list in [ ]");
}

bool ls_read_text(ls_field field, const char **text) {
    *text = json_string_value(field.json);
    return expect(field, *text != NULL, "text in quotes");
}

static bool read_in_range(ls_field field, bool whole, double least, double most, double *value) {
    const double number = json_number_value(field.json);
    if (json_is_number(field.json) && number >= least && number <= most &&
        (!whole || number == floor(number))) {
        *value = number;
        return true;
    }
    g_autofree char *what =
        g_strdup_printf("a %snumber from %.0f to %.0f", whole ? "whole " : "", least, most);
    ls_report_expected(field, what);
    return false;
}

bool ls_read_number(ls_field field, double least, double most, double *value) {
    return read_in_range(field, false, least, most, value);
}

bool ls_read_integer(ls_field field, int32_t least, int32_t most, int32_t *value) {
    double number;
    if (!read_in_range(field, true, least, most, &number)) {
        return false;
    }
    *value = (int32_t)number;
    return true;
}

bool ls_read_flag(ls_field field, bool *value) {
    const double number = json_is_number(field.json) ? json_number_value(field.json) : -1;
    *value = json_is_true(field.json) || number == 1;
    return expect(field, *value || json_is_false(field.json) || number == 0, "true, false, 1 or 0");
}

bool ls_read_choice(ls_field field, const char *const *names, int32_t *index) {
    const char *text = json_string_value(field.json);
    if (text == NULL) {
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        g_autofree char *what = g_strdup_printf("one of %s, in quotes", list);
        ls_report_expected(field, what);
        return false;
    }
    const int found = ls_find_name(text, names);
    if (found >= 0) {
        *index = found;
        return true;
    }
    g_autofree char *cause = ls_describe_unknown_name(text, names);
    return LS_REFUSE_FIELD(field, "%s", cause);
}

bool ls_read_property(ls_field field, const ls_property *property, int32_t *value) {
    if (property->kind == LS_PROPERTY_CHOICE) {
        return ls_read_choice(field, property->choices, value);
    }
    if (property->kind == LS_PROPERTY_INTEGER) {
        return ls_read_integer(field, property->least, property->most, value);
    }
    bool flag;
    const bool read = ls_read_flag(field, &flag);
    *value = flag;
    return read;
}

json_t *ls_unknown_members(const ls_field *object, const char *const *known) {
    json_t *unknown = NULL;
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object->json, key, value) {
        if (g_strv_contains(known, key)) {
            continue;
        }
        const char *nearest = ls_nearest_name(key, known);
        const ls_place *place = LS_AT_KEY(ls_place_of(object), key);
        if (nearest != NULL) {
            ls_report_warning(object->report, place, "unknown key, with no effect; did you mean \"%s\"?",
                              nearest);
        } else {
            ls_report_warning(object->report, place, "unknown key, with no effect");
        }
        unknown = unknown != NULL ? unknown : json_object();
        json_object_set(unknown, key, value);
    }
    return unknown;
}
