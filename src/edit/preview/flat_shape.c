#include "edit/preview/flat_shape.h"

#include "edit/preview/clip.h"

enum { LEAF_EDGES = 16 };

/// The edges under one box of a ring's tree.
typedef struct run {
    size_t box;
    guint from, to;
} run;

static run whole(const ls_flat_ring *ring) {
    return (run){0, 0, ring->edge_count};
}

static bool is_leaf(run r) {
    return r.to - r.from <= LEAF_EDGES;
}

static run first_half(run r) {
    return (run){2 * r.box + 1, r.from, (r.from + r.to) / 2};
}

static run second_half(run r) {
    return (run){2 * r.box + 2, (r.from + r.to) / 2, r.to};
}

static ls_bounds bound(ls_flat_ring *ring, run r) {
    ring->boxes[r.box] = is_leaf(r)
                             ? ls_bounds_of(ring->points + r.from, r.to - r.from + 1)
                             : ls_bounds_union(bound(ring, first_half(r)), bound(ring, second_half(r)));
    return ring->boxes[r.box];
}

static ls_flat_ring index_ring(const ls_flat_shape *shape, guint path, guint index) {
    const ls_rings *rings = &shape->pieces.rings;
    ls_flat_ring ring = {shape, path, ls_ring_points(rings, index), ls_ring_size(rings, index) - 1, NULL};
    ring.boxes = g_new(ls_bounds, (size_t)2 << g_bit_storage((ring.edge_count - 1) / LEAF_EDGES));
    bound(&ring, whole(&ring));
    return ring;
}

ls_flat_shape *ls_flat_shape_new(guint64 key, const ls_shape *shape, ls_bounds area) {
    ls_flat_shape *flat = g_new(ls_flat_shape, 1);
    *flat = (ls_flat_shape){.key = key, .pieces = ls_pieces_new(area)};
    if (!ls_pieces_add_shape(&flat->pieces, shape, &(ls_report){.file = ""})) {
        ls_flat_shape_free(flat);
        return NULL;
    }
    flat->rings = g_new(ls_flat_ring, flat->pieces.rings.ends->len + 1);
    for (guint path = 0; path < ls_piece_at(&flat->pieces, 0)->end_path; path++) {
        for (; flat->ring_count < ls_first_ring(&flat->pieces, path + 1); flat->ring_count++) {
            flat->rings[flat->ring_count] = index_ring(flat, path, flat->ring_count);
        }
    }
    return flat;
}

void ls_flat_shape_free(ls_flat_shape *shape) {
    for (guint i = 0; i < shape->ring_count; i++) {
        g_free(shape->rings[i].boxes);
    }
    g_free(shape->rings);
    ls_pieces_clear(&shape->pieces);
    g_free(shape);
}

static bool run_enters(const ls_flat_ring *ring, run r, ls_bounds window) {
    if (!ls_bounds_touch(ring->boxes[r.box], window)) {
        return false;
    }
    if (!is_leaf(r)) {
        return run_enters(ring, first_half(r), window) || run_enters(ring, second_half(r), window);
    }
    for (guint i = r.from; i < r.to; i++) {
        if (ls_passes_through(ring->points + i, window)) {
            return true;
        }
    }
    return false;
}

bool ls_flat_ring_enters(const ls_flat_ring *ring, ls_bounds window) {
    return run_enters(ring, whole(ring), window);
}

/// A run that lies wholly outside the window becomes one edge, which changes nothing inside.
static void gather(const ls_flat_ring *ring, run r, ls_bounds window, GArray *points) {
    if (!ls_bounds_touch(ring->boxes[r.box], window)) {
        g_array_append_val(points, ring->points[r.from]);
    } else if (is_leaf(r)) {
        g_array_append_vals(points, ring->points + r.from, r.to - r.from);
    } else {
        gather(ring, first_half(r), window, points);
        gather(ring, second_half(r), window, points);
    }
}

void ls_flat_ring_clip(const ls_flat_ring *ring, ls_bounds window, ls_rings *rings) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    gather(ring, whole(ring), window, points);
    ls_clip_polygon(points, window);
    if (points->len >= 3) {
        g_array_append_vals(rings->points, points->data, points->len);
        g_array_append_vals(rings->points, points->data, 1);
        g_array_append_val(rings->ends, rings->points->len);
    }
}
