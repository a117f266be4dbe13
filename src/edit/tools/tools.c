#include "edit/tools/tool.h"

const ls_tool *ls_tool_at(size_t index) {
    static const ls_tool *const tools[] = {
        &ls_select_tool,    &ls_node_tool,    &ls_pen_tool,     &ls_freehand_tool,
        &ls_rectangle_tool, &ls_ellipse_tool, &ls_polygon_tool, &ls_ring_tool,
        &ls_wire_tool,      &ls_props_tool,   &ls_ghost_tool,   &ls_hand_tool,
    };
    return index < G_N_ELEMENTS(tools) ? tools[index] : NULL;
}
