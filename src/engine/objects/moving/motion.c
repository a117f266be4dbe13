#include "engine/objects/moving/motion.h"

#include "engine/objects/route.h"

enum {
    TURN = 65536, ///< In the angles of ls_fine_sin().
    DEGREES = 360,
    PI_ABOVE = 355,
    PI_BELOW = 113,
    LINK_SPACING = 10,
};

/// Frames for which it has run. `kept` is that number while it is stopped, and otherwise the frames lost.
static int32_t running_time(const ls_object *self, int32_t clock) {
    return ls_is_running(self) ? ls_max(clock - self->kept, 0) : self->kept;
}

void ls_motion_signal(ls_turn_context *turn, ls_object *self, bool on) {
    // As of the last frame, so that this frame's move is still the difference of two places.
    const int32_t clock = ls_clock(turn) - 1;
    const int32_t time = running_time(self, clock);
    self->on = on;
    self->kept = ls_is_running(self) ? clock - time : time;
}

/// How far through a round trip of `whole` it is, having gone `gone` since its phase.
static int64_t within_trip(const ls_object *self, int64_t gone, int64_t whole) {
    return (gone + whole * self->values[LS_MOTION_PHASE] / DEGREES) % whole;
}

/// A parabola to the middle and another from it, where an even pace would have gone `even` of twice `length`.
static int64_t eased(int64_t even, int64_t length) {
    const int64_t left = 2 * length - even;
    return even <= length ? even * even / (2 * length) : length - left * left / (2 * length);
}

static ls_point along_path(const ls_object *self, int32_t time) {
    const int64_t length = ls_route_length(self->extras);
    if (length == 0) {
        return ls_route_at(self->extras, 0);
    }
    const bool eases = self->values[LS_MOTION_EASES];
    const int64_t leg = eases ? 2 * length : length;
    const ls_fixed each_second = LS_PX(self->values[LS_MOTION_SPEED]);
    const int64_t gone = (int64_t)time * each_second / LS_FRAMES_PER_SECOND;
    const int64_t trip = within_trip(self, gone, ls_route_is_closed(self->extras) ? leg : 2 * leg);
    const int64_t out = trip <= leg ? trip : 2 * leg - trip;
    return ls_route_at(self->extras, (ls_fixed)(eases ? eased(out, length) : out));
}

static int32_t widest_angle(const ls_object *self) {
    return self->values[LS_MOTION_KIND] == LS_SWINGING ? self->values[LS_MOTION_ANGLE] * TURN / DEGREES
                                                       : TURN / 2;
}

/// The period, made long enough to keep to the fastest motion.
static int64_t period_of(const ls_object *self) {
    int64_t way = (int64_t)2 * self->values[LS_MOTION_RADIUS] * PI_ABOVE / PI_BELOW;
    if (self->values[LS_MOTION_KIND] == LS_SWINGING) {
        way = way * self->values[LS_MOTION_ANGLE] * 2 * PI_ABOVE / PI_BELOW / DEGREES;
    }
    return ls_max(self->values[LS_MOTION_PERIOD], (int32_t)(way / LS_FASTEST_MOTION) + 1);
}

/// From the lowest point of its circle to the one at `angle`, anticlockwise.
static ls_point round_pivot(const ls_object *self, int32_t angle) {
    const int32_t radius = self->values[LS_MOTION_RADIUS];
    return (ls_point){radius * ls_fine_sin(angle) / 256,
                      radius * ls_fine_sin(angle + TURN / 4) / 256 - LS_PX(radius)};
}

static bool has_pivot(const ls_object *self) {
    return ls_within(self->values[LS_MOTION_KIND], LS_SWINGING, LS_CIRCLING);
}

static ls_point exact_offset(const ls_object *self, int32_t time) {
    if (!has_pivot(self)) {
        return self->values[LS_MOTION_KIND] == LS_ALONG_PATH ? along_path(self, time) : (ls_point){0, 0};
    }
    int64_t angle = within_trip(self, (int64_t)time * TURN / period_of(self), TURN);
    if (self->values[LS_MOTION_KIND] == LS_SWINGING) {
        angle = (int64_t)widest_angle(self) * ls_fine_sin((int32_t)angle) / TURN;
    }
    return round_pivot(self, (int32_t)(self->values[LS_MOTION_REVERSED] ? -angle : angle));
}

static int32_t nearest_pixel(ls_fixed length) {
    return ls_px(length + 128);
}

ls_point ls_motion_place(const ls_object *self, int32_t clock) {
    const ls_point offset = exact_offset(self, running_time(self, clock));
    return (ls_point){self->at.x + LS_PX(nearest_pixel(offset.x)),
                      self->at.y + LS_PX(nearest_pixel(offset.y))};
}

ls_rect ls_motion_reach(const ls_object *self, ls_rect box) {
    if (self->values[LS_MOTION_KIND] == LS_ALONG_PATH) {
        const ls_rect way = ls_route_box(self->extras, (ls_point){128, 128});
        return (ls_rect){box.left + way.left, box.top + way.top, box.right + way.right,
                         box.bottom + way.bottom};
    }
    if (!has_pivot(self)) {
        return box;
    }
    const int32_t wide = nearest_pixel(round_pivot(self, ls_min(widest_angle(self), TURN / 4)).x);
    const int32_t rise = nearest_pixel(round_pivot(self, widest_angle(self)).y);
    const ls_point pivot = {self->at.x, self->at.y - LS_PX(self->values[LS_MOTION_RADIUS])};
    return ls_rect_union((ls_rect){box.left - wide, box.top + rise, box.right + wide, box.bottom},
                         ls_rect_around(pivot, 0, 0));
}

void ls_show_chain(const ls_display *display, const ls_object *self, ls_point place) {
    if (!has_pivot(self)) {
        return;
    }
    const ls_point pivot = {self->at.x, self->at.y - LS_PX(self->values[LS_MOTION_RADIUS])};
    const int32_t links = self->values[LS_MOTION_RADIUS] / LINK_SPACING + 1;
    display->line(display->context, pivot, place, 2, 0xFF34304F);
    for (int32_t i = 1; i < links; i++) {
        ls_show(
            display, "chain_link", 0,
            (ls_point){pivot.x + (place.x - pivot.x) * i / links, pivot.y + (place.y - pivot.y) * i / links});
    }
    ls_show(display, "pivot", 0, pivot);
}
