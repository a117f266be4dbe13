// The places along rings at which they meet each other, or themselves.
#ifndef LS_STOPS_H
#define LS_STOPS_H

#include "stage/bake/crossings.h"
#include "stage/bake/edge_tree.h"

/// One ring's passage through such a place.
typedef struct ls_stop {
    ls_vector at;
    double along; ///< Grows along the edge, from 0 at its first point.
    guint edge;
    bool crossing; ///< Whether `at` was worked out, and so may be a little off the edge.
} ls_stop;

/// The stops of rings `first` up to `end`, whose tree this is, in the rings' order. Each ring has one at its
/// first point. The stops of one place have the very same `at`.
/// @return An array of ls_stop; NULL in doubt, or if the budget runs out.
GArray *ls_find_stops(const ls_rings *rings, guint first, guint end, const ls_edge_tree *tree,
                      ls_tangle_budget *budget);

static inline bool ls_is_slanted(const ls_vector *edge) {
    return edge[0].x != edge[1].x && edge[0].y != edge[1].y;
}

#endif
