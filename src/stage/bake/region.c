#include "stage/bake/region.h"

#include "stage/bake/tidy.h"
#include "stage/document/document.h"

enum { RUN_EDGES = 64 };

static void note_failure(const char *message, void *context) {
    ls_geometry *geometry = context;
    g_strlcpy(geometry->failure.message, message, sizeof geometry->failure.message);
}

void ls_geometry_open(ls_geometry *geometry) {
    *geometry = (ls_geometry){.geos = GEOS_init_r()};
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

/// Frees `old` and returns what was made from it.
static ls_region *replace(ls_geometry *geometry, ls_region *old, ls_region *made) {
    ls_region_free(geometry, old);
    return made;
}

/// Empties `parts` into one geometry.
static GEOSGeometry *collect(ls_geometry *geometry, GPtrArray *parts) {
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

static GEOSGeometry *unite(ls_geometry *geometry, GPtrArray *parts) {
    GEOSGeometry *all = collect(geometry, parts);
    return all == NULL ? NULL : replace(geometry, all, GEOSUnaryUnion_r(geometry->geos, all));
}

static GEOSCoordSequence *ring_sequence(const ls_geometry *geometry, const ls_rings *rings, guint ring) {
    return GEOSCoordSeq_copyFromBuffer_r(geometry->geos, &ls_ring_points(rings, ring)->x,
                                         ls_ring_size(rings, ring), 0, 0);
}

/// Neighbouring edges with their bounds, so that counting a winding can skip most of them.
typedef struct edge_run {
    const ls_vector *points;
    guint edges;
    ls_bounds bounds;
} edge_run;

static GArray *edge_runs(const ls_rings *rings, guint first, guint end) {
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(edge_run));
    for (guint ring = first; ring < end; ring++) {
        const guint edges = ls_ring_size(rings, ring) - 1;
        for (guint i = 0; i < edges; i += RUN_EDGES) {
            edge_run run = {.points = ls_ring_points(rings, ring) + i, .edges = MIN(RUN_EDGES, edges - i)};
            run.bounds = ls_bounds_of(run.points, run.edges + 1);
            g_array_append_val(runs, run);
        }
    }
    return runs;
}

static int winding_number(const GArray *runs, ls_vector at) {
    int winding = 0;
    for (guint i = 0; i < runs->len; i++) {
        const edge_run *run = &g_array_index(runs, edge_run, i);
        if (run->bounds.top > at.y || run->bounds.bottom < at.y || run->bounds.right < at.x) {
            continue;
        }
        for (const ls_vector *p = run->points; p < run->points + run->edges; p++) {
            if ((p[0].y <= at.y) != (p[1].y <= at.y) &&
                p[0].x + (at.y - p[0].y) * (p[1].x - p[0].x) / (p[1].y - p[0].y) > at.x) {
                winding += p[1].y > p[0].y ? 1 : -1;
            }
        }
    }
    return winding;
}

static bool is_filled(ls_geometry *geometry, const GEOSGeometry *face, const GArray *runs) {
    GEOSGeometry *point = GEOSPointOnSurface_r(geometry->geos, face);
    ls_vector at;
    const bool found = point != NULL && GEOSGeomGetX_r(geometry->geos, point, &at.x) == 1 &&
                       GEOSGeomGetY_r(geometry->geos, point, &at.y) == 1;
    ls_region_free(geometry, point);
    return found && winding_number(runs, at) != 0;
}

/// Faces of one arrangement share their edges exactly, which allows a much quicker union.
static ls_region *unite_faces(ls_geometry *geometry, GPtrArray *faces) {
    GEOSGeometry *all = collect(geometry, faces);
    if (all == NULL || GEOSisEmpty_r(geometry->geos, all) == 1) {
        return all;
    }
    ls_region *united = GEOSCoverageUnion_r(geometry->geos, all);
    if (united == NULL || GEOSisValid_r(geometry->geos, united) != 1) {
        united = replace(geometry, united, GEOSUnaryUnion_r(geometry->geos, all));
    }
    return replace(geometry, all, united);
}

/// GEOS has no non-zero rule: split the rings where they cross, and keep the faces that they wind round.
static ls_region *fill_by_winding(ls_geometry *geometry, const ls_rings *rings, guint first, guint end) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint ring = first; ring < end; ring++) {
        g_ptr_array_add(parts,
                        GEOSGeom_createLineString_r(geometry->geos, ring_sequence(geometry, rings, ring)));
    }
    GEOSGeometry *lines = unite(geometry, parts);
    GEOSGeometry *faces =
        lines == NULL
            ? NULL
            : replace(geometry, lines, GEOSPolygonize_r(geometry->geos, (const GEOSGeometry *[]){lines}, 1));
    if (faces == NULL) {
        return NULL;
    }
    g_autoptr(GArray) runs = edge_runs(rings, first, end);
    for (int i = 0; i < GEOSGetNumGeometries_r(geometry->geos, faces); i++) {
        const GEOSGeometry *face = GEOSGetGeometryN_r(geometry->geos, faces, i);
        if (is_filled(geometry, face, runs)) {
            g_ptr_array_add(parts, ls_region_copy(geometry, face));
        }
    }
    return replace(geometry, faces, unite_faces(geometry, parts));
}

