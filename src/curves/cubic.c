#include "curves/cubic.h"

enum { NEAREST_SAMPLES = 32, NEAREST_REFINEMENTS = 40, DEEPEST_SPLIT = 52 };

static const double speck = 1e-5;

/// Exact at both ends, so that a node without a handle does not gain a tiny one when its segment is split.
static ls_vector mix(ls_vector a, ls_vector b, double share) {
    return share == 1 ? b : ls_between(a, b, share);
}

static ls_vector blossom(ls_cubic c, double u, double v, double w) {
    const ls_vector middle = mix(c.p[1], c.p[2], u);
    return mix(mix(mix(c.p[0], c.p[1], u), middle, v), mix(middle, mix(c.p[2], c.p[3], u), v), w);
}

ls_vector ls_cubic_at(ls_cubic c, double t) {
    return ls_cubic_is_line(c) ? mix(c.p[0], c.p[3], t) : blossom(c, t, t, t);
}

ls_vector ls_cubic_velocity(ls_cubic c, double t) {
    if (ls_cubic_is_line(c)) {
        return ls_minus(c.p[3], c.p[0]);
    }
    const ls_vector middle = ls_minus(c.p[2], c.p[1]);
    return ls_times(
        mix(mix(ls_minus(c.p[1], c.p[0]), middle, t), mix(middle, ls_minus(c.p[3], c.p[2]), t), t), 3);
}

ls_vector ls_cubic_heading(ls_cubic c, double t) {
    ls_vector way = ls_cubic_velocity(c, t);
    // The curve stands still at a cusp, and at an end that has no handle; it moves off toward the next point.
    for (int i = 2; i <= 3 && ls_norm(way) < 1e-9; i++) {
        const ls_cubic rest = t < 1 ? ls_cubic_part(c, t, 1) : c;
        way = t < 1 ? ls_minus(rest.p[i], rest.p[0]) : ls_minus(c.p[3], c.p[3 - i]);
    }
    return ls_unit(way);
}

ls_cubic ls_cubic_part(ls_cubic c, double from, double to) {
    const ls_vector start = ls_cubic_at(c, from);
    const ls_vector end = ls_cubic_at(c, to);
    return ls_cubic_is_line(c)
               ? (ls_cubic){{start, start, end, end}}
               : (ls_cubic){{start, blossom(c, from, from, to), blossom(c, from, to, to), end}};
}

ls_cubic ls_cubic_with_ends(ls_cubic c, ls_vector start, ls_vector end) {
    return (ls_cubic){{start, ls_same_vector(c.p[1], c.p[0]) ? start : c.p[1],
                       ls_same_vector(c.p[2], c.p[3]) ? end : c.p[2], end}};
}

static double narrow_down(ls_cubic c, ls_vector point, double t) {
    double step = 1.0 / NEAREST_SAMPLES;
    for (int i = 0; i < NEAREST_REFINEMENTS; i++) {
        step /= 2;
        const double choices[] = {MAX(t - step, 0), MIN(t + step, 1)};
        for (size_t side = 0; side < G_N_ELEMENTS(choices); side++) {
            if (ls_distance(ls_cubic_at(c, choices[side]), point) < ls_distance(ls_cubic_at(c, t), point)) {
                t = choices[side];
            }
        }
    }
    return t;
}

double ls_cubic_nearest(ls_cubic c, ls_vector point) {
    if (ls_cubic_is_line(c)) {
        return ls_nearest_share(point, c.p[0], c.p[3]);
    }
    double distances[NEAREST_SAMPLES + 1];
    for (int i = 0; i <= NEAREST_SAMPLES; i++) {
        distances[i] = ls_distance(ls_cubic_at(c, (double)i / NEAREST_SAMPLES), point);
    }
    double best = 0;
    for (int i = 0; i <= NEAREST_SAMPLES; i++) {
        if (distances[i] <= distances[MAX(i - 1, 0)] &&
            distances[i] <= distances[MIN(i + 1, NEAREST_SAMPLES)]) {
            const double t = narrow_down(c, point, (double)i / NEAREST_SAMPLES);
            best =
                ls_distance(ls_cubic_at(c, t), point) < ls_distance(ls_cubic_at(c, best), point) ? t : best;
        }
    }
    return best;
}

/// Adds the places where one coordinate, given at the four points, turns round.
static ls_bounds add_extremes(ls_bounds bounds, ls_cubic c, double v0, double v1, double v2, double v3) {
    const double a = v3 - 3 * v2 + 3 * v1 - v0;
    const double b = 2 * (v2 - 2 * v1 + v0);
    const double square = b * b - 4 * a * (v1 - v0);
    const double q = square < 0 ? 0 : -(b + copysign(sqrt(square), b)) / 2;
    const double roots[] = {a == 0 ? 0 : q / a, q == 0 ? 0 : (v1 - v0) / q};
    for (size_t i = 0; i < G_N_ELEMENTS(roots); i++) {
        if (roots[i] > 0 && roots[i] < 1) {
            bounds = ls_bounds_union(bounds, ls_bounds_around(ls_cubic_at(c, roots[i]), 0));
        }
    }
    return bounds;
}

ls_bounds ls_cubic_bounds(ls_cubic c) {
    const ls_bounds ends = ls_bounds_of((ls_vector[]){c.p[0], c.p[3]}, 2);
    if (ls_bounds_hold(ends, ls_bounds_of(c.p, 4))) {
        return ends;
    }
    return add_extremes(add_extremes(ends, c, c.p[0].x, c.p[1].x, c.p[2].x, c.p[3].x), c, c.p[0].y, c.p[1].y,
                        c.p[2].y, c.p[3].y);
}

static bool is_speck(ls_bounds hull, int depth) {
    return depth == DEEPEST_SPLIT || MAX(hull.right - hull.left, hull.bottom - hull.top) < speck;
}

static bool touches(ls_cubic c, ls_bounds area, int depth) {
    const ls_bounds hull = ls_bounds_of(c.p, 4);
    return ls_bounds_touch(hull, area) && (is_speck(hull, depth) || ls_bounds_hold(area, hull) ||
                                           touches(ls_cubic_part(c, 0, 0.5), area, depth + 1) ||
                                           touches(ls_cubic_part(c, 0.5, 1), area, depth + 1));
}

bool ls_cubic_touches(ls_cubic c, ls_bounds area) {
    return touches(c, area, 0);
}

static int winding(ls_cubic c, ls_vector point, int depth) {
    const ls_bounds hull = ls_bounds_of(c.p, 4);
    if (ls_bounds_touch(hull, ls_bounds_around(point, 0)) && !is_speck(hull, depth)) {
        return winding(ls_cubic_part(c, 0, 0.5), point, depth + 1) +
               winding(ls_cubic_part(c, 0.5, 1), point, depth + 1);
    }
    return c.p[0].x > point.x ? (c.p[3].y > point.y) - (c.p[0].y > point.y) : 0;
}

int ls_cubic_winding(ls_cubic c, ls_vector point) {
    return winding(c, point, 0);
}
