#include "curves/curve.h"
#include "stage/path/ellipse.h"

enum { THOUSAND = 1000 };

// Below these the bake takes an arc for a line.
static const double least_radius = 1.0 / 65536;
static const double least_chord = 1e-9;

static const double most_arc_stray = 0.1;

/// A cubic strays from a quarter turn by 0.027% of the radius, and that falls with the angle's sixth power.
static int arc_pieces(const ls_ellipse *e) {
    const double quarter_stray = 0.000273 * MAX(e->radii.x, e->radii.y);
    const double per_quarter = ceil(pow(quarter_stray / most_arc_stray, 1.0 / 6));
    return (int)fmax(ceil(fabs(e->sweep) / G_PI_2 * per_quarter - 1e-3), 1);
}

static void add_arc(ls_curve *curve, const ls_segment *segment) {
    const ls_vector from = ls_node_at(curve, curve->len - 1)->at;
    if (MIN(segment->arc.radii.x, segment->arc.radii.y) < least_radius ||
        ls_distance(from, segment->end) < least_chord) {
        ls_curve_line_to(curve, segment->end);
        return;
    }
    const ls_ellipse e = ls_find_ellipse(from, segment->end, segment->arc);
    const int pieces = arc_pieces(&e);
    for (int i = 1; i <= pieces; i++) {
        const double end = e.start + e.sweep * i / pieces;
        ls_vector cubic[4] = {ls_node_at(curve, curve->len - 1)->at, [3] = i == pieces
                                                                               ? segment->end
                                                                               : ls_ellipse_point(&e, end)};
        ls_ellipse_controls(&e, end - e.sweep / pieces, end, cubic);
        ls_curve_cubic_to(curve, cubic[1], cubic[2], cubic[3]);
    }
}

ls_curve *ls_curve_parse(const char *data) {
    ls_error error;
    g_autoptr(GArray) segments = ls_parse_path(data, &error);
    if (segments == NULL) {
        return NULL;
    }
    ls_curve *curve = ls_curve_new();
    for (guint i = 0; i < segments->len; i++) {
        const ls_segment *segment = &g_array_index(segments, ls_segment, i);
        switch (segment->kind) {
        case LS_MOVE:
            ls_curve_move_to(curve, segment->end);
            break;
        case LS_LINE:
            ls_curve_line_to(curve, segment->end);
            break;
        case LS_CUBIC:
            ls_curve_cubic_to(curve, segment->controls[0], segment->controls[1], segment->end);
            break;
        case LS_ARC:
            add_arc(curve, segment);
            break;
        case LS_CLOSE:
            ls_curve_close(curve);
            break;
        }
    }
    return curve;
}

static ls_vector rounded(ls_vector point) {
    return (ls_vector){ls_round_coordinate(point.x), ls_round_coordinate(point.y)};
}

/// Written digit by digit, since a drag does this for every node of a shape.
static void write_number(GString *out, const char *before, double value) {
    char digits[24];
    char *start = digits + sizeof digits;
    int64_t rest = llround(fabs(value) * THOUSAND);
    int decimals = 3;
    for (; decimals > 0 && rest % 10 == 0; decimals--) {
        rest /= 10;
    }
    for (int place = 0; place <= decimals || rest != 0; place++, rest /= 10) {
        if (place == decimals && place != 0) {
            *--start = '.';
        }
        *--start = (char)('0' + rest % 10);
    }
    g_string_append(g_string_append(out, before), value < 0 ? "-" : "");
    g_string_append_len(out, start, digits + sizeof digits - start);
}

static void write_point(GString *out, const char *before, ls_vector point) {
    write_number(out, before, point.x);
    write_number(out, " ", point.y);
}

static void write_segment(GString *out, ls_cubic c, bool closes) {
    c = (ls_cubic){{rounded(c.p[0]), rounded(c.p[1]), rounded(c.p[2]), rounded(c.p[3])}};
    if (!ls_cubic_is_line(c)) {
        write_point(out, " C", c.p[1]);
        write_point(out, " ", c.p[2]);
        write_point(out, " ", c.p[3]);
    } else if (closes && !ls_same_vector(c.p[0], c.p[3])) {
        return;
    } else if (c.p[0].y == c.p[3].y) {
        write_number(out, " H", c.p[3].x);
    } else if (c.p[0].x == c.p[3].x) {
        write_number(out, " V", c.p[3].y);
    } else {
        write_point(out, " L", c.p[3]);
    }
}

char *ls_curve_to_text(const ls_curve *curve) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < curve->len; i++) {
        const ls_node *node = ls_node_at(curve, i);
        if (i == 0 || node[-1].link != LS_LINK_NEXT) {
            write_point(out, i == 0 ? "M" : " M", rounded(node->at));
        }
        if (node->link != LS_LINK_END) {
            write_segment(out, ls_curve_segment(curve, i), node->link == LS_LINK_CLOSE);
        }
        g_string_append(out, node->link == LS_LINK_CLOSE ? " Z" : "");
    }
    return g_string_free(out, FALSE);
}
