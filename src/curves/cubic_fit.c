// Schneider's method ("An Algorithm for Automatically Fitting Digitized Curves", Graphics Gems): solve for
// the two handles' lengths by least squares, move each sample's t to its foot on the curve, and repeat.
#include "curves/cubic_fit.h"

// A miss along the curve only means that t is off. Counting it for less each round converges in a few rounds
// where equal weights take hundreds.
static const double slide_decay = 0.15;
static const double least_slide_weight = 1e-5;

// As shares of the row's length. Beyond them a handle makes a kink or a loop.
static const double shortest_handle = 0.02;
static const double longest_handle = 1.5;

typedef struct fitter {
    ls_knot from, to;
    const ls_sample *samples;
    double *ts;
    size_t count;
    double length;
} fitter;

static ls_cubic with_handles(const fitter *f, double first, double second) {
    first = CLAMP(first, shortest_handle * f->length, longest_handle * f->length);
    second = CLAMP(second, shortest_handle * f->length, longest_handle * f->length);
    return (ls_cubic){{f->from.at, ls_plus(f->from.at, ls_times(f->from.heading, first)),
                       ls_minus(f->to.at, ls_times(f->to.heading, second)), f->to.at}};
}

static double weighted_dot(ls_vector a, ls_vector b, ls_vector heading, double slide_weight) {
    return ls_dot(a, b) - (1 - slide_weight) * ls_dot(a, heading) * ls_dot(b, heading);
}

static ls_cubic solve_handles(const fitter *f, ls_cubic last, double slide_weight) {
    // A faint pull toward handles of a third settles the cases that the samples leave open.
    const double pull = 1e-9;
    double aa = pull;
    double ab = 0;
    double bb = pull;
    ls_vector wanted = {pull * f->length / 3, pull * f->length / 3};
    for (size_t i = 1; i + 1 < f->count; i++) {
        const double t = f->ts[i];
        const ls_vector heading = ls_unit(ls_cubic_velocity(last, t));
        const ls_vector a = ls_times(f->from.heading, 3 * t * (1 - t) * (1 - t));
        const ls_vector b = ls_times(f->to.heading, -3 * t * t * (1 - t));
        const ls_vector miss =
            ls_minus(f->samples[i].at, ls_between(f->from.at, f->to.at, t * t * (3 - 2 * t)));
        aa += weighted_dot(a, a, heading, slide_weight);
        ab += weighted_dot(a, b, heading, slide_weight);
        bb += weighted_dot(b, b, heading, slide_weight);
        wanted.x += weighted_dot(a, miss, heading, slide_weight);
        wanted.y += weighted_dot(b, miss, heading, slide_weight);
    }
    const double determinant = aa * bb - ab * ab;
    return determinant > 0 ? with_handles(f, (wanted.x * bb - wanted.y * ab) / determinant,
                                          (wanted.y * aa - wanted.x * ab) / determinant)
                           : last;
}

static ls_cubic_fit find_feet(const fitter *f, ls_cubic c) {
    const double longest_step = 0.1;
    ls_cubic_fit fit = {.cubic = c};
    ls_vector last_foot = c.p[0];
    for (size_t i = 1; i < f->count; i++) {
        const ls_vector point = f->samples[i].at;
        const ls_vector velocity = ls_cubic_velocity(c, f->ts[i]);
        if (i + 1 < f->count && ls_dot(velocity, velocity) > 0) {
            const double step =
                ls_dot(ls_minus(point, ls_cubic_at(c, f->ts[i])), velocity) / ls_dot(velocity, velocity);
            const double t = f->ts[i] + CLAMP(step, -longest_step, longest_step);
            f->ts[i] = CLAMP(t, 0, 1);
        }
        const ls_vector foot = ls_cubic_at(c, f->ts[i]);
        double miss = ls_distance(foot, point);
        if (fabs(f->ts[i] - f->ts[i - 1]) > longest_step) {
            // The curve could swing out between two samples, where nothing else would notice.
            const ls_vector between = ls_cubic_at(c, (f->ts[i] + f->ts[i - 1]) / 2);
            miss = MAX(miss, ls_distance(between, ls_middle(last_foot, foot)));
        }
        fit.worst = MAX(fit.worst, miss);
        fit.squares += miss * miss;
        last_foot = foot;
    }
    return fit;
}

ls_cubic_fit ls_fit_cubic(ls_knot from, ls_knot to, const ls_sample *samples, size_t count, int rounds) {
    g_autofree double *ts = g_new(double, count);
    const fitter f = {from, to, samples, ts, count, samples[count - 1].along - samples[0].along};
    for (size_t i = 0; i < count; i++) {
        ts[i] = f.length > 0 ? (samples[i].along - samples[0].along) / f.length : 0;
    }
    ls_cubic_fit latest = {with_handles(&f, f.length / 3, f.length / 3), INFINITY, INFINITY};
    ls_cubic_fit best = latest;
    double slide_weight = 1;
    for (int round = 0; round < rounds; round++) {
        latest = find_feet(&f, solve_handles(&f, latest.cubic, slide_weight));
        best = latest.squares < best.squares ? latest : best;
        slide_weight = MAX(slide_weight * slide_decay, least_slide_weight);
    }
    return best;
}
