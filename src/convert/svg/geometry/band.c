// The outline goes out along the left of a subpath, and comes back along the left of its reverse. Inside a
// turn it goes by way of the path itself, so that every part of the band is wound the same way and none
// cancels.
#include "convert/svg/geometry/band.h"

#include "curves/cubic_fit.h"

enum { SAMPLES = 9, DEEPEST_SPLIT = 9, FIT_ROUNDS = 6, FIT_COST = 150, SPAN_COST = 10 };

static const double sharpest_step = 0.5; // In radians, from one sample to the next.
static const double sharpest_chord = 0.3;

/// A stretch of one side.
typedef struct span {
    ls_cubic edge;
    ls_vector pivot;   ///< The point of the path at which it starts.
    ls_vector in, out; ///< The headings at its ends.
    double length;     ///< Of a straight one; else 0.
    bool at_node;
} span;

typedef struct stroker {
    ls_svg_pen pen;
    ls_curve *out;
    GArray *spans;
    bool folded;
    int64_t effort;
} stroker;

static ls_vector beside(const stroker *s, ls_vector at, ls_vector heading) {
    return ls_plus(at, ls_times((ls_vector){heading.y, -heading.x}, s->pen.reach));
}

static void add_straight(stroker *s, ls_vector from, ls_vector to, ls_vector heading) {
    const ls_vector a = beside(s, from, heading);
    const ls_vector b = beside(s, to, heading);
    const span made = {{{a, a, b, b}}, from, heading, heading, ls_distance(from, to), false};
    g_array_append_val(s->spans, made);
    s->effort -= SPAN_COST;
}

/// The spans of no length keep the curve's own headings, for the joins and caps at its ends.
static void add_chord(stroker *s, ls_cubic c, bool first, bool last) {
    if (first) {
        add_straight(s, c.p[0], c.p[0], ls_cubic_heading(c, 0));
    }
    if (!ls_same_vector(c.p[0], c.p[3])) {
        add_straight(s, c.p[0], c.p[3], ls_unit(ls_minus(c.p[3], c.p[0])));
    }
    if (last) {
        add_straight(s, c.p[3], c.p[3], ls_cubic_heading(c, 1));
    }
}

static void add_curved(stroker *s, ls_cubic whole, double from, double to, int depth) {
    const ls_cubic c = ls_cubic_part(whole, from, to);
    ls_sample samples[SAMPLES];
    ls_vector headings[SAMPLES];
    bool gentle = true;
    double turn = 0;
    for (int i = 0; i < SAMPLES; i++) {
        headings[i] = ls_cubic_heading(c, (double)i / (SAMPLES - 1));
        samples[i] = (ls_sample){beside(s, ls_cubic_at(c, (double)i / (SAMPLES - 1)), headings[i]), 0};
        if (i > 0) {
            const ls_vector step = ls_minus(samples[i].at, samples[i - 1].at);
            const double bend = fabs(ls_angle_between(headings[i - 1], headings[i]));
            samples[i].along = samples[i - 1].along + ls_norm(step);
            gentle &= bend < sharpest_step && ls_dot(step, headings[i]) > 0;
            turn += bend;
        }
    }
    s->effort -= FIT_COST;
    if (gentle) {
        const ls_cubic_fit fit = ls_fit_cubic((ls_knot){samples[0].at, headings[0]},
                                              (ls_knot){samples[SAMPLES - 1].at, headings[SAMPLES - 1]},
                                              samples, SAMPLES, FIT_ROUNDS);
        if (fit.worst <= s->pen.tolerance) {
            const span made = {fit.cubic, c.p[0], headings[0], headings[SAMPLES - 1], 0, false};
            g_array_append_val(s->spans, made);
            return;
        }
    }
    const double size =
        ls_distance(c.p[0], c.p[1]) + ls_distance(c.p[1], c.p[2]) + ls_distance(c.p[2], c.p[3]);
    const bool flat = !gentle && turn < sharpest_chord && size * turn / 8 < s->pen.tolerance;
    if (flat || size < s->pen.tolerance || depth == DEEPEST_SPLIT || s->effort <= 0) {
        add_chord(s, c, from == 0, to == 1);
    } else {
        add_curved(s, whole, from, (from + to) / 2, depth + 1);
        add_curved(s, whole, (from + to) / 2, to, depth + 1);
    }
}

static void find_spans(stroker *s, const GArray *segments, bool backward) {
    g_array_set_size(s->spans, 0);
    for (guint i = 0; i < segments->len; i++) {
        ls_cubic c = g_array_index(segments, ls_cubic, backward ? segments->len - 1 - i : i);
        c = backward ? ls_cubic_part(c, 1, 0) : c;
        const guint first = s->spans->len;
        if (ls_cubic_is_line(c)) {
            add_straight(s, c.p[0], c.p[3], ls_unit(ls_minus(c.p[3], c.p[0])));
        } else {
            add_curved(s, c, 0, 1, 0);
        }
        g_array_index(s->spans, span, first).at_node = true;
    }
}

static ls_node *newest(const stroker *s) {
    return ls_node_at(s->out, s->out->len - 1);
}

