// Subpaths that do not meet need only run the opposite way to the one round them, and so keep all their
// nodes.
#include "convert/svg/geometry/areas.h"
#include "stage/bake/groups.h"

typedef struct subpath {
    ls_curve *curve;
    ls_bounds bounds;
    guint ring;
} subpath;

typedef struct converter {
    GArray *subpaths;
    ls_rings rings;
    ls_geometry geometry;
    int64_t effort;
} converter;

static const subpath *member(const converter *c, const GArray *group, guint nth) {
    return &g_array_index(c->subpaths, subpath, g_array_index(group, guint, nth));
}

static bool are_apart(converter *c, const GArray *group) {
    GEOSContextHandle_t geos = c->geometry.geos;
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (guint nth = 0; nth < group->len; nth++) {
        GEOSCoordSequence *points = ls_ring_sequence(&c->geometry, &c->rings, member(c, group, nth)->ring);
        g_ptr_array_add(lines, GEOSGeom_createLineString_r(geos, points));
    }
    GEOSGeometry *all =
        GEOSGeom_createCollection_r(geos, GEOS_MULTILINESTRING, (GEOSGeometry **)lines->pdata, lines->len);
    const bool simple = all != NULL && GEOSisSimple_r(geos, all) == 1;
    ls_region_free(&c->geometry, all);
    return simple;
}

static bool is_clockwise(const ls_rings *rings, guint ring) {
    return ls_twice_area(ls_ring_points(rings, ring), ls_ring_size(rings, ring) - 1) > 0;
}

static void turn_by_nesting(converter *c, const GArray *group) {
    const bool outer_way = is_clockwise(&c->rings, member(c, group, 0)->ring);
    for (guint nth = 0; nth < group->len && c->effort > 0; nth++) {
        const subpath *own = member(c, group, nth);
        bool is_hole = false;
        c->effort -= group->len / 16;
        for (guint i = 0; i < group->len; i++) {
            const subpath *other = member(c, group, i);
            if (i != nth && ls_bounds_hold(other->bounds, own->bounds)) {
                c->effort -= other->curve->len / 2;
                is_hole ^= ls_curve_fills(other->curve, ls_node_at(own->curve, 0)->at);
            }
        }
        if (is_clockwise(&c->rings, own->ring) != (outer_way != is_hole)) {
            ls_curve_reverse(own->curve, 0);
        }
    }
}

static ls_curve *gather(const converter *c, const GArray *group) {
    ls_curve *all = ls_curve_new();
    for (guint nth = 0; nth < group->len; nth++) {
        g_array_append_vals(all, member(c, group, nth)->curve->data, member(c, group, nth)->curve->len);
    }
    return all;
}

static ls_curve *convert_group(converter *c, const GArray *group, bool *exact) {
    if (!are_apart(c, group)) {
        g_autoptr(ls_curve) all = gather(c, group);
        ls_error error;
        c->effort -= ls_svg_combining_cost(MIN(all->len, 20000));
        ls_curve *result = ls_combine(LS_EVEN_ODD, &(ls_operand){.path = all}, 1, &error);
        if (result != NULL) {
            return result;
        }
        *exact = false;
    }
    turn_by_nesting(c, group);
    return gather(c, group);
}

ls_curve *ls_svg_from_even_odd(const ls_curve *curve, bool *exact, int64_t *effort) {
    g_autoptr(GPtrArray) owned = ls_svg_curves_new();
    g_autoptr(GArray) subpaths = g_array_new(FALSE, FALSE, sizeof(subpath));
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(ls_bounds));
    converter c = {subpaths, ls_rings_new(), .effort = *effort};
    for (guint first = 0; first < curve->len && c.effort > 0; first = ls_curve_last(curve, first) + 1) {
        ls_curve *part = g_array_append_vals(ls_curve_new(), ls_node_at(curve, first),
                                             ls_curve_last(curve, first) + 1 - first);
        g_ptr_array_add(owned, part);
        const subpath made = {part, ls_curve_bounds(part), c.rings.ends->len};
        if (!ls_svg_flatten(part, &c.rings)) {
            c.effort = 0;
        } else if (c.rings.ends->len > made.ring) {
            g_array_append_val(subpaths, made);
            g_array_append_val(boxes, made.bounds);
        }
    }
    c.effort -= c.rings.points->len;
    ls_geometry_open(&c.geometry);
    g_autoptr(GPtrArray) groups =
        ls_find_groups((const void *)boxes->data, boxes->len, NULL, NULL, &c.geometry.budget);
    ls_curve *result = ls_curve_new();
    for (guint i = 0; groups != NULL && i < groups->len && c.effort > 0; i++) {
        g_autoptr(ls_curve) part = convert_group(&c, groups->pdata[i], exact);
        g_array_append_vals(result, part->data, part->len);
    }
    *effort = groups == NULL ? 0 : c.effort;
    ls_geometry_close(&c.geometry);
    ls_rings_clear(&c.rings);
    return result;
}
