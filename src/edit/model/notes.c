#include "edit/model/exchange.h"

enum { MOST_GROUP_NUMBER = 1000000000 };

json_t *ls_number_json(double value) {
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

json_t *ls_property_json(const ls_property *property, int32_t value) {
    if (property->kind == LS_PROPERTY_CHOICE) {
        return json_string(property->choices[value]);
    }
    return property->kind == LS_PROPERTY_FLAG ? json_boolean(value) : json_integer(value);
}

/// With every property, so that a later change of a default cannot change the stage.
static json_t *write_generator(const ls_generator *generator) {
    const ls_generator_kind *kind = generator->kind;
    json_t *note = json_pack("{sssoso}", "kind", kind->name, "x", ls_number_json(generator->origin.x), "y",
                             ls_number_json(generator->origin.y));
    if (generator->rotation != 0) {
        json_object_set_new(note, "rotation", ls_number_json(generator->rotation));
    }
    for (size_t i = 0; i < kind->property_count; i++) {
        json_object_set_new(note, kind->properties[i].key,
                            ls_property_json(&kind->properties[i], generator->settings.values[i]));
    }
    return note;
}

bool ls_read_generator_note(const json_t *notes, ls_generator *generator) {
    const ls_field note = ls_root_field(&(ls_report){.file = ""}, json_object_get(notes, "generator"));
    const char *name = json_string_value(json_object_get(note.json, "kind"));
    const ls_generator_kind *kind = name == NULL ? NULL : ls_generator_kind_named(name);
    if (kind == NULL) {
        return false;
    }
    *generator = ls_generator_new(kind, (ls_vector){0, 0});
    const ls_field rotation = ls_member(&note, "rotation");
    bool read = ls_read_number(ls_member(&note, "x"), LS_LEAST_COORDINATE, LS_MOST_COORDINATE,
                               &generator->origin.x) &&
                ls_read_number(ls_member(&note, "y"), LS_LEAST_COORDINATE, LS_MOST_COORDINATE,
                               &generator->origin.y) &&
                (!ls_is_given(rotation) || ls_read_number(rotation, -180, 180, &generator->rotation));
    for (size_t i = 0; read && i < kind->property_count; i++) {
        const ls_field field = ls_member(&note, kind->properties[i].key);
        read = !ls_is_given(field) ||
               ls_read_property(field, &kind->properties[i], &generator->settings.values[i]);
    }
    return read;
}

json_t *ls_write_notes(const ls_item *item) {
    if (item->name == NULL && item->groups[0] == 0 && !item->locked && !item->hidden &&
        item->kind != LS_ITEM_GENERATOR) {
        return json_incref(item->unknown_notes);
    }
    json_t *notes = json_object();
    if (item->name != NULL) {
        json_object_set_new(notes, "name", json_string(item->name));
    }
    if (item->groups[0] != 0) {
        json_t *groups = json_array();
        for (size_t i = 0; i < LS_MOST_GROUP_DEPTH && item->groups[i] != 0; i++) {
            json_array_append_new(groups, json_integer(item->groups[i]));
        }
        json_object_set_new(notes, "groups", groups);
    }
    if (item->locked) {
        json_object_set_new(notes, "locked", json_true());
    }
    if (item->hidden) {
        json_object_set_new(notes, "hidden", json_true());
    }
    if (item->kind == LS_ITEM_GENERATOR) {
        json_object_set_new(notes, "generator", write_generator(&item->generator));
    }
    json_object_update_missing(notes, item->unknown_notes);
    return notes;
}

static bool read_groups(const json_t *groups, ls_item *item) {
    const size_t depth = json_array_size(groups);
    bool read = depth > 0 && depth <= LS_MOST_GROUP_DEPTH;
    for (size_t i = 0; read && i < depth; i++) {
        const json_int_t group = json_integer_value(json_array_get(groups, i));
        read = group > 0 && group <= MOST_GROUP_NUMBER;
    }
    for (size_t i = 0; read && i < depth; i++) {
        item->groups[i] = (guint32)json_integer_value(json_array_get(groups, i));
    }
    return read;
}

void ls_read_notes(const json_t *notes, ls_item *item) {
    if (json_object_size(notes) == 0) {
        item->unknown_notes = json_incref((json_t *)notes);
        return;
    }
    item->name = g_strdup(json_string_value(json_object_get(notes, "name")));
    item->locked = json_is_true(json_object_get(notes, "locked"));
    item->hidden = json_is_true(json_object_get(notes, "hidden"));
    const struct {
        const char *key;
        bool understood;
    } keys[] = {
        {"name", item->name != NULL},
        {"locked", item->locked},
        {"hidden", item->hidden},
        {"groups", read_groups(json_object_get(notes, "groups"), item)},
        {"generator", item->kind == LS_ITEM_GENERATOR},
        {"generated", ls_is_part_note(notes)},
    };
    g_autoptr(json_t) rest = json_copy((json_t *)notes);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i].understood) {
            json_object_del(rest, keys[i].key);
        }
    }
    item->unknown_notes = json_object_size(rest) == 0 ? NULL : g_steal_pointer(&rest);
}

json_t *ls_part_note(void) {
    return json_pack("{sb}", "generated", true);
}

bool ls_is_part_note(const json_t *notes) {
    return json_object_size(notes) == 1 && json_is_true(json_object_get(notes, "generated"));
}
