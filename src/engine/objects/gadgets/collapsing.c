#include "engine/objects/gadgets/types.h"

enum { STONE = 16, GRAVITY = 56, FALL_FRAMES = 24, STAGGER = 5 };
enum { WIDTH, FRAMES, RETURNS };

static const ls_property properties[] = {
    [WIDTH] = {LS_WHOLE("width", 96, 16, 1024, "Pixels.")},
    [FRAMES] = {LS_WHOLE("frames", 30, 1, 600, "How long it holds once it has been stood on.")},
    [RETURNS] = {LS_WHOLE("returns", 0, 0, 3600,
                          "Frames after it has crumbled until it is back; 0 for never.")},
};

static ls_rect collapsing_reach(const ls_object *self) {
    return ls_sized_box(self->at, self->values[WIDTH], STONE);
}

/// Frames since it crumbled, negative while it shakes; INT32_MIN if it is at rest. `kept` is the clock of
/// that.
static int32_t time_fallen(const ls_object *self, int32_t clock) {
    const bool back = self->values[RETURNS] != 0 && clock - self->kept >= self->values[RETURNS];
    return self->kept == 0 || back ? INT32_MIN : clock - self->kept;
}

static void collapsing_signal(ls_turn_context *turn, ls_object *self, bool on) {
    if (on && time_fallen(self, ls_clock(turn)) == INT32_MIN) {
        self->kept = ls_clock(turn) + self->values[FRAMES];
        ls_set_alarm(turn, self, self->values[FRAMES]);
    }
}

static void collapsing_alarm(ls_turn_context *turn, ls_object *self) {
    ls_emit(turn->body.events, LS_EVENT_CRUMBLED, self->at, self->id);
}

static ls_obstacle collapsing_obstacle(const ls_object *self, int32_t clock) {
    return (ls_obstacle){time_fallen(self, clock) < 0 ? LS_FIRM_ON_TOP : LS_GIVES_WAY,
                         collapsing_reach(self)};
}

static void collapsing_collide(ls_turn_context *turn, ls_object *self) {
    if (time_fallen(self, ls_clock(turn)) < 0 && ls_catch_on_top(turn, collapsing_reach(self))) {
        collapsing_signal(turn, self, true);
    }
}

static void collapsing_show(const ls_display *display, const ls_object *self) {
    const ls_rect box = collapsing_reach(self);
    const int32_t time = time_fallen(self, display->clock);
    const int32_t count = (self->values[WIDTH] + STONE - 1) / STONE;
    for (int32_t i = 0; i < count && time < FALL_FRAMES + STAGGER; i++) {
        const int32_t falling = time < 0 ? 0 : ls_max(time - i * 3 % STAGGER, 0);
        const ls_fixed shake = time < 0 && time != INT32_MIN ? ls_sin(time * 70 + i * 100) / 2 : 0;
        const ls_point at = {LS_PX(box.left + STONE / 2) +
                                 LS_PX(self->values[WIDTH] - STONE) * i / ls_max(count - 1, 1),
                             LS_PX(box.top + STONE / 2) + shake + GRAVITY * falling * falling / 2};
        const uint32_t solidity = (uint32_t)(255 - 255 * ls_min(falling, FALL_FRAMES) / FALL_FRAMES);
        if (solidity != 0) {
            display->put(display->context,
                         (ls_sprite_use){"crumbling", i % 2, at, (ls_angle)(falling * (i % 3 - 1) * 2),
                                         .tint = falling == 0 ? 0 : solidity * 0x01010101U});
        }
    }
}

static const ls_object_behaviour behaviour = {.reach = collapsing_reach,
                                              .signal = collapsing_signal,
                                              .alarm = collapsing_alarm,
                                              .collide = collapsing_collide,
                                              .obstacle = collapsing_obstacle,
                                              .show = collapsing_show,
                                              .keeps = true};

const ls_object_type ls_collapsing_type = {
    .name = "collapsing",
    .doc = "A jump-through ledge, 16 pixels high, that crumbles after it is stood on.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .signal_doc = "On sets it crumbling.",
};
