// Turns the pointer into gestures, each of which is one step in the history.
#include "edit/actions/stock.h"
#include "edit/tools/tool.h"

static const double drag_threshold = 4;

static void forget_hints(ls_editor *e) {
    e->guides = (ls_guides){0};
    g_array_set_size(e->pending, 0);
}

static void hover(ls_editor *e) {
    forget_hints(e);
    const ls_tool *tool = e->pointer.modifiers & LS_PANNING ? &ls_hand_tool : e->tool;
    e->cursor = tool->cursor;
    if (tool->hover != NULL && e->pointer_inside) {
        tool->hover(e);
    }
}

static void end_gesture(ls_editor *e) {
    ls_selection_assign(&e->gesture.selection, (ls_selection){0});
    e->gesture = (ls_gesture){0};
}

bool ls_cancel_gesture(ls_editor *e) {
    if (e->gesture.tool == NULL) {
        return false;
    }
    ls_history_cancel(e->history);
    end_gesture(e);
    forget_hints(e);
    return true;
}

void ls_use_tool(ls_editor *e, const ls_tool *tool) {
    ls_cancel_gesture(e);
    if (e->tool != NULL && e->tool->clear != NULL) {
        e->tool->clear(e);
    }
    g_free(e->tool_state);
    e->tool = tool;
    e->tool_state = g_malloc0(tool->state_size);
    if (tool != &ls_node_tool) {
        ls_select(e, g_array_copy(e->selection.items));
    }
    hover(e);
}

void ls_use_stock(ls_editor *e, ls_stock stock) {
    ls_cancel_gesture(e);
    e->stock = stock;
    forget_hints(e);
    ls_item_unref(e->sample);
    e->sample = stock.type == NULL ? NULL : ls_stock_sample(stock, e->model->assets);
    ls_use_tool(e, stock.type == ls_object_type_named("ring") ? &ls_ring_tool : &ls_place_tool);
}

static void point_at(ls_editor *e, ls_vector screen, unsigned modifiers) {
    e->pointer = (ls_pointer){ls_to_stage(&e->view, screen), screen, modifiers, e->pointer.clicks};
    e->pointer_inside = true;
}

void ls_press(ls_editor *e, ls_vector screen, unsigned modifiers, int clicks) {
    ls_begin(e);
    forget_hints(e);
    point_at(e, screen, modifiers);
    e->pointer.clicks = clicks;
    const ls_tool *tool = modifiers & LS_PANNING ? &ls_hand_tool : e->tool;
    e->gesture = (ls_gesture){.tool = tool, .from = e->pointer, .label = tool->label};
    if (tool->press != NULL) {
        tool->press(e);
    }
    ls_selection_assign(&e->gesture.selection, e->selection);
}

void ls_move(ls_editor *e, ls_vector screen, unsigned modifiers) {
    point_at(e, screen, modifiers);
    ls_gesture *gesture = &e->gesture;
    if (gesture->tool == NULL) {
        hover(e);
        return;
    }
    gesture->dragging |= ls_distance(e->pointer.at, gesture->from.at) >= ls_on_screen(e, drag_threshold);
    if (gesture->dragging) {
        ls_history_rewind(e->history);
        ls_selection_assign(&e->selection, gesture->selection);
        forget_hints(e);
        gesture->tool->drag(e);
    }
}

void ls_look_again(ls_editor *e) {
    if (e->pointer_inside) {
        ls_move(e, e->pointer.screen, e->pointer.modifiers);
    }
}

void ls_release(ls_editor *e) {
    const ls_tool *tool = e->gesture.tool;
    if (tool == NULL) {
        return;
    }
    const ls_tool *next = tool->release != NULL ? tool->release(e) : NULL;
    ls_commit(e, e->gesture.label, false);
    end_gesture(e);
    if (next != NULL) {
        ls_use_tool(e, next);
    }
    hover(e);
}

void ls_leave(ls_editor *e) {
    if (e->gesture.tool == NULL) {
        e->pointer_inside = false;
        forget_hints(e);
    }
}
