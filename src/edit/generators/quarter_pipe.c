#include "edit/generators/rules.h"

enum { RADIUS, LIP, THICKNESS, DIRECTION };
enum { RADIUS_HANDLE, DECK_HANDLE, HANDLE_COUNT };

static const ls_property properties[] = {
    [RADIUS] = LS_NUMBER_PROPERTY("radius", 96, 32, 2048, "Pixels from the foot to the wall."),
    [LIP] = LS_LIP_PROPERTY,
    [THICKNESS] = LS_NUMBER_PROPERTY("thickness", 48, 8, 2048, "Pixels across the flat top."),
    [DIRECTION] = LS_DIRECTION_PROPERTY("The way that the player runs into it."),
};

static void quarter_pipe_build(ls_draft *draft) {
    const double radius = draft->values[RADIUS];
    const double top = -radius - draft->values[LIP];
    ls_curve *curve = ls_draft_shape(draft);
    ls_curve_move_to(curve, (ls_vector){0, 0});
    ls_curve_arc_round(curve, (ls_vector){0, -radius}, -90);
    ls_curve_line_to(curve, (ls_vector){radius, top});
    ls_curve_line_to(curve, (ls_vector){radius + draft->values[THICKNESS], top});
    ls_close_below(curve, LS_FOOTING);
}

static size_t quarter_pipe_handles(const int32_t *values, ls_generator_handle *handles) {
    const double radius = values[RADIUS];
    handles[RADIUS_HANDLE] = (ls_generator_handle){{radius, -radius}, "Radius"};
    handles[DECK_HANDLE] =
        (ls_generator_handle){{radius + values[THICKNESS], -radius - values[LIP]}, "Lip and thickness"};
    return HANDLE_COUNT;
}

static void quarter_pipe_drag(double *values, size_t handle, ls_vector to) {
    if (handle == RADIUS_HANDLE) {
        values[RADIUS] = (to.x - to.y) / 2;
    } else {
        values[THICKNESS] = to.x - values[RADIUS];
        values[LIP] = -to.y - values[RADIUS];
    }
}

static const ls_generator_rules rules = {
    .build = quarter_pipe_build,
    .handles = quarter_pipe_handles,
    .drag = quarter_pipe_drag,
    .stretches = {[RADIUS] = LS_STRETCH_BOTH, [LIP] = LS_STRETCH_HEIGHT, [THICKNESS] = LS_STRETCH_WIDTH},
};

const ls_generator_kind ls_quarter_pipe_kind = {
    .name = "quarter_pipe",
    .label = "Quarter pipe",
    .doc = "A curve from the floor to a wall, which throws the player straight up.",
    .properties = properties,
    .property_count = G_N_ELEMENTS(properties),
    .rules = &rules,
};
