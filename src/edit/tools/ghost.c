// Drops ghosts, and works along their paths: the fan of jumps, jump points, and rings.
#include "edit/actions/actions.h"
#include "edit/ghosts/paths.h"
#include "edit/tools/tool.h"

static const double longest_drop = 48;     // On screen.
static const double jump_point_reach = 12; // On screen.
static const double deepest_lift = 2048;

typedef enum target { NOTHING, HANDLE, GHOST, JUMP_POINT, PATH } target;

/// What is under the pointer, or was at the press.
typedef struct ghost_state {
    target target;
    ls_grip grip;
    ls_id ghost;
    guint index;  ///< Of a jump point, or of a path's frame.
    ls_vector at; ///< Of that frame, or of the ghost that a click would drop.
} ghost_state;

/// On the ground if that is near, or if the place is inside it.
static ls_vector settled(ls_editor *e, ls_vector place, double drop) {
    ls_surface top;
    if (!ls_held(e, LS_CONTROL) &&
        ls_preview_floor(ls_editor_preview(e), place, deepest_lift, ls_shown_layers(e), &top) &&
        top.at.y < place.y) {
        place.y = top.at.y;
    }
    return ls_settle(e, (ls_placed){0}, place, drop).centre;
}

static bool find_jump_point(const ls_editor *e, const ls_item *ghost, ghost_state *s) {
    for (guint i = 0; !ls_ghost_replays(ghost) && i < ls_jump_count(ghost); i++) {
        if (ls_distance(ls_jump_at(ghost, i).at, e->pointer.at) <= ls_on_screen(e, jump_point_reach)) {
            *s = (ghost_state){JUMP_POINT, .ghost = ghost->id, .index = i};
            return true;
        }
    }
    return false;
}

/// The top one, unless one that is selected is there too.
static void find_ghost(const ls_editor *e, ghost_state *s) {
    g_autoptr(GPtrArray) ghosts = ls_model_ghosts(e->model);
    for (guint i = 0; i < ghosts->len && !ls_is_selected(e, s->ghost); i++) {
        const ls_item *ghost = ghosts->pdata[i];
        if (ls_model_offers(e->model, ghost) && !find_jump_point(e, ghost, s) &&
            ls_bounds_touch(ghost->bounds, ls_bounds_of(&e->pointer.at, 1))) {
            *s = (ghost_state){GHOST, .ghost = ghost->id};
        }
    }
}

static void hover(ls_editor *e) {
    ghost_state *s = e->tool_state;
    const ls_item *only = ls_only_selected(e);
    *s = (ghost_state){.grip = ls_grip_under_pointer(e, false)};
    if (only != NULL && only->kind == LS_ITEM_GHOST && s->grip.kind == LS_GRIP_KNOB) {
        s->target = HANDLE;
    } else {
        find_ghost(e, s);
    }
    const ls_path_spot spot = s->target == NOTHING ? ls_spot_under_pointer(e) : (ls_path_spot){0};
    if (spot.path != NULL && ls_model_get(e->model, spot.path->ghost->id) != NULL) {
        *s = (ghost_state){PATH, .ghost = spot.path->ghost->id, .index = spot.frame,
                           .at = ls_path_at(spot.path, spot.frame)->at};
    }
    if (s->target == NOTHING) {
        s->at = settled(e, e->pointer.at, ls_on_screen(e, longest_drop));
    } else {
        e->cursor = s->target == GHOST ? "move" : "pointer";
    }
}

static void press(ls_editor *e) {
    hover(e);
    const ghost_state *s = e->tool_state;
    if (s->target == GHOST && !ls_is_selected(e, s->ghost)) {
        ls_select_one(e, s->ghost);
    }
}

static void drop_ghost(ls_editor *e, ls_vector at) {
    ls_item *ghost = ls_ghost_new(at);
    ghost->object.settings.values[LS_GHOST_CHARACTER] = e->options[LS_OPTION_CHARACTER];
    ghost->object.settings.values[LS_GHOST_LAYER] = e->options[LS_OPTION_LAYERS] == LS_ON_B;
    if (e->gesture.dragging) {
        ls_ghost_aim(ghost, ls_carried(e, at));
    }
    e->gesture.label = "Drop a ghost";
    ls_select_one(e, ls_add(e, ghost));
}

static void move_ghosts(ls_editor *e, ls_id held) {
    const ls_vector from = ls_model_get(e->model, held)->object.centre;
    const ls_vector to = settled(e, ls_carried(e, from), 0);
    e->gesture.label = "Move";
    ls_transform_selection(e, ls_translation(ls_minus(to, from)));
}

