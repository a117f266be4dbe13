#include "curves/curve.h"

#include "stage/path/ellipse.h"

static const double same_place = 1e-6;
static const double smooth_cosine = 0.9995; // Under two degrees.

ls_curve *ls_curve_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(ls_node));
}

ls_curve *ls_curve_copy(const ls_curve *curve) {
    return g_array_append_vals(ls_curve_new(), curve->data, curve->len);
}

static ls_node *newest(const ls_curve *curve) {
    return ls_node_at(curve, curve->len - 1);
}

void ls_curve_move_to(ls_curve *curve, ls_vector at) {
    g_array_append_vals(curve, &(ls_node){at, at, at, LS_LINK_END}, 1);
}

void ls_curve_line_to(ls_curve *curve, ls_vector at) {
    ls_curve_cubic_to(curve, newest(curve)->at, at, at);
}

void ls_curve_cubic_to(ls_curve *curve, ls_vector first, ls_vector second, ls_vector at) {
    newest(curve)->out = first;
    newest(curve)->link = LS_LINK_NEXT;
    g_array_append_vals(curve, &(ls_node){at, second, at, LS_LINK_END}, 1);
}

void ls_curve_arc_round(ls_curve *curve, ls_vector centre, double degrees) {
    const ls_vector spoke = ls_minus(newest(curve)->at, centre);
    const ls_ellipse circle = {.centre = centre, .radii = {ls_norm(spoke), ls_norm(spoke)}, .cosine = 1};
    const int pieces = (int)ceil(fabs(degrees) / 90 - 1e-4);
    for (int i = 0; i < pieces; i++) {
        const ls_vector from = newest(curve)->at;
        const double start = atan2(from.y - centre.y, from.x - centre.x);
        ls_vector cubic[4] = {from, [3] = ls_apply(ls_rotation(centre, degrees / pieces), from)};
        ls_ellipse_controls(&circle, start, start + degrees / pieces * G_PI / 180, cubic);
        ls_curve_cubic_to(curve, cubic[1], cubic[2], cubic[3]);
    }
}

void ls_curve_close(ls_curve *curve) {
    ls_node *first = ls_node_at(curve, ls_curve_first(curve, curve->len - 1));
    const ls_node *last = newest(curve);
    if (last != first && ls_distance(last->at, first->at) < same_place) {
        first->in = ls_same_vector(last->in, last->at) ? first->at : last->in;
        g_array_set_size(curve, curve->len - 1);
    }
    newest(curve)->link = LS_LINK_CLOSE;
}

guint ls_curve_first(const ls_curve *curve, guint index) {
    while (index > 0 && ls_node_at(curve, index - 1)->link == LS_LINK_NEXT) {
        index--;
    }
    return index;
}

guint ls_curve_last(const ls_curve *curve, guint index) {
    while (ls_node_at(curve, index)->link == LS_LINK_NEXT) {
        index++;
    }
    return index;
}

guint ls_curve_next(const ls_curve *curve, guint index) {
    const ls_link link = ls_node_at(curve, index)->link;
    if (link == LS_LINK_NEXT) {
        return index + 1;
    }
    return link == LS_LINK_CLOSE ? ls_curve_first(curve, index) : LS_NO_NODE;
}

guint ls_curve_previous(const ls_curve *curve, guint index) {
    if (index > 0 && ls_node_at(curve, index - 1)->link == LS_LINK_NEXT) {
        return index - 1;
    }
    const guint last = ls_curve_last(curve, index);
    return ls_node_at(curve, last)->link == LS_LINK_CLOSE ? last : LS_NO_NODE;
}

ls_cubic ls_curve_segment(const ls_curve *curve, guint index) {
    const ls_node *from = ls_node_at(curve, index);
    const ls_node *to =
        ls_node_at(curve, from->link == LS_LINK_NEXT ? index + 1 : ls_curve_first(curve, index));
    return from->link == LS_LINK_END ? (ls_cubic){{from->at, from->at, to->at, to->at}}
                                     : (ls_cubic){{from->at, from->out, to->in, to->at}};
}

ls_bounds ls_curve_bounds(const ls_curve *curve) {
    ls_bounds bounds = ls_bounds_of(NULL, 0);
    for (guint i = 0; i < curve->len; i++) {
        bounds = ls_bounds_union(bounds, ls_cubic_bounds(ls_curve_segment(curve, i)));
    }
    return bounds;
}

bool ls_curve_fills(const ls_curve *curve, ls_vector point) {
    int winding = 0;
    for (guint i = 0; i < curve->len; i++) {
        winding += ls_cubic_winding(ls_curve_segment(curve, i), point);
    }
    return winding != 0;
}

