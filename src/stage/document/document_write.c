#include "stage/document/document.h"
#include "stage/io/json_write.h"

static const char next_key[] = ",\n  ";

static void write_settings(GString *out, const char *separator, const ls_property *properties, size_t count,
                           const ls_settings *settings) {
    for (size_t i = 0; i < count; i++) {
        const int32_t value = settings->values[i];
        if (value == properties[i].initial && !(settings->given >> i & 1U)) {
            continue;
        }
        ls_write_key(out, separator, properties[i].key);
        if (properties[i].kind == LS_PROPERTY_CHOICE) {
            ls_write_text(out, properties[i].choices[value]);
        } else if (properties[i].kind == LS_PROPERTY_FLAG) {
            g_string_append(out, value ? "true" : "false");
        } else {
            ls_write_number(out, value);
        }
    }
}

static void write_if_given(GString *out, const char *key, const json_t *value) {
    if (value != NULL) {
        ls_write_key(out, ", ", key);
        ls_write_json(out, value);
    }
}

/// `type` is NULL for a shape.
static void write_extras(GString *out, const ls_object_type *type, const json_t *extras) {
    write_if_given(out, "id", json_object_get(extras, "id"));
    write_if_given(out, "material", json_object_get(extras, "material"));
    for (ls_extra_kind kind = 0; kind < LS_EXTRA_COUNT; kind++) {
        const ls_extra *extra = ls_extra_of(type, kind);
        if (extra != NULL) {
            write_if_given(out, extra->key, json_object_get(extras, extra->key));
        }
    }
}

static void write_shape(GString *out, const void *item) {
    const ls_shape *shape = item;
    ls_write_key(out, "", "path");
    ls_write_text(out, shape->path);
    if (shape->cuts != NULL) {
        g_string_append(out, ", \"cut\": [");
        for (guint i = 0; i < shape->cuts->len; i++) {
            ls_write_text(g_string_append(out, i == 0 ? "" : ", "), shape->cuts->pdata[i]);
        }
        g_string_append_c(out, ']');
    }
    write_settings(out, ", ", ls_shape_properties, LS_SHAPE_PROPERTY_COUNT, &shape->settings);
    write_extras(out, NULL, shape->extras);
    ls_write_members(out, ", ", shape->unknown);
    write_if_given(out, "editor", shape->editor);
}

static void write_object(GString *out, const void *item) {
    const ls_placed *object = item;
    ls_write_key(out, "", "type");
    ls_write_text(out, object->type->name);
    ls_write_key(out, ", ", "x");
    ls_write_number(out, object->centre.x);
    ls_write_key(out, ", ", "y");
    ls_write_number(out, object->centre.y);
    write_settings(out, ", ", object->type->properties, object->type->property_count, &object->settings);
    write_extras(out, object->type, object->extras);
    ls_write_members(out, ", ", object->unknown);
    write_if_given(out, "editor", object->editor);
}

static void write_list(GString *out, const char *key, GArray *items,
                       void (*write_item)(GString *, const void *)) {
    if (items->len == 0) {
        return;
    }
    ls_write_key(out, next_key, key);
    for (guint i = 0; i < items->len; i++) {
        g_string_append(out, i == 0 ? "[\n    {" : "},\n    {");
        write_item(out, items->data + (size_t)i * g_array_get_element_size(items));
    }
    g_string_append(out, "}\n  ]");
}

static void write_label(GString *out, const char *key, const char *text) {
    if (text != NULL) {
        ls_write_key(out, next_key, key);
        ls_write_text(out, text);
    }
}

static void write_pair(GString *out, const char *key, double first, double second) {
    ls_write_key(out, next_key, key);
    ls_write_number(g_string_append_c(out, '['), first);
    ls_write_number(g_string_append(out, ", "), second);
    g_string_append_c(out, ']');
}

static void write_characters(GString *out, const ls_character_list *characters) {
    if (characters->count != 0) {
        g_autoptr(json_t) names = ls_character_list_to_json(characters);
        ls_write_key(out, next_key, "characters");
        ls_write_json(out, names);
    }
}

char *ls_document_to_text(const ls_document *document) {
    GString *out = g_string_new(NULL);
    g_string_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d", LS_STAGE_FORMAT, LS_STAGE_VERSION);
    write_label(out, "name", document->name);
    write_label(out, "author", document->author);
    write_pair(out, "size", document->width, document->height);
    write_pair(out, "start", document->start.x, document->start.y);
    write_label(out, "rules", document->rules != NULL ? document->rules->name : NULL);
    if (document->has_water) {
        ls_write_key(out, next_key, "water");
        ls_write_number(out, document->water);
    }
    if (document->has_time_limit) {
        ls_write_key(out, next_key, "time_limit");
        ls_write_number(out, document->time_limit);
    }
    if (document->theme != NULL) {
        ls_write_key(out, next_key, "theme");
        ls_write_json(out, document->theme);
    }
    write_characters(out, &document->characters);
    write_settings(out, next_key, ls_stage_properties, LS_STAGE_PROPERTY_COUNT, &document->settings);
    g_autoptr(json_t) unknown = json_copy(document->unknown);
    for (size_t i = 0; i < LS_STAGE_PROPERTY_COUNT; i++) {
        if (document->settings.values[i] != ls_stage_properties[i].initial) {
            json_object_del(unknown, ls_stage_properties[i].key); // A wrong value that has since been set.
        }
    }
    ls_write_members(out, next_key, unknown);
    if (document->editor != NULL) {
        ls_write_key(out, next_key, "editor");
        ls_write_json(out, document->editor);
    }
    write_list(out, "shapes", document->shapes, write_shape);
    write_list(out, "objects", document->objects, write_object);
    if (document->tiles.set != NULL) {
        ls_write_key(out, next_key, "tiles");
        ls_write_tiles(out, &document->tiles);
    }
    return g_string_free(g_string_append(out, "\n}\n"), FALSE);
}

json_t *ls_document_to_json(const ls_document *document) {
    g_autofree char *text = ls_document_to_text(document);
    return json_loads(text, 0, NULL);
}
