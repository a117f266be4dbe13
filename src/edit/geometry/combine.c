// All the outlines cut the plane into faces at once, and the combination picks among the faces. Overlaying
// two shapes at a time would round each crossing anew, and leave cracks along the edges that shapes share.
#include "edit/geometry/combine.h"

#include "edit/geometry/linework.h"
#include "engine/base/error.h"
#include "stage/bake/region.h"

enum { MOST_CROSSINGS = 10000, COVER_COST = 20 }; // The cost is in comparisons of two edges.

typedef struct filled_path {
    ls_region *region;
    const GEOSPreparedGeometry *prepared;
} filled_path;

typedef struct combiner {
    ls_combination how;
    const ls_operand *operands;
    size_t count;
    ls_geometry geometry;
    GArray *fills; ///< Of filled_path: each operand's path, then its cuts.
} combiner;

static GPtrArray *list_paths(const ls_operand *operands, size_t count) {
    GPtrArray *paths = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        g_ptr_array_add(paths, (gpointer)operands[i].path);
        for (size_t cut = 0; cut < operands[i].cut_count; cut++) {
            g_ptr_array_add(paths, (gpointer)operands[i].cuts[cut]);
        }
    }
    return paths;
}

static bool afford(combiner *c, const ls_rings *rings) {
    g_autoptr(GPtrArray) edges = g_ptr_array_sized_new(rings->points->len);
    for (guint i = 0, ring = 0; i < rings->points->len; i++) {
        if (i + 1 == ls_ring_start(rings, ring + 1)) {
            ring++;
        } else {
            g_ptr_array_add(edges, &g_array_index(rings->points, ls_vector, i));
        }
    }
    return ls_afford_crossings(edges, &c->geometry.budget);
}

static bool fill_paths(combiner *c, const ls_linework *work) {
    for (guint i = 1; i < work->first_rings->len; i++) {
        const guint *end = &g_array_index(work->first_rings, guint, i);
        g_autoptr(GPtrArray) parts = g_ptr_array_new();
        g_ptr_array_add(parts, ls_region_fill(&c->geometry, &work->rings, end[-1], *end));
        // GEOS indexes polygons, but not a collection of them.
        filled_path fill = {.region = ls_unite_at_once(&c->geometry, parts)};
        if (fill.region == NULL) {
            return false;
        }
        fill.prepared = GEOSPrepare_r(c->geometry.geos, fill.region);
        g_array_append_val(c->fills, fill);
    }
    return true;
}

static GEOSGeometry *find_faces(ls_geometry *geometry, const GArray *edges) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (guint i = 0; i < edges->len; i++) {
        const ls_traced_edge *edge = &g_array_index(edges, ls_traced_edge, i);
        g_array_append_val(points, edge->ends[0]);
        if (i + 1 == edges->len || !ls_same_vector(edge->ends[1], edge[1].ends[0])) {
            g_array_append_val(points, edge->ends[1]);
            GEOSCoordSequence *sequence =
                GEOSCoordSeq_copyFromBuffer_r(geometry->geos, (const void *)points->data, points->len, 0, 0);
            g_ptr_array_add(lines, GEOSGeom_createLineString_r(geometry->geos, sequence));
            g_array_set_size(points, 0);
        }
    }
    GEOSGeometry *noded = ls_unite_at_once(geometry, lines);
    const GEOSGeometry *input = noded;
    return noded == NULL ? NULL
                         : ls_region_replace(geometry, noded, GEOSPolygonize_r(geometry->geos, &input, 1));
}

static bool covers(combiner *c, size_t path, const GEOSGeometry *point) {
    c->geometry.budget.comparisons -= COVER_COST;
    return GEOSPreparedIntersects_r(c->geometry.geos, g_array_index(c->fills, filled_path, path).prepared,
                                    point) == 1;
}

static bool is_kept(combiner *c, const GEOSGeometry *point) {
    size_t covering = 0;
    for (size_t i = 0, path = 0; i < c->count; path += 1 + c->operands[i++].cut_count) {
        bool covered = covers(c, path, point);
        for (size_t cut = 1; covered && cut <= c->operands[i].cut_count; cut++) {
            covered = !covers(c, path + cut, point);
        }
        covering += covered;
    }
    if (c->how == LS_EXCLUDE) {
        return covering % 2 == 1;
    }
    return c->how == LS_UNITE ? covering > 0 : covering == c->count;
}

