#include "stage/bake/crossings.h"

enum { FEW_EDGES = 24, DEEPEST_SPLIT = 64, MOST_COMPARISONS = 400000000 };

// Halves that would cost this much more than their whole hold much the same edges as it does.
static const double futile_split = 1.9;

ls_tangle_budget ls_full_tangle_budget(void) {
    return (ls_tangle_budget){LS_MAX_CROSSINGS, MOST_COMPARISONS};
}

/// Positive on one side of the edge's line and negative on the other.
static double side(const ls_vector *edge, double x, double y) {
    return (edge[1].x - edge[0].x) * (y - edge[0].y) - (edge[1].y - edge[0].y) * (x - edge[0].x);
}

static bool cross_within(const ls_vector *a, const ls_vector *b, ls_bounds cell) {
    const double from = side(b, a[0].x, a[0].y);
    const double to = side(b, a[1].x, a[1].y);
    if (from * to >= 0 || side(a, b[0].x, b[0].y) * side(a, b[1].x, b[1].y) >= 0) {
        return false;
    }
    const double x = a[0].x + (a[1].x - a[0].x) * from / (from - to);
    const double y = a[0].y + (a[1].y - a[0].y) * from / (from - to);
    return x >= cell.left && x < cell.right && y >= cell.top && y < cell.bottom;
}

bool ls_passes_through(const ls_vector *edge, ls_bounds cell) {
    if (!ls_bounds_touch(ls_bounds_of(edge, 2), cell)) {
        return false;
    }
    return side(edge, cell.left, cell.top) * side(edge, cell.right, cell.bottom) <= 0 ||
           side(edge, cell.right, cell.top) * side(edge, cell.left, cell.bottom) <= 0;
}

static void compare_all(const GPtrArray *edges, ls_bounds cell, ls_tangle_budget *budget) {
    budget->comparisons -= (int64_t)edges->len * edges->len / 2;
    for (guint i = 0; i < edges->len && ls_is_solvent(budget); i++) {
        for (guint j = 0; j < i; j++) {
            budget->crossings -= cross_within(edges->pdata[i], edges->pdata[j], cell);
        }
    }
}

static GPtrArray *edges_within(const GPtrArray *edges, ls_bounds cell) {
    GPtrArray *within = g_ptr_array_sized_new(edges->len / 2);
    for (guint i = 0; i < edges->len; i++) {
        if (ls_passes_through(edges->pdata[i], cell)) {
            g_ptr_array_add(within, edges->pdata[i]);
        }
    }
    return within;
}

/// Halves the cell until it holds few edges, or until halving it has stopped thinning them out.
static void count(const GPtrArray *edges, ls_bounds cell, int depth, ls_tangle_budget *budget) {
    const double width = cell.right - cell.left;
    const double height = cell.bottom - cell.top;
    if (edges->len <= FEW_EDGES || depth == DEEPEST_SPLIT) {
        compare_all(edges, cell, budget);
        return;
    }
    ls_bounds halves[2] = {cell, cell};
    if (width > height) {
        halves[0].right = halves[1].left = cell.left + width / 2;
    } else {
        halves[0].bottom = halves[1].top = cell.top + height / 2;
    }
    budget->comparisons -= 2 * (int64_t)edges->len;
    g_autoptr(GPtrArray) first = edges_within(edges, halves[0]);
    g_autoptr(GPtrArray) second = edges_within(edges, halves[1]);
    const double after = (double)first->len * first->len + (double)second->len * second->len;
    if (after > futile_split * edges->len * edges->len) {
        compare_all(edges, cell, budget);
        return;
    }
    count(first, halves[0], depth + 1, budget);
    if (ls_is_solvent(budget)) {
        count(second, halves[1], depth + 1, budget);
    }
}

void ls_list_edges(const ls_rings *rings, guint first, guint end, GPtrArray *edges) {
    for (guint ring = first; ring < end; ring++) {
        for (guint i = 0; i + 1 < ls_ring_size(rings, ring); i++) {
            g_ptr_array_add(edges, (gpointer)(ls_ring_points(rings, ring) + i));
        }
    }
}

bool ls_afford_crossings(const GPtrArray *edges, ls_tangle_budget *budget) {
    ls_bounds all = ls_bounds_of(NULL, 0);
    for (guint i = 0; i < edges->len; i++) {
        all = ls_bounds_union(all, ls_bounds_of(edges->pdata[i], 2));
    }
    count(edges, all, 0, budget);
    return ls_is_solvent(budget);
}

bool ls_afford_rings(const ls_rings *rings, ls_tangle_budget *budget) {
    g_autoptr(GPtrArray) edges = g_ptr_array_sized_new(rings->points->len);
    ls_list_edges(rings, 0, rings->ends->len, edges);
    return ls_afford_crossings(edges, budget);
}
