#include "engine/objects/wiring/types.h"

enum { MOST = 9999 };
enum { COUNT, REPEAT };

static const ls_property properties[] = {
    [COUNT] = {LS_WHOLE("count", 2, 1, MOST, "The total at which it goes on.")},
    [REPEAT] = {LS_FLAG("repeat", 0, "Starts again from 0 each time, and never goes off.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TARGETS] = {.key = "targets",
                          .doc = "Get on when the total reaches the count, and off when it falls below."}};

static void counter_signal(ls_turn_context *turn, ls_object *self, bool on) {
    self->kept = ls_clamp(self->kept + (on ? 1 : -1), 0, MOST);
    const bool full = self->kept >= self->values[COUNT];
    if (full != self->on) {
        ls_send(turn, self, full);
    }
    self->on = full && !self->values[REPEAT];
    self->kept = full && self->values[REPEAT] ? 0 : self->kept;
}

static const ls_object_behaviour behaviour = {
    .reach = ls_badge_reach, .signal = counter_signal, .keeps = true};

const ls_object_type ls_counter_type = {
    .name = "counter",
    .doc = "Unseen. Counts signals, so that a door can wait for three switches or five enemies.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
    .signal_doc = "On adds one, and off takes one away.",
};
