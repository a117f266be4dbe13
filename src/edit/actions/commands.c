#include "edit/actions/commands.h"

#include "edit/actions/actions.h"
#include "edit/creatures/draft.h"
#include "edit/geometry/property_tables.h"
#include "edit/tools/tool.h"

enum { FAR_NUDGE = 10, DUPLICATE_STEP = 16, VIEW_MARGIN = 48 };
enum { LEFT, UP, RIGHT, DOWN, FAR };

static void travel(ls_editor *e, int way) {
    if (way == LS_REDO || !ls_pen_drop_first_node(e)) {
        ls_history_go(e->history, (ls_history_way)way);
    }
}

static void delete_selection(ls_editor *e, int unused G_GNUC_UNUSED) {
    if (e->selection.nodes->len > 0) {
        ls_edit_nodes(e, LS_NODES_DELETE);
        return;
    }
    g_autoptr(ls_set) ids = ls_with_movers(e, e->selection.items);
    for (guint i = 0; i < ids->len; i++) {
        ls_remove(e, (ls_id)ls_set_at(ids, i));
    }
}

/// While the pen is drawing, it takes back the last node and goes on.
static void backspace(ls_editor *e, int unused G_GNUC_UNUSED) {
    if (e->tool == &ls_pen_tool && g_strcmp0(ls_history_next(e->history, LS_UNDO), ls_pen_tool.label) == 0 &&
        e->selection.nodes->len > 0) {
        travel(e, LS_UNDO);
    } else if (!ls_pen_drop_first_node(e)) {
        ls_run_command(e, ls_command_named("delete"));
    }
}

static void duplicate(ls_editor *e, int unused G_GNUC_UNUSED) {
    ls_duplicate_selection(e);
    ls_transform_selection(e, ls_translation((ls_vector){DUPLICATE_STEP, -DUPLICATE_STEP}));
}

static ls_set *all_ids(const ls_editor *e, bool offered_only) {
    ls_set *ids = ls_set_new();
    g_autoptr(GPtrArray) items =
        offered_only ? ls_offered_in(e, ls_bounds_around((ls_vector){0, 0}, LS_MAX_COORDINATE))
                     : ls_model_items(e->model);
    for (guint i = 0; i < items->len; i++) {
        ls_set_add(ids, ((const ls_item *)items->pdata[i])->id);
    }
    return ids;
}

static void select_all(ls_editor *e, int unused G_GNUC_UNUSED) {
    if (e->tool == &ls_node_tool && e->selection.items->len > 0) {
        ls_select_all_nodes(e);
    } else {
        ls_select(e, all_ids(e, true));
    }
}

static void deselect(ls_editor *e, int unused G_GNUC_UNUSED) {
    ls_select_one(e, LS_NO_ID);
}

static bool finish_tool(ls_editor *e) {
    return e->tool->finish != NULL && e->tool->finish(e);
}

/// Each press backs out of one more thing.
static void escape(ls_editor *e, int unused G_GNUC_UNUSED) {
    if (ls_cancel_gesture(e) || finish_tool(e)) {
        return;
    }
    if (e->tool == &ls_select_tool) {
        ls_select_one(e, LS_NO_ID);
    }
    ls_use_tool(e, &ls_select_tool);
}

static void enter(ls_editor *e, int unused G_GNUC_UNUSED) {
    if (!finish_tool(e) && e->selection.items->len > 0) {
        ls_use_tool(e, e->tool == &ls_node_tool ? &ls_select_tool : &ls_node_tool);
    }
}

/// Such as by changing a platform's motion.
static void put_path_to_use(ls_editor *e, ls_id id) {
    ls_item *item = ls_draft(e, id);
    ls_placed object = item->object;
    ls_table_meet(object.type->properties, object.type->property_count, object.settings.values,
                  object.type->extras[LS_EXTRA_PATH].only_if);
    ls_item_set_object(item, object);
    ls_put(e, item);
}

static void draw_path(ls_editor *e, int unused G_GNUC_UNUSED) {
    const ls_id id = ls_only_selected(e)->id;
    ls_use_tool(e, &ls_pen_tool);
    ls_begin(e);
    put_path_to_use(e, id);
    ls_put_curve(e, id, ls_curve_new());
    ls_select_node(e, id, 0);
    ls_commit(e, "Start a path", false);
    ls_pen_resume(e);
}

static void nudge(ls_editor *e, int way) {
    const double step = e->options[LS_OPTION_SNAP_GRID] ? e->options[LS_OPTION_GRID_SIZE] : 1;
    ls_transform_selection(e, ls_translation(ls_times(ls_heading(90 * (way % FAR) - 180),
                                                      way >= FAR ? step * FAR_NUDGE : step)));
}

