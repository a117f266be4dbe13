#include "edit/actions/actions.h"
#include "edit/tools/tool.h"

static const double port_gap = 16; // On screen, as the next.
static const double arrow_length = 9;
static const double most_sag = 48;

typedef struct wire_state {
    ls_id from;
    ls_id to; ///< With `from`, the wire under the pointer; LS_NO_ID if that is a sender.
} wire_state;

/// It sags to one side, so that wires both ways between two things are seen apart.
static ls_cubic course(ls_vector from, ls_vector to) {
    const ls_vector way = ls_minus(to, from);
    const ls_vector sag = ls_times(ls_unit((ls_vector){way.y, -way.x}), fmin(ls_norm(way) / 5, most_sag));
    return (ls_cubic){
        {from, ls_plus(ls_between(from, to, 0.3), sag), ls_plus(ls_between(from, to, 0.7), sag), to}};
}

static ls_cubic course_between(const ls_item *from, const ls_item *to) {
    return course(ls_bounds_centre(from->bounds), ls_bounds_centre(to->bounds));
}

static void mark_course(const ls_editor *e, ls_marks *marks, ls_mark_look look, ls_cubic c) {
    if (!ls_bounds_touch(ls_bounds_of(c.p, 4), ls_viewport_area(&e->view))) {
        return;
    }
    g_autoptr(ls_curve) curve = ls_curve_new();
    ls_curve_move_to(curve, c.p[0]);
    ls_curve_cubic_to(curve, c.p[1], c.p[2], c.p[3]);
    const ls_vector tip = ls_cubic_at(c, 0.6);
    const ls_vector tail = ls_minus(tip, ls_times(ls_cubic_heading(c, 0.6), ls_on_screen(e, arrow_length)));
    ls_curve_move_to(curve, ls_apply(ls_rotation(tip, 30), tail));
    ls_curve_line_to(curve, tip);
    ls_curve_line_to(curve, ls_apply(ls_rotation(tip, -30), tail));
    ls_mark_curve(marks, look, curve);
    ls_mark_dot(marks, look, c.p[3]);
}

void ls_mark_wires(const ls_editor *e, ls_marks *marks) {
    g_autoptr(GPtrArray) senders = ls_model_senders(e->model);
    for (guint i = 0; i < senders->len; i++) {
        const ls_item *from = senders->pdata[i];
        for (guint wire = 0; wire < from->wires->len && !from->hidden; wire++) {
            const ls_item *to = ls_model_get(e->model, ls_id_at(from->wires, wire));
            if (to != NULL && !to->hidden && !ls_bounds_are_empty(to->bounds)) {
                const bool lit = ls_is_selected(e, from->id) || ls_is_selected(e, to->id);
                mark_course(e, marks, lit ? LS_LOOK_LIT_WIRE : LS_LOOK_WIRE, course_between(from, to));
            }
        }
    }
}

bool ls_find_port(const ls_editor *e, ls_vector *port) {
    const ls_item *only = ls_only_selected(e);
    if (only == NULL || !ls_item_uses(only, LS_EXTRA_TARGETS)) {
        return false;
    }
    *port = (ls_vector){only->bounds.right + ls_on_screen(e, port_gap),
                        only->bounds.top - ls_on_screen(e, port_gap / 2)};
    return true;
}

/// The smallest thing under the pointer that the wire can end at; or else whatever is there, or NULL.
static const ls_item *find_end(const ls_editor *e, const ls_item *from) {
    g_autoptr(GPtrArray) near =
        ls_offered_in(e, ls_bounds_around(e->pointer.at, ls_on_screen(e, LS_GRAB_REACH)));
    const ls_item *best = NULL;
    for (guint i = 0; i < near->len; i++) {
        const ls_item *item = near->pdata[i];
        if (item->id != from->id && item->kind == LS_ITEM_OBJECT && ls_wire_fault(e, from, item) == NULL &&
            (best == NULL ||
             item->bounds.right - item->bounds.left <= best->bounds.right - best->bounds.left)) {
            best = item;
        }
    }
    best = best != NULL ? best : ls_pick(e, e->pointer.at);
    return best != NULL && best->id == from->id ? NULL : best;
}

