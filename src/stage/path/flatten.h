// Curves into edges (V3): none strays 1/8 pixel or turns more than 2/256 from the next, unless it is tiny.
//
// Vertices do not depend on the direction in which a curve is drawn, and those of an arc lie at fixed places
// on its ellipse, so shapes that share a curved border leave no slivers between them.
#ifndef LS_FLATTEN_H
#define LS_FLATTEN_H

#include "stage/path/path.h"

typedef struct ls_bounds {
    double left, top, right, bottom;
} ls_bounds;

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

static inline ls_bounds ls_bounds_union(ls_bounds a, ls_bounds b) {
    return (ls_bounds){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                       MAX(a.bottom, b.bottom)};
}

static inline bool ls_bounds_touch(ls_bounds a, ls_bounds b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/// Of no points: bounds that touch nothing.
static inline ls_bounds ls_bounds_of(const ls_vector *points, size_t count) {
    ls_bounds bounds = {G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE};
    for (size_t i = 0; i < count; i++) {
        bounds = ls_bounds_union(bounds, (ls_bounds){points[i].x, points[i].y, points[i].x, points[i].y});
    }
    return bounds;
}

/// Adds a ring for each subpath that can hold any area; an open one is closed by a straight line.
/// Curves are followed only within `area`.
/// @return false as soon as `rings` has more than `most_points`.
bool ls_flatten(const GArray *segments, ls_bounds area, size_t most_points, ls_rings *rings);

#endif
