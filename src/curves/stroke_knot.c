// Steadying a stroke at one place, with the widest parabola that still follows it.
#include "curves/stroke.h"

enum { WINDOW_SAMPLES = 64, WINDOW_HALVINGS = 5 };

// In tolerances.
static const double widest_window = 24; // To each side of a knot.
static const double most_knot_shift = 0.9;
static const double most_scatter = 0.6; // Of the samples round the parabola, as a root mean square.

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
    const bool follows = sqrt(MAX(left_over, 0) / powers[0]) <= most_scatter * stroke->tolerance &&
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
