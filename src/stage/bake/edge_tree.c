#include "stage/bake/edge_tree.h"

enum { MOST_RUN_EDGES = 16 };

/// A fork, whose first child follows it, or a leaf: a run of edges that never turns back.
typedef struct ls_edge_branch {
    ls_bounds box;
    double floor;   ///< The lowest that any ring with an edge here reaches.
    guint second;   ///< How far on a fork's second child is; 0 for a leaf.
    guint from, to; ///< A leaf's edges.
} branch;

/// A bit for each of right, left, down and up that an edge goes.
static unsigned ways_of(const ls_vector *edge) {
    return (edge[1].x > edge[0].x ? 1U : 0) | (edge[1].x < edge[0].x ? 2U : 0) |
           (edge[1].y > edge[0].y ? 4U : 0) | (edge[1].y < edge[0].y ? 8U : 0);
}

static void add_leaves(GArray *leaves, const ls_vector *points, guint from, guint end) {
    const guint first = leaves->len;
    double floor = -G_MAXDOUBLE;
    for (guint to = from + 1; from < end; from = to++) {
        unsigned ways = ways_of(points + from);
        while (to < end && to - from < MOST_RUN_EDGES && (ways &= ways_of(points + to)) != 0) {
            to++;
        }
        const branch leaf = {ls_bounds_of(points + from, to - from + 1), .from = from, .to = to};
        floor = MAX(floor, leaf.box.bottom);
        g_array_append_val(leaves, leaf);
    }
    for (guint i = first; i < leaves->len; i++) {
        g_array_index(leaves, branch, i).floor = floor;
    }
}

/// A leaf, as it is moved about while the tree is built.
typedef struct seed {
    float centre[2];
    guint leaf;
} seed;

/// Parts them at the middle of their longer spread, and returns how many come first.
static guint halve(seed *seeds, guint count) {
    float least[2] = {G_MAXFLOAT, G_MAXFLOAT};
    float most[2] = {-G_MAXFLOAT, -G_MAXFLOAT};
    for (guint i = 0; i < count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            least[axis] = MIN(least[axis], seeds[i].centre[axis]);
            most[axis] = MAX(most[axis], seeds[i].centre[axis]);
        }
    }
    const int axis = most[1] - least[1] > most[0] - least[0];
    const float middle = (least[axis] + most[axis]) / 2;
    guint before = 0;
    for (guint i = 0; i < count; i++) {
        const seed moved = seeds[i];
        seeds[i] = seeds[before];
        seeds[before] = moved;
        before += moved.centre[axis] < middle;
    }
    return before == 0 ? count / 2 : before;
}

static void grow(branch *at, const branch *leaves, seed *seeds, guint count) {
    if (count == 1) {
        *at = leaves[seeds->leaf];
        return;
    }
    const guint before = halve(seeds, count);
    branch *first = at + 1;
    branch *second = at + (size_t)2 * before;
    grow(first, leaves, seeds, before);
    grow(second, leaves, seeds + before, count - before);
    *at = (branch){ls_bounds_union(first->box, second->box), MAX(first->floor, second->floor),
                   .second = 2 * before};
}

ls_edge_tree ls_edge_tree_new(const ls_rings *rings, guint first, guint end) {
    ls_edge_tree tree = {(const void *)rings->points->data, NULL};
    g_autoptr(GArray) leaves = g_array_new(FALSE, FALSE, sizeof(branch));
    for (guint ring = first; ring < end; ring++) {
        add_leaves(leaves, tree.points, ls_ring_start(rings, ring), ls_ring_start(rings, ring + 1) - 1);
    }
    const guint count = leaves->len;
    if (count > 0) {
        g_autofree seed *seeds = g_new(seed, count);
        for (guint i = 0; i < count; i++) {
            const ls_vector centre = ls_bounds_centre(g_array_index(leaves, branch, i).box);
            seeds[i] = (seed){{(float)centre.x, (float)centre.y}, i};
        }
        tree.branches = g_new(branch, (size_t)2 * count - 1);
        grow(tree.branches, (const void *)leaves->data, seeds, count);
    }
    return tree;
}

void ls_edge_tree_clear(ls_edge_tree *tree) {
    g_free(tree->branches);
}

typedef struct pairing {
    const ls_vector *points;
    double reach;
    int64_t comparisons;
    ls_edge_pair_visitor *visit;
    void *context;
} pairing;

static ls_bounds box_of(const ls_vector *edge) {
    return (ls_bounds){MIN(edge[0].x, edge[1].x), MIN(edge[0].y, edge[1].y), MAX(edge[0].x, edge[1].x),
                       MAX(edge[0].y, edge[1].y)};
}

static bool pair_leaves(pairing *p, const branch *a, const branch *b) {
    for (guint i = a->from; i < a->to; i++) {
        const ls_bounds box = ls_bounds_grow(box_of(p->points + i), p->reach);
        if (!ls_bounds_touch(box, b->box)) {
            continue;
        }
        p->comparisons -= b->to - b->from;
        for (guint j = b->from; j < b->to; j++) {
            if (ls_bounds_touch(box, box_of(p->points + j)) && !p->visit(p->context, i, j)) {
                return false;
            }
        }
    }
    return p->comparisons >= 0;
}

static double size_of(const branch *b) {
    return b->box.right - b->box.left + b->box.bottom - b->box.top;
}

static bool pair_across(pairing *p, const branch *a, const branch *b) {
    if (!ls_bounds_touch(ls_bounds_grow(a->box, p->reach), b->box)) {
        return true;
    }
    if (a->second != 0 && (b->second == 0 || size_of(a) > size_of(b))) {
        return pair_across(p, a + 1, b) && pair_across(p, a + a->second, b);
    }
    return b->second == 0 ? pair_leaves(p, a, b)
                          : pair_across(p, a, b + 1) && pair_across(p, a, b + b->second);
}

static bool pair_within(pairing *p, const branch *b) {
    return b->second == 0 ||
           (pair_within(p, b + 1) && pair_within(p, b + b->second) && pair_across(p, b + 1, b + b->second));
}

bool ls_edge_tree_visit_pairs(const ls_edge_tree *tree, double reach, int64_t *comparisons,
                              ls_edge_pair_visitor *visit, void *context) {
    pairing p = {tree->points, reach, *comparisons, visit, context};
    const bool done = tree->branches == NULL || pair_within(&p, tree->branches);
    *comparisons = p.comparisons;
    return done;
}

/// Counts the edges that pass over `point`. Those of a ring that is wholly above it would cancel out.
static int wind(const ls_vector *points, const branch *b, ls_vector point, int64_t *comparisons) {
    --*comparisons;
    if (b->box.left > point.x || b->box.right <= point.x || b->box.top >= point.y || b->floor < point.y) {
        return 0;
    }
    if (b->second != 0) {
        return wind(points, b + 1, point, comparisons) + wind(points, b + b->second, point, comparisons);
    }
    int winding = 0;
    for (const ls_vector *edge = points + b->from; edge < points + b->to; edge++) {
        const int way = (edge[0].x <= point.x) - (edge[1].x <= point.x);
        if (way != 0 && MIN(edge[0].y, edge[1].y) < point.y &&
            (MAX(edge[0].y, edge[1].y) < point.y || ls_side_of(edge, point) == way)) {
            winding += way;
        }
    }
    return winding;
}

int ls_edge_tree_winding(const ls_edge_tree *tree, ls_vector point, int64_t *comparisons) {
    return tree->branches == NULL ? 0 : wind(tree->points, tree->branches, point, comparisons);
}