void ls_drag_wire(ls_editor *e) {
    const ls_item *from = ls_only_selected(e);
    const ls_item *to = find_end(e, from);
    e->gesture.label = "Wire";
    e->gesture.wiring = true;
    if (to != NULL && ls_wire_fault(e, from, to) == NULL && !ls_item_has_wire(from, to->id)) {
        ls_set_wire(e, from->id, to->id, true);
    }
}

void ls_mark_loose_wire(const ls_editor *e, ls_marks *marks) {
    const ls_item *from = e->gesture.wiring ? ls_only_selected(e) : NULL;
    const ls_item *to = from == NULL ? NULL : find_end(e, from);
    if (to != NULL && ls_item_has_wire(from, to->id)) {
        ls_mark_item(marks, LS_LOOK_LIT_WIRE, to);
    } else if (from != NULL) {
        mark_course(e, marks, LS_LOOK_LIT_WIRE, course(ls_bounds_centre(from->bounds), e->pointer.at));
    }
    if (to != NULL && !ls_item_has_wire(from, to->id) && to->pieces == NULL) {
        ls_mark_label(marks, LS_LOOK_WIRE, e->pointer.at, "%s", ls_wire_fault(e, from, to));
    }
}

static void find_wire(const ls_editor *e, wire_state *s) {
    g_autoptr(GPtrArray) senders = ls_model_senders(e->model);
    for (guint i = 0; i < senders->len; i++) {
        const ls_item *from = senders->pdata[i];
        for (guint wire = 0; wire < from->wires->len && ls_model_offers(e->model, from); wire++) {
            const ls_item *to = ls_model_get(e->model, ls_id_at(from->wires, wire));
            const ls_cubic c =
                to == NULL || ls_bounds_are_empty(to->bounds) ? (ls_cubic){0} : course_between(from, to);
            if (to != NULL && ls_is_under_pointer(e, ls_cubic_at(c, ls_cubic_nearest(c, e->pointer.at)))) {
                *s = (wire_state){from->id, to->id};
            }
        }
    }
}

static void hover(ls_editor *e) {
    wire_state *s = e->tool_state;
    const ls_item *item = ls_pick(e, e->pointer.at);
    *s = (wire_state){item != NULL && ls_item_uses(item, LS_EXTRA_TARGETS) ? item->id : LS_NO_ID, LS_NO_ID};
    if (s->from == LS_NO_ID) {
        find_wire(e, s);
    }
}

static void press(ls_editor *e) {
    hover(e);
    ls_select_one(e, ((const wire_state *)e->tool_state)->from);
}

static void drag(ls_editor *e) {
    const wire_state *s = e->tool_state;
    if (s->from != LS_NO_ID && s->to == LS_NO_ID) {
        ls_drag_wire(e);
    }
}

static const ls_tool *release(ls_editor *e) {
    const wire_state *s = e->tool_state;
    if (s->to != LS_NO_ID && !e->gesture.dragging) {
        e->gesture.label = "Remove a wire";
        ls_set_wire(e, s->from, s->to, false);
    }
    return NULL;
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const wire_state *s = e->tool_state;
    const ls_item *from =
        e->pointer_inside && e->gesture.tool == NULL ? ls_model_get(e->model, s->from) : NULL;
    if (from != NULL && s->to != LS_NO_ID) {
        ls_mark_label(marks, LS_LOOK_WIRE, e->pointer.at, "Click to remove");
    } else if (from != NULL) {
        ls_mark_item(marks, LS_LOOK_LIT_WIRE, from);
    }
}

const ls_tool ls_wire_tool = {
    .name = "wire",
    .label = "Wire",
    .keys = "w",
    .hint = "Drag from a switch, trigger, timer, counter or enemy to what it should affect. Click a wire to "
            "remove it.",
    .cursor = "crosshair",
    .state_size = sizeof(wire_state),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .mark = mark,
};
