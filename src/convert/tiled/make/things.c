// The start, the water and objects, with what their boxes and outlines say of them.
#include <string.h>

#include "convert/common/stage_json.h"
#include "convert/tiled/make/build.h"
#include "convert/tiled/own_keys.h"

enum { SPIKE = 32, LOG = 16, SLAB = 16, LONGEST_KIND = 64 };

void ls_tiled_skip(ls_tiled_builder *b, const char *what) {
    g_autofree char *cut = g_strndup(what, LONGEST_KIND);
    g_autofree char *kind = g_utf8_make_valid(cut, -1);
    json_object_set_new(b->skipped, kind,
                        json_integer(json_integer_value(json_object_get(b->skipped, kind)) + 1));
}

void ls_tiled_note_made(ls_tiled_builder *b, const ls_tiled_object *object, json_t *keys) {
    g_autofree char *number = g_strdup_printf("%d", object->id);
    json_object_set(b->made, number, keys);
}

static const ls_property *property_of(const ls_object_type *type, const char *key) {
    for (size_t i = 0; i < type->property_count; i++) {
        if (g_str_equal(type->properties[i].key, key)) {
            return &type->properties[i];
        }
    }
    return NULL;
}

// Each of these sets a property only if the type has it and nothing has set it yet.

static void offer_size(const ls_object_type *type, json_t *object, const char *key, double size) {
    const ls_property *property = property_of(type, key);
    if (property != NULL && size > 0 && json_object_get(object, key) == NULL) {
        json_object_set_new(object, key, json_integer(llround(CLAMP(size, property->least, property->most))));
    }
}

static void offer_choice(const ls_object_type *type, json_t *object, const char *key, const char *choice) {
    const ls_property *property = property_of(type, key);
    const int index = property == NULL ? -1 : ls_find_name(choice, property->choices);
    if (index >= 0 && index != property->initial && json_object_get(object, key) == NULL) {
        json_object_set_new(object, key, json_string(choice));
    }
}

static bool is_among(const ls_object_type *type, const char *const *names) {
    return g_strv_contains(names, type->name);
}

static void take_turn(const ls_object_type *type, json_t *object, ls_vector up) {
    static const char *const ways[] = {"left",  "up_left",    "up",   "up_right",
                                       "right", "down_right", "down", "down_left"};
    if (is_among(type, (const char *[]){"spring", "spikes", "switch", NULL}) && ls_norm(up) > 0) {
        offer_choice(type, object, "direction", ways[lround(ls_degrees_of(up) / 45 + 4) % 8]);
    }
}

static void take_size(const ls_object_type *type, json_t *object, ls_vector size) {
    // The `height` of a goal or a checkpoint is how far above it the player still counts.
    if (property_of(type, "width") != NULL) {
        offer_size(type, object, "width", size.x);
        offer_size(type, object, "height", size.y);
    }
    offer_size(type, object, "logs", size.x / LOG);
    offer_size(type, object, "length", MAX(size.x, size.y));
    offer_choice(type, object, "orientation", size.x > size.y ? "level" : "upright");
    const char *way = json_string_value(json_object_get(object, "direction"));
    const double row = g_strcmp0(way, "left") == 0 || g_strcmp0(way, "right") == 0 ? size.y : size.x;
    if (g_str_equal(type->name, "spikes") && row >= 1.5 * SPIKE) {
        offer_size(type, object, "count", row / SPIKE);
    }
}

/// A hazard is its outline, and a line is the way that a thing goes. Returns its centre.
static ls_vector take_outline(const ls_tiled_plan *plan, const ls_object_type *type, json_t *object,
                              const ls_tiled_spot *spot) {
    const ls_extra *path = ls_extra_of(type, LS_EXTRA_PATH);
    const ls_tiled_object *source = spot->object;
    ls_vector centre = ls_bounds_centre(spot->box);
    const bool is_line = source != NULL && source->form == LS_TILED_POLYLINE;
    const bool is_area = g_str_equal(type->name, "hazard") && !is_line;
    if (path == NULL || json_object_get(object, path->key) != NULL || !(is_line || is_area)) {
        return centre;
    }
    const ls_tiled_object box = {
        .at = {spot->box.left, spot->box.top},
        .size = {spot->box.right - spot->box.left, spot->box.bottom - spot->box.top}};
    g_autoptr(GArray) outline = source == NULL || source->form == LS_TILED_TILE
                                    ? ls_tiled_outline(&box, (ls_vector){0, 0})
                                    : ls_tiled_outline(source, plan->layer->offset);
    if (outline->len > 0) {
        centre = is_line ? g_array_index(outline, ls_segment, 0).end : centre;
        g_autofree char *text = ls_tiled_path_text(outline, centre);
        json_object_set_new(object, path->key, json_string(text));
        offer_choice(type, object, "motion", is_line ? "path" : "area");
    }
    return centre;
}

static json_t *json_of(double value, bool is_exact) {
    return is_exact ? json_real(value) : ls_json_pixels(value);
}

static void add_object(ls_tiled_builder *b, const ls_tiled_plan *plan, json_t *keys,
                       const ls_tiled_spot *spot) {
    const ls_object_type *type = ls_object_type_named(json_string_value(json_object_get(keys, "type")));
    const ls_vector size = {spot->box.right - spot->box.left, spot->box.bottom - spot->box.top};
    json_t *object = json_copy(keys);
    json_array_append_new(b->objects, object);
    ls_tiled_set_properties(b, spot, type, object);
    take_turn(type, object, spot->up);
    ls_vector centre = take_outline(plan, type, object, spot);
    const bool has_way = spot->object != NULL && spot->object->form == LS_TILED_POLYLINE &&
                         ls_extra_of(type, LS_EXTRA_PATH) != NULL;
    if (!has_way) {
        take_size(type, object, size);
    }
    if (!has_way && size.y > 0 &&
        is_among(type, (const char *[]){"platform", "collapsing", "conveyor", "bridge", NULL})) {
        centre.y = spot->box.top + SLAB / 2.0; // It is stood on where it was drawn.
    }
    json_object_set_new(object, "x", json_of(centre.x, size.x == 0));
    json_object_set_new(object, "y", json_of(centre.y, size.y == 0));
    if (spot->object != NULL) {
        ls_tiled_set_identity(spot->label, object);
        ls_tiled_note_made(b, spot->object, object);
    }
    if (json_array_size(b->objects) > LS_MAX_OBJECTS) {
        LS_TILED_GIVE_UP(b, "the map makes more than %d objects", LS_MAX_OBJECTS);
    }
}

void ls_tiled_add_thing(ls_tiled_builder *b, ls_tiled_plan *plan, const ls_meaning *thing,
                        const ls_tiled_spot *spot) {
    plan->gave = true;
    if (thing->kind == LS_MEANS_WATER) {
        b->water = b->has_water ? MIN(b->water, spot->box.top) : spot->box.top;
        b->has_water = true;
    } else if (thing->kind == LS_MEANS_START && b->has_start) {
        ls_tiled_skip(b, "start after the first");
    } else if (thing->kind == LS_MEANS_START) {
        b->has_start = true;
        b->start = ls_bounds_centre(spot->box);
        b->job->start_is_rough = ls_tiled_number_in(ls_tiled_property(spot->label, LS_TILED_EXACT)) != 1;
        b->bounds = ls_bounds_union(b->bounds, spot->box);
    } else if (thing->kind == LS_MEANS_OBJECT) {
        add_object(b, plan, thing->keys, spot);
        b->bounds = ls_bounds_union(b->bounds, spot->box);
    }
}
