// Wires, which a map gives by our ids or by its own numbers for objects.
#include "stage/document/wires.h"
#include "convert/tiled/make/build.h"

static const ls_object_type *type_of(const json_t *item) {
    const char *name = json_string_value(json_object_get(item, "type"));
    return name == NULL ? NULL : ls_object_type_named(name);
}

static json_t *wires_of(const json_t *object) {
    const ls_extra *extra = ls_extra_of(type_of(object), LS_EXTRA_TARGETS);
    return extra == NULL ? NULL : json_object_get(object, extra->key);
}

static json_t *id_for(ls_tiled_builder *b, double number) {
    g_autofree char *key = g_strdup_printf("%.0f", number);
    json_t *item = json_object_get(b->made, key);
    if (json_is_string(json_object_get(item, "id"))) {
        return json_incref(json_object_get(item, "id"));
    }
    json_t *id = json_sprintf("object %s", key);
    json_object_set(item, "id", id);
    return id;
}

void ls_tiled_name_wire_ends(ls_tiled_builder *b) {
    for (size_t i = 0; i < json_array_size(b->objects); i++) {
        json_t *wires = wires_of(json_array_get(b->objects, i));
        for (size_t nth = json_array_size(wires); nth-- > 0;) {
            const json_t *end = json_array_get(wires, nth);
            if (json_number_value(end) != 0) {
                json_array_set_new(wires, nth, id_for(b, json_number_value(end)));
            } else if (!json_is_string(end)) {
                json_array_remove(wires, nth); // Tiled's 0 is a reference that is not set.
            }
        }
    }
}

/// An id gives true for a shape, false for an object that takes signals, and null for any other or for
/// several.
static void add_ends(json_t *ends, const json_t *items, bool are_shapes) {
    for (size_t i = 0; i < json_array_size(items); i++) {
        const json_t *item = json_array_get(items, i);
        const char *id = json_string_value(json_object_get(item, "id"));
        if (id != NULL) {
            const bool is_sound =
                json_object_get(ends, id) == NULL && (are_shapes || type_of(item)->signal_doc != NULL);
            json_object_set_new(ends, id, is_sound ? json_boolean(are_shapes) : json_null());
        }
    }
}

void ls_tiled_drop_loose_wires(ls_tiled_builder *b, const json_t *stage) {
    const json_t *objects = json_object_get(stage, "objects");
    g_autoptr(json_t) ends = json_object();
    add_ends(ends, json_object_get(stage, "shapes"), true);
    add_ends(ends, objects, false);
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const ls_object_type *type = type_of(json_array_get(objects, i));
        json_t *wires = wires_of(json_array_get(objects, i));
        for (size_t nth = json_array_size(wires); nth-- > 0;) {
            const char *id = json_string_value(json_array_get(wires, nth));
            if (!json_equal(json_object_get(ends, id), json_boolean(ls_moves_shapes(type)))) {
                g_autofree char *quoted = ls_quote(id);
                ls_report_warning(b->job->report, NULL,
                                  "a wire from a %s to %s is left out: no one thing with that id can take it",
                                  type->name, quoted);
                json_array_remove(wires, nth);
            }
        }
    }
}
