// The rings are cut at their stops into legs. Going round a junction gives the windings beside its legs, less
// a constant; going along a ring carries that constant from one junction to the next. The boundary is the
// legs that have the inside on one side only.
#include "stage/bake/quick/boundary.h"

#include <stdlib.h>

#include "stage/bake/quick/stops.h"

#define NO_LEG G_MAXUINT

/// From the stop of the same number to the next. Its windings are counted from the place above a junction.
typedef struct leg {
    guint next;               ///< On its ring.
    guint last_point;         ///< The last of the ring's own points before its end.
    guint junctions[2];       ///< At its start and its end.
    int on_right[2], on_left; ///< The first at both ends, and the second at its start.
    bool hidden;              ///< By an earlier leg that lies on it.
    bool kept, backward;      ///< Whether it is a part of the boundary, and which way that runs.
    guint onward;             ///< The boundary's next leg, until this one has been traced.
} leg;

/// A leg as it is seen from one end.
typedef struct spoke {
    ls_vector at;
    double angle;
    guint leg;
    bool arrives, slanted, crossing;
} spoke;

typedef struct tracer {
    const ls_vector *points;
    const ls_stop *stops;
    leg *legs;
    guint count;
    spoke *spokes; ///< Two for each leg; by junction, and clockwise round it.
} tracer;

static void link_legs(tracer *t, const ls_rings *rings, guint ring) {
    for (guint i = 0, first = 0; i < t->count; i++) {
        const guint closing_point = ls_ring_start(rings, ring + 1) - 1;
        if (i + 1 < t->count && t->stops[i + 1].edge < closing_point) {
            t->legs[i] = (leg){i + 1, .last_point = t->stops[i + 1].edge - (t->stops[i + 1].along == 0)};
        } else {
            t->legs[i] = (leg){first, .last_point = closing_point - 1};
            first = i + 1;
            ring++;
        }
    }
}

/// Grows clockwise from just past straight up, and is exactly the same for edges that lie on each other.
static double angle_of(ls_vector way) {
    const double down = way.y / (fabs(way.x) + fabs(way.y));
    return way.x > 0 ? down : 2 - down;
}

static spoke spoke_of(const tracer *t, guint index, bool arrives) {
    const ls_stop *stop = &t->stops[arrives ? t->legs[index].next : index];
    const ls_vector *edge = t->points + (arrives ? t->legs[index].last_point : stop->edge);
    return (spoke){
        stop->at,      angle_of(ls_minus(edge[!arrives], edge[arrives])), index, arrives, ls_is_slanted(edge),
        stop->crossing};
}

static int compare_spokes(const void *first, const void *second) {
    const spoke *a = first;
    const spoke *b = second;
    if (a->at.x != b->at.x) {
        return a->at.x < b->at.x ? -1 : 1;
    }
    if (a->at.y != b->at.y) {
        return a->at.y < b->at.y ? -1 : 1;
    }
    if (a->angle != b->angle) {
        return a->angle < b->angle ? -1 : 1;
    }
    return (a->leg > b->leg) - (a->leg < b->leg);
}

/// Where more than two edges cross and two are slanted, GEOS may find several places close together.
static bool is_in_doubt(const spoke *spokes, guint count) {
    guint slanted = 0;
    bool crossing = false;
    for (guint i = 0; i < count; i++) {
        slanted += spokes[i].slanted;
        crossing |= spokes[i].crossing;
    }
    return crossing && count > 4 && slanted > 2;
}

static void go_round(tracer *t, guint junction, const spoke *spokes, guint count) {
    int before = 0;
    for (guint first = 0, end = 0; first < count; first = end) {
        int after = before;
        for (; end < count && spokes[end].angle == spokes[first].angle; end++) {
            after += spokes[end].arrives ? -1 : 1;
        }
        for (guint i = first; i < end; i++) {
            leg *l = &t->legs[spokes[i].leg];
            l->junctions[spokes[i].arrives] = junction;
            l->on_right[spokes[i].arrives] = spokes[i].arrives ? before : after;
            l->on_left = spokes[i].arrives ? l->on_left : before;
            l->hidden |= i > first;
        }
        before = after;
    }
}

static bool find_junctions(tracer *t) {
    const guint count = 2 * t->count;
    spoke *spokes = t->spokes;
    for (guint i = 0; i < count; i++) {
        spokes[i] = spoke_of(t, i / 2, i % 2);
    }
    qsort(spokes, count, sizeof *spokes, compare_spokes);
    for (guint junction = 0, first = 0, end = 0; first < count; junction++, first = end) {
        while (end < count && ls_same_vector(spokes[end].at, spokes[first].at)) {
            end++;
        }
        if (is_in_doubt(spokes + first, end - first)) {
            return false;
        }
        go_round(t, junction, spokes + first, end - first);
    }
    return true;
}

