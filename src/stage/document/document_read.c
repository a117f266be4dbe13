#include <string.h>

#include "stage/document/document.h"
#include "stage/document/limits.h"
#include "stage/io/files.h"
#include "stage/io/names.h"
#include "stage/io/versioned_file.h"

enum { MOST_OWN_KEYS = 5 + LS_EXTRA_COUNT };

static const char *const stage_keys[] = {
    "format", "version",     "name",   "author",      "size",    "start",      "rules",
    "water",  "time_limit",  "shapes", "objects",     "tiles",   "characters", "super_form",
    "tide",   "tide_period", "theme",  "time_of_day", "scatter", "editor",     NULL};

/// Warns of the keys that are neither in `own` nor properties, and returns them.
static json_t *unknown_settings(const ls_field *item, const char *const *own, const ls_property *properties,
                                size_t count) {
    const char *known[MOST_OWN_KEYS + LS_MAX_PROPERTIES + 1] = {0};
    size_t size = 0;
    for (; own[size] != NULL; size++) {
        known[size] = own[size];
    }
    for (size_t i = 0; i < count; i++) {
        known[size + i] = properties[i].key;
    }
    return ls_unknown_members(item, known);
}

static bool read_settings(const ls_field *item, const ls_property *properties, size_t count,
                          ls_settings *settings) {
    for (size_t i = 0; i < count; i++) {
        const ls_field field = ls_member(item, properties[i].key);
        settings->values[i] = properties[i].initial;
        if (ls_is_given(field)) {
            settings->given |= 1U << i;
            if (!ls_read_property(field, &properties[i], &settings->values[i])) {
                return false;
            }
        }
    }
    return true;
}

static char *read_path(ls_field field) {
    const char *data;
    if (!ls_read_text(field, &data)) {
        return NULL;
    }
    ls_error error;
    g_autoptr(GArray) segments = ls_parse_path(data, &error);
    return segments != NULL || LS_REFUSE_FIELD(field, "%s", error.message) ? g_strdup(data) : NULL;
}

static bool read_cuts(ls_field field, ls_shape *shape) {
    if (!ls_expect_array(field)) {
        return false;
    }
    shape->cuts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < json_array_size(field.json); i++) {
        char *cut = read_path(ls_element(&field, i));
        if (cut == NULL) {
            return false;
        }
        g_ptr_array_add(shape->cuts, cut);
    }
    return true;
}

static bool read_shape(ls_field item, ls_shape *shape) {
    if (!ls_expect_object(item)) {
        return false;
    }
    shape->unknown =
        unknown_settings(&item, (const char *[]){"path", "cut", "id", "material", "editor", NULL},
                         ls_shape_properties, LS_SHAPE_PROPERTY_COUNT);
    shape->editor = json_incref(json_object_get(item.json, "editor"));
    shape->path = read_path(ls_member(&item, "path"));
    const ls_field cuts = ls_member(&item, "cut");
    return shape->path != NULL && ls_read_extras(&item, NULL, &shape->extras) &&
           (!ls_is_given(cuts) || read_cuts(cuts, shape)) &&
           read_settings(&item, ls_shape_properties, LS_SHAPE_PROPERTY_COUNT, &shape->settings);
}

static bool read_coordinate(ls_field field, double *value) {
    return ls_read_number(field, LS_LEAST_COORDINATE, LS_MOST_COORDINATE, value);
}

static bool read_object(ls_field item, const char *const *type_names, ls_placed *object) {
    int32_t choice;
    if (!ls_expect_object(item) || !ls_read_choice(ls_member(&item, "type"), type_names, &choice)) {
        return false;
    }
    const ls_object_type *type = ls_object_type_named(type_names[choice]);
    object->type = type;
    object->editor = json_incref(json_object_get(item.json, "editor"));
    const char *own[MOST_OWN_KEYS + 1] = {"type", "x", "y", "id", "editor"};
    for (ls_extra_kind kind = 0; kind < LS_EXTRA_COUNT; kind++) {
        own[g_strv_length((char **)own)] = ls_extra_of(type, kind) == NULL ? NULL : type->extras[kind].key;
    }
    object->unknown = unknown_settings(&item, own, type->properties, type->property_count);
    return read_coordinate(ls_member(&item, "x"), &object->centre.x) &&
           read_coordinate(ls_member(&item, "y"), &object->centre.y) &&
           read_settings(&item, type->properties, type->property_count, &object->settings) &&
           ls_read_extras(&item, type, &object->extras);
}

/// Makes room for the items of a list that may be left out.
static bool size_list(ls_field field, size_t limit, GArray *items) {
    if (!ls_is_given(field)) {
        return true;
    }
    if (!ls_expect_array(field)) {
        return false;
    }
    const size_t count = json_array_size(field.json);
    if (!ls_check_count(field.report, ls_place_of(&field), count, limit)) {
        return false;
    }
    g_array_set_size(items, (guint)count);
    return true;
}

static bool read_shapes(ls_field field, GArray *shapes) {
    bool read = size_list(field, LS_MAX_EDGES, shapes);
    for (guint i = 0; read && i < shapes->len; i++) {
        read = read_shape(ls_element(&field, i), &g_array_index(shapes, ls_shape, i));
    }
    return read;
}