static ls_region *pick_faces(combiner *c, const ls_linework *work) {
    ls_geometry *geometry = &c->geometry;
    GEOSGeometry *all = find_faces(geometry, work->edges);
    if (all == NULL) {
        return NULL;
    }
    g_autoptr(GPtrArray) faces = g_ptr_array_new();
    ls_list_polygons(geometry, all, faces);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = 0; i < faces->len; i++) {
        GEOSGeometry *point = GEOSPointOnSurface_r(geometry->geos, faces->pdata[i]);
        if (point == NULL || !ls_is_solvent(&geometry->budget)) {
            g_ptr_array_add(kept, NULL); // Fails the union.
        } else if (is_kept(c, point)) {
            g_ptr_array_add(kept, ls_region_copy(geometry, faces->pdata[i]));
        }
        ls_region_free(geometry, point);
    }
    return ls_region_replace(geometry, all, ls_unite_at_once(geometry, kept));
}

/// Clockwise on screen round ground, and the other way round a hole. False for a sliver, which is left out.
static bool add_ring(const ls_geometry *geometry, const GEOSGeometry *ring, bool is_hole, ls_rings *rings) {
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
    if (fabs(twice_area) <= LS_GRAZE * length) {
        return false;
    }
    for (guint i = 0; i < size; i++) {
        g_array_append_val(rings->points, points[(twice_area > 0) == is_hole ? size - 1 - i : i]);
    }
    g_array_append_val(rings->ends, rings->points->len);
    return true;
}

static ls_curve *outline(ls_geometry *geometry, const ls_region *region, const ls_linework *work) {
    g_autoptr(GPtrArray) polygons = g_ptr_array_new();
    ls_list_polygons(geometry, region, polygons);
    g_auto(ls_rings) rings = ls_rings_new();
    for (guint i = 0; i < polygons->len; i++) {
        const GEOSGeometry *polygon = polygons->pdata[i];
        const bool added = add_ring(geometry, GEOSGetExteriorRing_r(geometry->geos, polygon), false, &rings);
        for (int hole = added ? GEOSGetNumInteriorRings_r(geometry->geos, polygon) : 0; hole > 0; hole--) {
            add_ring(geometry, GEOSGetInteriorRingN_r(geometry->geos, polygon, hole - 1), true, &rings);
        }
    }
    return ls_linework_recover(work, &rings);
}

static void explain(const ls_geometry *geometry, const ls_linework *work, ls_error *error) {
    if (work->rings.points->len > LS_MOST_LINEWORK_POINTS) {
        ls_set_error(
            error,
            "these shapes are too detailed to combine; the limit is %d edges once curves are flattened",
            LS_MOST_LINEWORK_POINTS);
    } else if (!ls_is_solvent(&geometry->budget)) {
        ls_set_error(error,
                     "these shapes are too tangled to combine; the limit is %d crossings, or as much work in "
                     "edges that lie close together",
                     MOST_CROSSINGS);
    } else {
        ls_set_error(error, "these shapes could not be combined: %s", geometry->failure.message);
    }
}

ls_curve *ls_combine(ls_combination how, const ls_operand *operands, size_t count, ls_error *error) {
    g_autoptr(GArray) fills = g_array_new(FALSE, FALSE, sizeof(filled_path));
    combiner c = {.how = how, .operands = operands, .count = count, .fills = fills};
    ls_geometry_open(&c.geometry);
    c.geometry.budget.crossings = MOST_CROSSINGS;
    g_autoptr(GPtrArray) paths = list_paths(operands, count);
    g_auto(ls_linework) work;
    const bool ready = ls_linework_trace(&work, paths, &c.geometry.budget) && afford(&c, &work.rings) &&
                       fill_paths(&c, &work);
    ls_region *region = ready ? pick_faces(&c, &work) : NULL;
    ls_curve *result = NULL;
    if (region != NULL) {
        result = outline(&c.geometry, region, &work);
    } else {
        explain(&c.geometry, &work, error);
    }
    ls_region_free(&c.geometry, region);
    for (guint i = 0; i < fills->len; i++) {
        GEOSPreparedGeom_destroy_r(c.geometry.geos, g_array_index(fills, filled_path, i).prepared);
        ls_region_free(&c.geometry, g_array_index(fills, filled_path, i).region);
    }
    ls_geometry_close(&c.geometry);
    return result;
}
