#include "edit/geometry/placement.h"

#include <string.h>

#include "edit/geometry/property_tables.h"
#include "engine/objects/line.h"
#include "loopsmith/creature.h"

static const ls_vector up = {0, -1};
static const double steepest_floor_cosine = 0.707; // 45 degrees, as for the player (V4).

static double placeable(double coordinate) {
    return floor(fmin(fmax(coordinate, LS_LEAST_COORDINATE), LS_MOST_COORDINATE) + 0.5);
}

ls_vector ls_placeable_pixel(ls_vector point) {
    return (ls_vector){placeable(point.x), placeable(point.y)};
}

ls_placed ls_placed_new(const ls_object_type *type, ls_vector centre) {
    return (ls_placed){.type = type,
                       .centre = centre,
                       .settings = ls_table_defaults(type->properties, type->property_count)};
}

ls_object_def ls_placed_def(const ls_placed *object) {
    ls_object_def def = {.type = object->type,
                         .centre = {ls_to_fixed(object->centre.x), ls_to_fixed(object->centre.y)},
                         .extras = object->baked};
    memcpy(def.values, object->settings.values, sizeof def.values);
    return def;
}

static ls_bounds measure(const ls_placed *object, ls_rect (*hook)(const ls_object *)) {
    const ls_object_def def = ls_placed_def(object);
    const ls_object placed = ls_object_of(&def, 0);
    const ls_rect pixels = hook(&placed);
    return (ls_bounds){pixels.left, pixels.top, pixels.right + 1, pixels.bottom + 1};
}

ls_bounds ls_placed_reach(const ls_placed *object) {
    return measure(object, object->type->behaviour->reach);
}

ls_bounds ls_placed_body(const ls_placed *object) {
    const ls_object_behaviour *behaviour = object->type->behaviour;
    const ls_rect seen = behaviour->seen;
    const ls_vector at = object->centre;
    return seen.left == seen.right
               ? measure(object, behaviour->body != NULL ? behaviour->body : behaviour->reach)
               : (ls_bounds){at.x + seen.left, at.y + seen.top, at.x + seen.right, at.y + seen.bottom};
}

bool ls_is_unseen(const ls_object_type *type) {
    return type->behaviour->show == NULL || type->behaviour->unseen_at_rest;
}

static int find(const ls_object_type *type, const char *key) {
    return ls_table_find(type->properties, type->property_count, key);
}

/// The unit vector of a name such as `up_left`.
static ls_vector way_named(const char *name) {
    return ls_unit((ls_vector){(strstr(name, "right") != NULL) - (strstr(name, "left") != NULL),
                               (strstr(name, "down") != NULL) - (strstr(name, "up") != NULL)});
}

/// Up, for a type with no direction.
static ls_vector facing(const ls_placed *object) {
    const int index = find(object->type, "direction");
    return index < 0 ? up
                     : way_named(object->type->properties[index].choices[object->settings.values[index]]);
}

/// A tie goes to the earlier choice.
static void face(ls_placed *object, ls_vector way) {
    const int index = find(object->type, "direction");
    if (index < 0) {
        return;
    }
    const char *const *choices = object->type->properties[index].choices;
    double best = 0;
    for (int32_t i = 0; choices[i] != NULL; i++) {
        const double likeness = ls_dot(way_named(choices[i]), ls_unit(way));
        if (likeness > best + 1e-9) {
            best = likeness;
            object->settings.values[index] = i;
        }
    }
}

static void swap_settings(ls_settings *settings, size_t first, size_t second) {
    const int32_t value = settings->values[first];
    settings->values[first] = settings->values[second];
    settings->values[second] = value;
    if ((settings->given >> first ^ settings->given >> second) & 1U) {
        settings->given ^= 1U << first | 1U << second;
    }
}

static void swap_ways(ls_placed *line) {
    for (size_t i = 0; i < line->type->property_count; i++) {
        const char *key = line->type->properties[i].key;
        if (g_str_has_prefix(key, "forward")) {
            g_autofree char *twin_key = g_strconcat("backward", key + strlen("forward"), NULL);
            const int twin = find(line->type, twin_key);
            if (twin >= 0) {
                swap_settings(&line->settings, i, (size_t)twin);
            }
        }
    }
}

static void transform_line(ls_placed *line, ls_matrix m) {
    int32_t *values = line->settings.values;
    const bool upright = values[LS_LINE_ORIENTATION] == LS_UPRIGHT;
    const ls_vector along = upright ? m.y : m.x;
    const ls_vector forward = upright ? m.x : m.y;
    if (fabs(along.x) != fabs(along.y)) {
        values[LS_LINE_ORIENTATION] = fabs(along.x) < fabs(along.y) ? LS_UPRIGHT : LS_LEVEL;
    }
    values[LS_LINE_LENGTH] =
        ls_property_nearest(&line->type->properties[LS_LINE_LENGTH], values[LS_LINE_LENGTH] * ls_norm(along));
    if ((values[LS_LINE_ORIENTATION] == LS_UPRIGHT ? forward.x : forward.y) < 0) {
        swap_ways(line);
    }
}

void ls_placed_transform(ls_placed *object, ls_matrix m) {
    object->centre = ls_placeable_pixel(ls_apply(m, object->centre));
    face(object, ls_apply_linear(m, facing(object)));
    if (object->type->behaviour->reach == ls_line_reach) {
        transform_line(object, m);
    }
}

/// One whose `direction` is only left or right faces along the ground, not out of it.
static bool turns_to_ground(const ls_object_type *type) {
    const int index = find(type, "direction");
    return index >= 0 && g_strv_contains(type->properties[index].choices, "up");
}

bool ls_placed_settle(ls_placed *object, ls_vector foot, ls_vector normal) {
    const bool turns = turns_to_ground(object->type);
    const ls_creature *creature = object->baked == NULL ? NULL : object->baked->creature;
    if (!object->type->behaviour->stands || (creature != NULL && creature->body.values[LS_BODY_FLIES]) ||
        (!turns && ls_dot(normal, up) < steepest_floor_cosine)) {
        return false;
    }
    if (turns) {
        face(object, normal);
    }
    object->centre = (ls_vector){0, 0};
    const ls_bounds body = ls_placed_body(object);
    const ls_vector way = turns ? facing(object) : up;
    const ls_vector rise = {way.x * (way.x < 0 ? body.right : -body.left),
                            way.y * (way.y < 0 ? body.bottom : -body.top)};
    object->centre = ls_placeable_pixel(ls_plus(foot, rise));
    return true;
}
