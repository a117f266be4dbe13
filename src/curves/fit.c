// Between corners, each cubic reaches as far as it can. The nodes are then thinned, and shifted to where they
// share the error out.
#include "curves/fit.h"

#include "curves/stroke.h"

enum { FIT_ROUNDS = 6, MOST_MISSES = 2, SHIFT_PLACES = 8 };

// One cubic can pass for a half circle within the tolerance, but it looks and rolls like an egg.
static const double widest_turn = 0.75 * G_PI;
static const double shortest_bend = 4; // In tolerances. Over less, a turn is only shake.

/// The stroke from one corner to the next, or a whole round that has no corner.
typedef struct stretch {
    const ls_stroke *stroke;
    guint first, last;
    bool seamless;
} stretch;

static ls_knot knot_at(const stretch *s, guint index) {
    return s->seamless ? ls_stroke_knot(s->stroke, index == s->last ? s->first : index, 0,
                                        s->stroke->samples->len - 1)
                       : ls_stroke_knot(s->stroke, index, s->first, s->last);
}

static ls_cubic_fit fit_span(const stretch *s, guint from, guint to) {
    return ls_fit_cubic(knot_at(s, from), knot_at(s, to), ls_stroke_sample(s->stroke, from), to - from + 1,
                        FIT_ROUNDS);
}

/// The sum of the squared misses; infinite if any is too wide.
static double span_cost(const stretch *s, guint from, guint to) {
    if (to - from == s->stroke->lap) {
        return INFINITY; // A closed path needs two nodes to be edited by.
    }
    const ls_cubic_fit fit = fit_span(s, from, to);
    const ls_vector *p = fit.cubic.p;
    const ls_vector chord = ls_minus(p[3], p[0]);
    const double turn =
        ls_angle_between(ls_minus(p[1], p[0]), chord) + ls_angle_between(chord, ls_minus(p[3], p[2]));
    const double length = ls_stroke_sample(s->stroke, to)->along - ls_stroke_sample(s->stroke, from)->along;
    const bool bulges = fabs(turn) > widest_turn && length > shortest_bend * s->stroke->tolerance;
    return (fit.worst <= s->stroke->tolerance && !bulges) || to == from + 1 ? fit.squares : INFINITY;
}

static guint farthest_end(const stretch *s, guint from) {
    guint good = from + 1;
    // One shaky knot can spoil a span though a longer one would do, so a single miss does not end the search.
    for (guint end = good, misses = 0; end < s->last && misses < MOST_MISSES;) {
        end = MIN(from + 2 * (end - from), s->last);
        const bool fits = isfinite(span_cost(s, from, end));
        good = fits ? end : good;
        misses = fits ? 0 : misses + 1;
    }
    for (guint bad = MIN(from + 2 * (good - from), s->last); bad - good > 1 + (good - from) / 32;) {
        const guint middle = (good + bad) / 2;
        *(isfinite(span_cost(s, from, middle)) ? &good : &bad) = middle;
    }
    return good;
}

/// The best sample for a single node between two others, or LS_NO_NODE. `known`, if any, is one that will do.
static guint best_between(const stretch *s, guint from, guint to, guint known) {
    guint best = known;
    double least = known == LS_NO_NODE ? INFINITY : span_cost(s, from, known) + span_cost(s, known, to);
    const guint step = MAX((to - from) / SHIFT_PLACES, 1);
    for (guint i = from + step; i + step / 2 < to; i += step) {
        double cost = span_cost(s, from, i);
        cost += cost < least ? span_cost(s, i, to) : 0;
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/// Of guint: the samples that get a node.
static GArray *place_nodes(const stretch *s) {
    GArray *nodes = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), s->first);
    for (guint at = s->first; at < s->last;) {
        at = farthest_end(s, at);
        g_array_append_val(nodes, at);
    }
    for (guint i = nodes->len - 2; i > 0; i--) {
        guint *node = &g_array_index(nodes, guint, i);
        const guint for_two = i > 1 ? best_between(s, node[-2], node[1], LS_NO_NODE) : LS_NO_NODE;
        if (for_two != LS_NO_NODE) {
            node[-1] = for_two;
        }
        if (for_two != LS_NO_NODE || isfinite(span_cost(s, node[-1], node[1]))) {
            g_array_remove_index(nodes, i);
        } else {
            *node = best_between(s, node[-1], node[1], *node);
        }
    }
    return nodes;
}

static bool is_straight(const stretch *s) {
    const ls_vector from = ls_stroke_sample(s->stroke, s->first)->at;
    const ls_vector to = ls_stroke_sample(s->stroke, s->last)->at;
    for (guint i = s->first; i < s->last; i++) {
        if (ls_distance_to_line(ls_stroke_sample(s->stroke, i)->at, from, to) > s->stroke->tolerance) {
            return false;
        }
    }
    return !ls_same_vector(from, to);
}

static void add_stretch(ls_curve *curve, const stretch *s) {
    if (curve->len == 0) {
        ls_curve_move_to(curve, knot_at(s, s->first).at);
    }
    if (is_straight(s)) {
        ls_curve_line_to(curve, ls_stroke_sample(s->stroke, s->last)->at);
        return;
    }
    g_autoptr(GArray) nodes = place_nodes(s);
    for (guint i = 1; i < nodes->len; i++) {
        const guint *node = &g_array_index(nodes, guint, i);
        const ls_cubic c = fit_span(s, node[-1], *node).cubic;
        ls_curve_cubic_to(curve, c.p[1], c.p[2], c.p[3]);
    }
}

ls_curve *ls_fit_stroke(const ls_vector *points, size_t count, double tolerance, bool closed) {
    ls_curve *curve = ls_curve_new();
    g_auto(ls_stroke) stroke = ls_stroke_new(points, count, tolerance, closed);
    if (stroke.samples->len == 0) {
        return curve;
    }
    g_autoptr(GArray) breaks = ls_stroke_corners(&stroke);
    const bool seamless = closed && breaks->len == 0;
    if (seamless || !closed) {
        g_array_prepend_val(breaks, stroke.lap);
    }
    const guint last = closed ? g_array_index(breaks, guint, 0) + stroke.lap : stroke.samples->len - 1;
    g_array_append_val(breaks, last);
    for (guint i = 1; i < breaks->len; i++) {
        const guint *end = &g_array_index(breaks, guint, i);
        add_stretch(curve, &(stretch){&stroke, end[-1], *end, seamless});
    }
    if (closed) {
        ls_curve_close(curve);
    }
    return curve;
}
