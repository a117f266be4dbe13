// Telling the corners of a stroke from its bends and its shake.
#include "curves/stroke.h"

static const double corner_reach = 4;   // To each side of a corner, in tolerances.
static const double corner_spacing = 6; // Likewise. Of two that are closer, the sharper counts.
static const double hairpin_turn = 2.2; // Radians.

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
    if (near < LS_STROKE_CORNER) {
        return 0;
    }
    const double far = fabs(turn_within(stroke, index, 2 * corner_reach * stroke->tolerance));
    return near > hairpin_turn || (far > LS_STROKE_CORNER && far < 1.35 * near) ? near + far : 0;
}

GArray *ls_stroke_corners(const ls_stroke *stroke) {
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(guint));
    guint best = 0;
    double best_sharpness = 0;
    for (guint i = 0; i < stroke->samples->len; i++) {
        const double past = ls_stroke_sample(stroke, i)->along - ls_stroke_sample(stroke, best)->along;
        if (best_sharpness > 0 &&
            (past > corner_spacing * stroke->tolerance || i + 1 == stroke->samples->len)) {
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
