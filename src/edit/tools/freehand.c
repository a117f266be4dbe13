#include "edit/geometry/fit.h"
#include "edit/tools/tool.h"

static const double closing_reach = 16; // On screen.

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

static const ls_tool *release(ls_editor *e) {
    const GArray *stroke = ((const freehand_state *)e->tool_state)->points;
    const ls_vector *points = (const void *)stroke->data;
    const ls_bounds box = ls_bounds_of(points, stroke->len);
    const double reach = ls_on_screen(e, closing_reach);
    const bool closed = ls_distance(points[0], points[stroke->len - 1]) < reach &&
                        MIN(box.right - box.left, box.bottom - box.top) > 2 * reach;
    g_autoptr(ls_curve) curve =
        ls_fit_stroke(points, stroke->len, ls_on_screen(e, e->options[LS_OPTION_SMOOTHING]), closed);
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
