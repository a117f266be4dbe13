// The border is cut at its corners and at the ends of its long runs. Each section is then a line, one curve,
// or two halves.
#include "convert/tiles/smooth_border.h"

#include "curves/cubic_fit.h"

// In steps along the border.
enum { LONG_RUN = 32, EASING = 8, SHARP_REACH = 3, SOFT_REACH = 12, STEADYING = 4, HEADING_REACH = 12 };

static const double tolerance =
    0.75; // From the middle of each step, which is itself up to 0.5 off a true slope.
static const double sharp_turn = 1.3; // Radians.
static const double soft_turn = 0.45;

typedef enum mark { UNMARKED, CORNER, EASED } mark;

typedef struct ring {
    const ls_vector *corners;
    int count;
    guint8 *marks;
    ls_curve *curve;
} ring;

static int wrapped(const ring *r, int index) {
    return (index % r->count + r->count) % r->count;
}

static ls_vector corner_at(const ring *r, int index) {
    return r->corners[wrapped(r, index)];
}

static ls_vector step_at(const ring *r, int index) {
    return ls_minus(corner_at(r, index + 1), corner_at(r, index));
}

static ls_vector middle_at(const ring *r, int index) {
    return ls_middle(corner_at(r, index), corner_at(r, index + 1));
}

/// How many steps from `index` on, forward or back, go the same way.
static int run_from(const ring *r, int index, int way) {
    int length = 1;
    while (ls_same_vector(step_at(r, index + length * way), step_at(r, index))) {
        length++;
    }
    return length;
}

static double turn_at(const ring *r, int index, int reach) {
    const ls_vector before = ls_minus(middle_at(r, index - 1), middle_at(r, index - reach));
    const ls_vector after = ls_minus(middle_at(r, index + reach - 1), middle_at(r, index));
    return fabs(ls_angle_between(before, after));
}

static bool lies_along(const ring *r, int first, int end, ls_vector from, ls_vector to) {
    for (int i = first; i < end; i++) {
        if (ls_distance_to_line(middle_at(r, i), from, to) > tolerance) {
            return false;
        }
    }
    return true;
}

static bool is_straight(const ring *r, int first, int end) {
    return lies_along(r, first, end, middle_at(r, first), middle_at(r, end - 1));
}

static bool is_near_a_mark(const ring *r, int index, int reach) {
    for (int i = index - reach; i <= index + reach; i++) {
        if (r->marks[wrapped(r, i)] != UNMARKED) {
            return true;
        }
    }
    return false;
}

/// A curve that leaves a run at a tangent begins a little way along it.
static void mark_end_of_run(const ring *r, int index, int inward) {
    const bool turns =
        turn_at(r, index, SHARP_REACH) > sharp_turn || turn_at(r, index, SOFT_REACH) > soft_turn;
    r->marks[wrapped(r, turns ? index : index + inward * EASING)] = turns ? CORNER : EASED;
}

static void mark_runs(const ring *r) {
    for (int i = 0; i < r->count; i++) {
        if (ls_same_vector(step_at(r, i - 1), step_at(r, i))) {
            continue;
        }
        const int length = run_from(r, i, 1);
        if (length >= SHARP_REACH && run_from(r, i - 1, -1) >= SHARP_REACH) {
            r->marks[i] = CORNER;
        }
        if (length >= LONG_RUN) {
            mark_end_of_run(r, i, 1);
            mark_end_of_run(r, i + length, -1);
        }
    }
}

static void mark_turns(const ring *r, int reach, double least) {
    for (int i = 0; r->count > 2 * reach && i < r->count; i++) {
        const double turn = ls_same_vector(step_at(r, i - 1), step_at(r, i)) ? 0 : turn_at(r, i, reach);
        bool is_corner = turn > least && is_straight(r, i - reach, i) && is_straight(r, i, i + reach);
        for (int other = i - reach / 2; is_corner && other <= i + reach / 2; other++) {
            is_corner =
                ls_same_vector(step_at(r, other - 1), step_at(r, other)) || turn_at(r, other, reach) <= turn;
        }
        if (is_corner && !is_near_a_mark(r, i, reach / 2)) {
            r->marks[i] = CORNER;
        }
    }
}

