// Each layer has the whole upper half and one of the lower quarters: the far one on layer a, and the near one
// on b. So the roof holds a player on either layer, and the switch at the top has half a turn of slack.
#include "edit/generators/rules.h"
#include "engine/objects/behaviour.h"

enum {
    APPROACH = 32,  ///< From a wall to its switch: a wall sensor's reach, and a fast frame's travel.
    HEADROOM = 192, ///< How far the switches reach above the roof; a jump from it rises about 120.
    TOP_SWITCH = 40 ///< How far that one hangs below the ceiling.
};
enum { RADIUS, THICKNESS, STYLE, DIRECTION };
enum { ROUND, SQUARE };
enum { RADIUS_HANDLE, THICKNESS_HANDLE, HANDLE_COUNT };

static const char *const style_names[] = {[ROUND] = "round", [SQUARE] = "square", NULL};

static const ls_property properties[] = {
    [RADIUS] = LS_NUMBER_PROPERTY("radius", 96, 48, 1024, "Pixels from the centre to the track."),
    [THICKNESS] = LS_NUMBER_PROPERTY("thickness", 32, 8, 256, "Pixels from the track to the outside."),
    [STYLE] = {.key = "style", .doc = "The shape of its shoulders.", .choices = style_names},
    [DIRECTION] =
        LS_DIRECTION_PROPERTY("The side whose lower quarter is on layer a. It can be run either way."),
};

/// `side` is 1 for the half that rises on the right, or -1.
static ls_curve *add_half(ls_draft *draft, double side, int32_t layers) {
    const double radius = draft->values[RADIUS];
    const double outer = radius + draft->values[THICKNESS];
    const ls_vector centre = {0, -radius};
    ls_curve *curve = ls_draft_shape(draft);
    ls_draft_fix(draft, LS_SHAPE_LAYERS, layers - 1);
    ls_curve_move_to(curve, (ls_vector){-side * outer, 0});
    ls_curve_line_to(curve, (ls_vector){0, 0});
    ls_curve_arc_round(curve, centre, -side * 270);
    ls_curve_line_to(curve, (ls_vector){-side * outer, centre.y});
    if (draft->values[STYLE] == ROUND) {
        ls_curve_arc_round(curve, centre, side * 180);
    } else {
        ls_curve_line_to(curve, (ls_vector){-side * outer, centre.y - outer});
        ls_curve_line_to(curve, (ls_vector){side * outer, centre.y - outer});
    }
    ls_close_below(curve, LS_FOOTING);
    return curve;
}

static ls_bounds tilted_bounds(const ls_draft *draft, const ls_curve *curve) {
    g_autoptr(ls_curve) tilted = ls_curve_copy(curve);
    ls_curve_transform(tilted, draft->tilt);
    return ls_curve_bounds(tilted);
}

static void add_side_switch(ls_draft *draft, double x, double top, const char *backward) {
    const double floor_y = x * draft->tilt.x.y / draft->tilt.x.x;
    ls_draft_line(draft, &ls_layer_switch_type, x, top, floor_y + LS_FOOTING, "a", backward);
}

static void loop_build(ls_draft *draft) {
    const ls_bounds on_a = tilted_bounds(draft, add_half(draft, 1, LS_ON_A));
    const ls_bounds whole = ls_bounds_union(on_a, tilted_bounds(draft, add_half(draft, -1, LS_ON_B)));
    const ls_vector centre = ls_apply(draft->tilt, (ls_vector){0, -draft->values[RADIUS]});
    const double ceiling = centre.y - draft->values[RADIUS];
    const double top = whole.top - HEADROOM;

    add_side_switch(draft, whole.left - APPROACH, top, "a");
    ls_draft_line(draft, &ls_layer_switch_type, centre.x, ceiling, ceiling + TOP_SWITCH, "a", "b");
    ls_draft_flag(draft, "ground_only");
    // Whoever goes over the roof comes down on the layer that is open on that side.
    ls_draft_line(draft, &ls_layer_switch_type, centre.x, top, ceiling - draft->values[THICKNESS], "b", "a");
    add_side_switch(draft, whole.right + APPROACH, top, "b");
}

static size_t loop_handles(const int32_t *values, ls_generator_handle *handles) {
    handles[RADIUS_HANDLE] = (ls_generator_handle){{0, -2.0 * values[RADIUS]}, "Radius"};
    handles[THICKNESS_HANDLE] =
        (ls_generator_handle){{values[RADIUS] + values[THICKNESS], -values[RADIUS]}, "Thickness"};
    return HANDLE_COUNT;
}

static void loop_drag(double *values, size_t handle, ls_vector to) {
    if (handle == RADIUS_HANDLE) {
        values[RADIUS] = -to.y / 2;
    } else {
        values[THICKNESS] = to.x - values[RADIUS];
    }
}

static const ls_generator_rules rules = {
    .build = loop_build,
    .handles = loop_handles,
    .drag = loop_drag,
    .stretches = {[RADIUS] = LS_STRETCH_BOTH, [THICKNESS] = LS_STRETCH_BOTH},
};

const ls_generator_kind ls_loop_kind = {
    .name = "loop",
    .label = "Loop",
    .doc = "A loop with its layer switches. The player leaves it on layer a.",
    .properties = properties,
    .property_count = G_N_ELEMENTS(properties),
    .rules = &rules,
};
