// Where two versions of a ring part and meet again, the two ways between make a loop, and outside that loop's
// box nothing has changed. That holds however rings and points are paired; pairing them well keeps it small.
#include "edit/preview/flat_shape.h"

enum { BEFORE, AFTER };

typedef struct comparison {
    const ls_flat_shape *shapes[2];
    ls_change_visitor *visit;
    void *context;
} comparison;

/// Paths, rings or points of each shape.
typedef struct spans {
    guint first[2], end[2];
} spans;

/// A ring's points, of which the last repeats the first.
typedef struct ring_points {
    const ls_vector *points;
    guint edge_count;
} ring_points;

typedef bool same_test(const void *context, guint before, guint after);

static guint length(spans s, int version) {
    return s.end[version] - s.first[version];
}

/// Leaves out what is the same at the start and at the end.
static spans trim(spans s, same_test *same, const void *context) {
    while (length(s, BEFORE) > 0 && length(s, AFTER) > 0 && same(context, s.first[BEFORE], s.first[AFTER])) {
        s.first[BEFORE]++;
        s.first[AFTER]++;
    }
    while (length(s, BEFORE) > 0 && length(s, AFTER) > 0 &&
           same(context, s.end[BEFORE] - 1, s.end[AFTER] - 1)) {
        s.end[BEFORE]--;
        s.end[AFTER]--;
    }
    return s;
}

static guint hash_point(gconstpointer key) {
    const ls_vector *point = key;
    return (guint)(gint64)(point->x * 256) * 0x9E3779B1U + (guint)(gint64)(point->y * 256);
}

static gboolean equal_points(gconstpointer a, gconstpointer b) {
    return ls_same_vector(*(const ls_vector *)a, *(const ls_vector *)b);
}

static bool same_point(const void *context, guint before, guint after) {
    const ring_points *rings = context;
    return ls_same_vector(rings[BEFORE].points[before], rings[AFTER].points[after]);
}

/// Of both rings from one pair of points to another.
static ls_bounds bounds_between(const ring_points rings[2], const guint from[2], const guint to[2]) {
    return ls_bounds_union(ls_bounds_of(rings[BEFORE].points + from[BEFORE], to[BEFORE] - from[BEFORE] + 1),
                           ls_bounds_of(rings[AFTER].points + from[AFTER], to[AFTER] - from[AFTER] + 1));
}

/// Pairs of equal points in rising order, as guint[2].
static GArray *find_meetings(const ring_points rings[2], spans s) {
    g_autoptr(GHashTable) earlier = g_hash_table_new(hash_point, equal_points);
    for (guint i = s.end[BEFORE]; i > s.first[BEFORE]; i--) {
        g_hash_table_add(earlier, (gpointer)(rings[BEFORE].points + i - 1));
    }
    GArray *meetings = g_array_new(FALSE, FALSE, sizeof(guint[2]));
    const ls_vector *next = rings[BEFORE].points + s.first[BEFORE];
    for (guint i = s.first[AFTER]; i < s.end[AFTER]; i++) {
        const ls_vector *point = rings[AFTER].points + i;
        const bool in_step = next < rings[BEFORE].points + s.end[BEFORE] && ls_same_vector(*next, *point);
        const ls_vector *same = in_step ? next : g_hash_table_lookup(earlier, point);
        if (same != NULL && same >= next) {
            const guint meeting[2] = {(guint)(same - rings[BEFORE].points), i};
            g_array_append_vals(meetings, meeting, 1);
            next = same + 1;
        }
    }
    return meetings;
}

static void compare_points(const comparison *c, const ring_points rings[2]) {
    const guint last[2] = {rings[BEFORE].edge_count, rings[AFTER].edge_count};
    spans s = {{0, 0}, {last[BEFORE] + 1, last[AFTER] + 1}};
    const bool same_start = same_point(rings, 0, 0);
    if (same_start) {
        s = trim((spans){{1, 1}, {last[BEFORE], last[AFTER]}}, same_point, rings);
    }
    g_autoptr(GArray) found = find_meetings(rings, s);
    if (same_start) {
        g_array_prepend_vals(found, ((guint[]){s.first[BEFORE] - 1, s.first[AFTER] - 1}), 1);
        g_array_append_vals(found, s.end, 1);
    }
    if (found->len == 0) {
        c->visit(c->context, ls_bounds_of(rings[BEFORE].points, last[BEFORE]));
        c->visit(c->context, ls_bounds_of(rings[AFTER].points, last[AFTER]));
        return;
    }
    const guint *first = (const guint *)(void *)found->data;
    const guint *final = first + (size_t)2 * (found->len - 1);
    for (const guint *from = first; from < final; from += 2) {
        const guint *to = from + 2;
        if (to[BEFORE] - from[BEFORE] > 1 || to[AFTER] - from[AFTER] > 1) {
            c->visit(c->context, bounds_between(rings, from, to));
        }
    }
    if (!same_start) {
        c->visit(c->context,
                 ls_bounds_union(bounds_between(rings, s.first, first), bounds_between(rings, final, last)));
    }
}