static void go_to(const stroker *s, ls_vector at) {
    if (ls_distance(newest(s)->at, at) > s->pen.tolerance / 100) {
        ls_curve_line_to(s->out, at);
    }
}

/// Leads from the end of `a` to where `b` is to start. A straight side runs on to a corner with no node
/// between.
static void join(stroker *s, const span *a, const span *b) {
    const double turn = ls_angle_between(a->out, b->in);
    const double overshoot = s->pen.reach * tan(turn / 2);
    const ls_svg_join kind = b->at_node ? s->pen.join : LS_JOIN_ROUND;
    if (fabs(turn) * s->pen.reach < s->pen.tolerance / 4) {
        return;
    }
    const bool mitered = turn > 0
                             ? kind == LS_JOIN_MITER && cos(turn / 2) * s->pen.miter_limit >= 1
                             : 2 * fmax(-overshoot, -s->pen.reach * sin(turn)) <= fmin(a->length, b->length);
    if (mitered) {
        const ls_vector corner = ls_plus(a->edge.p[3], ls_times(a->out, overshoot));
        if (a->length > 0) {
            *newest(s) = (ls_node){corner, corner, corner, LS_LINK_END};
        }
        go_to(s, corner);
        if (b->length > 0) {
            return;
        }
    } else if (turn < 0) {
        s->folded = true;
        go_to(s, b->pivot);
    } else if (kind == LS_JOIN_ROUND) {
        ls_curve_arc_round(s->out, b->pivot, turn * 180 / G_PI);
    }
    go_to(s, b->edge.p[0]);
}

static void follow_spans(stroker *s) {
    for (guint i = 0; i < s->spans->len; i++) {
        const span *each = &g_array_index(s->spans, span, i);
        if (i > 0) {
            join(s, each - 1, each);
        }
        if (!ls_cubic_is_line(each->edge)) {
            ls_curve_cubic_to(s->out, each->edge.p[1], each->edge.p[2], each->edge.p[3]);
        } else if (each->length > 0) {
            ls_curve_line_to(s->out, each->edge.p[3]);
        }
    }
}

static void add_cap(const stroker *s, ls_vector end, ls_vector heading) {
    const ls_vector back = ls_times(heading, -1);
    const ls_vector tip = ls_plus(end, ls_times(heading, s->pen.reach));
    if (s->pen.cap == LS_CAP_ROUND) {
        ls_curve_arc_round(s->out, end, 180);
    } else if (s->pen.cap == LS_CAP_SQUARE) {
        go_to(s, beside(s, tip, heading));
        go_to(s, beside(s, tip, back));
    }
    go_to(s, beside(s, end, back));
}

static void add_dot(const stroker *s, ls_vector at) {
    ls_curve_move_to(s->out, beside(s, at, (ls_vector){1, 0}));
    add_cap(s, at, (ls_vector){1, 0});
    add_cap(s, at, (ls_vector){-1, 0});
    ls_curve_close(s->out);
}

static void add_side(stroker *s, const GArray *segments, bool backward, bool closed) {
    find_spans(s, segments, backward);
    const span *first = &g_array_index(s->spans, span, 0);
    const span *last = first + s->spans->len - 1;
    const guint start = s->out->len;
    if (closed || !backward) {
        ls_curve_move_to(s->out, first->edge.p[0]);
    }
    follow_spans(s);
    if (closed) {
        join(s, last, first);
        const ls_vector corner = newest(s)->at;
        ls_node *node = ls_node_at(s->out, start);
        *node = (ls_node){corner, corner, first->length > 0 ? corner : node->out, node->link};
    } else {
        const ls_cubic *c = &g_array_index(segments, ls_cubic, backward ? 0 : segments->len - 1);
        add_cap(s, c->p[backward ? 0 : 3], last->out);
    }
    if (closed || backward) {
        ls_curve_close(s->out);
    }
}

ls_curve *ls_svg_band(const ls_curve *path, ls_svg_pen pen, bool *folded, int64_t *effort) {
    g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(span));
    g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(ls_cubic));
    stroker s = {pen, ls_curve_new(), spans, false, *effort};
    for (guint i = 0, first = 0; i < path->len && s.effort > 0; i++) {
        const ls_node *node = ls_node_at(path, i);
        const ls_cubic c = ls_curve_segment(path, i);
        const ls_bounds hull = ls_bounds_of(c.p, 4);
        if (node->link != LS_LINK_END &&
            hull.right - hull.left + hull.bottom - hull.top > pen.tolerance / 1e4) {
            g_array_append_val(segments, c);
        }
        if (node->link == LS_LINK_NEXT) {
            continue;
        }
        if (segments->len > 0) {
            add_side(&s, segments, false, node->link == LS_LINK_CLOSE);
            add_side(&s, segments, true, node->link == LS_LINK_CLOSE);
        } else if (pen.cap == LS_CAP_ROUND && (i > first || node->link == LS_LINK_CLOSE)) {
            add_dot(&s, node->at);
        }
        g_array_set_size(segments, 0);
        first = i + 1;
    }
    *folded = s.folded;
    *effort = s.effort;
    return s.out;
}
