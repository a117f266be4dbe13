// The integer arithmetic of the classic games (M1 to M4), and small helpers on pixels and rectangles.
#ifndef LS_ARITHMETIC_H
#define LS_ARITHMETIC_H

#include "loopsmith/base.h"

_Static_assert((-3 >> 1) == -2, "the rules need a right shift that rounds down");

#define LS_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/// 256 times the sine, from the classic table (M1).
int32_t ls_sin(int32_t angle);

static inline int32_t ls_cos(int32_t angle) {
    return ls_sin(angle + 64);
}

/// A smooth swell: 0 at the start of each period, and 65536 in its middle. `time` is 0 or more.
int32_t ls_swell(int32_t time, int32_t period);

/// 65536 times the sine of an angle in 1/65536 of a turn, for motion that the classic table would make jerky.
int32_t ls_fine_sin(int32_t angle);

/// The classic, coarse direction of a speed (M2).
ls_angle ls_atan(int32_t x, int32_t y);

/// The direction of a vector, correctly rounded. (0, 0) gives 0.
ls_angle ls_true_angle(int32_t x, int32_t y);

/// The length of a vector, rounded down.
int32_t ls_length(int32_t x, int32_t y);

static inline int32_t ls_px(ls_fixed value) {
    return value >> 8;
}

static inline int32_t ls_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t ls_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t ls_clamp(int32_t value, int32_t least, int32_t most) {
    return ls_min(ls_max(value, least), most);
}

static inline int32_t ls_abs(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t ls_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

static inline bool ls_within(int32_t value, int32_t least, int32_t most) {
    return value >= least && value <= most;
}

/// Moves toward zero by `step`, stopping there (M4).
static inline int32_t ls_decay(int32_t value, int32_t step) {
    return value > 0 ? ls_max(value - step, 0) : ls_min(value + step, 0);
}

/// The shorter turn from one angle to another, -128 to 127.
static inline int32_t ls_turn(int32_t from, int32_t to) {
    return ((to - from + 128) & 255) - 128;
}

/// The nearest direction, with ties going clockwise (M3).
static inline ls_direction ls_quarter(int32_t angle) {
    return (ls_direction)((angle + 32) & 192);
}

/// The nearest direction, with ties going to floor and ceiling (M3).
static inline ls_direction ls_mode(int32_t angle) {
    return ls_quarter((angle & 127) == 32 ? angle - 1 : angle);
}

static inline ls_direction ls_opposite(ls_direction direction) {
    return (ls_direction)(direction ^ 128U);
}

static inline bool ls_is_horizontal(ls_direction direction) {
    return (direction & 64U) != 0;
}

static inline int32_t ls_step_x(ls_direction direction) {
    return (direction == LS_RIGHT) - (direction == LS_LEFT);
}

static inline int32_t ls_step_y(ls_direction direction) {
    return (direction == LS_DOWN) - (direction == LS_UP);
}

static inline bool ls_rects_touch(ls_rect a, ls_rect b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline ls_rect ls_rect_union(ls_rect a, ls_rect b) {
    return (ls_rect){ls_min(a.left, b.left), ls_min(a.top, b.top), ls_max(a.right, b.right),
                     ls_max(a.bottom, b.bottom)};
}

static inline ls_rect ls_rect_grow(ls_rect rect, int32_t wide, int32_t tall) {
    return (ls_rect){rect.left - wide, rect.top - tall, rect.right + wide, rect.bottom + tall};
}

static inline ls_rect ls_rect_moved(ls_rect rect, int32_t right, int32_t down) {
    return (ls_rect){rect.left + right, rect.top + down, rect.right + right, rect.bottom + down};
}

/// The pixels within the given radii of the one that holds `centre`.
static inline ls_rect ls_rect_around(ls_point centre, int32_t wide, int32_t tall) {
    const int32_t x = ls_px(centre.x);
    const int32_t y = ls_px(centre.y);
    return (ls_rect){x - wide, y - tall, x + wide, y + tall};
}

/// The pixels of a box of this size round a centre.
static inline ls_rect ls_sized_box(ls_point centre, int32_t width, int32_t height) {
    const int32_t left = ls_px(centre.x) - width / 2;
    const int32_t top = ls_px(centre.y) - height / 2;
    return (ls_rect){left, top, left + width - 1, top + height - 1};
}

#endif
