// Between a kind's own frame, which rules.h describes, and the stage's.
#include "edit/generators/rules.h"
#include "edit/geometry/placement.h"
#include "edit/geometry/property_tables.h"

const char *const ls_generator_direction_names[] = {[LS_RIGHTWARD] = "right", [LS_LEFTWARD] = "left", NULL};

static const ls_vector zero = {0, 0};

ls_generator ls_generator_new(const ls_generator_kind *kind, ls_vector origin) {
    return (ls_generator){.kind = kind,
                          .origin = ls_placeable_pixel(origin),
                          .settings = ls_table_defaults(kind->properties, kind->property_count)};
}

/// -1 for a kind that is its own mirror image.
static int direction_index(const ls_generator_kind *kind) {
    return ls_table_find(kind->properties, kind->property_count, "direction");
}

/// -1 if it is mirrored, else 1.
static double side_of(const ls_generator *generator) {
    const int index = direction_index(generator->kind);
    return index >= 0 && generator->settings.values[index] == LS_LEFTWARD ? -1 : 1;
}

static ls_matrix frame_turned(const ls_generator *generator, double degrees) {
    const ls_matrix mirror = ls_scaling(zero, (ls_vector){side_of(generator), 1});
    return ls_then(ls_then(mirror, ls_rotation(zero, degrees)), ls_translation(generator->origin));
}

static ls_matrix frame_of(const ls_generator *generator) {
    return frame_turned(generator, generator->rotation);
}

static ls_vector as_saved(ls_matrix m, ls_vector point) {
    // Rounded before the shift as well, so that a piece is the same wherever it is put.
    const ls_vector turned = ls_apply_linear(m, point);
    return (ls_vector){ls_round_coordinate(ls_round_coordinate(turned.x) + m.shift.x),
                       ls_round_coordinate(ls_round_coordinate(turned.y) + m.shift.y)};
}

static void place_curve(ls_curve *curve, ls_matrix m) {
    for (guint i = 0; i < curve->len; i++) {
        ls_node *node = ls_node_at(curve, i);
        *node = (ls_node){as_saved(m, node->at), as_saved(m, node->in), as_saved(m, node->out), node->link};
    }
}

static void clear_shape(gpointer item) {
    g_clear_pointer(&((ls_generated_shape *)item)->curve, g_array_unref);
}

ls_generated ls_generate(const ls_generator *generator) {
    const double quarter_turns = 90 * round(generator->rotation / 90);
    ls_draft draft = {
        .values = generator->settings.values,
        .tilt = ls_rotation(zero, (generator->rotation - quarter_turns) * side_of(generator)),
        .made = {.shapes = g_array_new(FALSE, FALSE, sizeof(ls_generated_shape)),
                 .objects = g_array_new(FALSE, FALSE, sizeof(ls_placed))},
    };
    g_array_set_clear_func(draft.made.shapes, clear_shape);
    generator->kind->rules->build(&draft);

    const ls_matrix frame = frame_of(generator);
    for (guint i = 0; i < draft.made.shapes->len; i++) {
        place_curve(g_array_index(draft.made.shapes, ls_generated_shape, i).curve, frame);
    }
    if (draft.made.bore != NULL) {
        place_curve(draft.made.bore, frame);
    }
    for (guint i = 0; i < draft.made.objects->len; i++) {
        ls_placed_transform(&g_array_index(draft.made.objects, ls_placed, i),
                            frame_turned(generator, quarter_turns));
    }
    return draft.made;
}

void ls_generated_clear(ls_generated *generated) {
    g_clear_pointer(&generated->shapes, g_array_unref);
    g_clear_pointer(&generated->objects, g_array_unref);
    g_clear_pointer(&generated->bore, g_array_unref);
}

size_t ls_generator_handles(const ls_generator *generator, ls_generator_handle handles[LS_MOST_HANDLES]) {
    const size_t count = generator->kind->rules->handles(generator->settings.values, handles);
    for (size_t i = 0; i < count; i++) {
        handles[i].at = ls_apply(frame_of(generator), handles[i].at);
    }
    return count;
}

static void set_number(ls_generator *generator, size_t index, double wanted) {
    const ls_property *property = &generator->kind->properties[index];
    if (property->kind == LS_PROPERTY_INTEGER) {
        generator->settings.values[index] = ls_property_nearest(property, wanted);
    }
}

void ls_generator_drag(ls_generator *generator, size_t handle, ls_vector to) {
    const ls_matrix frame = frame_of(generator);
    const ls_vector offset = ls_minus(to, generator->origin);
    double wanted[LS_MAX_PROPERTIES];
    for (size_t i = 0; i < LS_MAX_PROPERTIES; i++) {
        wanted[i] = generator->settings.values[i];
    }
    generator->kind->rules->drag(wanted, handle,
                                 (ls_vector){ls_dot(offset, frame.x), ls_dot(offset, frame.y)});
    for (size_t i = 0; i < generator->kind->property_count; i++) {
        set_number(generator, i, wanted[i]);
    }
}

/// A half turn is always 180, and no turn is never -0.
static double saved_rotation(ls_vector along_floor) {
    const double degrees = ls_round_coordinate(ls_degrees_of(along_floor));
    return degrees == 0 || degrees == -180 ? fabs(degrees) : degrees;
}

void ls_generator_transform(ls_generator *generator, ls_matrix m) {
    generator->origin = ls_placeable_pixel(ls_apply(m, generator->origin));
    ls_vector along_floor = ls_apply_linear(m, ls_heading(generator->rotation));
    const double area = ls_cross(m.x, m.y);
    if (area < 0) {
        along_floor = ls_times(along_floor, -1);
        const int index = direction_index(generator->kind);
        if (index >= 0) {
            generator->settings.values[index] = side_of(generator) < 0 ? LS_RIGHTWARD : LS_LEFTWARD;
        }
    }
    const double width = ls_norm(along_floor);
    if (width > 0) {
        generator->rotation = saved_rotation(along_floor);
    }
    const double factors[] = {
        [LS_STRETCH_NONE] = 1,
        [LS_STRETCH_WIDTH] = width,
        [LS_STRETCH_HEIGHT] = width > 0 ? fabs(area) / width : 1,
        [LS_STRETCH_BOTH] = sqrt(fabs(area)),
    };
    for (size_t i = 0; i < generator->kind->property_count; i++) {
        set_number(generator, i,
                   generator->settings.values[i] * factors[generator->kind->rules->stretches[i]]);
    }
}
