// Rings of edges back into the cubics that they came from.
#include "curves/box_set.h"
#include "curves/linework.h"

enum { NEWTON_STEPS = 12 };

/// Edges in a row along one cubic, either way.
typedef struct run {
    guint source; ///< LS_NO_NODE for a line that is no single cubic's.
    ls_cubic cubic;
    double from, to;
    ls_vector start, end;
    bool ends_on_vertex; ///< Of the linework, and not where two chords cross.
} run;

typedef struct recovery {
    const ls_linework *work;
    ls_box_set *edges;
    GPtrArray *found;
} recovery;

static run line_run(ls_vector start, ls_vector end) {
    return (run){LS_NO_NODE, {{start, start, end, end}}, 0, 1, start, end, false};
}

static double t_on(const ls_traced_edge *edge, ls_vector point) {
    const double share = ls_nearest_share(point, edge->ends[0], edge->ends[1]);
    return edge->ts[0] * (1 - share) + edge->ts[1] * share;
}

static run run_of_edge(const recovery *r, ls_vector start, ls_vector end) {
    g_ptr_array_set_size(r->found, 0);
    ls_box_set_find(r->edges, ls_magnified(ls_bounds_around(ls_middle(start, end), LS_WELD)), r->found);
    const ls_traced_edge *best = NULL;
    double least = LS_WELD;
    for (guint i = 0; i < r->found->len; i++) {
        const ls_traced_edge *edge = r->found->pdata[i];
        const double miss = ls_distance_to_line(start, edge->ends[0], edge->ends[1]) +
                            ls_distance_to_line(end, edge->ends[0], edge->ends[1]);
        if (miss < least) {
            least = miss;
            best = edge;
        }
    }
    if (best == NULL) {
        return line_run(start, end);
    }
    return (run){best->cubic,
                 g_array_index(r->work->cubics, ls_cubic, best->cubic),
                 t_on(best, start),
                 t_on(best, end),
                 start,
                 end,
                 ls_same_vector(end, best->ends[0]) || ls_same_vector(end, best->ends[1])};
}

/// Lengthens `a` by `b`, if that leaves one stretch of one cubic, or one line.
static bool absorb(run *a, const run *b) {
    if (a->source != LS_NO_NODE && a->source == b->source && fabs(a->to - b->from) < 1e-3 &&
        ls_distance(ls_cubic_at(a->cubic, a->to), ls_cubic_at(b->cubic, b->from)) < 2 * LS_WELD) {
        a->to = b->to;
        a->end = b->end;
    } else if (ls_cubic_is_line(a->cubic) && ls_cubic_is_line(b->cubic) &&
               ls_distance_to_line(a->end, a->start, b->end) < LS_WELD) {
        *a = line_run(a->start, b->end);
    } else {
        return false;
    }
    a->ends_on_vertex = b->ends_on_vertex;
    return true;
}

static bool stays_near(ls_cubic c, ls_cubic other) {
    for (int quarter = 1; quarter < 4; quarter++) {
        const ls_vector point = ls_cubic_at(c, quarter / 4.0);
        if (ls_distance(point, ls_cubic_at(other, ls_cubic_nearest(other, point))) > LS_GRAZE) {
            return false;
        }
    }
    return true;
}

/// Whether `detour` only stands in for the stretch of one cubic between the runs on either side of it. The
/// chords of two curves that graze cross many times where the curves cross once or never.
static bool is_detour(const run *before, const run *detour, const run *after) {
    const double gap = after->from - before->to;
    if (before->source == LS_NO_NODE || before->source != after->source ||
        gap * (before->to - before->from) <= 0 || gap * (after->to - after->from) <= 0) {
        return false;
    }
    const ls_cubic skipped = ls_cubic_part(before->cubic, before->to, after->from);
    const ls_cubic taken = ls_cubic_part(detour->cubic, detour->from, detour->to);
    return stays_near(skipped, taken) && stays_near(taken, skipped);
}

static run *run_at(const GArray *runs, guint index) {
    return &g_array_index(runs, run, index % runs->len);
}