static bool is_inside(ls_winding_rule rule, int winding) {
    return rule == LS_NON_ZERO ? winding != 0 : winding > 0;
}

static bool choose_legs(tracer *t, const ls_edge_tree *tree, ls_winding_rule rule, ls_tangle_budget *budget) {
    int above = 0;
    for (guint i = 0; i < t->count && ls_is_solvent(budget); i++) {
        leg *l = &t->legs[i];
        if (i == 0 || l[-1].next != i) {
            above = ls_edge_tree_winding(tree, t->stops[i].at, &budget->comparisons);
        }
        l->backward = is_inside(rule, above + l->on_left);
        l->kept = !l->hidden && l->backward != is_inside(rule, above + l->on_right[0]);
        l->onward = NO_LEG;
        above += l->on_right[0] - l->on_right[1];
    }
    return ls_is_solvent(budget);
}

/// Round a junction the boundary leaves and arrives in turn, with the inside between the one and the other.
static void join_legs(tracer *t) {
    const spoke *end = t->spokes + (size_t)2 * t->count;
    for (const spoke *first = t->spokes, *s = first; first < end; first = s) {
        guint leaving = NO_LEG;
        leg *unjoined = NULL;
        for (; s < end && ls_same_vector(s->at, first->at); s++) {
            leg *l = &t->legs[s->leg];
            if (l->kept && s->arrives == l->backward) {
                leaving = s->leg;
            } else if (l->kept) {
                l->onward = leaving;
                unjoined = leaving == NO_LEG ? l : unjoined;
            }
        }
        if (unjoined != NULL) {
            unjoined->onward = leaving;
        }
    }
}

/// All but its last point.
static void add_leg(const tracer *t, guint index, GArray *points) {
    const leg *l = &t->legs[index];
    const guint edge = t->stops[index].edge;
    g_array_append_vals(points, &t->stops[l->backward ? l->next : index].at, 1);
    g_array_append_vals(points, t->points + edge + 1, l->last_point - edge);
    if (l->backward) {
        ls_reverse_points(&g_array_index(points, ls_vector, points->len - (l->last_point - edge)),
                          l->last_point - edge);
    }
}

static void add_ring(const tracer *t, const guint *legs, guint count, ls_rings *boundary) {
    const guint first_point = boundary->points->len;
    for (guint i = 0; i < count; i++) {
        add_leg(t, legs[i], boundary->points);
    }
    const ls_vector again = g_array_index(boundary->points, ls_vector, first_point);
    g_array_append_val(boundary->points, again);
    g_array_append_val(boundary->ends, boundary->points->len);
}

/// Follows the boundary, and takes a ring off its trail whenever it comes back to a junction.
static bool add_rings(tracer *t, ls_rings *boundary) {
    g_autofree guint *trail = g_new(guint, t->count);
    g_autofree guint *lengths = g_new0(guint, t->count); // By junction: of the trail, once it has left there.
    guint length = 0;
    for (guint first = 0; first < t->count && length == 0; first++) {
        for (guint index = first; t->legs[index].onward != NO_LEG;) {
            leg *l = &t->legs[index];
            trail[length++] = index;
            lengths[l->junctions[l->backward]] = length;
            const guint earlier = lengths[l->junctions[!l->backward]];
            if (earlier != 0) {
                add_ring(t, trail + earlier - 1, length - earlier + 1, boundary);
            }
            while (earlier != 0 && length >= earlier) {
                const leg *taken = &t->legs[trail[--length]];
                lengths[taken->junctions[taken->backward]] = 0;
            }
            index = l->onward;
            l->onward = NO_LEG;
        }
    }
    return length == 0;
}

bool ls_trace_boundary(const ls_rings *rings, guint first, guint end, ls_winding_rule rule,
                       ls_tangle_budget *budget, ls_rings *boundary) {
    if (first == end) {
        return true;
    }
    g_auto(ls_edge_tree) tree = ls_edge_tree_new(rings, first, end);
    g_autoptr(GArray) stops = ls_find_stops(rings, first, end, &tree, budget);
    if (stops == NULL) {
        return false;
    }
    g_autofree leg *legs = g_new(leg, stops->len);
    g_autofree spoke *spokes = g_new(spoke, (size_t)2 * stops->len);
    tracer t = {tree.points, (const void *)stops->data, legs, stops->len, spokes};
    link_legs(&t, rings, first);
    if (!find_junctions(&t) || !choose_legs(&t, &tree, rule, budget)) {
        return false;
    }
    join_legs(&t);
    return add_rings(&t, boundary);
}
