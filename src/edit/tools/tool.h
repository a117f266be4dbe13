// A tool is a table of optional functions, one file each. They read `e->pointer` and `e->gesture`, and keep
// their own state, zeroed when they are taken up, in `e->tool_state`.
//
// A change is open from `press` to `release`. Before each `drag` it is rewound, so a drag always works from
// the stage as it was at the press, and cancelling needs nothing of the tool.
#ifndef LS_TOOL_H
#define LS_TOOL_H

#include "edit/view/marks.h"

struct ls_tool {
    const char *name, *label;
    const char *keys; ///< Shortcuts as GTK spells them, with spaces between.
    const char *hint;
    const char *cursor;
    uint32_t options; ///< A bit for each ls_option of its own.
    size_t state_size;
    void (*hover)(ls_editor *e);
    void (*press)(ls_editor *e);
    void (*drag)(ls_editor *e); ///< Not optional.
    /// Returns the tool to change to, or NULL.
    const ls_tool *(*release)(ls_editor *e);
    /// Ends what lasts over several gestures, and says whether there was any.
    bool (*finish)(ls_editor *e);
    void (*mark)(const ls_editor *e, ls_marks *marks);
    void (*clear)(ls_editor *e);
};

extern const ls_tool ls_select_tool, ls_node_tool, ls_pen_tool, ls_freehand_tool, ls_rectangle_tool,
    ls_ellipse_tool, ls_polygon_tool, ls_ring_tool, ls_wire_tool, ls_props_tool, ls_ghost_tool, ls_hand_tool,
    ls_place_tool;

/// The tools in the order of the tool bar, and NULL past the last. The palette takes up ls_place_tool.
const ls_tool *ls_tool_at(size_t index);

/// Undoes a first click of the pen, which is in no history yet, and says whether there was one.
bool ls_pen_drop_first_node(ls_editor *e);

/// Has the pen, just taken up, draw on from the selected node.
void ls_pen_resume(ls_editor *e);

/// How near, on screen, the pointer must come to take hold of something.
#define LS_GRAB_REACH 7.0

static inline bool ls_held(const ls_editor *e, unsigned modifier) {
    return (e->pointer.modifiers & modifier) != 0;
}

static inline bool ls_is_under_pointer(const ls_editor *e, ls_vector point) {
    return ls_distance(point, e->pointer.at) <= ls_on_screen(e, LS_GRAB_REACH);
}

static inline ls_bounds ls_dragged_box(const ls_editor *e) {
    return ls_bounds_of((ls_vector[]){e->gesture.from.at, e->pointer.at}, 2);
}

/// Where something that was at `point` is, if it has moved with the pointer.
static inline ls_vector ls_carried(const ls_editor *e, ls_vector point) {
    return ls_plus(point, ls_minus(e->pointer.at, e->gesture.from.at));
}

// picking.c

/// What a click would select, or NULL.
const ls_item *ls_pick(const ls_editor *e, ls_vector point);

/// The items that a marquee holds or crosses the outline of.
ls_set *ls_pick_in(const ls_editor *e, ls_bounds area);

/// The items near a place that can be selected in the present view, from the bottom up.
GPtrArray *ls_offered_in(const ls_editor *e, ls_bounds area);

// snapping.c. Control switches all of it off but whole pixels.

/// What must not be snapped to, because it is being moved.
typedef enum ls_moving { LS_MOVING_NOTHING, LS_MOVING_ITEMS, LS_MOVING_NODES } ls_moving;

/// To a node, an outline, the grid, the level of a node, or a whole pixel. Sets the guides.
ls_vector ls_snap(ls_editor *e, ls_vector point, ls_moving moving);

/// The same; or, if angles are snapped, along the nearest of the lines from `anchor`.
ls_vector ls_snap_from(ls_editor *e, ls_vector anchor, ls_vector point, ls_moving moving);

bool ls_snaps_angles(const ls_editor *e);
double ls_snap_degrees(double degrees);

/// The tip of a handle, which snaps only to angles.
ls_vector ls_snap_handle(const ls_editor *e, ls_vector node, ls_vector tip);

/// As ls_snap(), but drawn to the top of solid ground from as far as `reach` on screen.
ls_vector ls_snap_to_floor(ls_editor *e, ls_vector point, ls_moving moving, double reach);

// settling.c

/// The layers that the view shows, as bits.
unsigned ls_shown_layers(const ls_editor *e);

/// Puts an object, or the start if it has no type, at `point`: on the ground if it stands there and there is
/// any near, or up to `drop` pixels below.
ls_placed ls_settle(ls_editor *e, ls_placed object, ls_vector point, double drop);

// grips.c: the frame round a selection, an item's own handles, and the port that wires are dragged from.

typedef enum ls_grip_kind {
    LS_GRIP_NONE,
    LS_GRIP_SCALE,
    LS_GRIP_ROTATE,
    LS_GRIP_KNOB,
    LS_GRIP_PORT
} ls_grip_kind;

typedef struct ls_grip {
    ls_grip_kind kind;
    ls_vector side; ///< Of the frame: -1, 0 or 1 each way.
    size_t knob;
    const char *cursor, *label;
} ls_grip;

ls_grip ls_grip_under_pointer(const ls_editor *e, bool with_frame);
void ls_drag_grip(ls_editor *e, const ls_grip *grip);
void ls_mark_grips(const ls_editor *e, ls_marks *marks, bool with_frame);

// rings.c

/// Makes rings pending along a track of ls_vector. If `fitted`, the spacing gives a little so that a ring
/// lands on each end.
void ls_lay_rings_along(ls_editor *e, const GArray *track, bool fitted);

/// Adds the pending rings, and selects them.
void ls_add_pending_rings(ls_editor *e);
void ls_mark_pending_rings(const ls_editor *e, ls_marks *marks);

// wire.c

/// Whether one sender is selected, and if so where its port is.
bool ls_find_port(const ls_editor *e, ls_vector *port);

/// Wires the selected sender to what is under the pointer, if it can.
void ls_drag_wire(ls_editor *e);

void ls_mark_wires(const ls_editor *e, ls_marks *marks);
void ls_mark_loose_wire(const ls_editor *e, ls_marks *marks);

// node_marks.c

/// The nodes of the selected shapes, and the handles at and beside the selected nodes.
void ls_mark_nodes(const ls_editor *e, ls_marks *marks);
void ls_mark_handle(ls_marks *marks, ls_vector node, ls_vector tip);

/// The tip of a node's handle, if it is shown; else NULL.
const ls_vector *ls_shown_handle(const ls_editor *e, const ls_item *item, guint node, bool outward);

#endif