static void put_jump(ls_editor *e, ls_id id, guint index, const ls_jump_point *jump, const char *label) {
    ls_item *ghost = ls_draft(e, id);
    ls_set_jump(ghost, index, jump);
    ls_put(e, ghost);
    e->gesture.label = label;
}

static void show_rings(ls_editor *e, const ghost_state *s) {
    const ls_ghost_path *path = ls_path_of_ghost(e, s->ghost);
    if (path != NULL && s->index < path->points->len) {
        double distance;
        g_autoptr(GArray) track =
            ls_path_stretch(path, s->index, ls_nearest_frame(path, e->pointer.at, s->index, &distance));
        ls_lay_rings_along(e, track, false);
    }
}

static void drag(ls_editor *e) {
    const ghost_state *s = e->tool_state;
    if (s->target == NOTHING) {
        drop_ghost(e, s->at);
    } else if (s->target == HANDLE) {
        ls_drag_grip(e, &s->grip);
        e->gesture.label = "Aim a ghost";
    } else if (s->target == GHOST) {
        move_ghosts(e, s->ghost);
    } else if (s->target == JUMP_POINT) {
        ls_jump_point jump = ls_jump_at(ls_model_get(e->model, s->ghost), s->index);
        jump.at = ls_carried(e, jump.at);
        put_jump(e, s->ghost, s->index, &jump, "Move a jump point");
    } else {
        show_rings(e, s);
    }
}

static void add_jump(ls_editor *e, const ghost_state *s) {
    const ls_item *ghost = ls_model_get(e->model, s->ghost);
    if (ls_ghost_replays(ghost)) {
        ls_notify(e, "The last run keeps its own jumps.");
    } else if (ghost->locked) {
        ls_notify(e, "That ghost is locked.");
    } else if (ls_jump_count(ghost) >= LS_MOST_JUMP_POINTS) {
        ls_notify(e, "A ghost may have %d jump points.", LS_MOST_JUMP_POINTS);
    } else {
        put_jump(e, s->ghost, G_MAXUINT, &(ls_jump_point){s->at, e->options[LS_OPTION_JUMP_HOLD]},
                 "Add a jump point");
    }
}

static const ls_tool *release(ls_editor *e) {
    const ghost_state *s = e->tool_state;
    if (e->gesture.dragging) {
        if (s->target == PATH) {
            e->gesture.label = "Lay rings";
            ls_add_pending_rings(e);
        }
    } else if (s->target == NOTHING) {
        drop_ghost(e, s->at);
    } else if (s->target == JUMP_POINT) {
        put_jump(e, s->ghost, s->index, NULL, "Remove a jump point");
    } else if (s->target == PATH) {
        add_jump(e, s);
    }
    return NULL;
}

static void mark_fan(const ls_editor *e, ls_marks *marks) {
    const ls_path_spot spot = ls_spot_under_pointer(e);
    g_autoptr(GPtrArray) fan = spot.path == NULL ? g_ptr_array_new() : ls_jump_fan(spot.path, spot.frame);
    for (guint i = 0; i < fan->len; i++) {
        ls_mark_track(marks, e, LS_LOOK_FAN, fan->pdata[i]);
    }
    for (guint i = 0; i < fan->len; i++) {
        const GArray *arc = fan->pdata[i];
        ls_mark_dot(marks, LS_LOOK_FAN_END, g_array_index(arc, ls_vector, arc->len - 1));
    }
}

static void mark(const ls_editor *e, ls_marks *marks) {
    const ghost_state *s = e->tool_state;
    const ls_item *only = ls_only_selected(e);
    const bool hovering = e->pointer_inside && !e->gesture.dragging && !ls_held(e, LS_PANNING);
    if (hovering && s->target == PATH) {
        mark_fan(e, marks);
    } else if (hovering && s->target == NOTHING) {
        ls_mark_ghost_figure(marks, s->at, false);
    }
    if (only != NULL && only->kind == LS_ITEM_GHOST) {
        ls_mark_grips(e, marks, false);
    }
    ls_mark_pending_rings(e, marks);
}

const ls_tool ls_ghost_tool = {
    .name = "ghost",
    .label = "Ghost",
    .keys = "k",
    .hint =
        "Click to drop a ghost, or drag to throw one. On its path: point for the possible jumps, click to "
        "jump there, drag to lay rings.",
    .cursor = "crosshair",
    .options = 1U << LS_OPTION_SPACING | 1U << LS_OPTION_JUMP_HOLD,
    .state_size = sizeof(ghost_state),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .mark = mark,
};
