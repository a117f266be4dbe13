// SVG's non-zero rule, which GEOS does not have.
#include "stage/bake/edge_tree.h"
#include "stage/bake/groups.h"
#include "stage/bake/region.h"

static bool is_filled(ls_geometry *geometry, const GEOSGeometry *face, const ls_edge_tree *edges) {
    GEOSGeometry *point = GEOSPointOnSurface_r(geometry->geos, face);
    ls_vector at;
    const bool found = point != NULL && GEOSGeomGetX_r(geometry->geos, point, &at.x) == 1 &&
                       GEOSGeomGetY_r(geometry->geos, point, &at.y) == 1;
    ls_region_free(geometry, point);
    int64_t uncharged = 0; // The limit on crossings bounds the faces.
    return found && ls_edge_tree_winding(edges, at, &uncharged) != 0;
}

/// Faces of one arrangement share their edges exactly, which allows a much quicker union.
static ls_region *unite_faces(ls_geometry *geometry, GPtrArray *faces) {
    GEOSGeometry *all = ls_collect(geometry, faces);
    if (all == NULL || GEOSisEmpty_r(geometry->geos, all) == 1) {
        return all;
    }
    ls_region *united = GEOSCoverageUnion_r(geometry->geos, all);
    if (united == NULL || GEOSisValid_r(geometry->geos, united) != 1) {
        united = ls_region_replace(geometry, united, GEOSUnaryUnion_r(geometry->geos, all));
    }
    return ls_region_replace(geometry, all, united);
}

/// Splits the rings where they cross, and keeps the faces that they wind round.
static ls_region *fill_by_winding(ls_geometry *geometry, const ls_rings *rings, const GArray *group) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_auto(ls_rings) own = ls_rings_new();
    for (guint nth = 0; nth < group->len; nth++) {
        const guint ring = g_array_index(group, guint, nth);
        ls_rings_append(&own, rings, ring, ring + 1);
        g_ptr_array_add(parts,
                        GEOSGeom_createLineString_r(geometry->geos, ls_ring_sequence(geometry, rings, ring)));
    }
    GEOSGeometry *lines = ls_unite_at_once(geometry, parts);
    GEOSGeometry *faces =
        lines == NULL
            ? NULL
            : ls_region_replace(geometry, lines,
                                GEOSPolygonize_r(geometry->geos, (const GEOSGeometry *[]){lines}, 1));
    if (faces == NULL) {
        return NULL;
    }
    g_auto(ls_edge_tree) edges = ls_edge_tree_new(&own, 0, group->len);
    for (int i = 0; i < GEOSGetNumGeometries_r(geometry->geos, faces); i++) {
        const GEOSGeometry *face = GEOSGetGeometryN_r(geometry->geos, faces, i);
        if (is_filled(geometry, face, &edges)) {
            g_ptr_array_add(parts, ls_region_copy(geometry, face));
        }
    }
    return ls_region_replace(geometry, faces, unite_faces(geometry, parts));
}

static ls_region *fill_group(ls_geometry *geometry, const ls_rings *rings, const GArray *group) {
    if (group->len == 1) {
        GEOSCoordSequence *points = ls_ring_sequence(geometry, rings, g_array_index(group, guint, 0));
        GEOSGeometry *shell = GEOSGeom_createLinearRing_r(geometry->geos, points);
        ls_region *polygon = shell == NULL ? NULL : GEOSGeom_createPolygon_r(geometry->geos, shell, NULL, 0);
        if (polygon != NULL && GEOSisValid_r(geometry->geos, polygon) == 1) {
            return polygon;
        }
        ls_region_free(geometry, polygon);
    }
    return fill_by_winding(geometry, rings, group);
}

ls_region *ls_region_fill(ls_geometry *geometry, const ls_rings *rings, guint first, guint end) {
    g_autofree ls_bounds *bounds = g_new(ls_bounds, end - first + 1);
    for (guint ring = first; ring < end; ring++) {
        bounds[ring - first] = ls_bounds_of(ls_ring_points(rings, ring), ls_ring_size(rings, ring));
    }
    g_autoptr(GPtrArray) groups = ls_find_groups(bounds, end - first, NULL, NULL, &geometry->budget);
    if (groups == NULL) {
        return NULL;
    }
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < groups->len; i++) {
        GArray *group = groups->pdata[i];
        for (guint nth = 0; nth < group->len; nth++) {
            g_array_index(group, guint, nth) += first;
        }
        g_ptr_array_add(parts, fill_group(geometry, rings, group));
    }
    return ls_collect(geometry, parts);
}
