// Rounding several corners at once. A straight side that its arcs use up stays, with no length: it is all
// that tells a fully rounded square from a circle, so without it the radius could not be changed again.
#include "curves/fillet.h"
#include "curves/node_edits.h"

static const double least_radius = 0.01;
static const double least_side = 0.002;
static const double sharpest_turn = G_PI - LS_LEAST_CORNER;

typedef struct corner {
    double appetite; ///< The length of a straight side that each pixel of radius takes; 0 for no corner.
    ls_fillet fillet;
} corner;

static ls_rounded_corner chosen_arc(const ls_curve *curve, const bool *chosen, guint first) {
    const ls_rounded_corner none = {.last = LS_NO_NODE};
    const ls_rounded_corner arc = chosen[first] ? ls_find_rounded_corner(curve, first) : none;
    return arc.last != LS_NO_NODE && chosen[arc.last] ? arc : none;
}

double ls_corner_radius(const ls_curve *curve, const bool *chosen) {
    for (guint i = 0; i < curve->len; i++) {
        const ls_rounded_corner arc = chosen_arc(curve, chosen, i);
        if (arc.last != LS_NO_NODE) {
            return arc.radius;
        }
    }
    return 0;
}

/// How far the path turns between the segments that two nodes start, in radians; 0 if either is missing.
static double turn_between(const ls_curve *curve, guint before, guint after) {
    if (before == LS_NO_NODE || ls_node_at(curve, after)->link == LS_LINK_END) {
        return 0;
    }
    return fabs(ls_angle_between(ls_cubic_heading(ls_curve_segment(curve, before), 1),
                                 ls_cubic_heading(ls_curve_segment(curve, after), 0)));
}

/// Drops nodes from the curve and from its flags alike, and clears `gone`.
static void drop_with_flags(ls_curve *curve, bool *chosen, bool *gone) {
    const guint count = curve->len;
    ls_curve_drop_nodes(curve, gone);
    for (guint i = 0, kept = 0; i < count; i++) {
        chosen[kept] = chosen[i];
        kept += !gone[i];
        gone[i] = false;
    }
}

static void restore_corners(ls_curve *curve, bool *chosen, bool *gone) {
    g_autoptr(ls_curve) rounded = ls_curve_copy(curve);
    for (guint first = 0; first < rounded->len; first++) {
        const ls_rounded_corner arc = chosen_arc(rounded, chosen, first);
        if (arc.last != LS_NO_NODE) {
            ls_node *node = ls_node_at(curve, first);
            node->at = node->in = node->out = arc.corner;
            for (guint i = first; i != arc.last;) {
                i = ls_curve_next(rounded, i);
                gone[i] = true;
            }
        }
    }
    drop_with_flags(curve, chosen, gone);
}

/// A corner made of several nodes on one spot becomes one node, since none of them has two sides.
static void join_doubled_corners(ls_curve *curve, bool *chosen, bool *gone) {
    for (guint first = 0; first < curve->len; first++) {
        const guint previous = ls_curve_previous(curve, first);
        if (previous == LS_NO_NODE || ls_cubic_is_point(ls_curve_segment(curve, previous))) {
            continue;
        }
        guint last = first;
        bool any_chosen = chosen[first];
        while (ls_node_at(curve, last)->link != LS_LINK_END &&
               ls_cubic_is_point(ls_curve_segment(curve, last))) {
            last = ls_curve_next(curve, last);
            any_chosen |= chosen[last];
        }
        if (any_chosen && turn_between(curve, previous, last) >= LS_LEAST_CORNER) {
            ls_node_at(curve, last)->in = ls_node_at(curve, first)->in;
            chosen[last] = true;
            for (guint i = first; i != last; i = ls_curve_next(curve, i)) {
                gone[i] = true;
            }
        }
    }
    drop_with_flags(curve, chosen, gone);
}

static double appetite(const ls_curve *curve, guint index) {
    const guint previous = ls_curve_previous(curve, index);
    const double turn = turn_between(curve, previous, index);
    if (turn < LS_LEAST_CORNER ||
        (turn > sharpest_turn && ls_cubic_is_line(ls_curve_segment(curve, previous)) &&
         ls_cubic_is_line(ls_curve_segment(curve, index)))) {
        return 0;
    }
    return tan(MIN(turn, sharpest_turn) / 2);
}

