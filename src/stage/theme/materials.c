#include <string.h>

#include "stage/theme/reading.h"

#define TRIM(member) offsetof(ls_trim, member)
#define PROP(member) offsetof(ls_prop, member)
#define MATERIAL(member) offsetof(ls_material, member)

static const char *const blend_names[] = {"on", "inside", "behind", NULL};
static const char *const facet_keys[] = {
    [LS_FACET_ANY] = "edge", [LS_FACET_WALL] = "wall", [LS_FACET_UNDER] = "under", [LS_FACET_TOP] = "top"};

static const ls_value band_values[] = {
    {"band", LS_VALUE_PAIR, TRIM(band), .least = -8, .most = LS_DEEPEST_BAND},
    {"colour", LS_VALUE_COLOUR, .offset = TRIM(colour)},
    {"fades", LS_VALUE_FLAG, .offset = TRIM(fades)},
    {0},
};

static const ls_value stamp_values[] = {
    {"stamp", LS_VALUE_PICTURE, .offset = TRIM(picture)},
    {"every", LS_VALUE_NUMBER, TRIM(every), .least = 3, .most = 1024},
    {"chance", LS_VALUE_NUMBER, TRIM(chance), .least = 0, .most = 1},
    {"lies", LS_VALUE_CHOICE, TRIM(lies), .choices = blend_names},
    {"upright", LS_VALUE_FLAG, .offset = TRIM(upright)},
    {"at_ends", LS_VALUE_FLAG, .offset = TRIM(at_ends)},
    {0},
};

static const ls_value prop_values[] = {
    {"every", LS_VALUE_NUMBER, PROP(every), .least = 24, .most = 16384},
    {"steepest", LS_VALUE_NUMBER, PROP(steepest), .least = 0, .most = 60},
    {"frame_time", LS_VALUE_WHOLE, PROP(frame_time), .least = 0, .most = 600},
    {"where", LS_VALUE_CHOICE, PROP(where), .choices = ls_side_of_water_names},
    {"hangs", LS_VALUE_FLAG, .offset = PROP(hangs)},
    {"leans", LS_VALUE_FLAG, .offset = PROP(leans)},
    {"glows", LS_VALUE_FLAG, .offset = PROP(glows)},
    {"flips", LS_VALUE_FLAG, .offset = PROP(flips)},
    {0},
};

static const ls_value material_values[] = {
    {"fill", LS_VALUE_PICTURE, .offset = MATERIAL(fill)},
    {"colour", LS_VALUE_COLOUR, .offset = MATERIAL(colour)},
    {"shade", LS_VALUE_COLOUR, .offset = MATERIAL(shade)},
    {"steepest", LS_VALUE_NUMBER, MATERIAL(steepest), .least = 0, .most = 70},
    {"like", .kind = LS_VALUE_OTHER},
    {"edge", .kind = LS_VALUE_OTHER},
    {"wall", .kind = LS_VALUE_OTHER},
    {"under", .kind = LS_VALUE_OTHER},
    {"top", .kind = LS_VALUE_OTHER},
    {"props", .kind = LS_VALUE_OTHER},
    {0},
};

ls_material ls_plain_material(const char *name) {
    ls_material material = {.id = ls_material_id(name), .colour = 0xFF8A7A70, .steepest = 56};
    g_strlcpy(material.name, name, sizeof material.name);
    return material;
}

static bool read_trim(const ls_theme_link *link, ls_field item, ls_trim *trim) {
    *trim = (ls_trim){.colour = 0xFF000000, .every = 16, .chance = 1};
    const bool is_stamp = ls_is_given(ls_member(&item, "stamp"));
    return ls_read_values(link, &item, is_stamp ? stamp_values : band_values, trim) &&
           (is_stamp || (trim->band[1] > trim->band[0] && trim->band[1] >= 0) ||
            LS_REFUSE_FIELD(
                item, "a trim needs a \"stamp\", or a \"band\" from a lesser depth to one of 0 or more"));
}

static bool read_trims(const ls_theme_link *link, ls_field field, ls_trim *trims, size_t *count) {
    if (field.json == NULL) {
        return true;
    }
    *count = 0;
    if (!ls_check_count(field.report, ls_place_of(&field), json_array_size(field.json), LS_MAX_TRIMS)) {
        return false;
    }
    bool read = !ls_is_given(field) || ls_expect_array(field);
    for (; read && *count < json_array_size(field.json); ++*count) {
        read = read_trim(link, ls_element(&field, *count), &trims[*count]);
    }
    return read;
}

static bool read_prop(const ls_theme_link *link, ls_field item, ls_material *material) {
    ls_prop fresh = {.every = 200, .steepest = 20, .flips = true};
    g_autoptr(json_t) key = json_string(item.place.key);
    if (!ls_read_picture_name(link, (ls_field){item.report, key, item.place}, fresh.picture)) {
        return false;
    }
    const ls_named_list list = {material->props, &material->prop_count, sizeof fresh, LS_MAX_PROPS};
    void *prop;
    return ls_edit_named(list, item, &fresh, &prop) &&
           (prop == NULL || ls_read_values(link, &item, prop_values, prop));
}

static bool read_props(const ls_theme_link *link, ls_field field, ls_material *material) {
    material->prop_count = json_is_null(field.json) ? 0 : material->prop_count;
    bool read = !ls_is_given(field) || ls_expect_object(field);
    json_t *json = (json_t *)field.json;
    for (void *at = json_object_iter(json); read && at != NULL; at = json_object_iter_next(json, at)) {
        read = read_prop(link, ls_member(&field, json_object_iter_key(at)), material);
    }
    return read;
}

static bool copy_likeness(const ls_look *look, ls_field field, ls_material *material) {
    const char *names[LS_MAX_MATERIALS + 1] = {0};
    for (size_t i = 0; i < look->material_count; i++) {
        names[i] = look->materials[i].name;
    }
    int32_t index;
    if (!ls_read_choice(field, names, &index)) {
        return false;
    }
    ls_material copy = look->materials[index];
    memcpy(copy.name, material->name, sizeof copy.name);
    copy.id = material->id;
    *material = copy;
    return true;
}

static bool read_material(const ls_theme_link *link, ls_field item) {
    ls_look *look = &link->theme->look;
    ls_look_name name;
    if (!ls_read_look_name(item, item.place.key, name)) {
        return false;
    }
    const ls_material fresh = ls_plain_material(name);
    void *found;
    if (!ls_edit_named(
            (ls_named_list){look->materials, &look->material_count, sizeof fresh, LS_MAX_MATERIALS}, item,
            &fresh, &found)) {
        return false;
    }
    ls_material *material = found;
    if (material == NULL) {
        return true;
    }
    const ls_field like = ls_member(&item, "like");
    bool read = (!ls_is_given(like) || copy_likeness(look, like, material)) &&
                ls_read_values(link, &item, material_values, material);
    if (json_is_null(json_object_get(item.json, "fill"))) {
        material->fill[0] = '\0';
    }
    for (ls_facet face = 0; read && face < LS_FACET_COUNT; face++) {
        read = read_trims(link, ls_member(&item, facet_keys[face]), material->trims[face],
                          &material->trim_counts[face]);
    }
    return read && read_props(link, ls_member(&item, "props"), material);
}

bool ls_read_materials(const ls_theme_link *link, ls_field field) {
    return ls_read_each(link, field, read_material);
}
