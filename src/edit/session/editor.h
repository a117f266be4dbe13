// One stage being edited: all that a window shows and changes, with no window.
#ifndef LS_EDITOR_H
#define LS_EDITOR_H

#include "edit/model/history.h"
#include "edit/model/live_terrain.h"
#include "edit/play/last_run.h"
#include "edit/session/options.h"
#include "edit/session/viewport.h"

enum {
    LS_SHIFT = 1,
    LS_CONTROL = 2,
    LS_ALT = 4,
    LS_PANNING = 8, ///< Space or the middle button.
};

typedef struct ls_pointer {
    ls_vector at, screen;
    unsigned modifiers;
    int clicks; ///< 2 in a double click.
} ls_pointer;

typedef struct ls_tool ls_tool;

/// From a press to its release.
typedef struct ls_gesture {
    const ls_tool *tool; ///< NULL while no button is down.
    ls_pointer from;
    bool dragging, wiring;
    ls_selection selection; ///< As the press left it.
    const char *label;      ///< Of the step that it makes.
} ls_gesture;

/// Something that the palette offers.
typedef struct ls_stock {
    ls_item_kind kind; ///< LS_ITEM_STAGE stands for the water line.
    const ls_object_type *type;
    const ls_generator_kind *generator;
    const char *file; ///< Interned: the bundled enemy or picture that the object has, or NULL.
} ls_stock;

static inline bool ls_same_stock(ls_stock a, ls_stock b) {
    return a.kind == b.kind && a.type == b.type && a.generator == b.generator && a.file == b.file;
}

/// What a point has just been snapped to.
typedef struct ls_guides {
    bool shown[2];
    ls_vector from[2], to;
} ls_guides;

typedef struct ls_editor {
    ls_model *model;
    ls_history *history;
    ls_live_terrain *terrain;
    ls_selection selection;
    ls_viewport view;
    int32_t options[LS_OPTION_COUNT];

    const ls_tool *tool;
    void *tool_state;
    ls_stock stock;
    ls_pointer pointer;
    bool pointer_inside;
    ls_gesture gesture;
    ls_guides guides;
    ls_item *sample;    ///< The stock as an item, if it is an object.
    GArray *pending;    ///< Of ls_placed: what a click would add.
    const char *cursor; ///< As CSS names it.

    ls_last_run last_run;
    const struct ls_trial *paused; ///< Borrowed: a run that waits while the stage is edited, or NULL.

    struct ls_ghost_paths *ghosts; ///< NULL until a ghost has been run.
    GArray *trail;                 ///< Of ls_vector: the last run. One that is not a number breaks the line.
    char *notice;                  ///< Why the last thing asked for was not done, or NULL.
} ls_editor;

ls_editor *ls_editor_new(const ls_document *document);
void ls_editor_free(ls_editor *e);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_editor, ls_editor_free)

/// Up to date with the model, though perhaps not yet baked.
ls_preview *ls_editor_preview(ls_editor *e);

/// The stage file's text. Free it with g_free().
char *ls_editor_text(const ls_editor *e);

void ls_notify(ls_editor *e, const char *format, ...) G_GNUC_PRINTF(2, 3);

/// A length on screen, in the stage's pixels.
static inline double ls_on_screen(const ls_editor *e, double length) {
    return length / e->view.zoom;
}

// Changes. Everything that changes the model does so between these two.

/// Cancels a drag, if there is one.
void ls_begin(ls_editor *e);

/// Cancels instead, with a notice, if the stage would be past a limit.
void ls_commit(ls_editor *e, const char *label, bool repeats);

/// Each takes the item. ls_add() gives it an id and a place on top, and returns the id.
void ls_put(ls_editor *e, ls_item *item);
ls_id ls_add(ls_editor *e, ls_item *item);

/// Also takes a cut from its hosts, or removes the cuts that a host leaves with none.
void ls_remove(ls_editor *e, ls_id id);

/// A copy to change and put.
static inline ls_item *ls_draft(const ls_editor *e, ls_id id) {
    return ls_item_copy(ls_model_get(e->model, id));
}

/// Each takes the curve. A shape with no nodes left is removed.
ls_id ls_add_shape(ls_editor *e, ls_curve *curve);
void ls_put_curve(ls_editor *e, ls_id id, ls_curve *curve);

ls_id ls_add_object(ls_editor *e, ls_placed object);
void ls_put_water(ls_editor *e, double y);

// selecting.c

/// Each takes the set, which need not be sealed. Selecting nodes selects their items too.
void ls_select(ls_editor *e, ls_set *ids);
void ls_select_nodes(ls_editor *e, ls_set *keys);

/// LS_NO_ID selects nothing.
void ls_select_one(ls_editor *e, ls_id id);
void ls_select_node(ls_editor *e, ls_id id, guint node);

static inline bool ls_is_selected(const ls_editor *e, ls_id id) {
    return ls_set_has(e->selection.items, id);
}

/// From the bottom up. The array holds a reference to each, so they outlast changes.
GPtrArray *ls_selected(const ls_editor *e);

/// NULL unless exactly one is selected.
const ls_item *ls_only_selected(const ls_editor *e);

/// Of the selected items, or of the selected nodes if there are any.
ls_bounds ls_selection_bounds(const ls_editor *e);

/// A new set: `ids`, and all that share an outermost group with any of them.
ls_set *ls_with_groups(const ls_editor *e, const ls_set *ids);

/// A flag for each of an item's nodes, or NULL if none is selected. Free it with g_free().
bool *ls_chosen_nodes(const ls_editor *e, const ls_item *item);

// input.c. Places are on screen.

void ls_use_tool(ls_editor *e, const ls_tool *tool);

/// Takes up the tool that places it.
void ls_use_stock(ls_editor *e, ls_stock stock);

void ls_press(ls_editor *e, ls_vector screen, unsigned modifiers, int clicks);

void ls_move(ls_editor *e, ls_vector screen, unsigned modifiers);

/// For when the view or the stage has changed under a pointer that is still.
void ls_look_again(ls_editor *e);

void ls_release(ls_editor *e);
void ls_leave(ls_editor *e);

/// @return whether there was a drag to cancel.
bool ls_cancel_gesture(ls_editor *e);

#endif
