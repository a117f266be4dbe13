#include "stage/bake/quick/quick.h"

#include "stage/bake/quick/boundary.h"
#include "stage/bake/quick/stops.h"

static const double engine_units = 256; // In a pixel.

// ls_region_unite() joins polygons that are this close, by moving all their points on to the engine's grid.
static const double joining_gap = 1.0 / 256 + LS_HAIR;

typedef struct gap_search {
    const ls_vector *points;
    const double *areas; ///< By ring; negative for a hole.
    const guint *rings;  ///< By point, from `first` on.
    guint first;
} gap_search;

static bool is_clear_of(ls_vector point, const ls_vector *edge) {
    const ls_vector nearest = ls_between(edge[0], edge[1], ls_nearest_share(point, edge[0], edge[1]));
    return ls_distance(point, nearest) > joining_gap;
}

/// Of rings with these areas, that are neighbours. A hole is nearer to its own polygon than to any other
/// outside it, so only one that lies in the hole counts.
static bool are_of_two_polygons(double a, double b) {
    return MIN(a, b) > 0 || (MAX(a, b) > 0 && a + b < 0);
}

static bool keep_apart(void *context, guint first, guint second) {
    const gap_search *s = context;
    const ls_vector *a = s->points + first;
    const ls_vector *b = s->points + second;
    const guint rings[2] = {s->rings[first - s->first], s->rings[second - s->first]};
    return rings[0] == rings[1] || !are_of_two_polygons(s->areas[rings[0]], s->areas[rings[1]]) ||
           (is_clear_of(a[0], b) && is_clear_of(a[1], b) && is_clear_of(b[0], a) && is_clear_of(b[1], a));
}

/// Of the polygons from ring `first` on.
static bool are_well_apart(const ls_rings *area, guint first, ls_tangle_budget *budget) {
    g_autofree double *areas = g_new(double, area->ends->len - first);
    guint polygons = 0;
    for (guint ring = first; ring < area->ends->len; ring++) {
        areas[ring - first] = ls_twice_area(ls_ring_points(area, ring), ls_ring_size(area, ring) - 1);
        polygons += areas[ring - first] > 0;
    }
    if (polygons <= 1) {
        return true;
    }
    const guint start = ls_ring_start(area, first);
    g_autofree guint *rings = g_new(guint, area->points->len - start);
    for (guint point = start, ring = first; point < area->points->len; point++) {
        ring += point == ls_ring_start(area, ring + 1);
        rings[point - start] = ring - first;
    }
    g_auto(ls_edge_tree) tree = ls_edge_tree_new(area, first, area->ends->len);
    return ls_edge_tree_visit_pairs(&tree, joining_gap, &budget->comparisons, keep_apart,
                                    &(gap_search){tree.points, areas, rings, start});
}

/// Whether every edge is a line of the engine's grid, as those of tiles are, so that joining moves nothing.
static bool follow_the_grid(const ls_rings *area, guint first) {
    for (guint ring = first; ring < area->ends->len; ring++) {
        const ls_vector *points = ls_ring_points(area, ring);
        for (guint i = 0; i + 1 < ls_ring_size(area, ring); i++) {
            const ls_vector units = ls_times(points[i], engine_units);
            if (ls_is_slanted(points + i) || units.x != floor(units.x) || units.y != floor(units.y)) {
                return false;
            }
        }
    }
    return true;
}

bool ls_quick_unite(const ls_rings *parts, ls_tangle_budget *budget, ls_rings *area) {
    const guint first = area->ends->len;
    return ls_trace_boundary(parts, 0, parts->ends->len, LS_POSITIVE, budget, area) &&
           (follow_the_grid(area, first) || are_well_apart(area, first, budget));
}

static bool fill_path(const ls_pieces *pieces, guint path, ls_tangle_budget *budget, ls_rings *area) {
    return ls_trace_boundary(&pieces->rings, ls_first_ring(pieces, path), ls_first_ring(pieces, path + 1),
                             LS_NON_ZERO, budget, area);
}

/// Adds them backward, so that they take one from the winding.
static bool fill_cuts(const ls_pieces *pieces, const ls_piece *piece, ls_tangle_budget *budget,
                      ls_rings *area) {
    const bool several = piece->end_path - piece->first_path > 2;
    g_auto(ls_rings) each = ls_rings_new();
    for (guint path = piece->first_path + 1; path < piece->end_path; path++) {
        if (!fill_path(pieces, path, budget, several ? &each : area)) {
            return false;
        }
    }
    if (several && !ls_quick_unite(&each, budget, area)) {
        return false;
    }
    for (guint ring = 0; ring < area->ends->len; ring++) {
        ls_reverse_points(&g_array_index(area->points, ls_vector, ls_ring_start(area, ring)),
                          ls_ring_size(area, ring));
    }
    return true;
}

/// Of its path and its cuts.
static ls_bounds reach_of(const ls_pieces *pieces, const ls_piece *piece) {
    const guint first = ls_first_ring(pieces, piece->first_path + 1);
    const guint count = ls_ring_start(&pieces->rings, ls_first_ring(pieces, piece->end_path)) -
                        ls_ring_start(&pieces->rings, first);
    return count == 0
               ? piece->bounds
               : ls_bounds_union(piece->bounds, ls_bounds_of(ls_ring_points(&pieces->rings, first), count));
}

bool ls_quick_fill(const ls_pieces *pieces, const ls_piece *piece, ls_tangle_budget *budget, ls_rings *area) {
    // What reaches further needs clipping, and far out doubles lose more than a hair.
    if (!ls_bounds_hold(pieces->area, reach_of(pieces, piece))) {
        return false;
    }
    if (piece->end_path == piece->first_path + 1) {
        return fill_path(pieces, piece->first_path, budget, area);
    }
    g_auto(ls_rings) both = ls_rings_new();
    return fill_cuts(pieces, piece, budget, &both) && fill_path(pieces, piece->first_path, budget, &both) &&
           ls_trace_boundary(&both, 0, both.ends->len, LS_POSITIVE, budget, area);
}
