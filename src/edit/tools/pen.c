// The end being drawn from is the selected node, so that undo takes the pen back with the path. A path's
// first node waits here until there is a second.
#include "edit/tools/tool.h"

typedef enum deed { START, RESUME, EXTEND, CLOSE, TURN } deed;

typedef struct pen_state {
    bool drawing;
    bool waiting;  ///< `last` is a first node, and in no shape yet.
    ls_node last;  ///< The newest node, with the handle that no segment uses yet.
    deed deed;     ///< What a press does.
    ls_node next;  ///< The node that it makes or takes hold of.
    guint64 found; ///< The key of the end to resume from.
    ls_selection pressed;
} pen_state;

/// The end of a path, seen as if the path ran toward it.
typedef struct path_end {
    const ls_item *item;
    guint index, other_end;
    ls_node node;
} path_end;

static bool find_end(const ls_item *item, guint index, path_end *end) {
    const ls_curve *curve = ls_item_curve(item);
    const bool is_last = ls_curve_next(curve, index) == LS_NO_NODE;
    if (!is_last && ls_curve_previous(curve, index) != LS_NO_NODE) {
        return false;
    }
    const ls_node *node = ls_node_at(curve, index);
    const ls_vector in = is_last ? node->in : node->out;
    *end = (path_end){item,
                      index,
                      is_last ? ls_curve_first(curve, index) : ls_curve_last(curve, index),
                      {node->at, in, ls_between(in, node->at, 2), LS_LINK_END}};
    return true;
}

/// Where the next segment starts; `item` is NULL for a first node.
static bool drawn_end(const ls_editor *e, path_end *end) {
    const pen_state *s = e->tool_state;
    *end = (path_end){.node = s->last};
    if (s->waiting || !s->drawing || e->selection.nodes->len != 1) {
        return s->waiting;
    }
    const guint64 key = ls_set_at(e->selection.nodes, 0);
    const bool found = find_end(ls_model_get(e->model, ls_key_item(key)), ls_key_node(key), end);
    end->node.out = ls_distance(end->node.at, s->last.at) < 0.01 ? s->last.out : end->node.out;
    return found;
}

static void find_loose_end(const ls_editor *e, pen_state *s) {
    g_autoptr(GPtrArray) near =
        ls_offered_in(e, ls_bounds_around(e->pointer.at, ls_on_screen(e, LS_GRAB_REACH)));
    // The end of an object's path can be far from the object.
    if (ls_only_selected(e) != NULL) {
        g_ptr_array_add(near, (gpointer)ls_only_selected(e));
    }
    for (guint i = 0; i < near->len; i++) {
        const ls_item *item = near->pdata[i];
        for (guint node = 0; node < ls_size(ls_item_curve(item)); node++) {
            path_end end;
            if (ls_is_under_pointer(e, ls_node_at(ls_item_curve(item), node)->at) &&
                find_end(item, node, &end)) {
                s->deed = RESUME;
                s->found = ls_node_key(item->id, node);
                s->next.at = end.node.at;
            }
        }
    }
}

static void hover(ls_editor *e) {
    pen_state *s = e->tool_state;
    path_end end;
    if (!drawn_end(e, &end)) {
        s->deed = START;
        s->next.at = ls_snap(e, e->pointer.at, LS_MOVING_NOTHING);
        find_loose_end(e, s);
    } else if (ls_is_under_pointer(e, end.node.at)) {
        s->deed = TURN;
        s->next.at = end.node.at;
    } else if (end.item != NULL &&
               ls_is_under_pointer(e, ls_node_at(ls_item_curve(end.item), end.other_end)->at)) {
        s->deed = CLOSE;
        s->next.at = ls_node_at(ls_item_curve(end.item), end.other_end)->at;
    } else {
        s->deed = EXTEND;
        s->next.at = ls_snap_from(e, end.node.at, e->pointer.at, LS_MOVING_NOTHING);
    }
    s->next.in = s->next.out = s->next.at;
}

