#include "convert/svg/geometry/areas.h"

#include "curves/region_rings.h"

enum { CROSSING_COST = 100, POINT_COST = 20 };

static const double graze = 0.002;

ls_curve *ls_svg_rectangle(ls_bounds box, ls_matrix m) {
    ls_curve *curve = ls_curve_new();
    ls_curve_move_to(curve, (ls_vector){box.left, box.top});
    ls_curve_line_to(curve, (ls_vector){box.right, box.top});
    ls_curve_line_to(curve, (ls_vector){box.right, box.bottom});
    ls_curve_line_to(curve, (ls_vector){box.left, box.bottom});
    ls_curve_close(curve);
    ls_curve_transform(curve, m);
    return curve;
}

ls_curve *ls_svg_ellipse(ls_vector centre, ls_vector radii) {
    ls_curve *curve = ls_curve_new();
    ls_curve_move_to(curve, (ls_vector){1, 0});
    ls_curve_arc_round(curve, (ls_vector){0, 0}, 360);
    ls_curve_close(curve);
    ls_curve_transform(curve, (ls_matrix){{radii.x, 0}, {0, radii.y}, centre});
    return curve;
}

GPtrArray *ls_svg_curves_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

int64_t ls_svg_combining_cost(size_t nodes) {
    return 2000 + 400 * (int64_t)nodes;
}

bool ls_svg_flatten(const ls_curve *curve, ls_rings *rings) {
    g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(ls_segment));
    for (guint i = 0; i < curve->len; i++) {
        const ls_cubic c = ls_curve_segment(curve, i);
        const ls_segment pair[] = {{.kind = LS_MOVE, .end = c.p[0]},
                                   {ls_cubic_is_line(c) ? LS_LINE : LS_CUBIC, c.p[3], {{c.p[1], c.p[2]}}}};
        const bool opens = i == 0 || ls_node_at(curve, i - 1)->link != LS_LINK_NEXT;
        g_array_append_vals(segments, opens ? pair : pair + 1, opens ? 2 : 1);
    }
    return ls_flatten(segments, ls_bounds_around((ls_vector){0, 0}, LS_SVG_FARTHEST), LS_MAX_EDGES, rings);
}

ls_region *ls_svg_region_of(ls_geometry *geometry, const ls_curve *curve) {
    g_auto(ls_rings) rings = ls_rings_new();
    const bool ready = ls_svg_flatten(curve, &rings) && ls_afford_rings(&rings, &geometry->budget);
    return ready ? ls_region_fill(geometry, &rings, 0, rings.ends->len) : NULL;
}

ls_curve *ls_svg_curve_of(ls_geometry *geometry, const ls_region *region) {
    g_auto(ls_rings) rings = ls_region_rings(geometry, region, graze);
    ls_curve *curve = ls_curve_new();
    for (guint ring = 0; ring < rings.ends->len; ring++) {
        for (guint i = 0; i < ls_ring_size(&rings, ring); i++) {
            (i == 0 ? ls_curve_move_to : ls_curve_line_to)(curve, ls_ring_points(&rings, ring)[i]);
        }
        ls_curve_close(curve);
    }
    return curve;
}

static ls_region *operate_on_regions(ls_geometry *geometry, ls_svg_operation operation,
                                     const ls_curve *const *curves, guint count) {
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = operation != LS_SVG_UNITE; i < count; i++) {
        g_ptr_array_add(parts, ls_svg_region_of(geometry, curves[i]));
    }
    ls_region *others = ls_region_unite(geometry, parts);
    if (operation == LS_SVG_UNITE) {
        return others;
    }
    ls_region *first = ls_svg_region_of(geometry, curves[0]);
    if (operation == LS_SVG_INTERSECT && first != NULL) {
        others = ls_region_subtract(geometry, ls_region_copy(geometry, first), others);
    }
    return ls_region_subtract(geometry, first, others);
}

static ls_curve *operate_on_edges(ls_svg_operation operation, const ls_curve *const *curves, guint count,
                                  int64_t *effort) {
    g_auto(ls_rings) rings = ls_rings_new();
    bool ready = true;
    for (guint i = 0; i < count && ready; i++) {
        ready = ls_svg_flatten(curves[i], &rings);
    }
    ls_tangle_budget budget = ls_full_tangle_budget();
    ready = ready && ls_afford_rings(&rings, &budget);
    *effort -=
        (LS_MAX_CROSSINGS - budget.crossings) * CROSSING_COST + (int64_t)rings.points->len * POINT_COST;
    ls_geometry geometry;
    ls_geometry_open(&geometry);
    ls_region *region = ready ? operate_on_regions(&geometry, operation, curves, count) : NULL;
    ls_curve *result = region == NULL ? ls_curve_new() : ls_svg_curve_of(&geometry, region);
    *effort = region == NULL ? 0 : *effort;
    ls_region_free(&geometry, region);
    ls_geometry_close(&geometry);
    return result;
}

ls_curve *ls_svg_operate(ls_svg_operation operation, const ls_curve *const *curves, guint count,
                         int64_t *effort) {
    if (count == 0 || *effort <= 0) {
        return ls_curve_new();
    }
    g_autofree ls_operand *operands = g_new0(ls_operand, count);
    size_t nodes = 0;
    for (guint i = 0; i < count; i++) {
        operands[i].path = curves[i];
        nodes += curves[i]->len;
    }
    if (operation == LS_SVG_SUBTRACT) {
        operands[0] = (ls_operand){curves[0], curves + 1, count - 1};
    }
    *effort -= ls_svg_combining_cost(MIN(nodes, 20000));
    ls_error error;
    ls_curve *result = ls_combine(operation == LS_SVG_INTERSECT ? LS_INTERSECT : LS_UNITE, operands,
                                  operation == LS_SVG_SUBTRACT ? 1 : count, &error);
    return result != NULL ? result : operate_on_edges(operation, curves, count, effort);
}

ls_curve *ls_svg_clipped(const ls_curve *curve, const ls_curve *clip, int64_t *effort) {
    const ls_bounds bounds = ls_bounds_grow(ls_curve_bounds(curve), -graze);
    *effort -= curve->len + clip->len;
    if (ls_bounds_are_empty(bounds) || *effort <= 0) {
        return ls_curve_new();
    }
    if (ls_curve_crosses(clip, bounds)) {
        return ls_svg_operate(LS_SVG_INTERSECT, (const ls_curve *[]){curve, clip}, 2, effort);
    }
    return ls_curve_fills(clip, ls_bounds_centre(bounds)) ? ls_curve_copy(curve) : ls_curve_new();
}

void ls_svg_close_all(ls_curve *curve) {
    g_autoptr(ls_curve) old = ls_curve_copy(curve);
    g_array_set_size(curve, 0);
    for (guint first = 0; first < old->len; first = ls_curve_last(old, first) + 1) {
        const guint last = ls_curve_last(old, first);
        const ls_node *end = ls_node_at(old, last);
        if (last > first || !ls_same_vector(end->in, end->out)) {
            g_array_append_vals(curve, ls_node_at(old, first), last + 1 - first);
            if (end->link == LS_LINK_END) {
                ls_curve_close(curve);
            }
        }
    }
}
