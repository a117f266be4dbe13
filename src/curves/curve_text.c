#include "curves/curve.h"
#include "stage/path/ellipse.h"

enum { THOUSAND = 1000, MOST_NODE_SEGMENTS = 3 };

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

/// Written digit by digit, since each edit of a shape ends by doing this for all its nodes.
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

/// Those for a node and the way `c` that leads on from it. Returns how many.
static guint segments_of(const ls_curve *curve, guint index, ls_cubic c,
                         ls_segment segments[MOST_NODE_SEGMENTS]) {
    const ls_node *node = ls_node_at(curve, index);
    const bool closes = node->link == LS_LINK_CLOSE;
    guint count = 0;
    if (index == 0 || node[-1].link != LS_LINK_NEXT) {
        segments[count++] = (ls_segment){.kind = LS_MOVE, .end = c.p[0]};
    }
    // Closing draws the last line, unless that has no length, which would lose a node.
    if (node->link != LS_LINK_END && !(closes && ls_cubic_is_line(c) && !ls_cubic_is_point(c))) {
        segments[count++] =
            (ls_segment){ls_cubic_is_line(c) ? LS_LINE : LS_CUBIC, c.p[3], {{c.p[1], c.p[2]}}};
    }
    if (closes) {
        segments[count++] = (ls_segment){.kind = LS_CLOSE, .end = c.p[3]};
    }
    return count;
}

GArray *ls_curve_segments(const ls_curve *curve) {
    GArray *segments = g_array_sized_new(FALSE, FALSE, sizeof(ls_segment), curve->len + 2);
    for (guint i = 0; i < curve->len; i++) {
        ls_segment own[MOST_NODE_SEGMENTS];
        g_array_append_vals(segments, own, segments_of(curve, i, ls_curve_segment(curve, i), own));
    }
    return segments;
}

static void write_segment(GString *out, ls_vector from, const ls_segment *segment) {
    if (segment->kind == LS_MOVE) {
        write_point(out, out->len == 0 ? "M" : " M", segment->end);
    } else if (segment->kind == LS_CLOSE) {
        g_string_append(out, " Z");
    } else if (segment->kind == LS_CUBIC) {
        write_point(out, " C", segment->controls[0]);
        write_point(out, " ", segment->controls[1]);
        write_point(out, " ", segment->end);
    } else if (from.y == segment->end.y) {
        write_number(out, " H", segment->end.x);
    } else if (from.x == segment->end.x) {
        write_number(out, " V", segment->end.y);
    } else {
        write_point(out, " L", segment->end);
    }
}

char *ls_curve_to_text(const ls_curve *curve) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < curve->len; i++) {
        ls_cubic c = ls_curve_segment(curve, i);
        c = (ls_cubic){
            {ls_round_point(c.p[0]), ls_round_point(c.p[1]), ls_round_point(c.p[2]), ls_round_point(c.p[3])}};
        ls_segment own[MOST_NODE_SEGMENTS];
        const guint count = segments_of(curve, i, c, own);
        for (guint nth = 0; nth < count; nth++) {
            write_segment(out, c.p[0], &own[nth]);
        }
    }
    return g_string_free(out, FALSE);
}
