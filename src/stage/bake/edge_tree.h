// A tree of boxes over the edges of some rings. An edge goes by the index of its first point.
#ifndef LS_EDGE_TREE_H
#define LS_EDGE_TREE_H

#include "stage/path/flatten.h"

/// Pixels. Far more than doubles lose on a stage, and far less than the grid that paths are flattened to.
#define LS_HAIR 1e-7

typedef struct ls_edge_tree {
    const ls_vector *points;
    struct ls_edge_branch *branches; ///< NULL if there is no edge.
} ls_edge_tree;

/// Of rings `first` up to `end`, which it borrows.
ls_edge_tree ls_edge_tree_new(const ls_rings *rings, guint first, guint end);
void ls_edge_tree_clear(ls_edge_tree *tree);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_edge_tree, ls_edge_tree_clear)

/// Returns whether to go on.
typedef bool ls_edge_pair_visitor(void *context, guint a, guint b);

/// Visits once each pair of edges whose boxes are within `reach`, but for some that follow each other closely
/// along a ring and cannot meet. Takes its work from `comparisons`.
/// @return false if it was stopped, or they ran out.
bool ls_edge_tree_visit_pairs(const ls_edge_tree *tree, double reach, int64_t *comparisons,
                              ls_edge_pair_visitor *visit, void *context);

/// How often the rings wind clockwise round the place just above `point`, and by even less to its right.
int ls_edge_tree_winding(const ls_edge_tree *tree, ls_vector point, int64_t *comparisons);

/// 1 if `point` is clockwise of the line through an edge's two ends, -1 if not, and 0 within a hair of it.
static inline int ls_side_of(const ls_vector *edge, ls_vector point) {
    const ls_vector way = ls_minus(edge[1], edge[0]);
    const double aside = ls_cross(way, ls_minus(point, edge[0]));
    const double hair = LS_HAIR * (fabs(way.x) + fabs(way.y));
    return (aside > hair) - (aside < -hair);
}

#endif
