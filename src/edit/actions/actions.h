// What can be done to the selection. Each needs an open change.
#ifndef LS_ACTIONS_H
#define LS_ACTIONS_H

#include "curves/combine.h"
#include "edit/session/editor.h"

// transform.c. These work on the selected nodes if there are any, and otherwise on the selected items.

/// A cut goes with its hosts. Where only some of them go, it becomes two. A mover goes with its
/// shapes, but its path is scaled or turned only if it is selected itself.
void ls_transform_selection(ls_editor *e, ls_matrix m);

typedef enum ls_alignment_side {
    LS_SIDE_LEFT,
    LS_SIDE_CENTRE,
    LS_SIDE_RIGHT,
    LS_SIDE_TOP,
    LS_SIDE_MIDDLE,
    LS_SIDE_BOTTOM,
} ls_alignment_side;

/// To each other; one thing alone is aligned to the stage. A group moves as one.
void ls_align(ls_editor *e, int side);

/// Spaces their centres evenly, across or down.
void ls_distribute(ls_editor *e, int down);

// arrange.c

void ls_group(ls_editor *e, int unused);
void ls_ungroup(ls_editor *e, int unused);

/// Up or down by 1, or to the very top or bottom by 2. Terrain and objects are separate stacks.
void ls_reorder(ls_editor *e, int way);

typedef enum ls_veil { LS_LOCK, LS_HIDE } ls_veil;

/// What is locked or hidden leaves the selection.
void ls_set_veil(ls_editor *e, const ls_set *ids, ls_veil veil, bool on);

// copies.c

/// In place, selecting the copies. Links among them point at the copies.
void ls_duplicate_selection(ls_editor *e);

/// A stage file's text, or NULL if nothing that can be copied is selected. Free it with g_free().
char *ls_copy_text(const ls_editor *e);

/// A whole step, which selects what it adds: the document's shapes and objects, about `at`, or where they are
/// if that is NULL.
void ls_add_document(ls_editor *e, const ls_document *document, const ls_vector *at, const char *label);

// bringing_in.c

/// A whole step. Takes what ls_copy_text() gave, a stage file, SVG, or SVG path data; or leaves a notice.
void ls_paste(ls_editor *e, const char *text, bool in_place);

/// A whole step, with a notice of what was left out or went wrong. `name` is for that.
void ls_add_drawing(ls_editor *e, const char *name, GBytes *svg, const ls_vector *at);

/// Under the pointer, or else in the middle of the view.
ls_vector ls_paste_place(const ls_editor *e);

/// Replaces the stage's tiles with shapes.
void ls_trace_tiles_away(ls_editor *e, int unused);

// booleans.c

/// Cuts the top shape, or a cut, from the others; or, if it is alone, from all solid ground that it overlaps.
void ls_cut_out(ls_editor *e, int unused);

/// Makes the selected cuts, and those of the selected shapes, shapes again.
void ls_release_cuts(ls_editor *e, int unused);

void ls_combine_selection(ls_editor *e, int combination);

/// Turns generators into a group of their shapes and objects.
void ls_expand(ls_editor *e, int unused);

// wiring.c

/// Why a wire from a sender cannot end there, or NULL.
const char *ls_wire_fault(const ls_editor *e, const ls_item *from, const ls_item *to);
void ls_set_wire(ls_editor *e, ls_id from, ls_id to, bool wired);

/// Those that start or end at what is selected.
void ls_remove_wires(ls_editor *e, int unused);

/// Adds a mover, wired to the selected shapes.
void ls_make_it_move(ls_editor *e, int unused);

/// Whether a selected shape has no mover.
bool ls_can_make_it_move(const ls_editor *e);

/// A new set: `ids`, and each mover that has all its shapes among them.
ls_set *ls_with_movers(const ls_editor *e, const ls_set *ids);

// nodes.c

typedef enum ls_node_edit { LS_NODES_ADD, LS_NODES_DELETE, LS_NODES_SMOOTH, LS_NODES_CORNER } ls_node_edit;

void ls_edit_nodes(ls_editor *e, int edit);

/// With no nodes selected, these two work on every corner of the selected shapes.
void ls_round_selection(ls_editor *e, double radius);
double ls_selection_radius(const ls_editor *e);

void ls_select_all_nodes(ls_editor *e);

/// Keeps the other handle in line if the node was smooth, unless it `breaks` the pair.
void ls_move_handle(ls_node *node, bool outward, ls_vector tip, bool breaks);

// ghosts.c

/// Copies each selected ghost for the stage's other characters, but for those that have one in its place.
void ls_ghost_each_character(ls_editor *e, int unused);

/// Selects the ghost that replays the last run, and adds one if there is none.
void ls_ghost_last_run(ls_editor *e, int unused);

#endif
