#include "convert/svg/geometry/band.h"

enum { STEPS = 48, DASH_COST = 200 };

/// Of the pattern's whole length. A dash of no length gets this much, so that its caps have a heading.
static const double least_dash = 1e-4;

typedef struct dasher {
    const GArray *lengths;
    double period;
    guint index; ///< Even in a dash, and odd in a gap.
    double left; ///< Of that dash or gap.
    bool drawing;
    ls_curve *out;
    int64_t effort;
} dasher;

static void advance(dasher *d) {
    d->index = d->index + 1 < d->lengths->len ? d->index + 1 : 0;
    d->left = g_array_index(d->lengths, double, d->index);
    d->drawing = false;
    d->effort -= DASH_COST / 2;
}

static double t_at(const double *distances, double distance) {
    int i = 1;
    while (i < STEPS && distances[i] < distance) {
        i++;
    }
    const double step = distances[i] - distances[i - 1];
    return fmin((i - 1 + (step > 0 ? (distance - distances[i - 1]) / step : 0)) / STEPS, 1);
}

static void add_part(ls_curve *out, ls_cubic part) {
    const ls_cubic joined = ls_cubic_with_ends(part, ls_node_at(out, out->len - 1)->at, part.p[3]);
    ls_curve_cubic_to(out, joined.p[1], joined.p[2], joined.p[3]);
}

static void dash_segment(dasher *d, ls_cubic c) {
    double distances[STEPS + 1] = {0};
    for (int i = 1; i <= STEPS; i++) {
        distances[i] = distances[i - 1] +
                       ls_distance(ls_cubic_at(c, (i - 1.0) / STEPS), ls_cubic_at(c, (double)i / STEPS));
    }
    d->effort -= STEPS;
    for (double gone = 0; gone < distances[STEPS] * (1 - 1e-9) && d->effort > 0;) {
        const double step = fmin(d->left, distances[STEPS] - gone);
        if (d->index % 2 == 0) {
            const double end = gone + (d->left == 0 ? least_dash * d->period : step);
            const ls_cubic part = ls_cubic_part(c, t_at(distances, gone), t_at(distances, end));
            if (!d->drawing) {
                ls_curve_move_to(d->out, part.p[0]);
            }
            add_part(d->out, part);
            d->drawing = true;
        }
        gone += step;
        d->left -= step;
        if (d->left <= d->period * 1e-9) {
            advance(d);
        }
    }
}

/// The dash that ends a closed subpath runs on into the one that began it, at node `first`.
static void join_ends(ls_curve *out, guint first) {
    const guint last = ls_curve_last(out, first);
    if (last == out->len - 1) {
        ls_curve_close(out);
        return;
    }
    for (guint i = first; i < last; i++) {
        add_part(out, ls_curve_segment(out, i));
    }
    g_array_remove_range(out, first, last + 1 - first);
}

ls_curve *ls_svg_dashes(const ls_curve *path, const GArray *lengths, double offset, int64_t *effort) {
    dasher start = {lengths, .left = g_array_index(lengths, double, 0), .out = ls_curve_new(),
                    .effort = *effort};
    for (guint i = 0; i < lengths->len; i++) {
        start.period += g_array_index(lengths, double, i);
    }
    offset = fmod(offset, start.period) + (offset < 0 ? start.period : 0);
    while (offset > 0 && offset >= start.left && start.effort > 0) {
        offset -= start.left;
        advance(&start);
    }
    start.left -= offset;
    for (guint i = 0; i < path->len && start.effort > 0; i++) {
        dasher d = start;
        const guint first = d.out->len;
        for (; ls_node_at(path, i)->link == LS_LINK_NEXT; i++) {
            dash_segment(&d, ls_curve_segment(path, i));
        }
        if (ls_node_at(path, i)->link == LS_LINK_CLOSE) {
            dash_segment(&d, ls_curve_segment(path, i));
            if (d.drawing && start.index % 2 == 0) {
                join_ends(d.out, first);
            }
        }
        start.effort = d.effort;
    }
    *effort = start.effort;
    return start.out;
}
