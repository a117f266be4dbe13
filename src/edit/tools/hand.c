#include "edit/tools/tool.h"

static void drag(ls_editor *e) {
    ls_viewport_pin(&e->view, e->view.zoom, e->gesture.from.at, e->pointer.screen);
    e->pointer.at = e->gesture.from.at;
    e->cursor = "grabbing";
}

// Any tool turns into this one while Space is held, so it must have no state.
const ls_tool ls_hand_tool = {
    .name = "hand",
    .label = "Hand",
    .keys = "h",
    .hint = "Drag to pan. Space or the middle button does so in any tool; Ctrl and the wheel zoom.",
    .cursor = "grab",
    .drag = drag,
};
