#include "edit/preview/flat_shape.h"

#include "edit/preview/clip.h"

/// The strands under one box of a ring's tree.
typedef struct run {
    size_t box;
    guint from, to;
} run;

static run whole(const ls_flat_ring *ring) {
    return (run){0, 0, ring->strand_count};
}

static bool is_leaf(run r) {
    return r.to - r.from == 1;
}

static run first_half(run r) {
    return (run){2 * r.box + 1, r.from, (r.from + r.to) / 2};
}

static run second_half(run r) {
    return (run){2 * r.box + 2, (r.from + r.to) / 2, r.to};
}

static ls_bounds bound(ls_flat_ring *ring, run r) {
    ring->boxes[r.box] = is_leaf(r)
                             ? ring->strands[r.from]->box
                             : ls_bounds_union(bound(ring, first_half(r)), bound(ring, second_half(r)));
    return ring->boxes[r.box];
}

/// Leaves out the subpaths that can hold no area.
static void add_rings(const ls_flat_shape *shape, guint path, GArray *rings) {
    const GPtrArray *strands = shape->paths[path].strands;
    for (guint first = 0, end = 0, edges = 0; end < strands->len;) {
        const ls_strand *strand = strands->pdata[end++];
        edges += strand->edge_count;
        if (!strand->closes) {
            continue;
        }
        if (edges >= 3) {
            ls_flat_ring ring = {shape, path, (ls_strand **)strands->pdata + first, end - first, NULL};
            ring.boxes = g_new(ls_bounds, (size_t)2 << g_bit_storage(ring.strand_count - 1));
            bound(&ring, whole(&ring));
            g_array_append_val(rings, ring);
        }
        first = end;
        edges = 0;
    }
}

/// The one that a path is most likely a version of. A cut may have come or gone before it.
static const ls_flat_path *earlier_path(const ls_flat_shape *earlier, const ls_path_source *paths,
                                        guint count, guint path) {
    if (earlier == NULL) {
        return NULL;
    }
    const guint from_end = count - path;
    if (paths[path].curve != NULL && from_end <= earlier->path_count &&
        earlier->paths[earlier->path_count - from_end].curve == paths[path].curve) {
        return &earlier->paths[earlier->path_count - from_end];
    }
    return path < earlier->path_count ? &earlier->paths[path] : NULL;
}

ls_flat_shape *ls_flat_shape_new(guint64 key, ls_piece look, const ls_path_source *paths, guint count,
                                 const ls_flat_shape *earlier, ls_bounds area) {
    ls_flat_shape *flat = g_new(ls_flat_shape, 1);
    *flat = (ls_flat_shape){key, look, g_new0(ls_flat_path, count), g_new0(guint, count + 1), count, NULL};
    size_t edges_left = LS_MAX_EDGES;
    for (guint path = 0; path < count; path++) {
        if (!ls_flat_path_make(&flat->paths[path], paths[path], earlier_path(earlier, paths, count, path),
                               area, edges_left)) {
            ls_flat_shape_free(flat);
            return NULL;
        }
        edges_left -= flat->paths[path].edge_count;
    }
    g_autoptr(GArray) rings = g_array_new(FALSE, FALSE, sizeof(ls_flat_ring));
    for (guint path = 0; path < count; path++) {
        add_rings(flat, path, rings);
        flat->first_rings[path + 1] = rings->len;
    }
    flat->rings = g_array_steal(rings, NULL);
    return flat;
}

void ls_flat_shape_free(ls_flat_shape *shape) {
    for (guint i = 0; shape->rings != NULL && i < ls_flat_ring_count(shape); i++) {
        g_free(shape->rings[i].boxes);
    }
    for (guint path = 0; path < shape->path_count; path++) {
        ls_flat_path_clear(&shape->paths[path]);
    }
    g_free(shape->rings);
    g_free(shape->paths);
    g_free(shape->first_rings);
    g_free(shape);
}

static bool run_enters(const ls_flat_ring *ring, run r, ls_bounds window) {
    if (!ls_bounds_touch(ring->boxes[r.box], window)) {
        return false;
    }
    if (!is_leaf(r)) {
        return run_enters(ring, first_half(r), window) || run_enters(ring, second_half(r), window);
    }
    const ls_strand *strand = ring->strands[r.from];
    for (guint i = 0; i < strand->edge_count; i++) {
        if (ls_passes_through(strand->points + i, window)) {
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
    const ls_strand *first = ring->strands[r.from];
    if (!ls_bounds_touch(ring->boxes[r.box], window)) {
        g_array_append_vals(points, first->points, 1);
    } else if (is_leaf(r)) {
        g_array_append_vals(points, first->points, first->edge_count);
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
