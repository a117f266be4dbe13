#include "convert/tiled/make/merge.h"

#include <stdlib.h>

#include "stage/document/document.h"

enum { BATCH = 1 << 18, MOST_WAYS = 8 };

/// A place on a line at which the count of edges that run along it changes.
typedef struct edge_end {
    ls_point way; ///< In lowest terms, and rightward or else downward.
    ls_point at;
    int32_t change;
} edge_end;

typedef struct edge {
    ls_point from, to;
    guint taken; ///< In the first edge from a point: how many of those from there are in a ring.
    guint step;  ///< In the same: the point's place in the walk, from 1; or 0.
} edge;

ls_tiled_merger ls_tiled_merger_new(void) {
    return (ls_tiled_merger){g_array_new(FALSE, FALSE, sizeof(edge_end)), 0, ls_bounds_of(NULL, 0)};
}

void ls_tiled_merger_clear(ls_tiled_merger *merger) {
    g_array_unref(merger->ends);
}

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int compare_points(ls_point a, ls_point b) {
    return a.x != b.x ? compare(a.x, b.x) : compare(a.y, b.y);
}

static int64_t line_of(const edge_end *end) {
    return (int64_t)end->way.x * end->at.y - (int64_t)end->way.y * end->at.x;
}

static gint compare_ends(gconstpointer first, gconstpointer second) {
    const edge_end *a = first;
    const edge_end *b = second;
    int order = compare_points(a->way, b->way);
    order = order != 0 ? order : compare(line_of(a), line_of(b));
    return order != 0 ? order : compare_points(a->at, b->at);
}

static void add_edge(ls_tiled_merger *merger, ls_vector start, ls_vector finish) {
    const ls_point from = {ls_to_fixed(start.x), ls_to_fixed(start.y)};
    const ls_point to = {ls_to_fixed(finish.x), ls_to_fixed(finish.y)};
    int32_t divisor = abs(to.x - from.x);
    for (int32_t rest = abs(to.y - from.y); rest != 0;) {
        const int32_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if (divisor != 0) {
        divisor *= compare_points(from, to) < 0 ? 1 : -1;
        const ls_point way = {(to.x - from.x) / divisor, (to.y - from.y) / divisor};
        g_array_append_vals(merger->ends, ((edge_end[]){{way, from, 1}, {way, to, -1}}), 2);
    }
}

static void end_strip(ls_tiled_merger *merger) {
    const ls_bounds b = merger->strip;
    const ls_vector corners[] = {{b.left, b.top}, {b.right, b.top}, {b.right, b.bottom}, {b.left, b.bottom}};
    for (int i = 0; i < 4 && !ls_bounds_are_empty(b); i++) {
        add_edge(merger, corners[i], corners[(i + 1) % 4]);
    }
    merger->strip = ls_bounds_of(NULL, 0);
}

static bool cancel(ls_tiled_merger *merger) {
    g_array_sort(merger->ends, compare_ends);
    edge_end *ends = (void *)merger->ends->data;
    guint count = 0;
    int32_t running = 0;
    for (guint i = 0; i < merger->ends->len;) {
        edge_end sum = ends[i++];
        while (i < merger->ends->len && compare_ends(&sum, &ends[i]) == 0) {
            sum.change += ends[i++].change;
        }
        running += sum.change;
        // A long slope keeps its joints, since another tile's corner may touch it there.
        if (sum.change != 0 || (running != 0 && sum.way.x != 0 && sum.way.y != 0)) {
            ends[count++] = sum;
        }
    }
    merger->settled = g_array_set_size(merger->ends, count)->len;
    return count / 2 <= LS_MAX_EDGES;
}

/// Most tiles are upright boxes, and most of those follow another.
static bool add_as_box(ls_tiled_merger *merger, const ls_rings *rings, ls_matrix m) {
    ls_vector corners[5];
    if (rings->points->len != G_N_ELEMENTS(corners)) {
        return false;
    }
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
        corners[i] = ls_apply(m, ls_ring_points(rings, 0)[i]);
        if (i > 0 && corners[i].x != corners[i - 1].x && corners[i].y != corners[i - 1].y) {
            return false;
        }
    }
    const ls_bounds box = ls_bounds_of(corners, 4);
    if (box.top != merger->strip.top || box.bottom != merger->strip.bottom ||
        !ls_bounds_touch(box, merger->strip)) {
        end_strip(merger);
    }
    merger->strip = ls_bounds_union(merger->strip, box);
    return true;
}

