#include "curves/linework.h"

#include "curves/box_set.h"

enum { MOST_STEPS = 2048, CANDIDATE_COST = 60, NEAREST_COST = 2000 }; // Costs are in comparisons of edges.

static const double most_stray = 0.01;

/// A place on a cubic at which there is a node, of any curve.
typedef struct stop {
    double t;
    ls_vector at;
} stop;

/// The edges of a cubic from one stop to the next.
typedef struct strand {
    ls_cubic shape;
    guint first_edge, edge_count;
} strand;

typedef struct tracer {
    ls_linework *work;
    ls_tangle_budget *budget;
    ls_box_set *nodes;   ///< Of ls_vector, none within LS_WELD of another.
    ls_box_set *strands; ///< Of strand, each at its middle.
    GPtrArray *owned;    ///< What those two point to.
    GPtrArray *found;
} tracer;

static bool can_go_on(const tracer *t) {
    return ls_is_solvent(t->budget) && t->work->rings.points->len <= LS_MOST_LINEWORK_POINTS;
}

static const GPtrArray *find(const tracer *t, const ls_box_set *set, ls_bounds area) {
    g_ptr_array_set_size(t->found, 0);
    ls_box_set_find(set, ls_magnified(area), t->found);
    t->budget->comparisons -= (int64_t)t->found->len * CANDIDATE_COST;
    return t->found;
}

static void remember(const tracer *t, ls_box_set *set, ls_vector at, const void *item, size_t size) {
    gpointer copy = g_memdup2(item, size);
    g_ptr_array_add(t->owned, copy);
    ls_box_set_add(set, ls_magnified(ls_bounds_around(at, 0)), copy);
}

static ls_vector weld(const tracer *t, ls_vector at) {
    const GPtrArray *near = find(t, t->nodes, ls_bounds_around(at, LS_WELD));
    if (near->len > 0) {
        return *(const ls_vector *)near->pdata[0];
    }
    remember(t, t->nodes, at, &at, sizeof at);
    return at;
}

static ls_curve *welded_copy(const tracer *t, const ls_curve *curve) {
    ls_curve *copy = ls_curve_copy(curve);
    for (guint i = 0; i < copy->len; i++) {
        ls_node *node = ls_node_at(copy, i);
        const ls_vector at = weld(t, node->at);
        const ls_cubic handles =
            ls_cubic_with_ends((ls_cubic){{node->at, node->in, node->out, node->at}}, at, at);
        *node = (ls_node){at, handles.p[1], handles.p[2], node->link};
    }
    return copy;
}

/// A cubic that keeps to one line fills what its chord does. Left as it is, it would not be known for the
/// twin of a line, and would cross itself all along any stretch on which it doubles back.
static ls_cubic straightened(ls_cubic c) {
    ls_vector longest = {0, 0};
    for (int i = 1; i < 4; i++) {
        longest = ls_distance(c.p[i], c.p[0]) > ls_norm(longest) ? ls_minus(c.p[i], c.p[0]) : longest;
    }
    bool straight = true;
    for (int i = 1; i < 4; i++) {
        straight &= fabs(ls_cross(ls_unit(longest), ls_minus(c.p[i], c.p[0]))) < LS_WELD;
    }
    return straight ? (ls_cubic){{c.p[0], c.p[0], c.p[3], c.p[3]}} : c;
}

static int compare_stops(gconstpointer a, gconstpointer b) {
    const double difference = ((const stop *)a)->t - ((const stop *)b)->t;
    return (difference > 0) - (difference < 0);
}

static GArray *find_stops(const tracer *t, ls_cubic c) {
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(stop));
    g_array_append_vals(stops, (stop[]){{0, c.p[0]}, {1, c.p[3]}}, 2);
    const GPtrArray *near = find(t, t->nodes, ls_bounds_grow(ls_cubic_bounds(c), LS_WELD));
    for (guint i = 0; i < near->len && can_go_on(t); i++) {
        const ls_vector at = *(const ls_vector *)near->pdata[i];
        if (ls_same_vector(at, c.p[0]) || ls_same_vector(at, c.p[3]) ||
            !ls_cubic_touches(c, ls_bounds_around(at, LS_WELD))) {
            continue;
        }
        t->budget->comparisons -= NEAREST_COST;
        const stop here = {ls_cubic_nearest(c, at), at};
        if (here.t > 0 && here.t < 1) {
            g_array_append_val(stops, here);
        }
    }
    g_array_sort(stops, compare_stops);
    return stops;
}

static bool run_together(ls_cubic a, ls_cubic b) {
    return ls_same_vector(a.p[0], b.p[0]) && ls_same_vector(a.p[3], b.p[3]) &&
           ls_distance(ls_cubic_at(a, 0.25), ls_cubic_at(b, 0.25)) < most_stray &&
           ls_distance(ls_cubic_at(a, 0.75), ls_cubic_at(b, 0.75)) < most_stray;
}