static void flip(ls_editor *e, int vertically) {
    ls_transform_selection(e, ls_scaling(ls_bounds_centre(ls_selection_bounds(e)),
                                         vertically ? (ls_vector){1, -1} : (ls_vector){-1, 1}));
}

static void turn(ls_editor *e, int degrees) {
    ls_transform_selection(e, ls_rotation(ls_bounds_centre(ls_selection_bounds(e)), degrees));
}

static void veil(ls_editor *e, int which) {
    g_autoptr(ls_set) ids = g_array_ref(e->selection.items);
    ls_set_veil(e, ids, (ls_veil)which, true);
    if (which == LS_HIDE) {
        ls_notify(e, "It is hidden only here: it is still in the stage, and in play.");
    }
}

static void unveil_all(ls_editor *e, int which) {
    g_autoptr(ls_set) ids = all_ids(e, false);
    ls_set_veil(e, ids, (ls_veil)which, false);
}

/// By half a doubling, about the middle of the view; 0 is actual size.
static void zoom(ls_editor *e, int way) {
    ls_viewport_centre(&e->view, way == 0 ? 1 : exp2(round(2 * log2(e->view.zoom) + way) / 2),
                       ls_bounds_centre(ls_viewport_area(&e->view)));
}

static void zoom_to(ls_editor *e, int selection) {
    const ls_bounds area = selection ? ls_selection_bounds(e) : ls_model_frame(e->model);
    if (!ls_bounds_are_empty(area)) {
        ls_viewport_fit(&e->view, area, VIEW_MARGIN, 8);
    }
}

#define EDIT LS_COMMAND_EDIT
#define NUDGE LS_COMMAND_NUDGE
#define PLAIN LS_COMMAND_PLAIN
#define VIEW LS_COMMAND_VIEW