static void add_segment(ls_editor *e, const pen_state *s, const path_end *end) {
    if (end->item == NULL) {
        ls_curve *curve = ls_curve_new();
        ls_curve_move_to(curve, end->node.at);
        ls_curve_cubic_to(curve, end->node.out, s->next.in, s->next.at);
        ls_select_node(e, ls_add_shape(e, curve), 1);
        return;
    }
    const ls_id id = end->item->id;
    ls_curve *curve = ls_curve_copy(ls_item_curve(end->item));
    const bool backward = end->index < end->other_end;
    const guint first = MIN(end->index, end->other_end);
    const guint last = MAX(end->index, end->other_end);
    if (backward) {
        ls_curve_reverse(curve, first);
    }
    ls_node_at(curve, last)->out = end->node.out;
    ls_node_at(curve, last)->link = s->deed == CLOSE ? LS_LINK_CLOSE : LS_LINK_NEXT;
    if (s->deed == CLOSE) {
        ls_node_at(curve, first)->in = s->next.in;
    } else {
        g_array_insert_vals(curve, last + 1, &(ls_node){s->next.at, s->next.in, s->next.at, LS_LINK_END}, 1);
    }
    if (backward) {
        ls_curve_reverse(curve, first);
    }
    ls_put_curve(e, id, curve);
    ls_select_node(e, id, backward || s->deed == CLOSE ? first : last + 1);
}

static void act(ls_editor *e) {
    pen_state *s = e->tool_state;
    path_end end;
    ls_selection_assign(&e->selection, s->pressed);
    if (s->deed == RESUME) {
        ls_select_node(e, ls_key_item(s->found), ls_key_node(s->found));
    } else if (s->deed == START) {
        ls_select_one(e, LS_NO_ID);
    } else if (s->deed != TURN && drawn_end(e, &end)) {
        add_segment(e, s, &end);
    }
}

static void press(ls_editor *e) {
    pen_state *s = e->tool_state;
    hover(e);
    ls_selection_assign(&s->pressed, e->selection);
    act(e);
}

static void drag(ls_editor *e) {
    pen_state *s = e->tool_state;
    s->next.out = ls_snap_handle(e, s->next.at, e->pointer.at);
    if (!ls_held(e, LS_ALT)) {
        s->next.in = ls_between(s->next.out, s->next.at, 2);
    }
    act(e);
}

static bool finish(ls_editor *e) {
    pen_state *s = e->tool_state;
    path_end end;
    const bool was_drawing = drawn_end(e, &end);
    s->drawing = s->waiting = false;
    ls_select(e, g_array_copy(e->selection.items));
    return was_drawing;
}

static const ls_tool *release(ls_editor *e) {
    pen_state *s = e->tool_state;
    s->waiting = s->deed == START || (s->waiting && s->deed == TURN);
    s->drawing = true;
    s->last = s->next;
    if (s->deed == CLOSE || (s->deed == TURN && e->pointer.clicks > 1)) {
        finish(e);
    }
    return NULL;
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const pen_state *s = e->tool_state;
    path_end end;
    ls_mark_nodes(e, marks);
    if (e->gesture.tool == &ls_pen_tool) {
        ls_mark_handle(marks, s->next.at, s->next.in);
        ls_mark_handle(marks, s->next.at, s->next.out);
        ls_mark_dot(marks, LS_LOOK_CHOSEN_NODE, s->next.at);
        return;
    }
    if (drawn_end(e, &end)) {
        g_autoptr(ls_curve) band = ls_curve_new();
        ls_curve_move_to(band, end.node.at);
        if (e->pointer_inside && s->deed != TURN && s->deed != START) {
            ls_curve_cubic_to(band, end.node.out, s->next.at, s->next.at);
        }
        ls_mark_curve(marks, LS_LOOK_SELECTED, band);
        ls_mark_handle(marks, end.node.at, end.node.out);
        ls_mark_dot(marks, LS_LOOK_CHOSEN_NODE, end.node.at);
    }
    if (e->pointer_inside && (s->deed == CLOSE || s->deed == RESUME)) {
        ls_mark_label(marks, LS_LOOK_SELECTED, ls_minus(s->next.at, (ls_vector){0, ls_on_screen(e, 8)}),
                      s->deed == CLOSE ? "Close" : "Continue");
    }
}

static void clear(ls_editor *e) {
    ls_selection_assign(&((pen_state *)e->tool_state)->pressed, (ls_selection){0});
}

void ls_pen_resume(ls_editor *e) {
    ((pen_state *)e->tool_state)->drawing = true;
}

bool ls_pen_drop_first_node(ls_editor *e) {
    return e->tool == &ls_pen_tool && ((const pen_state *)e->tool_state)->waiting && finish(e);
}

const ls_tool ls_pen_tool = {
    .name = "pen",
    .label = "Pen",
    .keys = "p",
    .hint = "Click for a corner, drag for a curve. Click the first node to close the path, or press Enter to "
            "end it.",
    .cursor = "crosshair",
    .state_size = sizeof(pen_state),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .finish = finish,
    .mark = mark,
    .clear = clear,
};
