// Moving, scaling, turning and flipping.
#ifndef LS_MATRIX_H
#define LS_MATRIX_H

#include "stage/path/vector.h"

typedef struct ls_matrix {
    ls_vector x, y; ///< Where the two unit vectors go.
    ls_vector shift;
} ls_matrix;

/// For a direction, which no shift changes.
static inline ls_vector ls_apply_linear(ls_matrix m, ls_vector v) {
    return ls_plus(ls_times(m.x, v.x), ls_times(m.y, v.y));
}

static inline ls_vector ls_apply(ls_matrix m, ls_vector point) {
    return ls_plus(ls_apply_linear(m, point), m.shift);
}

static inline ls_matrix ls_then(ls_matrix first, ls_matrix second) {
    return (ls_matrix){ls_apply_linear(second, first.x), ls_apply_linear(second, first.y),
                       ls_apply(second, first.shift)};
}

static inline ls_matrix ls_translation(ls_vector by) {
    return (ls_matrix){{1, 0}, {0, 1}, by};
}

static inline ls_matrix ls_about(ls_vector pivot, ls_matrix m) {
    m.shift = ls_minus(pivot, ls_apply_linear(m, pivot));
    return m;
}

/// A negative factor flips.
static inline ls_matrix ls_scaling(ls_vector pivot, ls_vector factors) {
    return ls_about(pivot, (ls_matrix){.x = {factors.x, 0}, .y = {0, factors.y}});
}

/// The unit vector this many degrees clockwise of rightward; exact at quarter turns.
static inline ls_vector ls_heading(double degrees) {
    const ls_vector way = {cos(degrees * G_PI / 180), sin(degrees * G_PI / 180)};
    return fmod(degrees, 90) == 0 ? (ls_vector){round(way.x), round(way.y)} : way;
}

/// From -180 to 180.
static inline double ls_degrees_of(ls_vector way) {
    return atan2(way.y, way.x) * 180 / G_PI;
}

/// Clockwise on screen.
static inline ls_matrix ls_rotation(ls_vector pivot, double degrees) {
    const ls_vector way = ls_heading(degrees);
    return ls_about(pivot, (ls_matrix){.x = way, .y = {-way.y, way.x}});
}

#endif
