#include "edit/geometry/stroke.h"

#include "stage/path/path.h"

enum { MOST_ADDED_SAMPLES = 20000, LAPS = 3, WINDOW_SAMPLES = 64, WINDOW_HALVINGS = 5 };

// In tolerances.
static const double stride = 3;         // Distance is paced out in steps too long for shake to add to.
static const double overlap_gap = 3;    // Between the two passes where a closed stroke runs past its start.
static const double corner_reach = 4;   // To each side of a corner.
static const double widest_window = 24; // To each side of a knot.
static const double most_knot_shift = 0.9;

// In radians.
static const double corner_turn = 0.8;
static const double hairpin_turn = 2.2;

static guint nearest_between(const ls_vector *points, guint first, guint last, ls_vector to) {
    guint nearest = first;
    for (guint i = first; i <= last; i++) {
        nearest = ls_distance(points[i], to) < ls_distance(points[nearest], to) ? i : nearest;
    }
    return nearest;
}

/// How many points are left without those that run on past the start, which closing would turn into a spike.
static guint without_overlap(const ls_vector *points, guint count, double tolerance) {
    const guint last = count - 1;
    const guint head = nearest_between(points, 0, last / 4, points[last]);
    const guint tail = nearest_between(points, last - last / 4, last, points[0]);
    const double gap = MAX(ls_distance(points[head], points[last]), ls_distance(points[tail], points[0]));
    const bool same_way = ls_dot(ls_minus(points[head], points[0]), ls_minus(points[last], points[tail])) > 0;
    return same_way && gap <= overlap_gap * tolerance ? tail + 1 : count;
}

static GArray *distinct_points(const ls_vector *points, size_t count) {
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (const ls_vector *p = points; count > 0; p++, count--) {
        if (fabs(p->x) <= LS_MAX_COORDINATE && fabs(p->y) <= LS_MAX_COORDINATE &&
            (kept->len == 0 || ls_distance(*p, g_array_index(kept, ls_vector, kept->len - 1)) > 1e-6)) {
            g_array_append_vals(kept, p, 1);
        }
    }
    return kept;
}

static void add_evenly(ls_stroke *stroke, const ls_vector *points, guint count, bool closed) {
    double length = ls_distance(points[count - 1], points[0]);
    for (guint i = 1; i < count; i++) {
        length += ls_distance(points[i - 1], points[i]);
    }
    const double widest_gap = MAX(2 * stroke->tolerance, length / MOST_ADDED_SAMPLES);
    for (guint i = 0; i < count; i++) {
        const bool ends = !closed && i + 1 == count;
        const ls_vector next = points[(i + 1) % count];
        const int steps = ends ? 1 : (int)ceil(ls_distance(points[i], next) / widest_gap);
        for (int step = 0; step < steps; step++) {
            const ls_sample sample = {.at = ls_between(points[i], next, (double)step / steps)};
            g_array_append_val(stroke->samples, sample);
        }
    }
}

static void pace_out(ls_stroke *stroke) {
    ls_sample *samples = (void *)stroke->samples->data;
    const ls_sample *mark = samples;
    for (ls_sample *s = samples + 1; s < samples + stroke->samples->len; s++) {
        const double gone = ls_distance(mark->at, s->at);
        const double least = s[-1].along + ls_distance(s[-1].at, s->at) / 100;
        s->along = MAX(mark->along + gone, least);
        // Coming back a long way toward the mark is a turn, and no shake.
        const bool turned = s->along - mark->along - gone > stroke->tolerance;
        mark = gone >= stride * stroke->tolerance || turned ? s : mark;
    }
}

ls_stroke ls_stroke_new(const ls_vector *points, size_t count, double tolerance, bool closed) {
    ls_stroke stroke = {.samples = g_array_new(FALSE, FALSE, sizeof(ls_sample)),
                        .tolerance = fmin(fmax(tolerance, 1e-3), LS_MAX_COORDINATE)};
    g_autoptr(GArray) distinct = distinct_points(points, count);
    if (distinct->len < 2) {
        return stroke;
    }
    points = (const void *)distinct->data;
    const guint used = closed ? without_overlap(points, distinct->len, stroke.tolerance) : distinct->len;
    for (int lap = 0; lap < (closed ? LAPS : 1); lap++) {
        add_evenly(&stroke, points, used, closed);
    }
    stroke.lap = closed ? stroke.samples->len / LAPS : 0;
    pace_out(&stroke);
    return stroke;
}

void ls_stroke_clear(ls_stroke *stroke) {
    g_array_unref(stroke->samples);
}

/// The way to the first sample, backward or forward, that is `reach` away; (0, 0) if there is none.
static ls_vector way_out(const ls_stroke *stroke, guint index, bool forward, double reach) {
    const guint room = forward ? stroke->samples->len - 1 - index : index;
    // The steps grow, or a hand that rests on one spot would cost the square of its time there.
    for (guint steps = 1; steps <= room; steps += 1 + steps / 16) {
        const ls_vector way = ls_minus(ls_stroke_sample(stroke, forward ? index + steps : index - steps)->at,
                                       ls_stroke_sample(stroke, index)->at);
        if (ls_dot(way, way) >= reach * reach) {
            return way;
        }
    }
    return (ls_vector){0, 0};
}