static void mark_strands(const ls_flat_ring *ring, bool mark) {
    for (guint i = 0; i < ring->strand_count; i++) {
        ring->strands[i]->in_both = mark;
    }
}

/// A strand that `other` has too is cut down to one edge, which leaves the same loops between the two.
static GArray *points_to_compare(const ls_flat_ring *ring, const ls_flat_ring *other) {
    mark_strands(ring, false);
    mark_strands(other, true);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (guint i = 0; i < ring->strand_count; i++) {
        const ls_strand *strand = ring->strands[i];
        g_array_append_vals(points, strand->points,
                            strand->in_both ? MIN(strand->edge_count, 1) : strand->edge_count);
    }
    return g_array_append_vals(points, ring->strands[0]->points, 1);
}

static void compare_rings(const comparison *c, guint before, guint after) {
    const ls_flat_ring *a = &c->shapes[BEFORE]->rings[before];
    const ls_flat_ring *b = &c->shapes[AFTER]->rings[after];
    g_autoptr(GArray) old = points_to_compare(a, b);
    g_autoptr(GArray) now = points_to_compare(b, a);
    compare_points(
        c, (ring_points[]){{(const void *)old->data, old->len - 1}, {(const void *)now->data, now->len - 1}});
}

static bool same_strand(const ls_strand *a, const ls_strand *b) {
    guint same = 0;
    while (a != b && a->edge_count == b->edge_count && same < a->edge_count &&
           ls_same_vector(a->points[same], b->points[same])) {
        same++;
    }
    return a == b || (same == a->edge_count && same == b->edge_count);
}

static bool same_ring(const void *context, guint before, guint after) {
    const comparison *c = context;
    const ls_flat_ring *a = &c->shapes[BEFORE]->rings[before];
    const ls_flat_ring *b = &c->shapes[AFTER]->rings[after];
    guint same = 0;
    while (a->strand_count == b->strand_count && same < a->strand_count &&
           same_strand(a->strands[same], b->strands[same])) {
        same++;
    }
    return same == a->strand_count;
}

static spans rings_of(const comparison *c, spans paths) {
    for (int version = BEFORE; version <= AFTER; version++) {
        paths.first[version] = c->shapes[version]->first_rings[paths.first[version]];
        paths.end[version] = c->shapes[version]->first_rings[paths.end[version]];
    }
    return paths;
}

static spans changed_rings(const comparison *c, guint before, guint after) {
    return trim(rings_of(c, (spans){{before, after}, {before + 1, after + 1}}), same_ring, c);
}

static bool same_path(const void *context, guint before, guint after) {
    const spans rings = changed_rings(context, before, after);
    return length(rings, BEFORE) == 0 && length(rings, AFTER) == 0;
}

static void visit_whole(const comparison *c, spans rings) {
    for (int version = BEFORE; version <= AFTER; version++) {
        for (guint i = rings.first[version]; i < rings.end[version]; i++) {
            c->visit(c->context, c->shapes[version]->rings[i].boxes[0]);
        }
    }
}

typedef void pair_comparer(const comparison *c, guint before, guint after);

/// Returns those that are left over.
static spans compare_pairs(const comparison *c, spans s, pair_comparer *compare) {
    while (length(s, BEFORE) > 0 && length(s, AFTER) > 0) {
        compare(c, s.first[BEFORE]++, s.first[AFTER]++);
    }
    return s;
}

static void compare_paths(const comparison *c, guint before, guint after) {
    visit_whole(c, compare_pairs(c, changed_rings(c, before, after), compare_rings));
}

static guint own_ring_count(const ls_flat_shape *shape) {
    return shape == NULL ? 0 : shape->first_rings[1];
}

void ls_visit_changes(const ls_flat_shape *before, const ls_flat_shape *after, ls_change_visitor *visit,
                      void *context) {
    const comparison c = {{before, after}, visit, context};
    const ls_piece *a = before == NULL ? NULL : &before->look;
    const ls_piece *b = after == NULL ? NULL : &after->look;
    if (a == NULL || b == NULL || a->solidity != b->solidity || a->layers != b->layers ||
        a->depth != b->depth || a->material != b->material) {
        visit_whole(&c, (spans){{0, 0}, {own_ring_count(before), own_ring_count(after)}});
        return;
    }
    compare_paths(&c, 0, 0);
    const spans cuts = trim((spans){{1, 1}, {before->path_count, after->path_count}}, same_path, &c);
    visit_whole(&c, rings_of(&c, compare_pairs(&c, cuts, compare_paths)));
}