ls_region *ls_region_fill(ls_geometry *geometry, const ls_rings *rings, guint first, guint end) {
    if (first == end) {
        return GEOSGeom_createEmptyPolygon_r(geometry->geos);
    }
    if (end - first == 1) {
        GEOSGeometry *shell =
            GEOSGeom_createLinearRing_r(geometry->geos, ring_sequence(geometry, rings, first));
        ls_region *polygon = shell == NULL ? NULL : GEOSGeom_createPolygon_r(geometry->geos, shell, NULL, 0);
        if (polygon != NULL && GEOSisValid_r(geometry->geos, polygon) == 1) {
            return polygon;
        }
        ls_region_free(geometry, polygon);
    }
    return fill_by_winding(geometry, rings, first, end);
}

ls_region *ls_region_subtract(ls_geometry *geometry, ls_region *region, ls_region *cut) {
    ls_region *rest = region == NULL || cut == NULL ? NULL : GEOSDifference_r(geometry->geos, region, cut);
    ls_region_free(geometry, cut);
    return replace(geometry, region, rest);
}

ls_region *ls_region_clip(ls_geometry *geometry, ls_region *region, ls_bounds area) {
    if (region == NULL) {
        return NULL;
    }
    GEOSGeometry *frame =
        GEOSGeom_createRectangle_r(geometry->geos, area.left, area.top, area.right, area.bottom);
    GEOSGeometry *part = replace(geometry, frame, GEOSIntersection_r(geometry->geos, region, frame));
    if (part != NULL && GEOSGeomTypeId_r(geometry->geos, part) != GEOS_POLYGON &&
        GEOSGeomTypeId_r(geometry->geos, part) != GEOS_MULTIPOLYGON) {
        // Drops the lines and points where the region only touches the frame.
        part = replace(geometry, part, GEOSBuffer_r(geometry->geos, part, 0, 1));
    }
    return replace(geometry, region, part);
}

ls_region *ls_region_unite(ls_geometry *geometry, GPtrArray *regions) {
    if (regions->len == 1) {
        return g_ptr_array_steal_index(regions, 0);
    }
    ls_region *united = unite(geometry, regions);
    if (united != NULL && GEOSGetNumGeometries_r(geometry->geos, united) > 1) {
        // Pieces that miss each other by less than the engine's unit are meant to touch.
        united = replace(geometry, united, GEOSUnaryUnionPrec_r(geometry->geos, united, 1.0 / 256));
    }
    return united;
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
    g_autofree ls_point *points = g_new(ls_point, size);
    for (unsigned i = 0; i < size; i++) {
        const ls_vector point = exact[(clockwise_on_screen != 0) == is_hole ? size - 1 - i : i];
        points[i] = (ls_point){ls_to_fixed(point.x), ls_to_fixed(point.y)};
    }
    like.point_count = ls_tidy_ring(points, size - 1);
    if (like.point_count >= 3) {
        like.points = g_steal_pointer(&points);
        g_array_append_val(outlines, like);
    }
}

void ls_region_outline(ls_geometry *geometry, const ls_region *region, ls_outline_def like,
                       GArray *outlines) {
    const int type = GEOSGeomTypeId_r(geometry->geos, region);
    if (type == GEOS_POLYGON) {
        outline_ring(geometry, GEOSGetExteriorRing_r(geometry->geos, region), false, like, outlines);
        for (int i = 0; i < GEOSGetNumInteriorRings_r(geometry->geos, region); i++) {
            outline_ring(geometry, GEOSGetInteriorRingN_r(geometry->geos, region, i), true, like, outlines);
        }
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int i = 0; i < GEOSGetNumGeometries_r(geometry->geos, region); i++) {
            ls_region_outline(geometry, GEOSGetGeometryN_r(geometry->geos, region, i), like, outlines);
        }
    }
}
