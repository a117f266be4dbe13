// In a busy drawing most edges cross inside ground that something else covers. Uniting a few shapes at a
// time, the largest first, never meets most of those crossings, and shows which shapes add nothing.
#include "convert/svg/in/reader.h"
#include "curves/islands.h"
#include "curves/region_rings.h"
#include "stage/bake/quick/boundary.h"

enum {
    EASY_CROSSINGS = 100000,
    SAFE_CROSSINGS = 200000,
    MOST_CROSSINGS = 1500000,
    MOST_COMPARISONS = 1500000000,
    LEAST_BATCH = 16
};

static bool are_within(const GPtrArray *pieces, int64_t crossings, int64_t comparisons) {
    g_auto(ls_rings) rings = ls_rings_new();
    bool within = true;
    for (guint i = 0; i < pieces->len && within; i++) {
        within = ls_svg_flatten(((const ls_svg_piece *)pieces->pdata[i])->curve, &rings);
    }
    return within && ls_afford_rings(&rings, &(ls_tangle_budget){crossings, comparisons});
}

static double box_area(gconstpointer item) {
    const ls_vector size = ls_svg_size_of(ls_curve_bounds((*(const ls_svg_piece *const *)item)->curve));
    return size.x * size.y;
}

static int compare_sizes(gconstpointer a, gconstpointer b) {
    const double difference = box_area(b) - box_area(a);
    return (difference > 0) - (difference < 0);
}

static bool afford_batch(ls_geometry *geometry, const ls_region *covered, const GPtrArray *kept) {
    g_autoptr(ls_curve) outline = ls_svg_curve_of(geometry, covered);
    g_auto(ls_rings) rings = ls_rings_new();
    bool ready = ls_svg_flatten(outline, &rings);
    for (guint i = 0; i < kept->len && ready; i++) {
        ready = ls_svg_flatten(kept->pdata[i], &rings);
    }
    geometry->budget.comparisons -= 100 * (int64_t)rings.points->len;
    return ready && ls_afford_rings(&rings, &geometry->budget);
}

/// Empties `regions` into their union. GEOS would go over all that is covered again and again.
static ls_region *unite(ls_geometry *geometry, GPtrArray *regions) {
    ls_region *all = ls_collect(geometry, regions);
    if (all == NULL) {
        return NULL;
    }
    g_auto(ls_rings) rings = ls_region_rings(geometry, all, 0);
    g_auto(ls_rings) boundary = ls_rings_new();
    ls_tangle_budget budget = {MOST_CROSSINGS, MOST_COMPARISONS};
    ls_region *united = ls_trace_boundary(&rings, 0, rings.ends->len, LS_POSITIVE, &budget, &boundary)
                            ? ls_islands_of(geometry, &boundary)
                            : NULL;
    return ls_region_replace(geometry, all, united != NULL ? united : GEOSUnaryUnion_r(geometry->geos, all));
}

/// Adds some pieces to what is covered, which it takes, and empties those that were inside it already.
static ls_region *add_batch(ls_geometry *geometry, ls_region *covered, const GPtrArray *pieces, guint first,
                            guint end) {
    const GEOSPreparedGeometry *prepared = GEOSPrepare_r(geometry->geos, covered);
    g_autoptr(GPtrArray) regions = g_ptr_array_new();
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (guint i = first; i < end && ls_is_solvent(&geometry->budget); i++) {
        ls_curve *curve = ((const ls_svg_piece *)pieces->pdata[i])->curve;
        ls_region *region = ls_svg_region_of(geometry, curve);
        if (region != NULL && GEOSPreparedContainsProperly_r(geometry->geos, prepared, region) == 1) {
            ls_region_free(geometry, region);
            g_array_set_size(curve, 0);
        } else {
            g_ptr_array_add(regions, region);
            g_ptr_array_add(kept, curve);
        }
    }
    GEOSPreparedGeom_destroy_r(geometry->geos, prepared);
    if (!afford_batch(geometry, covered, kept)) {
        g_ptr_array_add(regions, NULL); // Fails the union.
    }
    g_ptr_array_add(regions, covered);
    return unite(geometry, regions);
}

static void drop_repeats(GPtrArray *pieces) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint kept = 0;
    for (guint i = 0; i < pieces->len; i++) {
        ls_svg_piece *piece = pieces->pdata[i];
        if (g_hash_table_add(seen, ls_curve_to_text(piece->curve))) {
            pieces->pdata[kept++] = piece;
        } else {
            g_array_set_size(piece->curve, 0);
        }
    }
    g_ptr_array_set_size(pieces, (gint)kept);
}

static void thin_kind(ls_svg_reader *r, ls_geometry *geometry, GPtrArray *pieces) {
    g_ptr_array_sort(pieces, compare_sizes);
    ls_region *covered = GEOSGeom_createEmptyPolygon_r(geometry->geos);
    for (guint first = 0, end = 0; first < pieces->len && covered != NULL; first = end) {
        end = MIN(first + MAX(first / 2, LEAST_BATCH), pieces->len);
        covered = add_batch(geometry, covered, pieces, first, end);
    }
    if (covered != NULL && !are_within(pieces, SAFE_CROSSINGS, ls_full_tangle_budget().comparisons / 2)) {
        for (guint i = 0; i < pieces->len; i++) {
            g_array_set_size(((ls_svg_piece *)pieces->pdata[i])->curve, 0);
        }
        g_autoptr(ls_curve) united = ls_svg_curve_of(geometry, covered);
        g_array_append_vals(((ls_svg_piece *)pieces->pdata[0])->curve, united->data, united->len);
        ls_report_warning(r->report, NULL,
                          "%u shapes overlap too much to be kept apart, so they are united into one, of "
                          "short straight edges",
                          pieces->len);
    }
    ls_region_free(geometry, covered);
}

void ls_svg_thin_out(ls_svg_reader *r) {
    g_autoptr(GHashTable) by_keys = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < r->pieces->len; i++) {
        ls_svg_piece *piece = ls_svg_piece_at(r->pieces, i);
        char *name =
            json_object_size(piece->keys) == 0 ? calloc(1, 1) : json_dumps(piece->keys, JSON_SORT_KEYS);
        GPtrArray *kind = g_hash_table_lookup(by_keys, name);
        if (kind == NULL) {
            g_ptr_array_add(kinds, kind = g_ptr_array_new());
        }
        g_hash_table_replace(by_keys, name, kind);
        if (piece->curve->len > 0) {
            g_ptr_array_add(kind, piece);
        }
    }
    r->report->line = 0;
    ls_geometry geometry;
    ls_geometry_open(&geometry);
    geometry.budget = (ls_tangle_budget){MOST_CROSSINGS, MOST_COMPARISONS};
    for (guint i = 0; i < kinds->len; i++) {
        drop_repeats(kinds->pdata[i]);
        if (!are_within(kinds->pdata[i], EASY_CROSSINGS, ls_full_tangle_budget().comparisons / 4)) {
            thin_kind(r, &geometry, kinds->pdata[i]);
        }
    }
    ls_geometry_close(&geometry);
}