// clang-format off
static const ls_command commands[] = {
    {"undo", "Undo", "<Control>z", PLAIN, LS_NEEDS_UNDO, travel, LS_UNDO},
    {"redo", "Redo", "<Control><Shift>z <Control>y", PLAIN, LS_NEEDS_REDO, travel, LS_REDO},
    {"delete", "Delete", "Delete KP_Delete", EDIT, LS_NEEDS_SELECTION, delete_selection, 0},
    {"backspace", "Take back the pen's last node", "BackSpace", PLAIN, LS_NEEDS_NOTHING, backspace, 0},
    {"duplicate", "Duplicate", "<Control>d", EDIT, LS_NEEDS_SELECTION, duplicate, 0},
    {"select-all", "Select all", "<Control>a", PLAIN, LS_NEEDS_NOTHING, select_all, 0},
    {"deselect", "Deselect", "<Control><Shift>a", PLAIN, LS_NEEDS_SELECTION, deselect, 0},
    {"escape", "Cancel", "Escape", VIEW, LS_NEEDS_NOTHING, escape, 0},
    {"enter", "End the path, or edit nodes", "Return KP_Enter", PLAIN, LS_NEEDS_NOTHING, enter, 0},
    {"nudge-left", "Nudge left", "Left", NUDGE, LS_NEEDS_SELECTION, nudge, LEFT},
    {"nudge-up", "Nudge up", "Up", NUDGE, LS_NEEDS_SELECTION, nudge, UP},
    {"nudge-right", "Nudge right", "Right", NUDGE, LS_NEEDS_SELECTION, nudge, RIGHT},
    {"nudge-down", "Nudge down", "Down", NUDGE, LS_NEEDS_SELECTION, nudge, DOWN},
    {"shove-left", "Nudge far left", "<Shift>Left", NUDGE, LS_NEEDS_SELECTION, nudge, FAR + LEFT},
    {"shove-up", "Nudge far up", "<Shift>Up", NUDGE, LS_NEEDS_SELECTION, nudge, FAR + UP},
    {"shove-right", "Nudge far right", "<Shift>Right", NUDGE, LS_NEEDS_SELECTION, nudge, FAR + RIGHT},
    {"shove-down", "Nudge far down", "<Shift>Down", NUDGE, LS_NEEDS_SELECTION, nudge, FAR + DOWN},

    {"flip-across", "Flip horizontally", "<Shift>h", EDIT, LS_NEEDS_SELECTION, flip, false},
    {"flip-down", "Flip vertically", "<Shift>v", EDIT, LS_NEEDS_SELECTION, flip, true},
    {"turn-left", "Rotate left", "bracketleft", EDIT, LS_NEEDS_SELECTION, turn, -90},
    {"turn-right", "Rotate right", "bracketright", EDIT, LS_NEEDS_SELECTION, turn, 90},
    {"align-left", "Align left", "<Alt>a", EDIT, LS_NEEDS_SELECTION, ls_align, LS_SIDE_LEFT},
    {"align-centre", "Align centres", "<Alt>h", EDIT, LS_NEEDS_SELECTION, ls_align, LS_SIDE_CENTRE},
    {"align-right", "Align right", "<Alt>d", EDIT, LS_NEEDS_SELECTION, ls_align, LS_SIDE_RIGHT},
    {"align-top", "Align top", "<Alt>w", EDIT, LS_NEEDS_SELECTION, ls_align, LS_SIDE_TOP},
    {"align-middle", "Align middles", "<Alt>v", EDIT, LS_NEEDS_SELECTION, ls_align, LS_SIDE_MIDDLE},
    {"align-bottom", "Align bottom", "<Alt>s", EDIT, LS_NEEDS_SELECTION, ls_align, LS_SIDE_BOTTOM},
    {"spread-across", "Distribute horizontally", "<Alt><Shift>h", EDIT, LS_NEEDS_SELECTION, ls_distribute, false},
    {"spread-down", "Distribute vertically", "<Alt><Shift>v", EDIT, LS_NEEDS_SELECTION, ls_distribute, true},
    {"group", "Group", "<Control>g", EDIT, LS_NEEDS_TWO, ls_group, 0},
    {"ungroup", "Ungroup", "<Control><Shift>g", EDIT, LS_NEEDS_GROUP, ls_ungroup, 0},
    {"to-front", "Bring to front", "<Control>braceright Home", EDIT, LS_NEEDS_SELECTION, ls_reorder, 2},
    {"forward", "Bring forward", "<Control>bracketright Page_Up", EDIT, LS_NEEDS_SELECTION, ls_reorder, 1},
    {"backward", "Send backward", "<Control>bracketleft Page_Down", EDIT, LS_NEEDS_SELECTION, ls_reorder, -1},
    {"to-back", "Send to back", "<Control>braceleft End", EDIT, LS_NEEDS_SELECTION, ls_reorder, -2},
    {"lock", "Lock", "<Control><Shift>l <Control>2", EDIT, LS_NEEDS_SELECTION, veil, LS_LOCK},
    {"unlock-all", "Unlock all", "<Control><Alt>2", EDIT, LS_NEEDS_NOTHING, unveil_all, LS_LOCK},
    {"hide", "Hide", "<Control><Shift>h <Control>3", EDIT, LS_NEEDS_SELECTION, veil, LS_HIDE},
    {"show-all", "Show all", "<Control><Alt>3", EDIT, LS_NEEDS_NOTHING, unveil_all, LS_HIDE},

    {"cut-out", "Cut out", "x <Alt><Shift>s", EDIT, LS_NEEDS_SHAPE, ls_cut_out, 0},
    {"release-cut", "Release cut", "<Shift>x", EDIT, LS_NEEDS_CUT, ls_release_cuts, 0},
    {"unite", "Unite", "<Alt><Shift>u", EDIT, LS_NEEDS_TWO_SHAPES, ls_combine_selection, LS_UNITE},
    {"intersect", "Intersect", "<Alt><Shift>i", EDIT, LS_NEEDS_TWO_SHAPES, ls_combine_selection, LS_INTERSECT},
    {"exclude", "Exclude", "<Alt><Shift>e", EDIT, LS_NEEDS_TWO_SHAPES, ls_combine_selection, LS_EXCLUDE},
    {"expand", "Expand", "<Control>e", EDIT, LS_NEEDS_GENERATOR, ls_expand, 0},
    {"trace", "Trace tiles to shapes", "<Shift>t", EDIT, LS_NEEDS_TILES, ls_trace_tiles_away, 0},
    {"make-move", "Make it move", "<Shift>m", EDIT, LS_NEEDS_SHAPE, ls_make_it_move, 0},
    {"draw-path", "Draw its path", "<Shift>p", PLAIN, LS_NEEDS_TRACK, draw_path, 0},
    {"remove-wires", "Remove wires", "<Shift>w", EDIT, LS_NEEDS_SELECTION, ls_remove_wires, 0},
    {"add-nodes", "Add nodes", "Insert plus", EDIT, LS_NEEDS_NODES, ls_edit_nodes, LS_NODES_ADD},
    {"delete-nodes", "Delete nodes", "minus", EDIT, LS_NEEDS_NODES, ls_edit_nodes, LS_NODES_DELETE},
    {"smooth-nodes", "Make smooth", "<Shift>s", EDIT, LS_NEEDS_NODES, ls_edit_nodes, LS_NODES_SMOOTH},
    {"corner-nodes", "Make corner", "<Shift>c", EDIT, LS_NEEDS_NODES, ls_edit_nodes, LS_NODES_CORNER},

    {"ghost-each", "A ghost for each character", "<Shift>k", EDIT, LS_NEEDS_GHOST, ls_ghost_each_character, 0},
    {"ghost-last-run", "Ghost of the last run", "<Shift>l", EDIT, LS_NEEDS_NOTHING, ls_ghost_last_run, 0},

    {"zoom-in", "Zoom in", "<Control>equal <Control>plus <Control>KP_Add", VIEW, LS_NEEDS_NOTHING, zoom, 1},
    {"zoom-out", "Zoom out", "<Control>minus <Control>KP_Subtract", VIEW, LS_NEEDS_NOTHING, zoom, -1},
    {"actual-size", "Actual size", "<Control>1", VIEW, LS_NEEDS_NOTHING, zoom, 0},
    {"whole-stage", "Whole stage", "<Control>0 exclam", VIEW, LS_NEEDS_NOTHING, zoom_to, false},
    {"zoom-selection", "Zoom to selection", "f at", VIEW, LS_NEEDS_SELECTION, zoom_to, true},
};
// clang-format on