static double turn_within(const ls_stroke *stroke, guint index, double reach) {
    return ls_angle_between(ls_times(way_out(stroke, index, false, reach), -1),
                            way_out(stroke, index, true, reach));
}

/// Seen from twice as far, a corner turns as much, a bend twice as much, and a shake less. 0 for no corner.
static double sharpness(const ls_stroke *stroke, guint index) {
    const double near = fabs(turn_within(stroke, index, corner_reach * stroke->tolerance));
    if (near < corner_turn) {
        return 0;
    }
    const double far = fabs(turn_within(stroke, index, 2 * corner_reach * stroke->tolerance));
    return near > hairpin_turn || (far > corner_turn && far < 1.35 * near) ? near + far : 0;
}

GArray *ls_stroke_corners(const ls_stroke *stroke) {
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(guint));
    guint best = 0;
    double best_sharpness = 0;
    for (guint i = 0; i < stroke->samples->len; i++) {
        const double past = ls_stroke_sample(stroke, i)->along - ls_stroke_sample(stroke, best)->along;
        if (best_sharpness > 0 &&
            (past > corner_reach * stroke->tolerance || i + 1 == stroke->samples->len)) {
            if (stroke->lap == 0 || best / stroke->lap == 1) {
                g_array_append_val(corners, best);
            }
            best_sharpness = 0;
        }
        const double here = sharpness(stroke, i);
        if (here > best_sharpness) {
            best = i;
            best_sharpness = here;
        }
    }
    return corners;
}

/// The farthest sample toward `limit` that is within `reach` along the stroke, or else the next one.
static guint window_end(const ls_stroke *stroke, guint index, guint limit, double reach) {
    const double along = ls_stroke_sample(stroke, index)->along;
    int64_t inside = (int64_t)index + (limit > index) - (limit < index);
    int64_t outside = limit > index ? (int64_t)limit + 1 : (int64_t)limit - 1;
    while (ABS(outside - inside) > 1) {
        const int64_t middle = (inside + outside) / 2;
        *(fabs(ls_stroke_sample(stroke, (guint)middle)->along - along) <= reach ? &inside : &outside) =
            middle;
    }
    return (guint)inside;
}

/// Fits a parabola to the samples from `low` to `high`. False if it is too stiff to follow them.
static bool fit_parabola(const ls_stroke *stroke, guint index, guint low, guint high, ls_knot *knot) {
    const ls_sample *centre = ls_stroke_sample(stroke, index);
    const guint step = 1 + (high - low) / WINDOW_SAMPLES;
    const double span = ls_stroke_sample(stroke, high)->along - ls_stroke_sample(stroke, low)->along;
    double powers[5] = {0};
    ls_vector moments[3] = {{0, 0}};
    double squares = 0;
    for (guint i = low; i <= high; i += step) {
        const ls_vector offset = ls_minus(ls_stroke_sample(stroke, i)->at, centre->at);
        const double s = (ls_stroke_sample(stroke, i)->along - centre->along) / span;
        const double terms[] = {1, s, s * s, s * s * s, s * s * s * s};
        for (size_t n = 0; n < G_N_ELEMENTS(powers); n++) {
            powers[n] += terms[n];
        }
        for (size_t n = 0; n < G_N_ELEMENTS(moments); n++) {
            moments[n] = ls_plus(moments[n], ls_times(offset, terms[n]));
        }
        squares += ls_dot(offset, offset);
    }
    // Gaussian elimination. The small term makes a line of it when there are only two samples.
    const double mean = powers[1] / powers[0];
    const double mean_square = powers[2] / powers[0];
    const double spread = powers[2] - mean * powers[1];
    const double skew = (powers[3] - mean * powers[2]) / spread;
    const double bend_spread = powers[4] - mean_square * powers[2] - skew * skew * spread + 1e-9;
    const ls_vector drift = ls_minus(moments[1], ls_times(moments[0], mean));
    const ls_vector bend =
        ls_times(ls_minus(ls_minus(moments[2], ls_times(moments[0], mean_square)), ls_times(drift, skew)),
                 1 / bend_spread);
    const ls_vector slope = ls_minus(ls_times(drift, 1 / spread), ls_times(bend, skew));
    const ls_vector shift = ls_minus(ls_minus(ls_times(moments[0], 1 / powers[0]), ls_times(slope, mean)),
                                     ls_times(bend, mean_square));
    const double left_over =
        squares - ls_dot(shift, moments[0]) - ls_dot(slope, moments[1]) - ls_dot(bend, moments[2]);
    const ls_vector heading = ls_unit(slope);
    const bool follows = sqrt(MAX(left_over, 0) / powers[0]) <= 0.6 * stroke->tolerance &&
                         ls_norm(shift) <= most_knot_shift * stroke->tolerance;
    *knot = (ls_knot){follows ? ls_plus(centre->at, shift) : centre->at, heading};
    return follows;
}

ls_knot ls_stroke_knot(const ls_stroke *stroke, guint index, guint first, guint last) {
    ls_knot knot;
    for (int halvings = 0; halvings <= WINDOW_HALVINGS; halvings++) {
        const double reach = ldexp(widest_window * stroke->tolerance, -halvings);
        if (fit_parabola(stroke, index, window_end(stroke, index, first, reach),
                         window_end(stroke, index, last, reach), &knot)) {
            break;
        }
    }
    knot.at = index == first || index == last ? ls_stroke_sample(stroke, index)->at : knot.at;
    return knot;
}
