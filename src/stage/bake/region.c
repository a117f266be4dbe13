#include "stage/bake/region.h"

#include "stage/bake/groups.h"
#include "stage/bake/tidy.h"

enum { NEARNESS_COST = 400 }; // Of asking GEOS whether two polygons meet, in comparisons of two edges.

static const double engine_unit = 1.0 / 256;

/// Overlays take polygons or multipolygons, and no other collection.
static ls_region *as_multipolygon(ls_geometry *geometry, ls_region *region) {
    if (region == NULL) {
        return NULL;
    }
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    ls_list_polygons(geometry, region, polygons);
    for (guint i = 0; i < polygons->len; i++) {
        polygons->pdata[i] = ls_region_copy(geometry, polygons->pdata[i]);
    }
    return ls_region_replace(geometry, region,
                             GEOSGeom_createCollection_r(geometry->geos, GEOS_MULTIPOLYGON,
                                                         (GEOSGeometry **)polygons->pdata, polygons->len));
}

typedef GEOSGeometry *overlay_function(GEOSContextHandle_t geos, const GEOSGeometry *a,
                                       const GEOSGeometry *b);

static ls_region *overlay(ls_geometry *geometry, overlay_function *combine, ls_region *a, ls_region *b) {
    a = as_multipolygon(geometry, a);
    b = as_multipolygon(geometry, b);
    ls_region *result = a == NULL || b == NULL ? NULL : combine(geometry->geos, a, b);
    ls_region_free(geometry, b);
    return ls_region_replace(geometry, a, result);
}

ls_region *ls_region_subtract(ls_geometry *geometry, ls_region *region, ls_region *cut) {
    return overlay(geometry, GEOSDifference_r, region, cut);
}

ls_region *ls_region_clip(ls_geometry *geometry, ls_region *region, ls_bounds area) {
    return overlay(geometry, GEOSIntersection_r, region,
                   GEOSGeom_createRectangle_r(geometry->geos, area.left, area.top, area.right, area.bottom));
}

typedef struct nearness {
    ls_geometry *geometry;
    const GPtrArray *polygons;
    const GEOSPreparedGeometry **prepared; ///< By polygon, once needed.
} nearness;

static bool are_near(void *context, guint a, guint b) {
    const nearness *n = context;
    GEOSContextHandle_t geos = n->geometry->geos;
    const int sizes[] = {GEOSGetNumCoordinates_r(geos, n->polygons->pdata[a]),
                         GEOSGetNumCoordinates_r(geos, n->polygons->pdata[b])};
    const guint larger = sizes[0] >= sizes[1] ? a : b;
    const GEOSGeometry *smaller = n->polygons->pdata[a + b - larger];
    if (n->prepared[larger] == NULL) {
        n->prepared[larger] = GEOSPrepare_r(geos, n->polygons->pdata[larger]);
    }
    n->geometry->budget.comparisons -= NEARNESS_COST + MIN(sizes[0], sizes[1]);
    // GEOS 3.11 uses its index for the distance, but tries every pair of edges for "within a distance".
    double distance = 0;
    return GEOSPreparedDistance_r(geos, n->prepared[larger], smaller, &distance) == 0 ||
           distance <= engine_unit;
}

static GPtrArray *group_polygons(ls_geometry *geometry, const GPtrArray *polygons) {
    g_autofree ls_bounds *bounds = g_new(ls_bounds, polygons->len + 1);
    g_autofree const GEOSPreparedGeometry **prepared =
        g_new0(const GEOSPreparedGeometry *, polygons->len + 1);
    for (guint i = 0; i < polygons->len; i++) {
        GEOSGeom_getExtent_r(geometry->geos, polygons->pdata[i], &bounds[i].left, &bounds[i].top,
                             &bounds[i].right, &bounds[i].bottom);
    }
    GPtrArray *groups = ls_find_groups(bounds, polygons->len, are_near,
                                       &(nearness){geometry, polygons, prepared}, &geometry->budget);
    for (guint i = 0; i < polygons->len; i++) {
        if (prepared[i] != NULL) {
            GEOSPreparedGeom_destroy_r(geometry->geos, prepared[i]);
        }
    }
    return groups;
}

static ls_region *unite_group(ls_geometry *geometry, const GPtrArray *polygons, const GArray *group) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint nth = 0; nth < group->len; nth++) {
        g_ptr_array_add(parts, ls_region_copy(geometry, polygons->pdata[g_array_index(group, guint, nth)]));
    }
    if (parts->len == 1) {
        return parts->pdata[0];
    }
    ls_region *united = ls_unite_at_once(geometry, parts);
    if (united != NULL && GEOSGetNumGeometries_r(geometry->geos, united) > 1) {
        // Pieces that miss each other by less than the engine's unit are meant to touch.
        united =
            ls_region_replace(geometry, united, GEOSUnaryUnionPrec_r(geometry->geos, united, engine_unit));
    }
    return united;
}

ls_region *ls_region_unite(ls_geometry *geometry, GPtrArray *regions) {
    const bool alone = regions->len == 1;
    ls_region *all = ls_collect(geometry, regions);
    if (alone || all == NULL) {
        return all;
    }
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    ls_list_polygons(geometry, all, polygons);
    g_autoptr(GPtrArray) groups = group_polygons(geometry, polygons);
    for (guint i = 0; groups != NULL && i < groups->len; i++) {
        g_ptr_array_add(regions, unite_group(geometry, polygons, groups->pdata[i]));
    }
    return ls_region_replace(geometry, all, groups == NULL ? NULL : ls_collect(geometry, regions));
}

static void outline_ring(const ls_geometry *geometry, const GEOSGeometry *ring, bool is_hole,
                         ls_outline_def like, GArray *outlines) {
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(geometry->geos, ring);
    unsigned size = 0;
    char clockwise_on_screen = 0; // GEOS has y grow upward, and calls this counter-clockwise.
    if (!GEOSCoordSeq_getSize_r(geometry->geos, sequence, &size) || size < 4 ||
        !GEOSCoordSeq_isCCW_r(geometry->geos, sequence, &clockwise_on_screen)) {
        return;
    }
    g_autofree ls_vector *exact = g_new(ls_vector, size);
    GEOSCoordSeq_copyToBuffer_r(geometry->geos, sequence, &exact->x, 0, 0);
    if ((clockwise_on_screen != 0) == is_hole) {
        ls_reverse_points(exact, size);
    }
    ls_add_outline(outlines, like, exact, size - 1);
}

void ls_region_outline(ls_geometry *geometry, const ls_region *region, ls_outline_def like,
                       GArray *outlines) {
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    ls_list_polygons(geometry, region, polygons);
    for (guint i = 0; i < polygons->len; i++) {
        const GEOSGeometry *polygon = polygons->pdata[i];
        outline_ring(geometry, GEOSGetExteriorRing_r(geometry->geos, polygon), false, like, outlines);
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geometry->geos, polygon); hole++) {
            outline_ring(geometry, GEOSGetInteriorRingN_r(geometry->geos, polygon, hole), true, like,
                         outlines);
        }
    }
}
