#include "curves/fillet.h"

#include "curves/cubic_fit.h"

enum { SCAN_STEPS = 16, BISECTIONS = 36 };

static const double saved_error = 0.004; // What saving to 1/1000 pixel can do to a distance.
static const double roundness = 0.002;   // How far an arc may be from a circle, as a share of its radius.

static ls_knot knot_on(ls_cubic c, double t) {
    return (ls_knot){ls_cubic_at(c, t), ls_cubic_heading(c, t)};
}

static ls_fillet between_lines(ls_cubic before, ls_cubic after, ls_fillet most) {
    const ls_vector in = ls_minus(before.p[3], before.p[0]);
    const ls_vector out = ls_minus(after.p[3], after.p[0]);
    const double turn = ls_angle_between(in, out);
    const double slope = tan(fabs(turn) / 2);
    const double setback =
        fmin(most.radius * slope, fmin(most.before * ls_norm(in), most.after * ls_norm(out)));
    return setback > 0 ? (ls_fillet){setback / ls_norm(in), setback / ls_norm(out), setback / slope, turn}
                       : (ls_fillet){0};
}

/// A circle touches two knots if their chord makes the same angle with both. Positive short of that place.
static double lopsidedness(ls_knot from, ls_knot to) {
    return ls_dot(ls_minus(to.at, from.at), ls_minus(from.heading, to.heading));
}

/// The arc that leaves `before` a given share from the corner, if it meets `after` within `room`.
static ls_fillet leaving_at(ls_cubic before, ls_cubic after, double share, double room) {
    const ls_knot from = knot_on(before, 1 - share);
    double low = 0;
    double high = 0;
    for (int step = 1; lopsidedness(from, knot_on(after, high)) > 0; step++) {
        if (step > SCAN_STEPS) {
            return (ls_fillet){0};
        }
        low = high;
        high = room * step / SCAN_STEPS;
    }
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        *(lopsidedness(from, knot_on(after, middle)) > 0 ? &low : &high) = middle;
    }
    const ls_knot to = knot_on(after, high);
    const ls_vector chord = ls_minus(to.at, from.at);
    const double half_turn = ls_angle_between(from.heading, chord);
    // Parallel headings balance too, but it would take an S to join them.
    if (half_turn == 0 || fabs(ls_angle_between(chord, to.heading) - half_turn) > 1e-4) {
        return (ls_fillet){0};
    }
    return (ls_fillet){share, high, ls_norm(chord) / (2 * sin(fabs(half_turn))), 2 * half_turn};
}

ls_fillet ls_find_fillet(ls_cubic before, ls_cubic after, ls_fillet most) {
    if (ls_cubic_is_line(before) && ls_cubic_is_line(after)) {
        return between_lines(before, after, most);
    }
    // Outward in steps, so as to stop at the first arc that is too large, and then by halves.
    ls_fillet best = {0};
    double step = most.before / SCAN_STEPS;
    for (int halvings = 0; halvings < BISECTIONS && best.before < most.before;) {
        const ls_fillet next = leaving_at(before, after, MIN(best.before + step, most.before), most.after);
        const bool fits = next.radius > best.radius && next.radius <= most.radius;
        best = fits ? next : best;
        if (!fits || halvings > 0) {
            step /= 2;
            halvings++;
        }
    }
    return best;
}

/// The heading where an arc meets a straight side, or (0, 0) if they are not tangent. It is taken from the
/// longer of the side and the handle, which saving has turned less.
static ls_vector shared_heading(ls_cubic line, ls_vector handle) {
    const ls_vector side = ls_minus(line.p[3], line.p[0]);
    const double shorter = MIN(ls_norm(side), ls_norm(handle));
    if (ls_norm(handle) == 0 ||
        (fabs(ls_angle_between(side, handle)) - LS_LEAST_CORNER) * shorter > saved_error) {
        return (ls_vector){0, 0};
    }
    return ls_unit(ls_norm(side) > ls_norm(handle) ? side : handle);
}

static bool follows_circle(const ls_curve *curve, guint first, guint last, ls_vector centre, double radius) {
    for (guint i = first; i != last; i = ls_curve_next(curve, i)) {
        for (int quarter = 1; quarter <= 4; quarter++) {
            const ls_vector point = ls_cubic_at(ls_curve_segment(curve, i), quarter / 4.0);
            if (fabs(ls_distance(point, centre) - radius) > roundness * radius + saved_error) {
                return false;
            }
        }
    }
    return true;
}

static bool leads_straight_on(const ls_curve *curve, guint index) {
    return index != LS_NO_NODE && ls_node_at(curve, index)->link != LS_LINK_END &&
           ls_cubic_is_line(ls_curve_segment(curve, index));
}

ls_rounded_corner ls_find_rounded_corner(const ls_curve *curve, guint first) {
    const ls_rounded_corner none = {.last = LS_NO_NODE};
    const guint previous = ls_curve_previous(curve, first);
    if (!leads_straight_on(curve, previous)) {
        return none;
    }
    guint last = first;
    while (last != LS_NO_NODE && !leads_straight_on(curve, last)) {
        last = ls_curve_next(curve, last);
    }
    if (last == LS_NO_NODE || last == first) {
        return none;
    }
    const ls_node *from = ls_node_at(curve, first);
    const ls_node *to = ls_node_at(curve, last);
    const ls_vector in = shared_heading(ls_curve_segment(curve, previous), ls_minus(from->out, from->at));
    const ls_vector out = shared_heading(ls_curve_segment(curve, last), ls_minus(to->at, to->in));
    const ls_vector chord = ls_minus(to->at, from->at);
    const double sine = ls_cross(in, out);
    if (fabs(sine) < LS_LEAST_CORNER / 4) {
        return none;
    }
    const double setbacks[] = {ls_cross(chord, out) / sine, ls_cross(in, chord) / sine};
    const double radius = ls_norm(chord) / ls_distance(in, out);
    const ls_vector centre = ls_plus(from->at, ls_times((ls_vector){-in.y, in.x}, copysign(radius, sine)));
    return MIN(setbacks[0], setbacks[1]) > 0 && follows_circle(curve, first, last, centre, radius)
               ? (ls_rounded_corner){last, ls_plus(from->at, ls_times(in, setbacks[0])), radius}
               : none;
}
