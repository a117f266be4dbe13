// A path as a designer edits it: nodes with handles, in one or more subpaths. Arcs become cubics.
#ifndef LS_CURVE_H
#define LS_CURVE_H

#include "curves/cubic.h"
#include "curves/matrix.h"

/// How a node leads on. All but the first mark the last node of a subpath.
typedef enum ls_link { LS_LINK_NEXT, LS_LINK_CLOSE, LS_LINK_END } ls_link;

typedef struct ls_node {
    ls_vector at;
    ls_vector in, out; ///< The tips of its handles; `at` for none.
    ls_link link;
} ls_node;

/// Of ls_node. Segment i runs from node i to the next.
typedef GArray ls_curve;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_curve, g_array_unref)

#define LS_NO_NODE G_MAXUINT

static inline ls_node *ls_node_at(const ls_curve *curve, guint index) {
    return &g_array_index(curve, ls_node, index);
}

// Building. Each of these adds to the last subpath.

ls_curve *ls_curve_new(void);
ls_curve *ls_curve_copy(const ls_curve *curve);
void ls_curve_move_to(ls_curve *curve, ls_vector at);
void ls_curve_line_to(ls_curve *curve, ls_vector at);
void ls_curve_cubic_to(ls_curve *curve, ls_vector first, ls_vector second, ls_vector at);

/// Round `centre` from where the path has got to, clockwise on screen if `degrees` is positive.
void ls_curve_arc_round(ls_curve *curve, ls_vector centre, double degrees);

/// A last node that lies on the first becomes one with it.
void ls_curve_close(ls_curve *curve);

// Text, in curve_text.c.

/// NULL if it is not valid path data.
ls_curve *ls_curve_parse(const char *data);

/// Path data, to 1/1000 pixel, which has no place for the outer handles of an open subpath. Free it with
/// g_free().
char *ls_curve_to_text(const ls_curve *curve);

/// The ls_segments that its text would be read as, once it is rounded.
GArray *ls_curve_segments(const ls_curve *curve);

/// To the 1/1000 pixel that the editor saves, and within the limit of a path's numbers.
double ls_round_coordinate(double value);
ls_vector ls_round_point(ls_vector point);

// Reading.

/// The first and the last node of the subpath that holds a node.
guint ls_curve_first(const ls_curve *curve, guint index);
guint ls_curve_last(const ls_curve *curve, guint index);

/// LS_NO_NODE past the end of an open subpath.
guint ls_curve_next(const ls_curve *curve, guint index);
guint ls_curve_previous(const ls_curve *curve, guint index);

/// After the end of an open subpath, it is the straight line that closes the fill.
ls_cubic ls_curve_segment(const ls_curve *curve, guint index);

ls_bounds ls_curve_bounds(const ls_curve *curve);

/// By the non-zero rule.
bool ls_curve_fills(const ls_curve *curve, ls_vector point);

/// Whether the outline of the fill passes through `area`.
bool ls_curve_crosses(const ls_curve *curve, ls_bounds area);

typedef struct ls_curve_place {
    guint segment; ///< LS_NO_NODE for nowhere.
    double t;
} ls_curve_place;

/// The nearest place on a drawn segment, if any is within `reach`.
ls_curve_place ls_curve_nearest(const ls_curve *curve, ls_vector point, double reach);

/// Whether it has two handles that point opposite ways.
bool ls_node_is_smooth(const ls_node *node);

// Changing.

/// What would go past the limit of a path's numbers stops at it.
void ls_node_transform(ls_node *node, ls_matrix m);
void ls_curve_transform(ls_curve *curve, ls_matrix m);

/// With ls_round_coordinate(), and drops the outer handles of open subpaths: all that a file cannot hold.
void ls_curve_round(ls_curve *curve);

/// Makes the subpath that holds a node run the other way.
void ls_curve_reverse(ls_curve *curve, guint index);

/// Adds a node, as number `place.segment` + 1, and leaves the shape as it is.
void ls_curve_split(ls_curve *curve, ls_curve_place place);

/// Takes out the nodes whose flags are set, and moves no handle.
void ls_curve_drop_nodes(ls_curve *curve, const bool *gone);

#endif
