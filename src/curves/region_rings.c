#include "curves/region_rings.h"

/// False for a sliver, which is left out.
static bool add_ring(const ls_geometry *geometry, const GEOSGeometry *ring, bool is_hole, double thinnest,
                     ls_rings *rings) {
    const guint size = (guint)GEOSGeomGetNumPoints_r(geometry->geos, ring);
    g_autofree ls_vector *points = g_new(ls_vector, size);
    GEOSCoordSeq_copyToBuffer_r(geometry->geos, GEOSGeom_getCoordSeq_r(geometry->geos, ring), &points->x, 0,
                                0);
    double twice_area = 0;
    double length = 0;
    for (guint i = 1; i < size; i++) {
        twice_area += ls_cross(ls_minus(points[i - 1], points[0]), ls_minus(points[i], points[0]));
        length += ls_distance(points[i - 1], points[i]);
    }
    if (fabs(twice_area) <= thinnest * length) {
        return false;
    }
    for (guint i = 0; i < size; i++) {
        g_array_append_val(rings->points, points[(twice_area > 0) == is_hole ? size - 1 - i : i]);
    }
    g_array_append_val(rings->ends, rings->points->len);
    return true;
}

ls_rings ls_region_rings(ls_geometry *geometry, const ls_region *region, double thinnest) {
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    ls_list_polygons(geometry, region, polygons);
    ls_rings rings = ls_rings_new();
    for (guint i = 0; i < polygons->len; i++) {
        const GEOSGeometry *polygon = polygons->pdata[i];
        const bool added =
            add_ring(geometry, GEOSGetExteriorRing_r(geometry->geos, polygon), false, thinnest, &rings);
        for (int hole = added ? GEOSGetNumInteriorRings_r(geometry->geos, polygon) : 0; hole > 0; hole--) {
            add_ring(geometry, GEOSGetInteriorRingN_r(geometry->geos, polygon, hole - 1), true, thinnest,
                     &rings);
        }
    }
    return rings;
}