static bool read_objects(ls_field field, GArray *objects) {
    g_autofree const char **type_names = ls_object_type_names(true);
    bool read = size_list(field, LS_MAX_OBJECTS, objects);
    for (guint i = 0; read && i < objects->len; i++) {
        read = read_object(ls_element(&field, i), type_names, &g_array_index(objects, ls_placed, i));
    }
    return read;
}

static bool expect_pair(ls_field field, const char *what) {
    if (json_array_size(field.json) != 2) {
        ls_report_expected(field, what);
        return false;
    }
    return true;
}

static bool read_frame(const ls_field *root, ls_document *document) {
    const ls_field size = ls_member(root, "size");
    const ls_field start = ls_member(root, "start");
    return expect_pair(size, "[width, height]") &&
           ls_read_integer(ls_element(&size, 0), 1, LS_MAX_STAGE_SIZE, &document->width) &&
           ls_read_integer(ls_element(&size, 1), 1, LS_MAX_STAGE_SIZE, &document->height) &&
           expect_pair(start, "[x, y]") && read_coordinate(ls_element(&start, 0), &document->start.x) &&
           read_coordinate(ls_element(&start, 1), &document->start.y);
}

static bool read_label(ls_field field, char **label) {
    const char *text = NULL;
    const bool read = !ls_is_given(field) || ls_read_text(field, &text);
    *label = g_strdup(text);
    return read;
}

static bool read_play_settings(const ls_field *root, ls_document *document) {
    const ls_field rules = ls_member(root, "rules");
    if (ls_is_given(rules)) {
        g_autofree const char **names = ls_rule_set_names();
        int32_t choice;
        if (!ls_read_choice(rules, names, &choice)) {
            return false;
        }
        document->rules = ls_rules_at((size_t)choice);
    }
    const ls_field water = ls_member(root, "water");
    const ls_field limit = ls_member(root, "time_limit");
    document->has_water = ls_is_given(water);
    document->has_time_limit = limit.json != NULL;
    return (!document->has_water || read_coordinate(water, &document->water)) &&
           (!ls_is_given(limit) || ls_read_integer(limit, 0, LS_LONGEST_TIME_LIMIT, &document->time_limit));
}

/// These have no effect on play, and a stage from before themes was free to use their keys, so a wrong value
/// is only warned of, and is kept.
static void read_look_settings(const ls_field *root, ls_document *document) {
    for (unsigned i = LS_STAGE_TIME_OF_DAY; i <= LS_STAGE_SCATTER; i++) {
        const ls_property *property = &ls_stage_properties[i];
        const ls_field field = ls_member(root, property->key);
        ls_error error;
        const ls_field quiet =
            ls_root_field(&(ls_report){.file = property->key, .error = &error}, field.json);
        int32_t value;
        if (ls_is_given(field) && ls_read_property(quiet, property, &value)) {
            document->settings.values[i] = value;
            document->settings.given |= 1U << i;
        } else if (ls_is_given(field)) {
            ls_report_warning(root->report, NULL, "%s; it has no effect", error.message);
            document->unknown = document->unknown != NULL ? document->unknown : json_object();
            json_object_set(document->unknown, property->key, (json_t *)field.json);
        }
    }
}

ls_document *ls_document_from_json(ls_report *report, const json_t *json) {
    const ls_field root = ls_root_field(report, json);
    if (!ls_expect_object(root) ||
        !ls_read_format(&root, &(ls_file_format){LS_STAGE_FORMAT, LS_STAGE_VERSION, "stage file"})) {
        return NULL;
    }
    g_autoptr(ls_document) document = ls_document_new();
    document->unknown = ls_unknown_members(&root, stage_keys);
    document->theme = json_incref(json_object_get(json, "theme"));
    document->editor = json_incref(json_object_get(json, "editor"));
    read_look_settings(&root, document);
    const ls_field tiles = ls_member(&root, "tiles");
    const bool read = read_label(ls_member(&root, "name"), &document->name) &&
                      read_label(ls_member(&root, "author"), &document->author) &&
                      read_frame(&root, document) && read_play_settings(&root, document) &&
                      ls_read_character_list(ls_member(&root, "characters"), &document->characters) &&
                      read_settings(&root, ls_stage_properties, LS_STAGE_TIME_OF_DAY, &document->settings) &&
                      read_shapes(ls_member(&root, "shapes"), document->shapes) &&
                      read_objects(ls_member(&root, "objects"), document->objects) &&
                      (!ls_is_given(tiles) || ls_read_tiles(tiles, &document->tiles));
    return read ? g_steal_pointer(&document) : NULL;
}

ls_document *ls_document_parse_whole(ls_report *report, const char *text) {
    g_autoptr(json_t) json = ls_parse_json(report, text, strlen(text));
    return json == NULL ? NULL : ls_document_from_json(report, json);
}

ls_document *ls_document_parse(ls_report *report, const char *text) {
    return ls_check_stage_text(report, text) ? ls_document_parse_whole(report, text) : NULL;
}

ls_document *ls_document_load(ls_report *report) {
    g_autofree char *text = ls_read_text_file(report);
    ls_document *document = text == NULL ? NULL : ls_document_parse(report, text);
    // A pipe, such as /dev/stdin, has no files beside it.
    if (document != NULL && g_file_test(report->file, G_FILE_TEST_IS_REGULAR) &&
        !g_str_has_prefix(report->file, "/dev/std") && !g_str_has_prefix(report->file, "/dev/fd/")) {
        document->folder = g_path_get_dirname(report->file);
    }
    return document;
}
