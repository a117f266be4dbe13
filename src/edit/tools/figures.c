// The rectangle, ellipse and polygon tools. What they draw is a plain path.
#include <string.h>

#include "curves/node_edits.h"
#include "edit/tools/tool.h"

static const double clicked_size = 96;

static void hover(ls_editor *e) {
    *(ls_vector *)e->tool_state = ls_snap(e, e->pointer.at, LS_MOVING_NOTHING);
}

/// In a square from -1 to 1.
static ls_curve *unit_figure(const ls_editor *e) {
    ls_curve *curve = ls_curve_new();
    if (e->tool == &ls_ellipse_tool) {
        ls_curve_move_to(curve, (ls_vector){0, -1});
        ls_curve_arc_round(curve, (ls_vector){0, 0}, 360);
    } else {
        // Standing on a side, as terrain mostly does.
        const int sides = e->tool == &ls_polygon_tool ? e->options[LS_OPTION_SIDES] : 4;
        for (int i = 0; i < sides; i++) {
            (i == 0 ? ls_curve_move_to : ls_curve_line_to)(curve, ls_heading(90 + 360.0 * (i + 1.5) / sides));
        }
    }
    ls_curve_close(curve);
    return curve;
}

/// From the press to `corner`, or round the press if `centred`.
static void add_figure(ls_editor *e, ls_vector corner, bool regular, bool centred) {
    const ls_vector start = *(const ls_vector *)e->tool_state;
    g_autoptr(ls_curve) curve = unit_figure(e);
    const ls_bounds unit = ls_curve_bounds(curve);
    const ls_vector unit_size = {unit.right - unit.left, unit.bottom - unit.top};
    const ls_vector way = ls_times(ls_minus(corner, start), centred ? 2 : 1);
    ls_vector factors = {fabs(way.x) / unit_size.x, fabs(way.y) / unit_size.y};
    if (regular) {
        factors.x = factors.y = MAX(factors.x, factors.y);
    }
    if (factors.x == 0 || factors.y == 0) {
        return;
    }
    const ls_vector half = {copysign(factors.x * unit_size.x / 2, way.x),
                            copysign(factors.y * unit_size.y / 2, way.y)};
    const ls_vector shift = ls_minus(centred ? start : ls_plus(start, half), ls_bounds_centre(unit));
    ls_curve_transform(curve, ls_then(ls_scaling(ls_bounds_centre(unit), factors), ls_translation(shift)));
    if (e->tool != &ls_ellipse_tool && e->options[LS_OPTION_CORNER_RADIUS] > 0) {
        g_autofree bool *all = memset(g_new(bool, curve->len), true, curve->len);
        ls_round_corners(curve, all, e->options[LS_OPTION_CORNER_RADIUS]);
    }
    ls_select_one(e, ls_add_shape(e, g_steal_pointer(&curve)));
}

static void drag(ls_editor *e) {
    add_figure(e, ls_snap(e, e->pointer.at, LS_MOVING_NOTHING), ls_held(e, LS_SHIFT), ls_held(e, LS_ALT));
}

static const ls_tool *release(ls_editor *e) {
    if (!e->gesture.dragging) {
        add_figure(e, ls_plus(*(const ls_vector *)e->tool_state, (ls_vector){clicked_size, clicked_size}),
                   true, false);
    }
    return &ls_select_tool;
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const ls_item *drawn = e->gesture.dragging && e->gesture.tool == e->tool ? ls_only_selected(e) : NULL;
    if (drawn != NULL) {
        const ls_bounds box = drawn->bounds;
        ls_mark_label(marks, LS_LOOK_SELECTED, (ls_vector){ls_bounds_centre(box).x, box.top}, "%.0f × %.0f",
                      box.right - box.left, box.bottom - box.top);
    }
}

#define FIGURE_TOOL                                                                                          \
    .cursor = "crosshair", .state_size = sizeof(ls_vector), .hover = hover, .press = hover, .drag = drag,    \
    .release = release, .mark = mark

const ls_tool ls_rectangle_tool = {
    .name = "rectangle",
    .label = "Rectangle",
    .keys = "r m",
    .hint = "Drag a rectangle. Shift makes a square; Alt draws from the centre.",
    .options = 1U << LS_OPTION_CORNER_RADIUS,
    FIGURE_TOOL,
};

const ls_tool ls_ellipse_tool = {
    .name = "ellipse",
    .label = "Ellipse",
    .keys = "o l e",
    .hint =
        "Drag an ellipse. Shift makes a circle; Alt draws from the centre. Then X cuts it out of the ground.",
    FIGURE_TOOL,
};

const ls_tool ls_polygon_tool = {
    .name = "polygon",
    .label = "Polygon",
    .keys = "y",
    .hint = "Drag a polygon. Shift makes it regular; Alt draws from the centre.",
    .options = 1U << LS_OPTION_SIDES | 1U << LS_OPTION_CORNER_RADIUS,
    FIGURE_TOOL,
};