/// First each corner keeps to the share of each side that would give both its corners the same radius. Then
/// it takes what its neighbours have left.
static void size_fillet(const ls_curve *curve, corner *corners, guint index, double radius, bool takes_rest) {
    const guint previous = ls_curve_previous(curve, index);
    const corner *before = &corners[previous];
    const corner *after = &corners[ls_curve_next(curve, index)];
    corner *own = &corners[index];
    const ls_fillet most = {
        .before = takes_rest && before != own ? 1 - before->fillet.after
                                              : own->appetite / (own->appetite + before->appetite),
        .after = takes_rest && after != own ? 1 - after->fillet.before
                                            : own->appetite / (own->appetite + after->appetite),
        .radius = radius,
    };
    const ls_fillet found =
        ls_find_fillet(ls_curve_segment(curve, previous), ls_curve_segment(curve, index), most);
    own->fillet = found.radius >= MAX(own->fillet.radius, least_radius) ? found : own->fillet;
}

static void add_arc(ls_curve *made, ls_cubic before, ls_fillet fillet) {
    const ls_vector heading = ls_cubic_heading(before, 1 - fillet.before);
    const ls_vector inward =
        ls_times((ls_vector){-heading.y, heading.x}, copysign(fillet.radius, fillet.turn));
    ls_curve_arc_round(made, ls_plus(ls_node_at(made, made->len - 1)->at, inward), fillet.turn * 180 / G_PI);
}

/// What is left of a side between the arcs at its ends.
static void add_side(ls_curve *made, ls_cubic side, double start_share, double end_share) {
    const ls_cubic rest = ls_cubic_part(side, start_share, 1 - end_share);
    const bool used_up = start_share + end_share > 0.5 && ls_distance(rest.p[0], rest.p[3]) < least_side &&
                         ls_distance(rest.p[1], rest.p[2]) < least_side;
    ls_node *newest = ls_node_at(made, made->len - 1);
    newest->at = newest->out = rest.p[used_up ? 3 : 0];
    if (!used_up) {
        ls_curve_cubic_to(made, rest.p[1], rest.p[2], rest.p[3]);
    } else if (ls_cubic_is_line(side)) {
        ls_curve_line_to(made, rest.p[3]);
    }
}

static void add_subpath(ls_curve *made, const ls_curve *sharp, const corner *corners, guint first) {
    const guint last = ls_curve_last(sharp, first);
    const bool closed = ls_node_at(sharp, last)->link == LS_LINK_CLOSE;
    ls_curve_move_to(made, ls_cubic_at(ls_curve_segment(sharp, first), corners[first].fillet.after));
    ls_node_at(made, made->len - 1)->in =
        closed ? ls_node_at(made, made->len - 1)->at : ls_node_at(sharp, first)->in;
    for (guint i = first; i < last + closed; i++) {
        const ls_cubic side = ls_curve_segment(sharp, i);
        const ls_fillet next = corners[ls_curve_next(sharp, i)].fillet;
        add_side(made, side, corners[i].fillet.after, next.before);
        if (next.radius > 0) {
            add_arc(made, side, next);
        }
    }
    ls_node *end = ls_node_at(made, made->len - 1);
    if (closed) {
        end->at = ls_node_at(made, ls_curve_first(made, made->len - 1))->at;
        ls_curve_close(made);
    } else {
        end->out = ls_node_at(sharp, last)->out;
    }
}

static void cut_corners(ls_curve *curve, const bool *chosen, double radius) {
    g_autofree corner *corners = g_new0(corner, curve->len);
    for (guint i = 0; i < curve->len; i++) {
        corners[i].appetite = chosen[i] ? appetite(curve, i) : 0;
    }
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < curve->len; i++) {
            if (corners[i].appetite > 0 && corners[i].fillet.radius < radius * (1 - 1e-6)) {
                size_fillet(curve, corners, i, radius, pass > 0);
            }
        }
    }
    g_autoptr(ls_curve) sharp = ls_curve_copy(curve);
    g_array_set_size(curve, 0);
    for (guint first = 0; first < sharp->len; first = ls_curve_last(sharp, first) + 1) {
        add_subpath(curve, sharp, corners, first);
    }
}

void ls_round_corners(ls_curve *curve, const bool *chosen, double radius) {
    g_autofree bool *flags = g_memdup2(chosen, curve->len * sizeof *chosen);
    g_autofree bool *gone = g_new0(bool, curve->len);
    restore_corners(curve, flags, gone);
    if (radius >= least_radius) {
        join_doubled_corners(curve, flags, gone);
        cut_corners(curve, flags, radius);
    }
}
