#include "edit/actions/actions.h"
#include "edit/tools/tool.h"

static const double floor_reach = 20; // On screen.

typedef enum drag_kind { MARQUEE, MOVE, GRIP, WATER } drag_kind;

/// What is under the pointer, or was at the press.
typedef struct select_state {
    drag_kind kind;
    ls_grip grip;
    ls_id item;
    bool was_selected;
} select_state;

static bool is_on_water(const ls_editor *e) {
    const ls_stage_settings *stage = ls_model_stage(e->model);
    return stage->has_water && ls_is_under_pointer(e, (ls_vector){e->pointer.at.x, stage->water});
}

static void hover(ls_editor *e) {
    select_state *s = e->tool_state;
    *s = (select_state){.grip = ls_grip_under_pointer(e, true)};
    const ls_item *item = ls_pick(e, e->pointer.at);
    if (s->grip.kind != LS_GRIP_NONE) {
        s->kind = GRIP;
        e->cursor = s->grip.cursor;
    } else if (is_on_water(e) && (item == NULL || item->pieces != NULL)) {
        s->kind = WATER;
        e->cursor = "row-resize";
    } else if (item != NULL) {
        s->kind = MOVE;
        s->item = item->id;
        s->was_selected = ls_is_selected(e, item->id);
    }
}

/// The item with its group, unless Control or a double click reaches inside.
static ls_set *clicked_items(const ls_editor *e, ls_id id) {
    g_autoptr(ls_set) one = ls_set_new();
    ls_set_add(one, id);
    return ls_held(e, LS_CONTROL) || e->pointer.clicks > 1 ? g_steal_pointer(&one) : ls_with_groups(e, one);
}

static void press(ls_editor *e) {
    hover(e);
    const select_state *s = e->tool_state;
    if (s->kind == MOVE && !s->was_selected) {
        g_autoptr(ls_set) clicked = clicked_items(e, s->item);
        ls_select(e, ls_held(e, LS_SHIFT) ? ls_set_union(e->selection.items, clicked) : g_array_ref(clicked));
    } else if ((s->kind == MARQUEE || s->kind == WATER) && !ls_held(e, LS_SHIFT)) {
        ls_select_one(e, LS_NO_ID);
    }
}

/// The point of an item that snaps while it is moved: its node nearest to the press.
static ls_vector anchor_of(const ls_item *item, ls_vector pressed) {
    const ls_curve *curve = ls_item_curve(item);
    if (!ls_is_path(item)) {
        return item->kind == LS_ITEM_GENERATOR ? item->generator.origin : item->object.centre;
    }
    ls_vector anchor = pressed;
    for (guint i = 0; i < curve->len; i++) {
        const ls_vector at = ls_node_at(curve, i)->at;
        anchor = i == 0 || ls_distance(at, pressed) < ls_distance(anchor, pressed) ? at : anchor;
    }
    return anchor;
}

static void move(ls_editor *e, ls_id id) {
    g_autoptr(ls_item) item = ls_item_ref(ls_model_get(e->model, id));
    const ls_vector from = anchor_of(item, e->gesture.from.at);
    const bool stands = ls_only_selected(e) != NULL && !ls_is_path(item) && !ls_snaps_angles(e);
    ls_placed settled = {0};
    ls_vector to = ls_carried(e, from);
    if (stands && item->pieces == NULL) {
        settled = ls_settle(e, item->object, to, 0);
    } else {
        to = stands ? ls_snap_to_floor(e, to, LS_MOVING_ITEMS, floor_reach)
                    : ls_snap_from(e, from, to, LS_MOVING_ITEMS);
    }
    e->gesture.label = ls_held(e, LS_ALT) ? "Duplicate" : "Move";
    if (ls_held(e, LS_ALT)) {
        ls_duplicate_selection(e);
    }
    if (stands && item->pieces == NULL && ls_only_selected(e) != NULL) {
        ls_item *moved = ls_item_copy(ls_only_selected(e));
        ls_item_set_object(moved, settled);
        ls_put(e, moved);
    } else {
        ls_transform_selection(e, ls_translation(ls_minus(to, from)));
    }
}

static void drag(ls_editor *e) {
    const select_state *s = e->tool_state;
    if (s->kind == GRIP) {
        ls_drag_grip(e, &s->grip);
    } else if (s->kind == MOVE) {
        move(e, s->item);
    } else if (s->kind == WATER) {
        const ls_vector line =
            ls_carried(e, (ls_vector){e->gesture.from.at.x, ls_model_stage(e->model)->water});
        e->gesture.label = "Move the water line";
        ls_put_water(e, ls_snap(e, line, LS_MOVING_NOTHING).y);
    } else {
        g_autoptr(ls_set) held = ls_pick_in(e, ls_dragged_box(e));
        g_autoptr(ls_set) grouped = ls_with_groups(e, held);
        ls_select(e, ls_set_union(e->selection.items, ls_held(e, LS_CONTROL) ? held : grouped));
    }
}

static const ls_tool *release(ls_editor *e) {
    const select_state *s = e->tool_state;
    if (s->kind != MOVE || e->gesture.dragging || !s->was_selected) {
        return NULL;
    }
    const ls_item *only = ls_only_selected(e);
    if (e->pointer.clicks > 1 && only != NULL && ls_item_curve(only) != NULL && !ls_held(e, LS_SHIFT)) {
        return &ls_node_tool;
    }
    g_autoptr(ls_set) clicked = clicked_items(e, s->item);
    if (ls_held(e, LS_SHIFT)) {
        ls_select(e, ls_set_toggle(e->selection.items, clicked));
    } else if (only == NULL) {
        ls_select(e, g_array_ref(clicked));
    }
    return NULL;
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const select_state *s = e->tool_state;
    const bool dragging = e->gesture.dragging && e->gesture.tool == &ls_select_tool;
    const ls_item *hovered = e->pointer_inside && !dragging ? ls_model_get(e->model, s->item) : NULL;
    if (hovered != NULL && !ls_is_selected(e, hovered->id)) {
        ls_mark_item(marks, LS_LOOK_HOVERED, hovered);
    }
    if (s->kind == WATER && e->pointer_inside && ls_model_stage(e->model)->has_water) {
        ls_mark_water(e, marks, ls_model_stage(e->model)->water);
    }
    if (dragging && s->kind == MARQUEE) {
        ls_mark_box(marks, LS_LOOK_MARQUEE, ls_dragged_box(e));
    }
    ls_mark_grips(e, marks, !dragging || s->grip.kind == LS_GRIP_SCALE);
}

const ls_tool ls_select_tool = {
    .name = "select",
    .label = "Select",
    .keys = "v",
    .hint = "Click or drag a box to select; Shift adds. Drag to move, with Alt to copy. Double-click a shape "
            "for its nodes.",
    .cursor = "default",
    .state_size = sizeof(select_state),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .mark = mark,
};