bool ls_tiled_merge(ls_tiled_merger *merger, const ls_rings *rings, ls_matrix m) {
    const guint mirrored = ls_cross(m.x, m.y) < 0;
    const bool is_box = add_as_box(merger, rings, m);
    for (guint ring = 0; !is_box && ring < rings->ends->len; ring++) {
        const ls_vector *points = ls_ring_points(rings, ring);
        for (guint i = 0; i + 1 < ls_ring_size(rings, ring); i++) {
            add_edge(merger, ls_apply(m, points[i + mirrored]), ls_apply(m, points[i + 1 - mirrored]));
        }
    }
    return merger->ends->len < 2 * merger->settled + BATCH || cancel(merger);
}

static gint compare_edges(gconstpointer a, gconstpointer b) {
    return compare_points(((const edge *)a)->from, ((const edge *)b)->from);
}

/// The tip of a slope may touch the middle of a wall or a ceiling, which then needs a junction there.
static void mark_tips(GArray *ends) {
    for (guint i = ends->len; i-- > 0;) {
        const edge_end end = g_array_index(ends, edge_end, i);
        if (end.way.x != 0 && end.way.y != 0) {
            g_array_append_vals(ends, ((edge_end[]){{{1, 0}, end.at, 0}, {{0, 1}, end.at, 0}}), 2);
        }
    }
    g_array_sort(ends, compare_ends);
}

static bool list_edges(GArray *settled, GArray *edges) {
    mark_tips(settled);
    const edge_end *ends = (const void *)settled->data;
    int32_t running = 0;
    for (guint i = 0; i + 1 < settled->len && edges->len <= LS_MAX_EDGES; i++) {
        running += ends[i].change;
        const edge each = {ends[i + (running < 0)].at, ends[i + (running > 0)].at, 0, 0};
        for (int32_t copy = abs(running); copy > 0 && compare_points(each.from, each.to) != 0; copy--) {
            g_array_append_val(edges, each);
        }
    }
    g_array_sort(edges, compare_edges);
    return edges->len <= LS_MAX_EDGES;
}

/// The first of the edges from a point, which keeps the counts for them all.
static edge *junction_at(GArray *sorted, ls_point from) {
    edge *edges = (void *)sorted->data;
    guint first = 0;
    for (guint end = sorted->len; first < end;) {
        const guint middle = (first + end) / 2;
        if (compare_points(edges[middle].from, from) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return &edges[first];
}

static bool has_edge(const GArray *sorted, const edge *junction, guint nth) {
    return (size_t)(junction - (const edge *)(const void *)sorted->data) + nth < sorted->len &&
           compare_points(junction[nth].from, junction->from) == 0;
}

static double turn(ls_point before, const edge *next) {
    const ls_vector in = {next->from.x - before.x, next->from.y - before.y};
    const ls_vector out = {next->to.x - next->from.x, next->to.y - next->from.y};
    return atan2(ls_cross(in, out), ls_dot(in, out));
}

/// Ground is on the right hand, so turning furthest right keeps apart islands that meet at a corner.
static ls_point leave(const GArray *sorted, edge *junction, ls_point before) {
    edge *next = &junction[junction->taken++];
    for (guint nth = junction->taken; nth < junction->taken + MOST_WAYS && has_edge(sorted, junction, nth);
         nth++) {
        if (turn(before, &junction[nth]) > turn(before, next)) {
            const ls_point other = next->to;
            next->to = junction[nth].to;
            junction[nth].to = other;
        }
    }
    return next->to;
}

static void add_point(ls_rings *rings, ls_point point) {
    g_array_append_vals(rings->points, (&(ls_vector){point.x / 256.0, point.y / 256.0}), 1);
}

/// As many edges leave each point as reach it, so a walk can end only where it began. Whenever it meets
/// itself the loop becomes a ring, so no ring passes a point twice.
static void walk(GArray *sorted, edge *start, GPtrArray *way, ls_rings *rings) {
    ls_point before = start->from;
    edge *at = start;
    do {
        g_ptr_array_add(way, at);
        at->step = way->len;
        const ls_point to = leave(sorted, at, before);
        before = at->from;
        at = junction_at(sorted, to);
        const guint met = at->step;
        for (guint i = met; met != 0 && i <= way->len; i++) {
            edge *passed = way->pdata[i - 1];
            passed->step = 0;
            add_point(rings, passed->from);
        }
        if (met != 0) {
            add_point(rings, to);
            g_array_append_val(rings->ends, rings->points->len);
            g_ptr_array_set_size(way, (gint)met - 1);
        }
    } while (way->len > 0);
}

bool ls_tiled_merged_rings(ls_tiled_merger *merger, ls_rings *rings) {
    end_strip(merger);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(edge));
    if (!cancel(merger) || !list_edges(merger->ends, edges)) {
        return false;
    }
    g_autoptr(GPtrArray) way = g_ptr_array_new();
    for (guint i = 0; i < edges->len;) {
        edge *junction = &g_array_index(edges, edge, i);
        while (has_edge(edges, junction, junction->taken)) {
            walk(edges, junction, way, rings);
        }
        i += junction->taken;
    }
    return true;
}
