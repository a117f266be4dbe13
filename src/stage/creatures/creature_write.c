#include "stage/creatures/creature_file.h"
#include "stage/io/json_write.h"

static json_t *value_of(const ls_property *property, int32_t value) {
    if (property->kind == LS_PROPERTY_CHOICE) {
        return json_string(property->choices[value]);
    }
    return property->kind == LS_PROPERTY_FLAG ? json_boolean(value) : json_integer(value);
}

static void add_table(json_t *object, const ls_property *table, size_t count, const int32_t *values) {
    for (size_t i = 0; i < count; i++) {
        if (values[i] != table[i].initial || &table[i] == &ls_move_properties[LS_ACTION_KIND]) {
            json_object_set_new(object, table[i].key, value_of(&table[i], values[i]));
        }
    }
}

/// The name alone, if there is no more to say.
static json_t *picture_json(const ls_picture *picture, json_t *unknown) {
    g_autoptr(json_t) object = json_pack("{ss}", "file", picture->file);
    add_table(object, ls_picture_properties, LS_PICTURE_PROPERTY_COUNT, picture->values);
    json_object_update_missing(object, unknown);
    return json_incref(json_object_size(object) == 1 ? json_object_get(object, "file") : object);
}

/// All but its list of phases or moves.
static json_t *part_json(const ls_creature_file *file, const ls_part *part, ls_part_kind kind) {
    json_t *unknown = json_array_get(file->unknown, part->tag);
    json_t *object = json_object();
    size_t count;
    const ls_property *table = ls_part_properties(kind, &count);
    add_table(object, table, count, part->values);
    json_object_update_missing(object, unknown);
    json_object_del(object, "picture");
    if (part->picture.file[0] != '\0') {
        json_object_set_new(object, "picture",
                            picture_json(&part->picture, json_object_get(unknown, "picture")));
    }
    return object;
}

static void write_phase(GString *out, const ls_creature_file *file, const ls_phase *phase) {
    g_autoptr(json_t) own = part_json(file, &phase->part, LS_PART_PHASE);
    ls_write_json(out, own);
    g_string_truncate(out, out->len - 1);
    ls_write_key(out, json_object_size(own) == 0 ? "" : ", ", "moves");
    g_string_append_c(out, '[');
    for (size_t i = 0; i < phase->move_count; i++) {
        g_autoptr(json_t) move = part_json(file, &phase->moves[i], LS_PART_MOVE);
        ls_write_json(g_string_append(out, i == 0 ? "\n      " : ",\n      "), move);
    }
    g_string_append(out, phase->move_count == 0 ? "]}" : "\n    ]}");
}

char *ls_creature_to_text(const ls_creature_file *file) {
    const ls_creature *creature = &file->creature;
    GString *out = g_string_new(NULL);
    g_string_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d", LS_CREATURE_FORMAT,
                    LS_CREATURE_VERSION);
    g_autoptr(json_t) body = part_json(file, &creature->body, LS_PART_BODY);
    ls_write_members(out, ",\n  ", body);
    g_string_append(out, ",\n  \"phases\": [");
    for (size_t i = 0; i < creature->phase_count; i++) {
        write_phase(g_string_append(out, i == 0 ? "\n    " : ",\n    "), file, &creature->phases[i]);
    }
    return g_string_free(g_string_append(out, "\n  ]\n}\n"), FALSE);
}