/// Judged by no steps outside `first` to `end`, since the border may turn there.
static ls_knot knot_within(const ring *r, int index, int first, int end) {
    const int room = MIN(index - first, end - index);
    const int steadying = MIN(room, STEADYING);
    ls_vector sum = {0, 0};
    for (int i = index - steadying; i < index + steadying; i++) {
        sum = ls_plus(sum, middle_at(r, i));
    }
    const ls_vector raw = ls_middle(middle_at(r, index - 1), middle_at(r, index));
    const ls_vector steady = ls_times(sum, 0.5 / steadying);
    const int reach = MIN(room, HEADING_REACH);
    const ls_vector way = ls_minus(middle_at(r, index + reach - 1), middle_at(r, index - reach));
    return (ls_knot){ls_distance(steady, raw) < 0.4 ? steady : raw,
                     ls_unit(ls_norm(way) == 0 ? step_at(r, index) : way)};
}

static ls_knot knot_at_end(const ring *r, int index, int toward) {
    const int reach = CLAMP(toward - index, -HEADING_REACH, HEADING_REACH);
    const ls_vector at = corner_at(r, index);
    const ls_vector way = ls_times(ls_minus(middle_at(r, index + reach - (reach > 0)), at), reach);
    return (ls_knot){at, r->marks[wrapped(r, index)] == EASED ? step_at(r, index) : ls_unit(way)};
}

typedef struct span {
    int first, end;
    ls_knot from, to;
} span;

static bool fit_curve(const ring *r, span s, ls_cubic *cubic) {
    const int count = s.end - s.first + 2;
    g_autofree ls_sample *samples = g_new(ls_sample, (size_t)count);
    samples[0] = (ls_sample){s.from.at, 0};
    for (int i = 1; i < count; i++) {
        const ls_vector at = i + 1 == count ? s.to.at : middle_at(r, s.first + i - 1);
        samples[i] = (ls_sample){at, samples[i - 1].along + ls_distance(at, samples[i - 1].at)};
    }
    const ls_cubic_fit fit = ls_fit_cubic(s.from, s.to, samples, (size_t)count, 4);
    *cubic = fit.cubic;
    return fit.worst <= tolerance;
}

static void fit_span(const ring *r, span s, span section) {
    enum { LONGEST_CURVE = 1024 };
    const int length = s.end - s.first;
    const bool whole = s.first == section.first && s.end == section.end;
    const ls_vector chord = ls_unit(ls_minus(s.to.at, s.from.at));
    const bool in_line = fmin(ls_dot(chord, s.from.heading), ls_dot(chord, s.to.heading)) > 0.998;
    ls_cubic cubic;
    if (length <= 2 ||
        ((whole || in_line) && length < r->count && lies_along(r, s.first, s.end, s.from.at, s.to.at))) {
        ls_curve_line_to(r->curve, s.to.at);
    } else if (length <= LONGEST_CURVE && length < r->count && fit_curve(r, s, &cubic)) {
        ls_curve_cubic_to(r->curve, cubic.p[1], cubic.p[2], s.to.at);
    } else {
        const int half = s.first + length / 2;
        const ls_knot knot = knot_within(r, half, section.first, section.end);
        fit_span(r, (span){s.first, half, s.from, knot}, section);
        fit_span(r, (span){half, s.end, knot, s.to}, section);
    }
}

void ls_smooth_border(const GArray *border, ls_curve *curve) {
    enum { SMALLEST_ROUND = 24 };
    g_autofree guint8 *marks = g_new0(guint8, border->len);
    const ring r = {(const void *)border->data, (int)border->len, marks, curve};
    for (int i = 0; r.count < SMALLEST_ROUND && i < r.count; i++) {
        marks[i] = ls_same_vector(step_at(&r, i - 1), step_at(&r, i)) ? UNMARKED : CORNER;
    }
    mark_runs(&r);
    mark_turns(&r, SHARP_REACH + 1, sharp_turn);
    mark_turns(&r, SOFT_REACH, soft_turn);
    int start = 0;
    while (start < r.count && marks[start] == UNMARKED) {
        start++;
    }
    if (start == r.count) {
        const span all_round = {-r.count, 2 * r.count, {{0, 0}, {0, 0}}, {{0, 0}, {0, 0}}};
        const ls_knot knot = knot_within(&r, 0, all_round.first, all_round.end);
        ls_curve_move_to(curve, knot.at);
        fit_span(&r, (span){0, r.count, knot, knot}, all_round);
    } else {
        ls_curve_move_to(curve, corner_at(&r, start));
    }
    for (int first = start, end = start + 1; start < r.count && end <= start + r.count; end++) {
        if (marks[wrapped(&r, end)] != UNMARKED) {
            const span section = {first, end, knot_at_end(&r, first, end), knot_at_end(&r, end, first)};
            fit_span(&r, section, section);
            first = end;
        }
    }
    ls_curve_close(curve);
}
