// The origin is in the middle of the floor.
#include "edit/generators/rules.h"

enum { RADIUS, FLOOR, LIP, THICKNESS };
enum { FLOOR_HANDLE, RADIUS_HANDLE, DECK_HANDLE, HANDLE_COUNT };

static const ls_property properties[] = {
    [RADIUS] = LS_NUMBER_PROPERTY("radius", 96, 32, 2048, "Pixels from each end of the floor to its wall."),
    [FLOOR] = LS_NUMBER_PROPERTY("floor", 96, 0, 4096, "Pixels of flat floor between the curves."),
    [LIP] = LS_LIP_PROPERTY,
    [THICKNESS] = LS_NUMBER_PROPERTY("thickness", 48, 8, 2048, "Pixels across each flat top."),
};

/// Goes on from above the left wall to above the right one, `inset` pixels inside the solid.
static void trace_bowl(ls_curve *curve, const int32_t *values, double inset) {
    const ls_vector centre = {values[FLOOR] / 2.0, -values[RADIUS]};
    const ls_vector rim = {centre.x + values[RADIUS] + inset, centre.y - values[LIP]};
    ls_curve_line_to(curve, (ls_vector){-rim.x, centre.y});
    ls_curve_arc_round(curve, (ls_vector){-centre.x, centre.y}, -90);
    if (values[FLOOR] > 0) {
        ls_curve_line_to(curve, (ls_vector){centre.x, inset});
    }
    ls_curve_arc_round(curve, centre, -90);
    ls_curve_line_to(curve, rim);
}

static ls_vector right_rim(const int32_t *values) {
    return (ls_vector){values[FLOOR] / 2.0 + values[RADIUS], -values[RADIUS] - values[LIP]};
}

static void half_pipe_build(ls_draft *draft) {
    const ls_vector rim = right_rim(draft->values);
    const double outside = rim.x + draft->values[THICKNESS];
    ls_curve *curve = ls_draft_shape(draft);
    ls_curve_move_to(curve, (ls_vector){-outside, rim.y});
    ls_curve_line_to(curve, (ls_vector){-rim.x, rim.y});
    trace_bowl(curve, draft->values, 0);
    ls_curve_line_to(curve, (ls_vector){outside, rim.y});
    ls_close_below(curve, LS_FOOTING);

    // The cut ends inside the pipe's own body, so that the ground leaves no sliver on the track.
    const double inset = properties[THICKNESS].least / 2.0;
    draft->made.bore = ls_curve_new();
    ls_curve_move_to(draft->made.bore, (ls_vector){-rim.x - inset, rim.y});
    trace_bowl(draft->made.bore, draft->values, inset);
    ls_curve_close(draft->made.bore);
}

static size_t half_pipe_handles(const int32_t *values, ls_generator_handle *handles) {
    const ls_vector rim = right_rim(values);
    handles[RADIUS_HANDLE] = (ls_generator_handle){{rim.x, -values[RADIUS]}, "Radius"};
    handles[FLOOR_HANDLE] = (ls_generator_handle){{values[FLOOR] / 2.0, 0}, "Floor"};
    handles[DECK_HANDLE] = (ls_generator_handle){{rim.x + values[THICKNESS], rim.y}, "Lip and thickness"};
    return HANDLE_COUNT;
}

static void half_pipe_drag(double *values, size_t handle, ls_vector to) {
    const double past_floor = to.x - values[FLOOR] / 2;
    if (handle == RADIUS_HANDLE) {
        values[RADIUS] = (past_floor - to.y) / 2;
    } else if (handle == FLOOR_HANDLE) {
        values[FLOOR] = 2 * to.x;
    } else {
        values[THICKNESS] = past_floor - values[RADIUS];
        values[LIP] = -to.y - values[RADIUS];
    }
}

static const ls_generator_rules rules = {
    .build = half_pipe_build,
    .handles = half_pipe_handles,
    .drag = half_pipe_drag,
    .stretches = {[RADIUS] = LS_STRETCH_BOTH,
                  [FLOOR] = LS_STRETCH_WIDTH,
                  [LIP] = LS_STRETCH_HEIGHT,
                  [THICKNESS] = LS_STRETCH_WIDTH},
};

const ls_generator_kind ls_half_pipe_kind = {
    .name = "half_pipe",
    .label = "Half pipe",
    .doc = "A bowl with two upright walls. Stand it on the ground, or sink it in to dig a pit.",
    .properties = properties,
    .property_count = G_N_ELEMENTS(properties),
    .rules = &rules,
};
