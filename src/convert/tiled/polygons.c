#include "convert/tiled/polygons.h"

#include "curves/region_rings.h"
#include "stage/bake/pieces.h"
#include "stage/bake/region.h"

enum { MOST_TRIED = 2048 };

typedef struct bridge {
    guint from; ///< A point of the outer ring.
    guint hole;
} bridge;

static gint compare_bridges(gconstpointer a, gconstpointer b) {
    return (gint)((const bridge *)a)->from - (gint)((const bridge *)b)->from;
}

/// Any would do, but a short line looks best.
static guint near_point(const ls_rings *rings, ls_vector to) {
    const ls_vector *points = ls_ring_points(rings, 0);
    const guint count = ls_ring_size(rings, 0) - 1;
    guint best = 0;
    for (guint i = 0; i < count; i += count / MOST_TRIED + 1) {
        best = ls_distance(points[i], to) < ls_distance(points[best], to) ? i : best;
    }
    return best;
}

static GArray *join_rings(const ls_rings *rings) {
    g_autoptr(GArray) bridges = g_array_new(FALSE, FALSE, sizeof(bridge));
    for (guint hole = 1; hole < rings->ends->len; hole++) {
        const bridge each = {near_point(rings, *ls_ring_points(rings, hole)), hole};
        g_array_append_val(bridges, each);
    }
    g_array_sort(bridges, compare_bridges);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (guint i = 0, next = 0; i + 1 < ls_ring_size(rings, 0); i++) {
        g_array_append_val(points, ls_ring_points(rings, 0)[i]);
        for (; next < bridges->len && g_array_index(bridges, bridge, next).from == i; next++) {
            const guint hole = g_array_index(bridges, bridge, next).hole;
            g_array_append_vals(points, ls_ring_points(rings, hole), ls_ring_size(rings, hole));
            g_array_append_val(points, ls_ring_points(rings, 0)[i]);
        }
    }
    return points;
}

static ls_region *fill_shape(ls_geometry *geometry, const ls_pieces *pieces) {
    const ls_piece *piece = ls_piece_at(pieces, 0);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint path = 0; path < piece->end_path; path++) {
        g_ptr_array_add(paths, ls_region_fill(geometry, &pieces->rings, ls_first_ring(pieces, path),
                                              ls_first_ring(pieces, path + 1)));
    }
    ls_region *region = g_ptr_array_steal_index(paths, 0);
    region =
        paths->len == 0 ? region : ls_region_subtract(geometry, region, ls_region_unite(geometry, paths));
    return ls_bounds_hold(pieces->area, piece->bounds) ? region
                                                       : ls_region_clip(geometry, region, pieces->area);
}

GPtrArray *ls_tiled_polygons(ls_geometry *geometry, const ls_shape *shape, ls_bounds area,
                             ls_report *report) {
    g_auto(ls_pieces) pieces = ls_pieces_new(area);
    if (!ls_pieces_add_shape(&pieces, shape, report)) {
        return NULL;
    }
    ls_region *region = fill_shape(geometry, &pieces);
    if (region == NULL) {
        ls_report_error(report, NULL, "a shape is too tangled to be made into polygons");
        return NULL;
    }
    g_autoptr(GPtrArray) islands = g_ptr_array_new();
    const bool has_id = json_object_get(shape->extras, "id") != NULL;
    if (has_id) {
        g_ptr_array_add(islands, region);
    } else {
        ls_list_polygons(geometry, region, islands);
    }
    GPtrArray *polygons = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < islands->len; i++) {
        g_auto(ls_rings) rings = ls_region_rings(geometry, islands->pdata[i], 0);
        if (rings.ends->len > 0) {
            g_ptr_array_add(polygons, join_rings(&rings));
        } else if (has_id) {
            g_ptr_array_add(polygons, g_array_set_size(g_array_new(FALSE, TRUE, sizeof(ls_vector)), 3));
        }
    }
    ls_region_free(geometry, region);
    return polygons;
}
