// An object's extras, and the `id` that wires end at, are kept as the file has them once they have been
// checked.
#include "stage/document/document.h"

const ls_extra *ls_extra_of(const ls_object_type *type, ls_extra_kind kind) {
    return type != NULL && type->extras != NULL && type->extras[kind].key != NULL ? &type->extras[kind]
                                                                                  : NULL;
}

const char *ls_extra_text(const ls_placed *object, ls_extra_kind kind) {
    const ls_extra *extra = ls_extra_of(object->type, kind);
    const char *given = extra == NULL ? NULL : json_string_value(json_object_get(object->extras, extra->key));
    return given != NULL || extra == NULL ? given : extra->initial;
}

const char *ls_material_of(const json_t *shape_extras) {
    return json_string_value(json_object_get(shape_extras, "material"));
}

const json_t *ls_targets_of(const ls_placed *object) {
    const ls_extra *extra = ls_extra_of(object->type, LS_EXTRA_TARGETS);
    return extra == NULL ? NULL : json_object_get(object->extras, extra->key);
}

static bool check_targets(ls_field field) {
    bool read = ls_expect_array(field);
    if (read && json_array_size(field.json) > LS_MAX_TARGETS) {
        return LS_REFUSE_FIELD(field, "there are %zu; the limit is %d", json_array_size(field.json),
                               LS_MAX_TARGETS);
    }
    for (size_t i = 0; read && i < json_array_size(field.json); i++) {
        const char *id;
        read = ls_read_text(ls_element(&field, i), &id);
    }
    return read;
}

static bool check_extra(ls_field field, ls_extra_kind kind) {
    const char *text;
    if (kind == LS_EXTRA_TARGETS || !ls_read_text(field, &text)) {
        return kind == LS_EXTRA_TARGETS && check_targets(field);
    }
    if (kind == LS_EXTRA_PATH) {
        ls_error error;
        g_autoptr(GArray) segments = ls_parse_path(text, &error);
        return segments != NULL || LS_REFUSE_FIELD(field, "%s", error.message);
    }
    return g_utf8_strlen(text, -1) <= LS_MAX_TEXT ||
           LS_REFUSE_FIELD(field, "it has %ld characters; the limit is %d", g_utf8_strlen(text, -1),
                           LS_MAX_TEXT);
}

static void keep(json_t **extras, const char *key, const json_t *value) {
    *extras = *extras != NULL ? *extras : json_object();
    json_object_set(*extras, key, (json_t *)value);
}

bool ls_read_extras(const ls_field *item, const ls_object_type *type, json_t **extras) {
    // Any value is kept, since stages from before wires and themes were free to use these keys.
    if (json_object_get(item->json, "id") != NULL) {
        keep(extras, "id", json_object_get(item->json, "id"));
    }
    if (type == NULL && json_object_get(item->json, "material") != NULL) {
        keep(extras, "material", json_object_get(item->json, "material"));
    }
    for (ls_extra_kind kind = 0; kind < LS_EXTRA_COUNT; kind++) {
        const ls_extra *extra = ls_extra_of(type, kind);
        const ls_field field = extra == NULL ? (ls_field){0} : ls_member(item, extra->key);
        if (extra != NULL && ls_is_given(field)) {
            if (!check_extra(field, kind)) {
                return false;
            }
            keep(extras, extra->key, field.json);
        }
    }
    return true;
}
