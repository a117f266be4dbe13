#include "support/curves.h"

ls_vector bezier_point(ls_cubic c, double t) {
    const double s = 1 - t;
    const double weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    ls_vector sum = {0, 0};
    for (int i = 0; i < 4; i++) {
        sum = ls_plus(sum, ls_times(c.p[i], weights[i]));
    }
    return sum;
}

GArray *curve_chords(const ls_curve *curve, int steps, bool filled) {
    GArray *chords = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    const ls_node *first = (const void *)curve->data;
    for (guint i = 0; i < curve->len; i++) {
        const ls_node *node = ls_node_at(curve, i);
        const ls_node *next = node->link == LS_LINK_NEXT ? node + 1 : first;
        const ls_cubic c = {{node->at, node->out, next->in, next->at}};
        for (int step = 0; step < steps && node->link != LS_LINK_END; step++) {
            const ls_vector ends[] = {bezier_point(c, (double)step / steps),
                                      bezier_point(c, (step + 1.0) / steps)};
            g_array_append_vals(chords, ends, 2);
        }
        if (node->link == LS_LINK_END && filled) {
            g_array_append_vals(chords, (ls_vector[]){node->at, first->at}, 2);
        }
        first = node->link == LS_LINK_NEXT ? first : node + 1;
    }
    return chords;
}

double chord_distance(const GArray *chords, ls_vector point) {
    double least = INFINITY;
    for (guint i = 0; i < chords->len; i += 2) {
        const ls_vector *p = &g_array_index(chords, ls_vector, i);
        least = fmin(least, ls_distance(point, ls_between(p[0], p[1], ls_nearest_share(point, p[0], p[1]))));
    }
    return least;
}

int chord_winding(const GArray *chords, ls_vector point) {
    double angle = 0;
    for (guint i = 0; i < chords->len; i += 2) {
        const ls_vector a = ls_minus(g_array_index(chords, ls_vector, i), point);
        const ls_vector b = ls_minus(g_array_index(chords, ls_vector, i + 1), point);
        angle += atan2(ls_cross(a, b), ls_dot(a, b));
    }
    return (int)lround(angle / (2 * G_PI));
}

double curve_area(const ls_curve *curve) {
    g_autoptr(GArray) chords = curve_chords(curve, 1000, true);
    double area = 0;
    for (guint i = 0; i < chords->len; i += 2) {
        const ls_vector *origin = (const void *)chords->data;
        area += ls_cross(ls_minus(origin[i], *origin), ls_minus(origin[i + 1], *origin)) / 2;
    }
    return area;
}

static double farthest_from(const ls_curve *curve, const ls_curve *other) {
    g_autoptr(GArray) points = curve_chords(curve, 8, false);
    g_autoptr(GArray) chords = curve_chords(other, 400, false);
    double most = 0;
    for (guint i = 0; i < points->len; i++) {
        most = fmax(most, chord_distance(chords, g_array_index(points, ls_vector, i)));
    }
    return most;
}

double curve_gap(const ls_curve *a, const ls_curve *b) {
    return fmax(farthest_from(a, b), farthest_from(b, a));
}

guint subpath_count(const ls_curve *curve) {
    guint count = 0;
    for (guint i = 0; i < curve->len; i++) {
        count += ls_node_at(curve, i)->link != LS_LINK_NEXT;
    }
    return count;
}

ls_curve *ellipse_curve(ls_vector centre, ls_vector radii) {
    ls_curve *curve = ls_curve_new();
    ls_curve_move_to(curve, (ls_vector){1, 0});
    ls_curve_arc_round(curve, (ls_vector){0, 0}, 360);
    ls_curve_close(curve);
    ls_curve_transform(curve, (ls_matrix){{radii.x, 0}, {0, radii.y}, centre});
    return curve;
}

ls_vector random_point(GRand *random, double reach) {
    const double x = g_rand_double_range(random, -reach, reach);
    return (ls_vector){x, g_rand_double_range(random, -reach, reach)};
}

ls_curve *random_curve(GRand *random, int most_subpaths, double reach) {
    ls_curve *curve = ls_curve_new();
    for (int subpaths = random_int(random, 1, most_subpaths); subpaths > 0; subpaths--) {
        ls_vector at = random_point(random, reach);
        for (int nodes = random_int(random, 1, 6); nodes > 0; nodes--) {
            at = random_int(random, 0, 7) == 0 ? at : random_point(random, reach);
            ls_node node = {at, at, at, LS_LINK_NEXT};
            node.in = random_int(random, 0, 2) == 0 ? random_point(random, reach) : at;
            node.out = random_int(random, 0, 2) == 0 ? random_point(random, reach) : at;
            g_array_append_val(curve, node);
        }
        ls_node_at(curve, curve->len - 1)->link = g_rand_boolean(random) ? LS_LINK_CLOSE : LS_LINK_END;
    }
    return curve;
}
