#include "curves/node_edits.h"
#include "edit/actions/actions.h"
#include "edit/tools/tool.h"

static const double handle_range =
    2 * LS_MAX_PATH_REACH; // Pixels outside an item at which its parts are found.

/// The later is preferred.
typedef enum part { NOTHING, SEGMENT, NODE, HANDLE, KNOB } part;

/// What is under the pointer, or was at the press.
typedef struct node_state {
    part part;
    double distance;
    ls_id item;
    guint index;
    double t;
    bool outward, was_selected;
    ls_grip grip;
} node_state;

static void consider(const ls_editor *e, node_state *best, node_state other, ls_vector at) {
    // Between two in one place, that of a selected shape wins.
    other.distance =
        ls_distance(at, e->pointer.at) + (ls_is_selected(e, other.item) ? 0 : ls_on_screen(e, 2));
    const bool rivals = other.part == best->part || MIN(other.part, best->part) == NODE;
    if (ls_is_under_pointer(e, at) && (rivals ? other.distance < best->distance : other.part > best->part)) {
        *best = other;
    }
}

static void search_item(const ls_editor *e, const ls_item *item, node_state *best) {
    const ls_curve *curve = ls_item_curve(item);
    for (guint i = 0; i < curve->len; i++) {
        consider(e, best, (node_state){NODE, .item = item->id, .index = i}, ls_node_at(curve, i)->at);
        for (int outward = 0; outward < 2 && ls_is_selected(e, item->id); outward++) {
            const ls_vector *tip = ls_shown_handle(e, item, i, outward);
            if (tip != NULL) {
                consider(e, best, (node_state){HANDLE, .item = item->id, .index = i, .outward = outward},
                         *tip);
            }
        }
    }
    const ls_curve_place place = ls_curve_nearest(curve, e->pointer.at, ls_on_screen(e, LS_GRAB_REACH));
    if (place.segment != LS_NO_NODE) {
        consider(e, best, (node_state){SEGMENT, .item = item->id, .index = place.segment, .t = place.t},
                 ls_cubic_at(ls_curve_segment(curve, place.segment), place.t));
    }
}

static void search(const ls_editor *e, const GPtrArray *items, double reach, node_state *best) {
    for (guint i = items->len; i > 0; i--) {
        const ls_item *item = items->pdata[i - 1];
        if (ls_item_curve(item) != NULL &&
            ls_bounds_touch(item->bounds, ls_bounds_around(e->pointer.at, reach))) {
            search_item(e, item, best);
        }
    }
}

static void hover(ls_editor *e) {
    node_state *s = e->tool_state;
    *s = (node_state){.grip = ls_grip_under_pointer(e, false)};
    if (s->grip.kind != LS_GRIP_NONE) {
        s->part = KNOB;
    } else {
        const double reach = ls_on_screen(e, LS_GRAB_REACH);
        g_autoptr(GPtrArray) selected = ls_selected(e);
        g_autoptr(GPtrArray) near = ls_offered_in(e, ls_bounds_around(e->pointer.at, reach));
        search(e, selected, reach + handle_range, s);
        search(e, near, reach, s);
    }
    e->cursor = s->part == NOTHING ? "default" : "pointer";
}

static ls_set *pressed_nodes(const ls_editor *e, const node_state *s) {
    ls_set *keys = ls_set_new();
    ls_set_add(keys, ls_node_key(s->item, s->index));
    if (s->part == SEGMENT) {
        ls_set_add(keys, ls_node_key(s->item, ls_curve_next(ls_item_curve(ls_model_get(e->model, s->item)),
                                                            s->index)));
    }
    return ls_set_seal(keys);
}

static void select_pressed(ls_editor *e, const node_state *s) {
    g_autoptr(ls_set) keys = pressed_nodes(e, s);
    if (!ls_held(e, LS_SHIFT) && !ls_is_selected(e, s->item)) {
        ls_select_one(e, s->item);
    }
    ls_select_nodes(e, ls_held(e, LS_SHIFT) ? ls_set_toggle(e->selection.nodes, keys) : g_array_ref(keys));
}

static void press(ls_editor *e) {
    hover(e);
    node_state *s = e->tool_state;
    s->was_selected = s->part == NODE && ls_set_has(e->selection.nodes, ls_node_key(s->item, s->index));
    if (s->part == SEGMENT || (s->part == NODE && !s->was_selected)) {
        select_pressed(e, s);
    }
}

/// Moves the two handles so that the place that was grabbed follows the pointer, the nearer handle more.
static void bend(const ls_editor *e, ls_curve *curve, const node_state *s) {
    const double t = CLAMP(s->t, 0.08, 0.92);
    ls_cubic c = ls_curve_segment(curve, s->index);
    if (ls_cubic_is_line(c)) {
        c.p[1] = ls_between(c.p[0], c.p[3], 1.0 / 3);
        c.p[2] = ls_between(c.p[0], c.p[3], 2.0 / 3);
    }
    const double first = 3 * (1 - t) * (1 - t) * t;
    const double second = 3 * (1 - t) * t * t;
    const ls_vector way =
        ls_times(ls_minus(e->pointer.at, e->gesture.from.at), 1 / (first * first + second * second));
    ls_move_handle(ls_node_at(curve, s->index), true, ls_plus(c.p[1], ls_times(way, first)),
                   ls_held(e, LS_ALT));
    ls_move_handle(ls_node_at(curve, ls_curve_next(curve, s->index)), false,
                   ls_plus(c.p[2], ls_times(way, second)), ls_held(e, LS_ALT));
}

