// Deleting, smoothing and sharpening. Rounding is in corners.c.
#include "curves/node_edits.h"

#include "curves/cubic_fit.h"

enum { SAMPLES_PER_SEGMENT = 24, BRIDGE_ROUNDS = 24 };

static void add_samples(GArray *samples, ls_cubic c) {
    for (int i = 1; i <= SAMPLES_PER_SEGMENT; i++) {
        const ls_sample last = g_array_index(samples, ls_sample, samples->len - 1);
        const ls_vector at = ls_cubic_at(c, (double)i / SAMPLES_PER_SEGMENT);
        g_array_append_vals(samples, &(ls_sample){at, last.along + ls_distance(last.at, at)}, 1);
    }
}

/// Sets the handles of a node that stays and of the next that does, to stand in for what lies between.
static void bridge(ls_curve *curve, const bool *chosen, guint start) {
    ls_node *from = ls_node_at(curve, start);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(ls_sample));
    g_array_append_vals(samples, &(ls_sample){from->at, 0}, 1);
    ls_vector headings[2] = {{0, 0}, {0, 0}};
    bool straight = true;
    guint end = start;
    do {
        const ls_cubic segment = ls_curve_segment(curve, end);
        if (!ls_cubic_is_point(segment)) {
            headings[0] = samples->len == 1 ? ls_cubic_heading(segment, 0) : headings[0];
            headings[1] = ls_cubic_heading(segment, 1);
            straight &= ls_cubic_is_line(segment);
            add_samples(samples, segment);
        }
        end = ls_curve_next(curve, end);
    } while (end != LS_NO_NODE && chosen[end]);
    from->out = from->at;
    if (end == LS_NO_NODE) {
        return;
    }
    ls_node *to = ls_node_at(curve, end);
    to->in = to->at;
    if (!straight) {
        const ls_cubic_fit fit =
            ls_fit_cubic((ls_knot){from->at, headings[0]}, (ls_knot){to->at, headings[1]},
                         (const void *)samples->data, samples->len, BRIDGE_ROUNDS);
        from->out = fit.cubic.p[1];
        to->in = fit.cubic.p[2];
    }
}

static void prepare_subpath(ls_curve *curve, const bool *chosen, guint first, guint last, bool *gone) {
    guint kept = 0;
    for (guint i = first; i <= last; i++) {
        if (chosen[i]) {
            continue;
        }
        ls_node *node = ls_node_at(curve, i);
        if (kept++ == 0 && i != first && ls_node_at(curve, last)->link == LS_LINK_END) {
            node->in = node->at;
        }
        if (node->link != LS_LINK_END && chosen[ls_curve_next(curve, i)]) {
            bridge(curve, chosen, i);
        }
    }
    const bool untouched = kept == last - first + 1;
    for (guint i = first; i <= last; i++) {
        gone[i] = chosen[i] || (kept < 2 && !untouched);
    }
}

void ls_delete_nodes(ls_curve *curve, const bool *chosen) {
    g_autofree bool *gone = g_new0(bool, curve->len);
    for (guint first = 0; first < curve->len; first = ls_curve_last(curve, first) + 1) {
        prepare_subpath(curve, chosen, first, ls_curve_last(curve, first), gone);
    }
    ls_curve_drop_nodes(curve, gone);
}

/// The handle that a node has on one side, or else a third of the way to its neighbour there.
static ls_vector arm(const ls_curve *curve, ls_vector at, ls_vector tip, guint neighbour) {
    return ls_same_vector(tip, at) && neighbour != LS_NO_NODE
               ? ls_times(ls_minus(ls_node_at(curve, neighbour)->at, at), 1.0 / 3)
               : ls_minus(tip, at);
}

static void smooth_node(ls_curve *curve, guint index) {
    ls_node *node = ls_node_at(curve, index);
    const ls_vector back = arm(curve, node->at, node->in, ls_curve_previous(curve, index));
    const ls_vector ahead = arm(curve, node->at, node->out, ls_curve_next(curve, index));
    ls_vector heading = ls_minus(ls_unit(ahead), ls_unit(back));
    if (ls_norm(heading) < 1e-9) {
        heading = (ls_vector){-ahead.y, ahead.x}; // The path doubles back.
    }
    heading = ls_unit(heading);
    node->in = ls_minus(node->at, ls_times(heading, ls_norm(ls_norm(back) > 0 ? back : ahead)));
    node->out = ls_plus(node->at, ls_times(heading, ls_norm(ls_norm(ahead) > 0 ? ahead : back)));
}

void ls_smooth_nodes(ls_curve *curve, const bool *chosen) {
    for (guint i = 0; i < curve->len; i++) {
        if (chosen[i] && !ls_node_is_smooth(ls_node_at(curve, i))) {
            smooth_node(curve, i);
        }
    }
}

void ls_sharpen_nodes(ls_curve *curve, const bool *chosen) {
    for (guint i = 0; i < curve->len; i++) {
        ls_node *node = ls_node_at(curve, i);
        if (chosen[i]) {
            node->in = node->out = node->at;
        }
    }
}