static void follow(const tracer *t, const strand *s, bool backward) {
    const ls_traced_edge *edges = &g_array_index(t->work->edges, ls_traced_edge, s->first_edge);
    for (guint i = 0; i < s->edge_count; i++) {
        g_array_append_vals(t->work->rings.points,
                            backward ? &edges[s->edge_count - 1 - i].ends[0] : &edges[i].ends[1], 1);
    }
}

/// Wang's bound on how many even steps of t keep the chords within reach of the curve.
static guint steps_for(ls_cubic c) {
    const double bend =
        MAX(ls_distance(ls_middle(c.p[0], c.p[2]), c.p[1]), ls_distance(ls_middle(c.p[1], c.p[3]), c.p[2]));
    return ls_cubic_is_line(c) ? 1 : (guint)fmin(floor(sqrt(1.5 * bend / most_stray)) + 1, MOST_STEPS);
}

static void add_strand(const tracer *t, ls_cubic c, stop from, stop to) {
    const ls_cubic shape = ls_cubic_with_ends(ls_cubic_part(c, from.t, to.t), from.at, to.at);
    const ls_vector middle = ls_cubic_at(shape, 0.5);
    const GPtrArray *near = find(t, t->strands, ls_bounds_around(middle, most_stray));
    for (guint i = 0; i < near->len; i++) {
        const strand *twin = near->pdata[i];
        const bool forward = run_together(twin->shape, shape);
        if (forward || run_together(twin->shape, ls_cubic_part(shape, 1, 0))) {
            follow(t, twin, !forward);
            return;
        }
    }
    const strand made = {shape, t->work->edges->len, steps_for(shape)};
    for (guint i = 0; i < made.edge_count; i++) {
        ls_traced_edge edge = {.cubic = t->work->cubics->len};
        for (guint end = 0; end < 2; end++) {
            const double share = (double)(i + end) / made.edge_count;
            edge.ends[end] = ls_cubic_at(shape, share);
            edge.ts[end] = from.t * (1 - share) + to.t * share;
        }
        g_array_append_val(t->work->edges, edge);
    }
    remember(t, t->strands, middle, &made, sizeof made);
    follow(t, &made, false);
}

static void add_ring(const tracer *t, const ls_curve *curve, guint first, guint last) {
    ls_rings *rings = &t->work->rings;
    const guint start = rings->points->len;
    g_array_append_val(rings->points, ls_node_at(curve, first)->at);
    for (guint i = first; i <= last && can_go_on(t); i++) {
        const ls_cubic c = straightened(ls_curve_segment(curve, i));
        if (ls_cubic_is_point(c)) {
            continue;
        }
        g_autoptr(GArray) stops = find_stops(t, c);
        for (guint nth = 1; nth < stops->len; nth++) {
            add_strand(t, c, g_array_index(stops, stop, nth - 1), g_array_index(stops, stop, nth));
        }
        g_array_append_val(t->work->cubics, c);
    }
    if (rings->points->len - start >= 4) {
        g_array_append_val(rings->ends, rings->points->len);
    } else {
        g_array_set_size(rings->points, start);
    }
}

bool ls_linework_trace(ls_linework *work, const GPtrArray *curves, ls_tangle_budget *budget) {
    *work = (ls_linework){g_array_new(FALSE, FALSE, sizeof(ls_cubic)),
                          g_array_new(FALSE, FALSE, sizeof(ls_traced_edge)), ls_rings_new(),
                          g_array_new(FALSE, FALSE, sizeof(guint))};
    g_autoptr(ls_box_set) nodes = ls_box_set_new();
    g_autoptr(ls_box_set) strands = ls_box_set_new();
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    const tracer t = {work, budget, nodes, strands, owned, found};
    g_autoptr(GPtrArray) welded = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < curves->len; i++) {
        g_ptr_array_add(welded, welded_copy(&t, curves->pdata[i]));
    }
    for (guint i = 0; i < welded->len; i++) {
        const ls_curve *curve = welded->pdata[i];
        g_array_append_val(work->first_rings, work->rings.ends->len);
        for (guint first = 0; first < curve->len && can_go_on(&t); first = ls_curve_last(curve, first) + 1) {
            add_ring(&t, curve, first, ls_curve_last(curve, first));
        }
    }
    g_array_append_val(work->first_rings, work->rings.ends->len);
    return can_go_on(&t);
}

void ls_linework_clear(ls_linework *work) {
    g_array_unref(work->cubics);
    g_array_unref(work->edges);
    ls_rings_clear(&work->rings);
    g_array_unref(work->first_rings);
}