static void drag_curve(ls_editor *e, const node_state *s) {
    ls_curve *curve = ls_curve_copy(ls_item_curve(ls_model_get(e->model, s->item)));
    ls_node *node = ls_node_at(curve, s->index);
    if (s->part == HANDLE) {
        const ls_vector tip = ls_carried(e, s->outward ? node->out : node->in);
        ls_move_handle(node, s->outward, ls_snap_handle(e, node->at, tip), ls_held(e, LS_ALT));
    } else if (s->part == SEGMENT) {
        bend(e, curve, s);
    } else {
        // Alt pulls new handles out of a node, the one toward the pointer being the one that leads that way.
        const ls_vector tip = ls_snap_handle(e, node->at, e->pointer.at);
        const ls_vector opposite = ls_between(tip, node->at, 2);
        const bool onward =
            ls_dot(ls_minus(tip, node->at), ls_cubic_heading(ls_curve_segment(curve, s->index), 0.5)) >= 0;
        node->out = onward ? tip : opposite;
        node->in = onward ? opposite : tip;
    }
    e->gesture.label = s->part == SEGMENT ? "Bend a curve" : "Move a handle";
    ls_put_curve(e, s->item, curve);
}

static ls_set *nodes_in(const GPtrArray *items, ls_bounds box) {
    ls_set *keys = ls_set_new();
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        for (guint node = 0; node < ls_size(ls_item_curve(item)); node++) {
            if (ls_bounds_touch(box, ls_bounds_of(&ls_node_at(ls_item_curve(item), node)->at, 1))) {
                ls_set_add(keys, ls_node_key(item->id, node));
            }
        }
    }
    return keys;
}

/// Of the selected shapes; or, if it holds none of theirs, of any.
static void drag_marquee(ls_editor *e) {
    g_autoptr(GPtrArray) selected = ls_selected(e);
    g_autoptr(GPtrArray) near = ls_offered_in(e, ls_dragged_box(e));
    g_autoptr(ls_set) own = nodes_in(selected, ls_dragged_box(e));
    g_autoptr(ls_set) any = nodes_in(near, ls_dragged_box(e));
    const ls_set *held = own->len > 0 ? own : any;
    ls_select_nodes(e, ls_set_union(held, ls_held(e, LS_SHIFT) ? e->selection.nodes : held));
}

static void drag(ls_editor *e) {
    const node_state *s = e->tool_state;
    if (s->part == NOTHING) {
        drag_marquee(e);
    } else if (s->part == KNOB) {
        ls_drag_grip(e, &s->grip);
    } else if (s->part == NODE && (e->gesture.from.modifiers & LS_ALT) == 0) {
        const ls_vector from = ls_node_at(ls_item_curve(ls_model_get(e->model, s->item)), s->index)->at;
        const ls_vector to = ls_snap_from(e, from, ls_carried(e, from), LS_MOVING_NODES);
        e->gesture.label = "Move nodes";
        ls_transform_selection(e, ls_translation(ls_minus(to, from)));
    } else {
        drag_curve(e, s);
    }
}

static void double_click(ls_editor *e, const node_state *s) {
    ls_curve *curve = ls_curve_copy(ls_item_curve(ls_model_get(e->model, s->item)));
    const ls_node *node = ls_node_at(curve, s->index);
    if (s->part == SEGMENT) {
        e->gesture.label = "Add a node";
        ls_curve_split(curve, (ls_curve_place){s->index, s->t});
    } else {
        const bool has_handles = !ls_same_vector(node->in, node->at) || !ls_same_vector(node->out, node->at);
        g_autofree bool *chosen = g_new0(bool, curve->len);
        chosen[s->index] = true;
        e->gesture.label = has_handles ? "Make a corner" : "Make smooth";
        (has_handles ? ls_sharpen_nodes : ls_smooth_nodes)(curve, chosen);
    }
    ls_put_curve(e, s->item, curve);
    ls_select_node(e, s->item, s->index + (s->part == SEGMENT));
}

static const ls_tool *release(ls_editor *e) {
    const node_state *s = e->tool_state;
    if (e->gesture.dragging) {
        return NULL;
    }
    if (e->pointer.clicks == 2 && (s->part == SEGMENT || s->part == NODE) && !ls_held(e, LS_SHIFT)) {
        double_click(e, s);
    } else if (s->was_selected) {
        select_pressed(e, s);
    } else if (s->part == NOTHING && !ls_held(e, LS_SHIFT)) {
        const ls_item *item = ls_pick(e, e->pointer.at);
        ls_select_one(e, item == NULL ? LS_NO_ID : item->id);
        return e->pointer.clicks == 2 && item == NULL ? &ls_select_tool : NULL;
    }
    return NULL;
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const node_state *s = e->tool_state;
    const ls_item *hovered = e->pointer_inside ? ls_model_get(e->model, s->item) : NULL;
    if (hovered != NULL && !ls_is_selected(e, hovered->id)) {
        ls_mark_item(marks, LS_LOOK_HOVERED, hovered);
    }
    if (e->gesture.dragging && e->gesture.tool == &ls_node_tool && s->part == NOTHING) {
        ls_mark_box(marks, LS_LOOK_MARQUEE, ls_dragged_box(e));
    }
    ls_mark_nodes(e, marks);
    ls_mark_grips(e, marks, false);
}

const ls_tool ls_node_tool = {
    .name = "node",
    .label = "Nodes",
    .keys = "a",
    .hint = "Drag nodes, handles or the curve; Alt breaks a pair. Double-click a curve to add a node, or a "
            "node to smooth it.",
    .cursor = "default",
    .state_size = sizeof(node_state),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .mark = mark,
};
