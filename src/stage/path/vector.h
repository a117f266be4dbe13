// Points and boxes in pixels, as documents hold them.
#ifndef LS_VECTOR_H
#define LS_VECTOR_H

#include <glib.h>
#include <math.h>

#include "loopsmith/base.h"

typedef struct ls_vector {
    double x, y;
} ls_vector;

typedef struct ls_bounds {
    double left, top, right, bottom;
} ls_bounds;

static inline ls_vector ls_plus(ls_vector a, ls_vector b) {
    return (ls_vector){a.x + b.x, a.y + b.y};
}

static inline ls_vector ls_minus(ls_vector a, ls_vector b) {
    return (ls_vector){a.x - b.x, a.y - b.y};
}

static inline ls_vector ls_times(ls_vector v, double factor) {
    return (ls_vector){v.x * factor, v.y * factor};
}

static inline ls_vector ls_middle(ls_vector a, ls_vector b) {
    return (ls_vector){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/// From `a` at a share of 0 to `b` at 1.
static inline ls_vector ls_between(ls_vector a, ls_vector b, double share) {
    return ls_plus(a, ls_times(ls_minus(b, a), share));
}

static inline double ls_dot(ls_vector a, ls_vector b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive if `b` points clockwise of `a` on screen.
static inline double ls_cross(ls_vector a, ls_vector b) {
    return a.x * b.y - a.y * b.x;
}

static inline double ls_norm(ls_vector v) {
    return sqrt(ls_dot(v, v));
}

static inline double ls_distance(ls_vector a, ls_vector b) {
    return ls_norm(ls_minus(a, b));
}

/// (0, 0) stays as it is.
static inline ls_vector ls_unit(ls_vector v) {
    const double size = ls_norm(v);
    return size == 0 ? v : (ls_vector){v.x / size, v.y / size};
}

static inline bool ls_same_vector(ls_vector a, ls_vector b) {
    return a.x == b.x && a.y == b.y;
}

/// The share of the way from `from` to `to`, 0 to 1, that comes nearest to `point`.
static inline double ls_nearest_share(ls_vector point, ls_vector from, ls_vector to) {
    const ls_vector way = ls_minus(to, from);
    const double share = ls_dot(way, way) == 0 ? 0 : ls_dot(ls_minus(point, from), way) / ls_dot(way, way);
    return CLAMP(share, 0, 1);
}

static inline void ls_reverse_points(ls_vector *points, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        const ls_vector early = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = early;
    }
}

/// Of a ring that ends with its first point again. Positive if it runs clockwise on screen.
static inline double ls_twice_area(const ls_vector *points, size_t edge_count) {
    double area = 0;
    for (size_t i = 0; i < edge_count; i++) {
        area += ls_cross(ls_minus(points[i], points[0]), ls_minus(points[i + 1], points[0]));
    }
    return area;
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

static inline bool ls_bounds_are_empty(ls_bounds bounds) {
    return bounds.left > bounds.right;
}

static inline ls_bounds ls_bounds_grow(ls_bounds bounds, double by) {
    return (ls_bounds){bounds.left - by, bounds.top - by, bounds.right + by, bounds.bottom + by};
}

static inline ls_bounds ls_bounds_around(ls_vector centre, double reach) {
    return ls_bounds_grow(ls_bounds_of(&centre, 1), reach);
}

static inline ls_vector ls_bounds_centre(ls_bounds bounds) {
    return (ls_vector){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
}

static inline bool ls_bounds_hold(ls_bounds outer, ls_bounds inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

#endif
