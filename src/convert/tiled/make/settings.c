// Custom properties that match ours. Another engine's `speed` may not suit us, so a bad value is only a
// warning.
#include <string.h>

#include "convert/common/stage_json.h"
#include "convert/tiled/make/build.h"
#include "convert/tiled/own_keys.h"

static json_t *as_number(json_t *value) {
    const double number = ls_tiled_number_in(value);
    return isnan(number) ? json_incref(value) : json_real(number);
}

static json_t *as_text(json_t *value) {
    g_autofree char *text = json_is_number(value) ? g_strdup_printf("%.15g", json_number_value(value)) : NULL;
    return text != NULL ? json_string(text) : json_incref(value);
}

/// From JSON's text, or from names with commas between. A number, which refers to an object, stays a number.
static json_t *as_list(json_t *value) {
    const char *text = json_string_value(value);
    if (text == NULL) {
        return json_is_array(value) ? json_copy(value) : json_pack("[O]", value);
    }
    json_t *list = *text == '[' ? json_loads(text, 0, NULL) : NULL;
    if (list == NULL) {
        list = json_array();
        g_auto(GStrv) names = g_strsplit(text, ",", LS_MAX_TARGETS + 1);
        for (char **name = names; *name != NULL; name++) {
            json_array_append_new(list, *g_strstrip(*name) != '\0' ? json_string(*name) : NULL);
        }
    }
    return list;
}

static void warn_of_value(ls_tiled_builder *b, const ls_object_type *type, const ls_tiled_spot *spot,
                          const ls_error *error) {
    const ls_vector at = ls_bounds_centre(spot->box);
    ls_report_warning(b->job->report, NULL, "the %s at (%.0f, %.0f)%s; the property is left out", type->name,
                      at.x, at.y, error->message);
}

/// `target`, `target2` and so on each hold one reference, since a property cannot hold several.
static json_t *wires_of(const ls_tiled_label *label, const char *key) {
    json_t *wires = NULL;
    const char *name;
    json_t *value;
    json_object_foreach(label->properties, name, value) {
        const size_t stem = strlen(key) - 1;
        if (strncmp(name, key, stem) == 0 && name[stem + strspn(name + stem, "s0123456789")] == '\0') {
            g_autoptr(json_t) more = as_list(value);
            wires = wires != NULL ? wires : json_array();
            json_array_extend(wires, more);
        }
    }
    return wires;
}

static void set_extra(ls_tiled_builder *b, const ls_tiled_spot *spot, const ls_object_type *type,
                      ls_extra_kind kind, json_t *object) {
    const char *key = type->extras[kind].key;
    if (kind == LS_EXTRA_TARGETS) {
        json_object_set_new(object, key, wires_of(spot->label, key));
        return;
    }
    g_autoptr(json_t) item = json_pack("{so*}", key, as_text(ls_tiled_property(spot->label, key)));
    g_autoptr(json_t) extras = NULL;
    ls_error error;
    ls_report quiet = {.file = "", .error = &error};
    const ls_field field = ls_root_field(&quiet, item);
    if (ls_read_extras(&field, type, &extras)) {
        json_object_update(object, extras);
    } else {
        warn_of_value(b, type, spot, &error);
    }
}

void ls_tiled_set_properties(ls_tiled_builder *b, const ls_tiled_spot *spot, const ls_object_type *type,
                             json_t *object) {
    if (spot->label->properties == NULL) {
        return;
    }
    for (size_t i = 0; i < type->property_count; i++) {
        const ls_property *property = &type->properties[i];
        g_autoptr(json_t) value = as_number(ls_tiled_property(spot->label, property->key));
        ls_error error;
        const ls_field field = {&(ls_report){.file = "", .error = &error}, value, {.key = property->key}};
        int32_t number;
        if (value != NULL && ls_read_property(field, property, &number)) {
            json_object_set(object, property->key, value);
        } else if (value != NULL) {
            warn_of_value(b, type, spot, &error);
        }
    }
    for (ls_extra_kind kind = 0; kind < LS_EXTRA_COUNT; kind++) {
        if (ls_extra_of(type, kind) != NULL) {
            set_extra(b, spot, type, kind, object);
        }
    }
}

static void add_other_keys(const ls_tiled_label *label, json_t *item) {
    const char *text = json_string_value(ls_tiled_property(label, LS_TILED_OTHER_KEYS));
    g_autoptr(json_t) others = text == NULL ? NULL : json_loads(text, 0, NULL);
    json_object_update_missing(item, others);
}

void ls_tiled_set_identity(const ls_tiled_label *label, json_t *item) {
    json_object_set_new(item, "id", as_text(ls_tiled_property(label, "id")));
    add_other_keys(label, item);
}

static void set_stage_key(ls_tiled_builder *b, json_t *stage, const char *key, json_t *(*convert)(json_t *)) {
    json_t *given = ls_tiled_property(&b->map->label, key);
    if (given == NULL) {
        return;
    }
    g_autoptr(json_t) value = convert(given);
    ls_error error;
    ls_report quiet = {.file = "", .error = &error};
    g_autoptr(json_t) trial = ls_new_stage_json(&quiet, 1, 1);
    ls_set_start(trial, (ls_vector){0, 0});
    json_object_set(trial, key, value);
    g_autoptr(ls_document) document = ls_document_from_json(&quiet, trial);
    if (document != NULL) {
        json_object_set(stage, key, value);
    } else {
        ls_report_warning(b->job->report, NULL, "the map's properties%s; the property is left out",
                          error.message);
    }
}

void ls_tiled_set_stage_settings(ls_tiled_builder *b, json_t *stage) {
    if (b->is_ours) {
        json_object_del(stage, "name");
    }
    for (const char *const *key = (const char *const[]){"name", "author", "rules", "theme", NULL};
         *key != NULL; key++) {
        set_stage_key(b, stage, *key, as_text);
    }
    set_stage_key(b, stage, "time_limit", as_number);
    set_stage_key(b, stage, "characters", as_list);
    for (size_t i = 0; i < LS_STAGE_PROPERTY_COUNT; i++) {
        set_stage_key(b, stage, ls_stage_properties[i].key, as_number);
    }
    add_other_keys(&b->map->label, stage);
}
