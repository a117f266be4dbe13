#include <string.h>

#include "edit/generators/rules.h"
#include "edit/geometry/placement.h"
#include "edit/geometry/property_tables.h"
#include "engine/objects/line.h"

ls_curve *ls_draft_shape(ls_draft *draft) {
    const ls_generated_shape shape = {ls_curve_new(),
                                      ls_table_defaults(ls_shape_properties, LS_SHAPE_PROPERTY_COUNT)};
    g_array_append_val(draft->made.shapes, shape);
    return shape.curve;
}

static void give(ls_settings *settings, size_t property, int32_t value) {
    settings->values[property] = value;
    settings->given |= 1U << property;
}

void ls_draft_fix(ls_draft *draft, size_t property, int32_t value) {
    GArray *shapes = draft->made.shapes;
    give(&g_array_index(shapes, ls_generated_shape, shapes->len - 1).settings, property, value);
}

static size_t index_of(const ls_object_type *type, const char *key) {
    const int index = ls_table_find(type->properties, type->property_count, key);
    g_assert(index >= 0);
    return (size_t)index;
}

static void choose(ls_placed *object, const char *key, const char *choice) {
    const size_t index = index_of(object->type, key);
    int32_t value = 0;
    while (strcmp(object->type->properties[index].choices[value], choice) != 0) {
        value++;
    }
    give(&object->settings, index, value);
}

void ls_draft_line(ls_draft *draft, const ls_object_type *type, double x, double top, double bottom,
                   const char *forward, const char *backward) {
    // On a whole pixel before it is mirrored, so that the two directions round alike.
    const ls_vector centre = {round(x), round((top + bottom) / 2)};
    const double half = ceil(ls_round_coordinate(MAX(centre.y - top, bottom - centre.y)));
    ls_placed line = ls_placed_new(type, centre);
    give(&line.settings, LS_LINE_LENGTH, 2 * (int32_t)half);
    choose(&line, "forward", forward);
    choose(&line, "backward", backward);
    g_array_append_val(draft->made.objects, line);
}

void ls_draft_flag(ls_draft *draft, const char *key) {
    ls_placed *object = &g_array_index(draft->made.objects, ls_placed, draft->made.objects->len - 1);
    give(&object->settings, index_of(object->type, key), true);
}

void ls_close_below(ls_curve *curve, double bottom) {
    ls_curve_line_to(curve, (ls_vector){ls_node_at(curve, curve->len - 1)->at.x, bottom});
    ls_curve_line_to(curve, (ls_vector){ls_node_at(curve, 0)->at.x, bottom});
    ls_curve_close(curve);
}
