#include "edit/actions/actions.h"
#include "edit/model/handles.h"
#include "edit/tools/tool.h"

static const double frame_gap = 6; // On screen, as the next three.
static const double rotate_reach = 20;
static const double stalk_length = 26;
static const double least_side = 28; // Shorter ones have no grip in the middle.

static const struct {
    ls_vector side;
    const char *cursor;
} sides[] = {
    {{-1, -1}, "nwse-resize"}, {{1, -1}, "nesw-resize"}, {{1, 1}, "nwse-resize"}, {{-1, 1}, "nesw-resize"},
    {{0, -1}, "ns-resize"},    {{1, 0}, "ew-resize"},    {{0, 1}, "ns-resize"},   {{-1, 0}, "ew-resize"},
};
enum { CORNER_COUNT = 4 };

static ls_vector on_box(ls_bounds box, ls_vector side) {
    return (ls_vector){box.left + (box.right - box.left) * (side.x + 1) / 2,
                       box.top + (box.bottom - box.top) * (side.y + 1) / 2};
}

/// Empty if there is nothing to scale.
static ls_bounds frame_of(const ls_editor *e) {
    const ls_item *only = ls_only_selected(e);
    const ls_bounds box =
        only != NULL && only->pieces == NULL ? ls_bounds_of(NULL, 0) : ls_selection_bounds(e);
    return ls_bounds_are_empty(box) ? box : ls_bounds_grow(box, ls_on_screen(e, frame_gap));
}

static bool has_grip(const ls_editor *e, ls_bounds frame, size_t index) {
    const double length = sides[index].side.x == 0 ? frame.right - frame.left : frame.bottom - frame.top;
    return index < CORNER_COUNT || length >= ls_on_screen(e, least_side);
}

static ls_vector stalk_tip(const ls_editor *e, ls_bounds frame) {
    return (ls_vector){ls_bounds_centre(frame).x, frame.top - ls_on_screen(e, stalk_length)};
}

static size_t find_knobs(const ls_editor *e, ls_generator_handle knobs[LS_MOST_HANDLES]) {
    const ls_item *only = ls_only_selected(e);
    return only != NULL ? ls_item_handles(only, knobs) : 0;
}

static ls_grip frame_grip(const ls_editor *e, ls_bounds frame) {
    bool turns = ls_is_under_pointer(e, stalk_tip(e, frame));
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        const ls_vector at = on_box(frame, sides[i].side);
        if (has_grip(e, frame, i) && ls_is_under_pointer(e, at)) {
            return (ls_grip){LS_GRIP_SCALE, sides[i].side, .cursor = sides[i].cursor, .label = "Scale"};
        }
        turns |= i < CORNER_COUNT && ls_distance(at, e->pointer.at) < ls_on_screen(e, rotate_reach) &&
                 !ls_bounds_touch(frame, ls_bounds_of(&e->pointer.at, 1));
    }
    return turns ? (ls_grip){LS_GRIP_ROTATE, .cursor = "alias", .label = "Rotate"} : (ls_grip){0};
}

ls_grip ls_grip_under_pointer(const ls_editor *e, bool with_frame) {
    ls_generator_handle knobs[LS_MOST_HANDLES];
    for (size_t i = find_knobs(e, knobs); i > 0; i--) {
        if (ls_is_under_pointer(e, knobs[i - 1].at)) {
            return (ls_grip){LS_GRIP_KNOB, .knob = i - 1, .cursor = "pointer", .label = "Resize"};
        }
    }
    ls_vector port;
    if (ls_find_port(e, &port) && ls_is_under_pointer(e, port)) {
        return (ls_grip){LS_GRIP_PORT, .cursor = "crosshair", .label = "Wire"};
    }
    const ls_bounds frame = frame_of(e);
    return with_frame && !ls_bounds_are_empty(frame) ? frame_grip(e, frame) : (ls_grip){0};
}

/// It never scales down to nothing, since that could not be scaled up again.
static double factor_of(double pivot, double from, double to) {
    if (fabs(from - pivot) < 1e-3) {
        return 1;
    }
    return (fabs(to - pivot) < 1 ? copysign(1, from - pivot) : to - pivot) / (from - pivot);
}