const ls_command *ls_command_at(size_t index) {
    return index < G_N_ELEMENTS(commands) ? &commands[index] : NULL;
}

const ls_command *ls_command_named(const char *name) {
    size_t i = 0;
    while (i < G_N_ELEMENTS(commands) && !g_str_equal(commands[i].name, name)) {
        i++;
    }
    return ls_command_at(i);
}

unsigned ls_needs_met(const ls_editor *e) {
    unsigned alone = 0;
    unsigned terrain = 0;
    bool met[LS_NEEDS_REDO + 1] = {
        [LS_NEEDS_NOTHING] = true,
        [LS_NEEDS_SELECTION] = e->selection.items->len > 0,
        [LS_NEEDS_NODES] = e->selection.nodes->len > 0,
        [LS_NEEDS_TILES] = ls_model_tiles(e->model).set != NULL,
        [LS_NEEDS_UNDO] = ls_history_next(e->history, LS_UNDO) != NULL || e->tool == &ls_pen_tool,
        [LS_NEEDS_REDO] = ls_history_next(e->history, LS_REDO) != NULL,
    };
    for (guint i = 0; i < e->selection.items->len; i++) {
        const ls_item *item = ls_model_get(e->model, (ls_id)ls_set_at(e->selection.items, i));
        alone += ls_stands_alone(item);
        terrain += ls_is_terrain(item);
        met[LS_NEEDS_GROUP] |= item->groups[0] != 0;
        met[LS_NEEDS_SHAPE] |= ls_is_path(item);
        met[LS_NEEDS_TRACK] = e->selection.items->len == 1 && item->kind == LS_ITEM_OBJECT &&
                              ls_extra_of(item->object.type, LS_EXTRA_PATH) != NULL;
        met[LS_NEEDS_CREATURE] = e->selection.items->len == 1 && ls_has_creature(item);
        met[LS_NEEDS_CUT] |= item->kind == LS_ITEM_CUT || ls_size(item->cuts) > 0;
        met[LS_NEEDS_GHOST] |= item->kind == LS_ITEM_GHOST;
        met[LS_NEEDS_GENERATOR] |= item->kind == LS_ITEM_GENERATOR;
    }
    met[LS_NEEDS_TWO] = alone > 1;
    met[LS_NEEDS_TWO_SHAPES] = terrain > 1;
    unsigned bits = 0;
    for (unsigned i = 0; i < G_N_ELEMENTS(met); i++) {
        bits |= (unsigned)met[i] << i;
    }
    return bits;
}

void ls_run_command(ls_editor *e, const ls_command *command) {
    // In mid-drag, undo takes back the drag and no more.
    if (command->kind != LS_COMMAND_VIEW && ls_cancel_gesture(e) && command->need == LS_NEEDS_UNDO) {
        return;
    }
    if (!(ls_needs_met(e) >> command->need & 1U)) {
        return;
    }
    if (command->kind == LS_COMMAND_PLAIN || command->kind == LS_COMMAND_VIEW) {
        command->run(e, command->argument);
    } else {
        ls_begin(e);
        command->run(e, command->argument);
        const bool nudged = command->kind == LS_COMMAND_NUDGE;
        ls_commit(e, nudged ? "Nudge" : command->label, nudged);
    }
    ls_look_again(e);
}

void ls_show_selection(ls_editor *e) {
    const ls_bounds bounds = ls_selection_bounds(e);
    if (!ls_bounds_are_empty(bounds) && !ls_bounds_touch(ls_viewport_area(&e->view), bounds)) {
        ls_viewport_fit(&e->view, bounds, VIEW_MARGIN, e->view.zoom);
    }
}

void ls_go_to(ls_editor *e, ls_id id) {
    ls_use_tool(e, &ls_select_tool);
    ls_select_one(e, id != LS_STAGE_ID && ls_model_get(e->model, id) != NULL ? id : LS_NO_ID);
    if (!ls_bounds_are_empty(ls_selection_bounds(e))) {
        ls_viewport_fit(&e->view, ls_selection_bounds(e), VIEW_MARGIN, MAX(e->view.zoom, 1));
    }
}
