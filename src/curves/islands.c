#include "curves/islands.h"

typedef struct island {
    guint ring;
    double area;
    GEOSGeometry *whole; ///< With no holes.
    const GEOSPreparedGeometry *prepared;
    GPtrArray *holes;
} island;

typedef struct search {
    ls_geometry *geometry;
    GEOSGeometry *point;
    island *smallest;
} search;

static GEOSGeometry *ring_of(const ls_geometry *geometry, const ls_rings *rings, guint ring) {
    return GEOSGeom_createLinearRing_r(geometry->geos, ls_ring_sequence(geometry, rings, ring));
}

/// Positive if it is clockwise.
static double area_of(const ls_rings *rings, guint ring) {
    return ls_twice_area(ls_ring_points(rings, ring), ls_ring_size(rings, ring) - 1) / 2;
}

static void consider(void *item, void *context) {
    island *each = item;
    search *s = context;
    if (--s->geometry->budget.comparisons < 0 || (s->smallest != NULL && s->smallest->area <= each->area)) {
        return;
    }
    each->prepared = each->prepared != NULL ? each->prepared : GEOSPrepare_r(s->geometry->geos, each->whole);
    if (GEOSPreparedIntersects_r(s->geometry->geos, each->prepared, s->point) == 1) {
        s->smallest = each;
    }
}

static bool place_hole(ls_geometry *geometry, GEOSSTRtree *tree, const ls_rings *rings, guint ring) {
    const ls_vector on_edge = ls_middle(ls_ring_points(rings, ring)[0], ls_ring_points(rings, ring)[1]);
    search s = {geometry, GEOSGeom_createPointFromXY_r(geometry->geos, on_edge.x, on_edge.y), NULL};
    GEOSSTRtree_query_r(geometry->geos, tree, s.point, consider, &s);
    ls_region_free(geometry, s.point);
    if (s.smallest != NULL) {
        g_ptr_array_add(s.smallest->holes, ring_of(geometry, rings, ring));
    }
    return s.smallest != NULL;
}

/// Frees what the island holds.
static GEOSGeometry *finish(ls_geometry *geometry, const ls_rings *rings, island *each) {
    GEOSGeometry *polygon = GEOSGeom_createPolygon_r(geometry->geos, ring_of(geometry, rings, each->ring),
                                                     (GEOSGeometry **)each->holes->pdata, each->holes->len);
    if (each->prepared != NULL) {
        GEOSPreparedGeom_destroy_r(geometry->geos, each->prepared);
    }
    ls_region_free(geometry, each->whole);
    g_ptr_array_unref(each->holes);
    return polygon;
}

ls_region *ls_islands_of(ls_geometry *geometry, const ls_rings *rings) {
    g_autofree island *islands = g_new(island, rings->ends->len + 1);
    guint count = 0;
    GEOSSTRtree *tree = GEOSSTRtree_create_r(geometry->geos, 10);
    for (guint ring = 0; ring < rings->ends->len; ring++) {
        const double area = area_of(rings, ring);
        if (area > 0) {
            GEOSGeometry *whole =
                GEOSGeom_createPolygon_r(geometry->geos, ring_of(geometry, rings, ring), NULL, 0);
            islands[count] = (island){ring, area, whole, NULL, g_ptr_array_new()};
            GEOSSTRtree_insert_r(geometry->geos, tree, whole, &islands[count++]);
        }
    }
    bool placed = true;
    for (guint ring = 0; placed && ring < rings->ends->len; ring++) {
        const double area = area_of(rings, ring);
        placed = area > 0 || (area < 0 && place_hole(geometry, tree, rings, ring));
    }
    GEOSSTRtree_destroy_r(geometry->geos, tree);
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    for (guint i = 0; i < count; i++) {
        g_ptr_array_add(polygons, finish(geometry, rings, &islands[i]));
    }
    ls_region *region = GEOSGeom_createCollection_r(geometry->geos, GEOS_MULTIPOLYGON,
                                                    (GEOSGeometry **)polygons->pdata, count);
    return placed ? region : ls_region_replace(geometry, region, NULL);
}
