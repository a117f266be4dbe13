#include "stage/bake/quick/stops.h"

#include <float.h>

enum { MOST_TOUCHES_A_POINT = 16 };

static const double engine_units = 256;               // In a pixel.
static const double crossing_error = 8 * DBL_EPSILON; // As a share of its coordinates, at a right angle.

typedef struct search {
    const ls_vector *points;
    GArray *stops;
    ls_tangle_budget *budget;
    int64_t touches_left;
} search;

/// In pixels of the axis that the edge mostly follows.
static double along(const ls_vector *edge, ls_vector point) {
    const ls_vector way = ls_minus(edge[1], edge[0]);
    const ls_vector gone = ls_minus(point, edge[0]);
    return fabs(way.x) > fabs(way.y) ? gone.x * copysign(1, way.x) : gone.y * copysign(1, way.y);
}

static void add_stop(search *s, guint edge, ls_vector at, bool crossing) {
    const ls_stop stop = {at, along(s->points + edge, at), edge, crossing};
    g_array_append_val(s->stops, stop);
}

/// As the points of paths are, and few that were worked out by an earlier cut.
static bool is_on_path_grid(ls_vector point) {
    point = ls_times(point, LS_PATH_GRID);
    return point.x == floor(point.x) && point.y == floor(point.y);
}

/// Compares the two products of a cross product, and what rounding takes from each.
static bool is_exactly_in_line(const ls_vector *edge, ls_vector point) {
    const ls_vector a = ls_minus(edge[1], edge[0]);
    const ls_vector b = ls_minus(point, edge[0]);
    const double product = a.x * b.y;
    return product == a.y * b.x && fma(a.x, b.y, -product) == fma(a.y, b.x, -product) &&
           (!ls_is_slanted(edge) ||
            (is_on_path_grid(edge[0]) && is_on_path_grid(edge[1]) && is_on_path_grid(point)));
}

/// The first point of `toucher` is within a hair of the line through `edge`.
static bool note_touch(search *s, guint toucher, guint edge) {
    const ls_vector *ends = s->points + edge;
    const ls_vector at = s->points[toucher];
    const double gone = along(ends, at);
    const double left = along(ends, ends[1]) - gone;
    if (gone < -LS_HAIR || left < -LS_HAIR || ls_same_vector(at, ends[1])) {
        return true; // The last is the next edge's affair.
    }
    add_stop(s, toucher, at, false);
    add_stop(s, edge, at, false);
    return --s->touches_left >= 0 &&
           (ls_same_vector(at, ends[0]) || (MIN(gone, left) > LS_HAIR && is_exactly_in_line(ends, at)));
}

static bool could_round_either_way(double coordinate, double error) {
    const double units = coordinate * engine_units;
    return fabs(units - floor(units) - 0.5) < error * engine_units;
}

/// Where a slanted edge crosses another. If that is level or upright, the place is exactly on it, and does
/// not depend on its length.
static ls_vector crossing_of(const ls_vector *slanted, const ls_vector *other) {
    const ls_vector from = slanted[slanted[1].x < slanted[0].x];
    const ls_vector way = ls_minus(slanted[slanted[1].x > slanted[0].x], from);
    if (other[0].x == other[1].x) {
        return (ls_vector){other->x, from.y + (other->x - from.x) * way.y / way.x};
    }
    if (other[0].y == other[1].y) {
        return (ls_vector){from.x + (other->y - from.y) * way.x / way.y, other->y};
    }
    const ls_vector across = ls_minus(other[1], other[0]);
    return ls_plus(from, ls_times(way, ls_cross(ls_minus(*other, from), across) / ls_cross(way, across)));
}

static bool note_crossing(search *s, guint first, guint second) {
    const bool swapped = !ls_is_slanted(s->points + first);
    const ls_vector *a = s->points + (swapped ? second : first);
    const ls_vector *b = s->points + (swapped ? first : second);
    const bool level = a[0].y == a[1].y;
    const ls_vector at =
        ls_is_slanted(a) ? crossing_of(a, b) : (ls_vector){(level ? b : a)->x, (level ? a : b)->y};
    add_stop(s, first, at, true);
    add_stop(s, second, at, true);
    const ls_vector ways[2] = {ls_minus(a[1], a[0]), ls_minus(b[1], b[0])};
    const double sine = fabs(ls_cross(ls_unit(ways[0]), ls_unit(ways[1])));
    const double size = MAX(fabs(at.x), fabs(at.y)) + MAX(ls_norm(ways[0]), ls_norm(ways[1]));
    const double error = ls_is_slanted(a) ? crossing_error * size / sine : 0;
    return --s->budget->crossings >= 0 && (ways[1].x == 0 || !could_round_either_way(at.x, error)) &&
           (ways[1].y == 0 || !could_round_either_way(at.y, error));
}

static bool compare_edges(void *context, guint first, guint second) {
    search *s = context;
    const ls_vector *a = s->points + first;
    const ls_vector *b = s->points + second;
    const int a_starts = ls_side_of(b, a[0]);
    const int a_sides = a_starts * ls_side_of(b, a[1]);
    if (a_sides > 0) {
        return true;
    }
    const int b_starts = ls_side_of(a, b[0]);
    if (a_sides < 0 && b_starts * ls_side_of(a, b[1]) < 0) {
        return note_crossing(s, first, second);
    }
    return (a_starts != 0 || note_touch(s, first, second)) && (b_starts != 0 || note_touch(s, second, first));
}

static int compare_stops(gconstpointer first, gconstpointer second) {
    const ls_stop *a = first;
    const ls_stop *b = second;
    return a->edge != b->edge ? (a->edge > b->edge) - (a->edge < b->edge)
                              : (a->along > b->along) - (a->along < b->along);
}

/// Keeps one of each stop. GEOS bends a slanted edge to where it is crossed, after which a point that lay on
/// it may be on either side; so such an edge is in doubt.
static bool merge_stops(GArray *stops, const ls_vector *points) {
    ls_stop *all = (void *)stops->data;
    guint kept = 0;
    bool crossed = false;
    bool touched = false;
    for (guint i = 0; i < stops->len; i++) {
        const ls_stop stop = all[i];
        const bool same_edge = kept > 0 && all[kept - 1].edge == stop.edge;
        crossed = (same_edge && crossed) || stop.crossing;
        touched = (same_edge && touched) || (!stop.crossing && stop.along > 0);
        if (crossed && touched && ls_is_slanted(points + stop.edge)) {
            return false;
        }
        if (!same_edge || stop.along - all[kept - 1].along > LS_HAIR) {
            all[kept++] = stop;
        } else if (ls_same_vector(stop.at, all[kept - 1].at)) {
            all[kept - 1].crossing |= stop.crossing;
        } else {
            return false;
        }
    }
    g_array_set_size(stops, kept);
    return true;
}

GArray *ls_find_stops(const ls_rings *rings, guint first, guint end, const ls_edge_tree *tree,
                      ls_tangle_budget *budget) {
    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(ls_stop));
    const int64_t points = ls_ring_start(rings, end) - ls_ring_start(rings, first);
    search s = {tree->points, stops, budget, MOST_TOUCHES_A_POINT * points};
    for (guint ring = first; ring < end; ring++) {
        add_stop(&s, ls_ring_start(rings, ring), *ls_ring_points(rings, ring), false);
    }
    if (!ls_edge_tree_visit_pairs(tree, LS_HAIR, &budget->comparisons, compare_edges, &s)) {
        return NULL;
    }
    g_array_sort(stops, compare_stops);
    return merge_stops(stops, tree->points) ? g_steal_pointer(&stops) : NULL;
}
