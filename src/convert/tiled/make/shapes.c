// Outlines into the stage's shapes.
#include "convert/tiled/make/build.h"
#include "curves/region_rings.h"
#include "stage/bake/region.h"

static void refuse_edges(ls_tiled_builder *b) {
    LS_TILED_GIVE_UP(b, "the solid shapes have more than %d edges", LS_MAX_EDGES);
}

ls_region *ls_tiled_fill_rings(ls_tiled_builder *b, const ls_rings *rings) {
    ls_region *region = !b->failed && ls_afford_rings(rings, &b->geometry.budget)
                            ? ls_region_fill(&b->geometry, rings, 0, rings->ends->len)
                            : NULL;
    if (region == NULL && ls_is_solvent(&b->geometry.budget)) {
        LS_TILED_GIVE_UP(b, "the solid shapes could not be united: %s", b->geometry.failure.message);
    } else if (region == NULL) {
        LS_TILED_GIVE_UP(b, "the solid shapes are too tangled to unite; the limit is %d crossings of edges",
                         LS_MAX_CROSSINGS);
    }
    return region;
}

ls_region *ls_tiled_fill(ls_tiled_builder *b, const GArray *segments) {
    g_auto(ls_rings) rings = ls_rings_new();
    if (!ls_flatten(segments, ls_bounds_around((ls_vector){0, 0}, LS_MAX_STAGE_SIZE), LS_MAX_EDGES, &rings) ||
        (b->filled_points += rings.points->len) > LS_MAX_EDGES) {
        refuse_edges(b);
    }
    return b->failed ? NULL : ls_tiled_fill_rings(b, &rings);
}

void ls_tiled_add_shape(ls_tiled_builder *b, GArray *segments, json_t *keys, int32_t order) {
    for (guint i = 0; i < segments->len; i++) {
        const ls_segment *segment = &g_array_index(segments, ls_segment, i);
        b->edges += segment->kind != LS_MOVE;
        b->bounds = ls_bounds_union(b->bounds, ls_bounds_of(&segment->end, 1));
    }
    if (b->edges > LS_MAX_EDGES) {
        refuse_edges(b);
    }
    const ls_tiled_shape shape = {g_array_ref(segments), json_incref(keys), order};
    g_array_append_val(b->shapes, shape);
}

/// Uniting leaves a point wherever two outlines met.
static void add_corners(GArray *segments, const ls_vector *points, guint count) {
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (guint i = 0; i < count; i++) {
        if (ls_cross(ls_minus(points[i], points[(i + count - 1) % count]),
                     ls_minus(points[i + 1], points[i])) != 0) {
            g_array_append_val(corners, points[i]);
        }
    }
    ls_tiled_add_polygon(segments, (const void *)corners->data, corners->len);
}

void ls_tiled_add_region(ls_tiled_builder *b, ls_region *region, json_t *keys, int32_t order) {
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    if (region != NULL) {
        ls_list_polygons(&b->geometry, region, polygons);
    }
    for (guint i = 0; i < polygons->len; i++) {
        g_auto(ls_rings) rings = ls_region_rings(&b->geometry, polygons->pdata[i], 1.0 / 256);
        g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(ls_segment));
        for (guint ring = 0; ring < rings.ends->len; ring++) {
            add_corners(segments, ls_ring_points(&rings, ring), ls_ring_size(&rings, ring) - 1);
        }
        if (segments->len > 0) {
            ls_tiled_add_shape(b, segments, keys, order);
        }
    }
    ls_region_free(&b->geometry, region);
}