/// Makes `next` part of the last run, or of the one before a detour, if it can be.
static bool extend(GArray *runs, const run *next) {
    if (runs->len >= 2 && is_detour(run_at(runs, runs->len - 2), run_at(runs, runs->len - 1), next)) {
        g_array_set_size(runs, runs->len - 1);
        run_at(runs, runs->len - 1)->to = next->from;
    }
    return runs->len > 0 && absorb(run_at(runs, runs->len - 1), next);
}

static GArray *find_runs(const recovery *r, const ls_vector *points, guint count) {
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(run));
    for (guint i = 1; i < count; i++) {
        // Three curves through one point cross in three places a hair apart.
        if (ls_distance(points[i - 1], points[i]) < LS_WELD / 2) {
            continue;
        }
        const run next = run_of_edge(r, points[i - 1], points[i]);
        if (!extend(runs, &next)) {
            g_array_append_val(runs, next);
        }
    }
    if (runs->len > 1 && extend(runs, run_at(runs, 0))) {
        g_array_remove_index(runs, 0);
    }
    return runs;
}

/// Whether an end of a run can move from `old` to `t`, and stay on the cubic and on its own half of the run.
static bool may_move(double old, double t, double other_end) {
    return t >= 0 && t <= 1 && (t - (old + other_end) / 2) * (old - other_end) > 0;
}

/// Moves a joint from where two chords cross to where their curves do, by Newton's method. It stays where it
/// is if they only graze.
static void refine_joint(run *a, run *b) {
    b->start = a->end;
    const double apart = ls_distance(ls_cubic_at(a->cubic, a->to), ls_cubic_at(b->cubic, b->from));
    if ((a->ends_on_vertex && apart < LS_WELD / 2) ||
        (ls_cubic_is_line(a->cubic) && ls_cubic_is_line(b->cubic))) {
        return;
    }
    double t = a->to;
    double u = b->from;
    for (int i = 0; i < NEWTON_STEPS && may_move(a->to, t, a->from) && may_move(b->from, u, b->to); i++) {
        const ls_vector gap = ls_minus(ls_cubic_at(b->cubic, u), ls_cubic_at(a->cubic, t));
        if (ls_norm(gap) < 1e-6) {
            a->to = t;
            b->from = u;
            a->end = b->start =
                ls_cubic_is_line(a->cubic) ? ls_cubic_at(a->cubic, t) : ls_cubic_at(b->cubic, u);
            return;
        }
        const ls_vector along_a = ls_cubic_velocity(a->cubic, t);
        const ls_vector along_b = ls_cubic_velocity(b->cubic, u);
        t += ls_cross(gap, along_b) / ls_cross(along_a, along_b);
        u += ls_cross(gap, along_a) / ls_cross(along_a, along_b);
    }
}

static void add_subpath(ls_curve *curve, const GArray *runs) {
    for (guint i = 0; i < runs->len; i++) {
        refine_joint(run_at(runs, i), run_at(runs, i + 1));
    }
    for (guint i = 0; i < runs->len; i++) {
        const run *r = run_at(runs, i);
        if (i == 0) {
            ls_curve_move_to(curve, r->start);
        }
        const ls_cubic c = ls_cubic_with_ends(ls_cubic_part(r->cubic, r->from, r->to), r->start, r->end);
        ls_curve_cubic_to(curve, c.p[1], c.p[2], c.p[3]);
        if (i + 1 == runs->len) {
            ls_curve_close(curve);
        }
    }
}

ls_curve *ls_linework_recover(const ls_linework *work, const ls_rings *rings) {
    g_autoptr(ls_box_set) edges = ls_box_set_new();
    for (guint i = 0; i < work->edges->len; i++) {
        ls_traced_edge *edge = &g_array_index(work->edges, ls_traced_edge, i);
        ls_box_set_add(edges, ls_magnified(ls_bounds_of(edge->ends, 2)), edge);
    }
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    ls_curve *curve = ls_curve_new();
    for (guint ring = 0; ring < rings->ends->len; ring++) {
        g_autoptr(GArray) runs = find_runs(&(recovery){work, edges, found}, ls_ring_points(rings, ring),
                                           ls_ring_size(rings, ring));
        add_subpath(curve, runs);
    }
    return curve;
}
