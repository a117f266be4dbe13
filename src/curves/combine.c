// All the outlines cut the plane into faces at once, and the combination picks among the faces. Overlaying
// two shapes at a time would round each crossing anew, and leave cracks along the edges that shapes share.
#include "curves/combine.h"

#include "curves/linework.h"
#include "curves/region_rings.h"
#include "engine/base/error.h"
#include "stage/bake/region.h"

enum { MOST_NODES = 20000, MOST_CROSSINGS = 10000 };
enum { COVER_COST = 200, NESTING_COST = 500 }; // In comparisons of two edges.

typedef struct filled_path {
    ls_region *region;
    const GEOSPreparedGeometry *prepared;
    ls_bounds bounds;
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

/// GEOS looks for the owner of each hole among all the rings round it, though none may cross.
static bool afford_nesting(const ls_rings *rings, ls_tangle_budget *budget) {
    g_autofree ls_bounds *bounds = g_new(ls_bounds, rings->ends->len);
    for (guint i = 0; i < rings->ends->len && ls_is_solvent(budget); i++) {
        bounds[i] = ls_bounds_of(ls_ring_points(rings, i), ls_ring_size(rings, i));
        for (guint j = 0; j < i; j++) {
            const bool nested = ls_bounds_hold(bounds[i], bounds[j]) || ls_bounds_hold(bounds[j], bounds[i]);
            budget->comparisons -= nested ? NESTING_COST : 1;
        }
    }
    return ls_is_solvent(budget);
}

static bool afford(combiner *c, const ls_rings *rings) {
    return afford_nesting(rings, &c->geometry.budget) && ls_afford_rings(rings, &c->geometry.budget);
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
        const guint start = ls_ring_start(&work->rings, end[-1]);
        const guint size = ls_ring_start(&work->rings, *end) - start;
        fill.bounds = ls_bounds_of(size == 0 ? NULL : ls_ring_points(&work->rings, end[-1]), size);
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

static bool covers(combiner *c, size_t path, const GEOSGeometry *point, ls_vector at) {
    const filled_path *fill = &g_array_index(c->fills, filled_path, path);
    const bool near = ls_bounds_touch(fill->bounds, ls_bounds_around(at, 0));
    c->geometry.budget.comparisons -= near ? COVER_COST : 1;
    return near && GEOSPreparedIntersects_r(c->geometry.geos, fill->prepared, point) == 1;
}

static bool is_wound_oddly(combiner *c, const ls_rings *rings, ls_vector at) {
    bool odd = false;
    c->geometry.budget.comparisons -= rings->points->len;
    for (guint ring = 0; ring < rings->ends->len; ring++) {
        const ls_vector *p = ls_ring_points(rings, ring);
        for (guint left = ls_ring_size(rings, ring); left > 1; left--, p++) {
            odd ^= (p[0].y <= at.y) != (p[1].y <= at.y) &&
                   p[0].x + (at.y - p[0].y) * (p[1].x - p[0].x) / (p[1].y - p[0].y) > at.x;
        }
    }
    return odd;
}

static bool is_kept(combiner *c, const ls_rings *rings, const GEOSGeometry *point) {
    ls_vector at = {0, 0};
    GEOSGeomGetX_r(c->geometry.geos, point, &at.x);
    GEOSGeomGetY_r(c->geometry.geos, point, &at.y);
    if (c->how == LS_EVEN_ODD) {
        return is_wound_oddly(c, rings, at);
    }
    size_t covering = 0;
    for (size_t i = 0, path = 0; i < c->count; path += 1 + c->operands[i++].cut_count) {
        bool covered = covers(c, path, point, at);
        for (size_t cut = 1; covered && cut <= c->operands[i].cut_count; cut++) {
            covered = !covers(c, path + cut, point, at);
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
        } else if (is_kept(c, &work->rings, point)) {
            g_ptr_array_add(kept, ls_region_copy(geometry, faces->pdata[i]));
        }
        ls_region_free(geometry, point);
    }
    return ls_region_replace(geometry, all, ls_unite_at_once(geometry, kept));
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
    g_autoptr(GPtrArray) paths = list_paths(operands, count);
    size_t nodes = 0;
    for (guint i = 0; i < paths->len; i++) {
        nodes += ((const ls_curve *)paths->pdata[i])->len;
    }
    if (nodes > MOST_NODES) {
        ls_set_error(error, "these shapes have %zu nodes; at most %d can be combined at once", nodes,
                     MOST_NODES);
        return NULL;
    }
    g_autoptr(GArray) fills = g_array_new(FALSE, FALSE, sizeof(filled_path));
    combiner c = {.how = how, .operands = operands, .count = count, .fills = fills};
    ls_geometry_open(&c.geometry);
    c.geometry.budget.crossings = MOST_CROSSINGS;

    g_auto(ls_linework) work;
    const bool ready = ls_linework_trace(&work, paths, &c.geometry.budget) && afford(&c, &work.rings) &&
                       (how == LS_EVEN_ODD || fill_paths(&c, &work));
    ls_region *region = ready ? pick_faces(&c, &work) : NULL;
    ls_curve *result = NULL;
    if (region != NULL) {
        g_auto(ls_rings) rings = ls_region_rings(&c.geometry, region, LS_GRAZE);
        result = ls_linework_recover(&work, &rings);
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