bool ls_curve_crosses(const ls_curve *curve, ls_bounds area) {
    for (guint i = 0; i < curve->len; i++) {
        if (ls_cubic_touches(ls_curve_segment(curve, i), area)) {
            return true;
        }
    }
    return false;
}

ls_curve_place ls_curve_nearest(const ls_curve *curve, ls_vector point, double reach) {
    ls_curve_place nearest = {LS_NO_NODE, 0};
    for (guint i = 0; i < curve->len; i++) {
        const ls_cubic segment = ls_curve_segment(curve, i);
        if (ls_node_at(curve, i)->link == LS_LINK_END ||
            !ls_bounds_touch(ls_bounds_of(segment.p, 4), ls_bounds_around(point, reach))) {
            continue;
        }
        const double t = ls_cubic_nearest(segment, point);
        const double distance = ls_distance(ls_cubic_at(segment, t), point);
        if (distance <= reach) {
            reach = distance;
            nearest = (ls_curve_place){i, t};
        }
    }
    return nearest;
}

bool ls_node_is_smooth(const ls_node *node) {
    return ls_dot(ls_unit(ls_minus(node->at, node->in)), ls_unit(ls_minus(node->out, node->at))) >
           smooth_cosine;
}

/// A product that overflows makes infinities, and their difference is no number at all.
static double within_limit(double value) {
    return isnan(value) ? 0 : CLAMP(value, -LS_MAX_COORDINATE, LS_MAX_COORDINATE);
}

double ls_round_coordinate(double value) {
    return round(within_limit(value) * 1000) / 1000;
}

ls_vector ls_round_point(ls_vector point) {
    return (ls_vector){ls_round_coordinate(point.x), ls_round_coordinate(point.y)};
}

void ls_curve_round(ls_curve *curve) {
    guint first = 0;
    for (guint i = 0; i < curve->len; i++) {
        ls_node *node = ls_node_at(curve, i);
        *node = (ls_node){ls_round_point(node->at), ls_round_point(node->in), ls_round_point(node->out),
                          node->link};
        if (node->link == LS_LINK_END) {
            node->out = node->at;
            ls_node_at(curve, first)->in = ls_node_at(curve, first)->at;
        }
        first = node->link == LS_LINK_NEXT ? first : i + 1;
    }
}

static ls_vector moved(ls_matrix m, ls_vector point) {
    point = ls_apply(m, point);
    return (ls_vector){within_limit(point.x), within_limit(point.y)};
}

void ls_node_transform(ls_node *node, ls_matrix m) {
    *node = (ls_node){moved(m, node->at), moved(m, node->in), moved(m, node->out), node->link};
}

void ls_curve_transform(ls_curve *curve, ls_matrix m) {
    for (guint i = 0; i < curve->len; i++) {
        ls_node_transform(ls_node_at(curve, i), m);
    }
}

void ls_curve_reverse(ls_curve *curve, guint index) {
    for (guint low = ls_curve_first(curve, index), end = ls_curve_last(curve, index) + 1; low < end;
         low++, end--) {
        const ls_node a = *ls_node_at(curve, low);
        const ls_node b = *ls_node_at(curve, end - 1);
        *ls_node_at(curve, low) = (ls_node){b.at, b.out, b.in, a.link};
        *ls_node_at(curve, end - 1) = (ls_node){a.at, a.out, a.in, b.link};
    }
}

void ls_curve_split(ls_curve *curve, ls_curve_place place) {
    const ls_cubic whole = ls_curve_segment(curve, place.segment);
    const ls_cubic before = ls_cubic_part(whole, 0, place.t);
    const ls_cubic after = ls_cubic_part(whole, place.t, 1);
    ls_node *from = ls_node_at(curve, place.segment);
    const ls_node added = {before.p[3], before.p[2], after.p[1], from->link};
    if (from->link != LS_LINK_END) {
        ls_node_at(curve, ls_curve_next(curve, place.segment))->in = after.p[2];
    }
    from->out = before.p[1];
    from->link = LS_LINK_NEXT;
    g_array_insert_val(curve, place.segment + 1, added);
}

void ls_curve_drop_nodes(ls_curve *curve, const bool *gone) {
    guint kept = 0;
    for (guint i = 0; i < curve->len; i++) {
        const ls_node node = *ls_node_at(curve, i);
        if (!gone[i]) {
            *ls_node_at(curve, kept++) = node;
        } else if (kept > 0 && ls_node_at(curve, kept - 1)->link == LS_LINK_NEXT) {
            ls_node_at(curve, kept - 1)->link = node.link;
        }
    }
    g_array_set_size(curve, kept);
}
