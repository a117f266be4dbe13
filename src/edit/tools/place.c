// Puts down what was chosen in the palette.
#include "edit/tools/tool.h"

static const double longest_drop = 160; // On screen.

static ls_placed settled(ls_editor *e) {
    const ls_placed object = e->stock.type == NULL ? (ls_placed){0} : ls_item_placed(e->sample);
    return ls_settle(e, object, e->pointer.at, fmin(ls_on_screen(e, longest_drop), 1024));
}

static ls_item *new_generator(const ls_editor *e) {
    const ls_vector at = *(const ls_vector *)e->tool_state;
    ls_generator generator = ls_generator_new(e->stock.generator, (ls_vector){0, 0});
    ls_generator_transform(&generator, ls_translation(at));
    ls_item *item = ls_item_new(LS_ITEM_GENERATOR);
    ls_item_set_generator(item, &generator);
    return item;
}

/// The tool's state is the place at which a click would put the thing.
static void hover(ls_editor *e) {
    ls_vector *at = e->tool_state;
    if (e->stock.kind == LS_ITEM_GENERATOR) {
        *at = ls_snap_to_floor(e, e->pointer.at, LS_MOVING_NOTHING, longest_drop);
    } else if (e->stock.kind == LS_ITEM_STAGE) {
        *at = ls_snap(e, e->pointer.at, LS_MOVING_NOTHING);
    } else {
        const ls_placed object = settled(e);
        *at = object.centre;
        g_array_append_vals(e->pending, &object, object.type != NULL);
    }
}

static const ls_tool *release(ls_editor *e) {
    hover(e);
    e->gesture.label = "Place";
    if (e->stock.kind == LS_ITEM_GENERATOR) {
        ls_select_one(e, ls_add(e, new_generator(e)));
    } else if (e->stock.kind == LS_ITEM_STAGE) {
        ls_put_water(e, ((const ls_vector *)e->tool_state)->y);
        ls_select_one(e, LS_NO_ID);
    } else if (e->stock.kind == LS_ITEM_START) {
        ls_item *start = ls_draft(e, LS_START_ID);
        ls_item_set_object(start, settled(e));
        ls_put(e, start);
        ls_select_one(e, LS_START_ID);
    } else {
        ls_select_one(e, ls_add_object(e, settled(e)));
        return NULL;
    }
    return &ls_select_tool;
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const ls_vector at = *(const ls_vector *)e->tool_state;
    if (!e->pointer_inside || ls_held(e, LS_PANNING) || e->stock.kind == LS_ITEM_OBJECT) {
        return;
    }
    if (e->stock.kind == LS_ITEM_STAGE) {
        ls_mark_water(e, marks, at.y);
        return;
    }
    g_autoptr(ls_item) pending = e->stock.kind == LS_ITEM_START ? ls_draft(e, LS_START_ID) : new_generator(e);
    if (e->stock.kind == LS_ITEM_START) {
        ls_item_set_object(pending, (ls_placed){.centre = at});
    }
    ls_mark_item(marks, LS_LOOK_PENDING, pending);
}

const ls_tool ls_place_tool = {
    .name = "place",
    .label = "Place",
    .hint = "Click to place it; it settles on the ground unless Ctrl is held. Escape goes back to selecting.",
    .cursor = "crosshair",
    .state_size = sizeof(ls_vector),
    .hover = hover,
    .press = hover,
    .drag = hover,
    .release = release,
    .mark = mark,
};
