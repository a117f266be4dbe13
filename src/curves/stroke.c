#include "curves/stroke.h"

#include "stage/path/path.h"

enum { MOST_ADDED_SAMPLES = 20000, LAPS = 3 };

// In tolerances.
static const double stride = 3;      // Distance is paced out in steps too long for shake to add to.
static const double overlap_gap = 3; // Between the two passes where a closed stroke runs past its start.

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

/// The handle at `at` of the gap to `to`: along the stroke where it bends gently, or else straight across.
static ls_vector gap_handle(ls_vector from, ls_vector at, ls_vector to) {
    const bool gentle = fabs(ls_angle_between(ls_minus(at, from), ls_minus(to, at))) < LS_STROKE_CORNER;
    return ls_plus(at, ls_times(ls_unit(ls_minus(to, gentle ? from : at)), ls_distance(at, to) / 3));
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
        const ls_vector before = closed || i > 0 ? points[(i + count - 1) % count] : points[i];
        const ls_vector beyond = closed || i + 2 < count ? points[(i + 2) % count] : next;
        const ls_cubic gap = {
            {points[i], gap_handle(before, points[i], next), gap_handle(beyond, next, points[i]), next}};
        const int steps = ends ? 1 : (int)ceil(ls_distance(points[i], next) / widest_gap);
        for (int step = 0; step < steps; step++) {
            const ls_sample sample = {.at = ls_cubic_at(gap, (double)step / steps)};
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
