#include "engine/objects/wiring/types.h"

enum { MODE, FRAMES, RUNNING };
enum { DELAY, PULSE, REPEAT };

static const char *const mode_names[] = {"delay", "pulse", "repeat", NULL};

static const ls_property properties[] = {
    [MODE] = {.key = "mode",
              .doc = "Passes each signal on late; or sends on, and off after the last on; or sends on and "
                     "off by turns.",
              .choices = mode_names},
    [FRAMES] = {LS_WHOLE("frames", 120, 1, LS_LONGEST_WAIT, "The wait.")},
    [RUNNING] = {LS_FLAG("running", 0, "Gives itself an on at the start of each life.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TARGETS] = {.key = "targets", .doc = "Get its signals."}};

/// `on` is what it last sent, and `kept` the clock at which that ends: 0 before it has begun, and -1 while
/// stopped.
static void send(ls_turn_context *turn, ls_object *self, bool on, bool goes_on) {
    if (on != self->on) {
        ls_send(turn, self, on);
    }
    self->on = on;
    self->kept = goes_on ? ls_clock(turn) + self->values[FRAMES] : -1;
}

static void timer_signal(ls_turn_context *turn, ls_object *self, bool on) {
    const int32_t mode = self->values[MODE];
    const bool waiting = self->kept > 0;
    if (mode == DELAY) {
        turn->services->send(turn->world, self, on, self->values[FRAMES]);
    } else if (on ? mode == PULSE || !waiting : mode == REPEAT) {
        send(turn, self, on, on);
    }
    if (self->kept > 0 && !waiting) {
        ls_set_alarm(turn, self, self->values[FRAMES]);
    }
}

static void timer_alarm(ls_turn_context *turn, ls_object *self) {
    if (self->kept == 0) {
        timer_signal(turn, self, true);
        return;
    }
    const bool due = self->kept > 0 && self->kept <= ls_clock(turn);
    if (due) {
        send(turn, self, !self->on, self->values[MODE] == REPEAT);
    }
    // A pulse may have been made longer. Any other early alarm is from before a stop, and has a successor.
    if (self->kept > ls_clock(turn) && (due || self->values[MODE] == PULSE)) {
        ls_set_alarm(turn, self, self->kept - ls_clock(turn));
    }
}

static ls_milestone timer_milestone(const ls_object *self) {
    return (ls_milestone){self->values[RUNNING] ? LS_AT_TIME : LS_NO_MILESTONE, 0};
}

static const ls_object_behaviour behaviour = {.reach = ls_badge_reach,
                                              .signal = timer_signal,
                                              .alarm = timer_alarm,
                                              .milestone = timer_milestone,
                                              .keeps = true};

const ls_object_type ls_timer_type = {
    .name = "timer",
    .doc = "Unseen. Delays a signal, holds one for a time, or repeats one.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
    .signal_doc = "On starts it. Off stops one that repeats.",
};
