#include "curves/fit.h"
#include "edit/tools/tool.h"

static const double closing_reach = 16; // On screen.
static const double body_depth = 32;

typedef struct freehand_state {
    GArray *points; ///< Of ls_vector.
} freehand_state;

static void clear(ls_editor *e) {
    g_clear_pointer(&((freehand_state *)e->tool_state)->points, g_array_unref);
}

static void press(ls_editor *e) {
    freehand_state *s = e->tool_state;
    clear(e);
    s->points = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(ls_vector)), e->pointer.at);
    ls_select_one(e, LS_NO_ID);
}

static void drag(ls_editor *e) {
    g_array_append_val(((freehand_state *)e->tool_state)->points, e->pointer.at);
}

/// Whether the straight line that closes an open stroke would leave slivers, or nothing.
static bool needs_body(const ls_vector *points, guint count, double tolerance) {
    const ls_vector chord = ls_minus(points[count - 1], points[0]);
    bool strays[2] = {false, false};
    for (guint i = 0; i < count; i++) {
        const double aside = ls_cross(ls_unit(chord), ls_minus(points[i], points[0]));
        strays[aside > 0] |= fabs(aside) > 2 * tolerance;
    }
    return strays[0] == strays[1] && fabs(chord.x) > fabs(chord.y);
}

static void add_body(ls_curve *curve) {
    const double bottom = ceil(ls_curve_bounds(curve).bottom) + body_depth;
    ls_curve_line_to(curve, (ls_vector){ls_node_at(curve, curve->len - 1)->at.x, bottom});
    ls_curve_line_to(curve, (ls_vector){ls_node_at(curve, 0)->at.x, bottom});
    ls_curve_close(curve);
}

static const ls_tool *release(ls_editor *e) {
    const GArray *stroke = ((const freehand_state *)e->tool_state)->points;
    const ls_vector *points = (const void *)stroke->data;
    const ls_bounds box = ls_bounds_of(points, stroke->len);
    const double reach = ls_on_screen(e, closing_reach);
    const bool closed = ls_distance(points[0], points[stroke->len - 1]) < reach &&
                        MIN(box.right - box.left, box.bottom - box.top) > 2 * reach;
    const double tolerance = ls_on_screen(e, e->options[LS_OPTION_SMOOTHING]);
    g_autoptr(ls_curve) curve = ls_fit_stroke(points, stroke->len, tolerance, closed);
    if (curve->len > 1 && !closed && needs_body(points, stroke->len, tolerance)) {
        add_body(curve);
    }
    if (curve->len > 1) {
        ls_select_one(e, ls_add_shape(e, g_steal_pointer(&curve)));
    }
    return NULL;
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const GArray *stroke = ((const freehand_state *)e->tool_state)->points;
    for (guint i = 1; e->gesture.tool == &ls_freehand_tool && i < stroke->len; i++) {
        ls_mark_line(marks, LS_LOOK_SELECTED, g_array_index(stroke, ls_vector, i - 1),
                     g_array_index(stroke, ls_vector, i));
    }
    ls_mark_nodes(e, marks);
}

const ls_tool ls_freehand_tool = {
    .name = "freehand",
    .label = "Freehand",
    .keys = "n",
    .hint = "Drag to draw. The stroke becomes a few smooth curves, and closes if it ends where it began.",
    .cursor = "crosshair",
    .options = 1U << LS_OPTION_SMOOTHING,
    .state_size = sizeof(freehand_state),
    .press = press,
    .drag = drag,
    .release = release,
    .mark = mark,
    .clear = clear,
};
