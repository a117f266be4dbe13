// Curves into edges (V3): none strays 1/8 pixel or turns more than 2/256 from the next, unless it is tiny.
//
// Vertices do not depend on the direction in which a curve is drawn, and those of an arc lie at fixed places
// on its ellipse, so shapes that share a curved border leave no slivers between them.
#ifndef LS_FLATTEN_H
#define LS_FLATTEN_H

#include "stage/path/path.h"

/// Points are rounded to this many in a pixel: far finer than the engine's unit, but enough to make 0.1 + 0.2
/// meet 0.3.
#define LS_PATH_GRID 65536.0

/// Closed rings, each ending with its first point again.
typedef struct ls_rings {
    GArray *points; ///< Of ls_vector.
    GArray *ends;   ///< Of guint: one past each ring's last point.
} ls_rings;

ls_rings ls_rings_new(void);
void ls_rings_clear(ls_rings *rings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_rings, ls_rings_clear)

static inline guint ls_ring_start(const ls_rings *rings, guint ring) {
    return ring == 0 ? 0 : g_array_index(rings->ends, guint, ring - 1);
}

static inline guint ls_ring_size(const ls_rings *rings, guint ring) {
    return g_array_index(rings->ends, guint, ring) - ls_ring_start(rings, ring);
}

static inline const ls_vector *ls_ring_points(const ls_rings *rings, guint ring) {
    return &g_array_index(rings->points, ls_vector, ls_ring_start(rings, ring));
}

static inline guint ls_edge_count(const ls_rings *rings) {
    return rings->points->len - rings->ends->len;
}

/// Adds copies of `more`'s rings `first` up to `end`.
void ls_rings_append(ls_rings *rings, const ls_rings *more, guint first, guint end);

/// Adds a ring for each subpath that can hold any area; an open one is closed by a straight line.
/// Curves are followed only within `area`.
/// @return false as soon as `rings` has more than `most_points`.
bool ls_flatten(const GArray *segments, ls_bounds area, size_t most_points, ls_rings *rings);

/// Adds to `points` the ends of one segment's edges, as ls_flatten() would; cut short past `most_points`.
void ls_flatten_segment(ls_vector from, const ls_segment *segment, ls_bounds area, size_t most_points,
                        GArray *points);

/// The ls_vectors along a path, with its subpaths joined end to start.
/// @return NULL if there are too many, or any is further than `reach` from (0, 0) either way.
GArray *ls_flatten_line(const GArray *segments, double reach, size_t most_points);

#endif