static ls_matrix dragged_scale(ls_editor *e, ls_vector side) {
    const ls_bounds box = ls_selection_bounds(e);
    const ls_vector pivot = ls_held(e, LS_ALT) ? ls_bounds_centre(box) : on_box(box, ls_times(side, -1));
    const ls_vector from = on_box(box, side);
    const ls_vector to = ls_snap(e, ls_carried(e, from), LS_MOVING_ITEMS);
    ls_vector factors = {factor_of(pivot.x, from.x, to.x), factor_of(pivot.y, from.y, to.y)};
    if (ls_held(e, LS_SHIFT)) {
        const double size = fmax(fabs(factors.x * side.x), fabs(factors.y * side.y));
        factors = (ls_vector){copysign(size, factors.x), copysign(size, factors.y)};
    }
    return ls_scaling(pivot, factors);
}

static ls_matrix dragged_turn(ls_editor *e) {
    const ls_vector pivot = ls_bounds_centre(ls_selection_bounds(e));
    const double degrees =
        ls_degrees_of(ls_minus(e->pointer.at, pivot)) - ls_degrees_of(ls_minus(e->gesture.from.at, pivot));
    e->guides = (ls_guides){.shown = {true}, .from = {pivot}, .to = e->pointer.at};
    return ls_rotation(pivot, ls_snaps_angles(e) ? ls_snap_degrees(degrees) : round(degrees * 10) / 10);
}

void ls_drag_grip(ls_editor *e, const ls_grip *grip) {
    ls_generator_handle knobs[LS_MOST_HANDLES];
    e->gesture.label = grip->label;
    if (grip->kind == LS_GRIP_PORT) {
        ls_drag_wire(e);
    } else if (grip->kind != LS_GRIP_KNOB) {
        ls_transform_selection(e,
                               grip->kind == LS_GRIP_SCALE ? dragged_scale(e, grip->side) : dragged_turn(e));
    } else if (grip->knob < find_knobs(e, knobs)) {
        ls_item *item = ls_item_copy(ls_only_selected(e));
        ls_item_drag_handle(item, grip->knob,
                            ls_snap(e, ls_carried(e, knobs[grip->knob].at), LS_MOVING_ITEMS));
        ls_put(e, item);
    }
}

static void label_if_hovered(const ls_editor *e, ls_marks *marks, ls_vector at, const char *label) {
    if (e->pointer_inside && ls_is_under_pointer(e, at)) {
        ls_mark_label(marks, LS_LOOK_KNOB, ls_minus(at, (ls_vector){0, ls_on_screen(e, 6)}), "%s", label);
    }
}

void ls_mark_grips(const ls_editor *e, ls_marks *marks, bool with_frame) {
    const ls_bounds frame = frame_of(e);
    if (with_frame && !ls_bounds_are_empty(frame)) {
        ls_mark_box(marks, LS_LOOK_FRAME, frame);
        ls_mark_line(marks, LS_LOOK_FRAME, on_box(frame, (ls_vector){0, -1}), stalk_tip(e, frame));
        ls_mark_dot(marks, LS_LOOK_SMOOTH_NODE, stalk_tip(e, frame));
        for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
            if (has_grip(e, frame, i)) {
                ls_mark_dot(marks, LS_LOOK_NODE, on_box(frame, sides[i].side));
            }
        }
    }
    ls_generator_handle knobs[LS_MOST_HANDLES];
    for (size_t i = find_knobs(e, knobs); i > 0; i--) {
        ls_mark_dot(marks, LS_LOOK_KNOB, knobs[i - 1].at);
        g_autofree char *label = ls_label_of(knobs[i - 1].label);
        label_if_hovered(e, marks, knobs[i - 1].at, label);
    }
    ls_vector port;
    if (ls_find_port(e, &port) && !e->gesture.wiring) {
        ls_mark_dot(marks, LS_LOOK_PORT, port);
        label_if_hovered(e, marks, port, "Drag a wire");
    }
}
