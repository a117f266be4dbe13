#include "stage/bake/geometry.h"

static void note_failure(const char *message, void *context) {
    ls_geometry *geometry = context;
    g_strlcpy(geometry->failure.message, message, sizeof geometry->failure.message);
}

void ls_geometry_open(ls_geometry *geometry) {
    *geometry = (ls_geometry){.geos = GEOS_init_r(), .budget = ls_full_tangle_budget()};
    GEOSContext_setErrorMessageHandler_r(geometry->geos, note_failure, geometry);
}

void ls_geometry_close(ls_geometry *geometry) {
    GEOS_finish_r(geometry->geos);
}

ls_region *ls_region_copy(ls_geometry *geometry, const ls_region *region) {
    return region == NULL ? NULL : GEOSGeom_clone_r(geometry->geos, region);
}

void ls_region_free(ls_geometry *geometry, ls_region *region) {
    if (region != NULL) {
        GEOSGeom_destroy_r(geometry->geos, region);
    }
}

ls_region *ls_region_replace(ls_geometry *geometry, ls_region *old, ls_region *made) {
    ls_region_free(geometry, old);
    return made;
}

GEOSCoordSequence *ls_ring_sequence(const ls_geometry *geometry, const ls_rings *rings, guint ring) {
    return GEOSCoordSeq_copyFromBuffer_r(geometry->geos, &ls_ring_points(rings, ring)->x,
                                         ls_ring_size(rings, ring), 0, 0);
}

void ls_list_polygons(ls_geometry *geometry, const ls_region *region, GPtrArray *polygons) {
    const int type = GEOSGeomTypeId_r(geometry->geos, region);
    if (type == GEOS_POLYGON && GEOSisEmpty_r(geometry->geos, region) == 0) {
        g_ptr_array_add(polygons, (gpointer)region);
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int i = 0; i < GEOSGetNumGeometries_r(geometry->geos, region); i++) {
            ls_list_polygons(geometry, GEOSGetGeometryN_r(geometry->geos, region, i), polygons);
        }
    }
}

GEOSGeometry *ls_collect(ls_geometry *geometry, GPtrArray *parts) {
    GEOSGeometry *all = NULL;
    if (!g_ptr_array_find(parts, NULL, NULL)) {
        all = GEOSGeom_createCollection_r(geometry->geos, GEOS_GEOMETRYCOLLECTION,
                                          (GEOSGeometry **)parts->pdata, parts->len);
    } else {
        for (guint i = 0; i < parts->len; i++) {
            ls_region_free(geometry, parts->pdata[i]);
        }
    }
    g_ptr_array_set_size(parts, 0);
    return all;
}

GEOSGeometry *ls_unite_at_once(ls_geometry *geometry, GPtrArray *parts) {
    GEOSGeometry *all = ls_collect(geometry, parts);
    return all == NULL ? NULL : ls_region_replace(geometry, all, GEOSUnaryUnion_r(geometry->geos, all));
}
