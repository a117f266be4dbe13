// One segment of a path. A straight one has each control point on its end.
#ifndef LS_CUBIC_H
#define LS_CUBIC_H

#include "stage/path/vector.h"

typedef struct ls_cubic {
    ls_vector p[4];
} ls_cubic;

static inline bool ls_cubic_is_line(ls_cubic c) {
    return ls_same_vector(c.p[0], c.p[1]) && ls_same_vector(c.p[2], c.p[3]);
}

static inline bool ls_cubic_is_point(ls_cubic c) {
    return ls_cubic_is_line(c) && ls_same_vector(c.p[0], c.p[3]);
}

/// From one direction to another, in radians clockwise on screen, -pi to pi; 0 if either is (0, 0).
static inline double ls_angle_between(ls_vector from, ls_vector to) {
    const double sine = ls_cross(from, to);
    return sine == 0 && ls_dot(from, to) == 0 ? 0 : atan2(sine, ls_dot(from, to));
}

/// To the nearest point of the straight segment between `from` and `to`.
static inline double ls_distance_to_line(ls_vector point, ls_vector from, ls_vector to) {
    return ls_distance(point, ls_between(from, to, ls_nearest_share(point, from, to)));
}

/// `t` goes from 0 to 1, and evenly along a straight segment.
ls_vector ls_cubic_at(ls_cubic c, double t);

/// How fast ls_cubic_at() moves with t.
ls_vector ls_cubic_velocity(ls_cubic c, double t);

/// The unit vector of travel; (0, 0) for a segment that is a point.
ls_vector ls_cubic_heading(ls_cubic c, double t);

/// The stretch between two values of t, which runs backward if `to` is the smaller.
ls_cubic ls_cubic_part(ls_cubic c, double from, double to);

/// With its ends moved. The control points stay, unless they were on the ends.
ls_cubic ls_cubic_with_ends(ls_cubic c, ls_vector start, ls_vector end);

/// The t of the point nearest to `point`.
double ls_cubic_nearest(ls_cubic c, ls_vector point);

/// Of the curve itself, not of its control points.
ls_bounds ls_cubic_bounds(ls_cubic c);

bool ls_cubic_touches(ls_cubic c, ls_bounds area);

/// What it adds to the winding number of `point`.
int ls_cubic_winding(ls_cubic c, ls_vector point);

#endif
