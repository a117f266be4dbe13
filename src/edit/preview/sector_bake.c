#include "edit/preview/sector_bake.h"

#include "engine/terrain/outline.h"

// A tenth of what a whole stage may take: a sector cannot be put down half baked.
enum { BUDGET_SHARE = 10 };

static int compare_places(gconstpointer first, gconstpointer second) {
    const ls_flat_ring *a = *(const ls_flat_ring *const *)first;
    const ls_flat_ring *b = *(const ls_flat_ring *const *)second;
    if (a->shape != b->shape) {
        return a->shape->key < b->shape->key ? -1 : 1;
    }
    return (a > b) - (a < b);
}

static void add_clipped(ls_pieces *pieces, const GPtrArray *rings) {
    bool fills = false;
    for (guint i = 0; i < rings->len; i++) {
        const ls_flat_ring *ring = rings->pdata[i];
        const ls_flat_ring *next = rings->pdata[MIN(i + 1, rings->len - 1)];
        const bool ends_shape = i + 1 == rings->len || next->shape != ring->shape;
        if (ring->path == 0 || fills) {
            ls_flat_ring_clip(ring, pieces->area, &pieces->rings);
        }
        const bool has_rings = pieces->rings.ends->len > ls_first_ring(pieces, pieces->path_starts->len - 1);
        if (has_rings && (ends_shape || next->path != ring->path)) {
            ls_pieces_end_path(pieces);
            fills = true;
        }
        if (fills && ends_shape) {
            ls_pieces_end_piece(pieces, ring->shape->look);
            fills = false;
        }
    }
}

static ls_outline_def outline_as_drawn(const ls_piece *piece, const ls_vector *exact, guint edge_count) {
    const bool forward = ls_twice_area(exact, edge_count) > 0;
    ls_point *points = g_new(ls_point, edge_count);
    for (guint i = 0; i < edge_count; i++) {
        const ls_vector point = exact[forward ? i : edge_count - i];
        points[i] = (ls_point){ls_to_fixed(point.x), ls_to_fixed(point.y)};
    }
    return (ls_outline_def){points, edge_count,   piece->solidity, piece->layers,
                            false,  piece->depth, piece->material};
}

static GArray *outlines_as_drawn(const ls_pieces *pieces) {
    GArray *defs = ls_outline_defs_new();
    for (guint i = 0; i < pieces->items->len; i++) {
        const ls_piece *piece = ls_piece_at(pieces, i);
        for (guint ring = ls_first_ring(pieces, piece->first_path);
             ring < ls_first_ring(pieces, piece->first_path + 1); ring++) {
            const ls_outline_def def = outline_as_drawn(piece, ls_ring_points(&pieces->rings, ring),
                                                        ls_ring_size(&pieces->rings, ring) - 1);
            g_array_append_val(defs, def);
        }
    }
    return defs;
}

static void clear_outline(gpointer outline) {
    ls_outline_free(outline);
}

GArray *ls_bake_window(GPtrArray *rings, ls_bounds window, bool *tangled) {
    g_ptr_array_sort(rings, compare_places);
    g_auto(ls_pieces) pieces = ls_pieces_new(window);
    add_clipped(&pieces, rings);
    const ls_tangle_budget full = ls_full_tangle_budget();
    const ls_tangle_budget budget = {full.crossings / BUDGET_SHARE, full.comparisons / BUDGET_SHARE};
    g_autoptr(GArray) defs = ls_outline_pieces(&pieces, budget, &(ls_workers){0}, &(ls_report){.file = ""});
    *tangled = defs == NULL;
    if (*tangled) {
        defs = outlines_as_drawn(&pieces);
    }
    GArray *outlines = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(ls_outline)), defs->len);
    g_array_set_clear_func(outlines, clear_outline);
    for (guint i = 0; i < defs->len; i++) {
        if (!ls_outline_build(&g_array_index(outlines, ls_outline, i),
                              &g_array_index(defs, ls_outline_def, i))) {
            g_error("out of memory");
        }
    }
    return outlines;
}
