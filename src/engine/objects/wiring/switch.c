#include "engine/objects/wiring/types.h"

enum { LONG_SIDE = 28, SHORT_SIDE = 12, SURE_MARGIN = 64 };
enum { MODE, DIRECTION };
enum { ONCE, HOLD, TOGGLE };

static const char *const mode_names[] = {"once", "hold", "toggle", NULL};
static const char *const direction_names[] = {"up", "right", "down", "left", NULL};

static const ls_property properties[] = {
    [MODE] = {.key = "mode",
              .doc = "Stays on once pressed, is on only while pressed, or changes at each press.",
              .choices = mode_names},
    [DIRECTION] = {.key = "direction", .doc = "Which way it faces.", .choices = direction_names},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TARGETS] = {.key = "targets", .doc = "Get a signal whenever it goes on or off."}};

static ls_rect switch_reach(const ls_object *self) {
    return self->values[DIRECTION] % 2 == 0 ? ls_sized_box(self->at, LONG_SIDE, SHORT_SIDE)
                                            : ls_sized_box(self->at, SHORT_SIDE, LONG_SIDE);
}

/// `kept` is whether it is pressed.
static void switch_update(ls_turn_context *turn, ls_object *self) {
    const ls_player *player = turn->body.player;
    const ls_rect pad = switch_reach(self);
    // Further off, a block that lies on it may be asleep.
    if (!ls_rects_touch(
            pad, ls_rect_around(ls_centre(player), LS_WAKE_WIDE - SURE_MARGIN, LS_WAKE_TALL - SURE_MARGIN))) {
        return;
    }
    const bool pressed =
        (ls_is_in_play(player) && ls_touches(turn, pad)) || turn->services->is_weighed_down(turn->world, pad);
    const bool fresh = pressed && !self->kept;
    const bool states[] = {[ONCE] = self->on || pressed, [HOLD] = pressed, [TOGGLE] = self->on != fresh};
    self->kept = pressed;
    if (states[self->values[MODE]] != self->on) {
        self->on = !self->on;
        ls_send(turn, self, self->on);
        ls_emit(turn->body.events, LS_EVENT_SWITCHED, self->at, self->id);
    }
}

static void switch_show(const ls_display *display, const ls_object *self) {
    const bool down = self->kept || (self->on && self->values[MODE] == ONCE);
    display->put(display->context, (ls_sprite_use){.name = "switch",
                                                   .frame = 2 * self->on + down,
                                                   .at = self->at,
                                                   .angle = (ls_angle)(self->values[DIRECTION] * 64)});
}

static const ls_object_behaviour behaviour = {.reach = switch_reach,
                                              .update = switch_update,
                                              .show = switch_show,
                                              .wakes = ls_always,
                                              .keeps = true,
                                              .stands = true};

const ls_object_type ls_switch_type = {
    .name = "switch",
    .doc = "A button, pressed by the player's touch or by a pushed block.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
};
