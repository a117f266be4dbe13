// Motion by the clock, which several types share. A place is a function of the act's clock and of `kept`, so
// it needs no slot. It is a whole number of pixels from home, so that a rider never shifts on what it rides.
#ifndef LS_MOTION_H
#define LS_MOTION_H

#include "engine/objects/turn.h"

enum { LS_FASTEST_MOTION = 16 }; ///< Pixels a frame.

/// A type may add choices of its own, which count as still.
enum { LS_STILL, LS_ALONG_PATH, LS_SWINGING, LS_CIRCLING, LS_OWN_MOTION };
#define LS_MOTION_NAMES "still", "path", "swing", "circle"

/// The first properties of a type that moves. It words the first and the last itself.
enum {
    LS_MOTION_KIND,
    LS_MOTION_SPEED,
    LS_MOTION_EASES,
    LS_MOTION_RADIUS,
    LS_MOTION_ANGLE,
    LS_MOTION_PERIOD,
    LS_MOTION_PHASE,
    LS_MOTION_REVERSED,
    LS_MOTION_STOPPED,
    LS_MOTION_PROPERTY_COUNT,
};

#define LS_IF_MOVING "motion=path|swing|circle"

// clang-format off
#define LS_MOTION_PROPERTIES                                                                                 \
    [LS_MOTION_SPEED] = {LS_WHOLE("speed", 60, 1, LS_FASTEST_MOTION * LS_FRAMES_PER_SECOND,                  \
        "Pixels a second along the path, at its fastest."), .only_if = "motion=path"},                       \
    [LS_MOTION_EASES] = {LS_FLAG("eases", 0,                                                                 \
        "Slows smoothly to a stop at each end of the path."), .only_if = "motion=path"},                     \
    [LS_MOTION_RADIUS] = {LS_WHOLE("radius", 80, 8, 2048,                                                    \
        "Pixels from where it is placed up to the pivot."), .only_if = "motion=swing|circle"},               \
    [LS_MOTION_ANGLE] = {LS_WHOLE("angle", 60, 1, 180,                                                       \
        "Degrees that it swings to each side."), .only_if = "motion=swing"},                                 \
    [LS_MOTION_PERIOD] = {LS_WHOLE("period", 240, 16, 36000,                                                 \
        "Frames for a whole swing or turn; more are taken if it would pass 16 pixels a frame."),             \
        .only_if = "motion=swing|circle"},                                                                   \
    [LS_MOTION_PHASE] = {LS_WHOLE("phase", 0, 0, 359,                                                        \
        "How far through its round trip it starts, in degrees: 180 is half way."), .only_if = LS_IF_MOVING}, \
    [LS_MOTION_REVERSED] = {LS_FLAG("reversed", 0,                                                           \
        "Sets off to the left, and so circles clockwise."), .only_if = "motion=swing|circle"}

#define LS_STOPPED_PROPERTY                                                                                  \
    [LS_MOTION_STOPPED] = {LS_FLAG("stopped", 0, "Waits for a signal to start."), .only_if = LS_IF_MOVING}

#define LS_PATH_EXTRA                                                                                        \
    [LS_EXTRA_PATH] = {"path", "Its way, from its centre: back and forth if open, round and round if closed.", \
        "M0 0 H128", "motion=path"}
// clang-format on

#define LS_MOTION_SIGNAL_DOC                                                                                 \
    "On stops it where it is and off starts it again, or the reverse if it starts stopped."

static inline bool ls_is_running(const ls_object *self) {
    return self->on == (self->values[LS_MOTION_STOPPED] != 0);
}

/// For `signal`. The type `keeps`.
void ls_motion_signal(ls_turn_context *turn, ls_object *self, bool on);

/// For `place`.
ls_point ls_motion_place(const ls_object *self, int32_t clock);

/// The pixels that `box`, given where the object is placed, covers in all of its motion; and the pivot.
ls_rect ls_motion_reach(const ls_object *self, ls_rect box);

/// The chain and the pivot of one that swings or circles, and is now at `place`.
void ls_show_chain(const ls_display *display, const ls_object *self, ls_point place);

#endif
