// Curves as straight edges that remember which stretch of which cubic they stand for.
//
// Where two curves run together, even with different nodes and after saving has rounded them, they get the
// very same edges. Otherwise they would weave round each other and leave slivers.
#ifndef LS_LINEWORK_H
#define LS_LINEWORK_H

#include "curves/curve.h"
#include "stage/bake/crossings.h"

/// Places closer than this count as one. Saving moves a node, and a curve, by a quarter of it.
#define LS_WELD 0.003

/// Two drawings of one circle can differ by this much, and nobody means to keep what lies between them.
#define LS_GRAZE (1.0 / 32)

enum { LS_MOST_LINEWORK_POINTS = 200000 };

typedef struct ls_traced_edge {
    ls_vector ends[2];
    double ts[2];
    guint cubic;
} ls_traced_edge;

typedef struct ls_linework {
    GArray *cubics;      ///< Of ls_cubic.
    GArray *edges;       ///< Of ls_traced_edge. One that curves share is here once.
    ls_rings rings;      ///< Of all the curves, in order.
    GArray *first_rings; ///< Of guint: each curve's first ring, and one past the last ring of all.
} ls_linework;

/// For a box set, whose cells are sized for whole shapes and would each hold thousands of these edges.
static inline ls_bounds ls_magnified(ls_bounds b) {
    const double factor = 32;
    return (ls_bounds){b.left * factor, b.top * factor, b.right * factor, b.bottom * factor};
}

/// Fills in `work`, which must be cleared whatever the result.
/// @return false as soon as the budget runs out, or the rings have more than LS_MOST_LINEWORK_POINTS.
bool ls_linework_trace(ls_linework *work, const GPtrArray *curves, ls_tangle_budget *budget);

void ls_linework_clear(ls_linework *work);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_linework, ls_linework_clear)

/// The cubics that rings made of the linework's edges, or of parts of them, run along. In recover.c.
ls_curve *ls_linework_recover(const ls_linework *work, const ls_rings *rings);

#endif
