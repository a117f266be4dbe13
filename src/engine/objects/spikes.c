#include "engine/objects/turn.h"

enum { RADIUS = 16, SLIDE_SPEED = 8 };
enum { DIRECTION, COUNT, RETRACTS, PERIOD, PHASE };

static const char *const direction_names[] = {"up", "right", "down", "left", NULL};

static const ls_property properties[] = {
    [DIRECTION] = {.key = "direction", .doc = "Which way they point.", .choices = direction_names},
    [COUNT] = {.key = "count",
               .doc = "How many stand in the row, 32 pixels each.",
               .kind = LS_PROPERTY_INTEGER,
               .initial = 1,
               .least = 1,
               .most = 256},
    [RETRACTS] = {LS_FLAG("retracts", 0, "Slide into their base for the second half of each period.")},
    [PERIOD] = {LS_WHOLE("period", 128, 16, 36000, "Frames from one rise to the next."),
                .only_if = "retracts=true"},
    [PHASE] = {LS_WHOLE("phase", 0, 0, 359,
                        "How far through the period they start, in degrees: 180 is half way."),
               .only_if = "retracts=true"},
};

/// The angle of the pointed face, which is also the way that a player meets it.
static ls_direction pointed_face(const ls_object *self) {
    return ls_quarter(self->values[DIRECTION] * 64);
}

static ls_rect spikes_reach(const ls_object *self) {
    const int32_t length = RADIUS * self->values[COUNT];
    return ls_is_horizontal(pointed_face(self)) ? ls_solid_box(self->at, RADIUS, length)
                                                : ls_solid_box(self->at, length, RADIUS);
}

/// The pixels by which they have slid in.
static ls_point retreat(const ls_object *self, int32_t clock) {
    if (!self->values[RETRACTS]) {
        return (ls_point){0, 0};
    }
    const int32_t period = self->values[PERIOD];
    const int32_t time = (clock + period * self->values[PHASE] / 360) % period;
    const int32_t depth = ls_clamp(SLIDE_SPEED * ls_min(time - period / 2, period - time), 0, 2 * RADIUS);
    return (ls_point){ls_step_x(pointed_face(self)) * depth, ls_step_y(pointed_face(self)) * depth};
}

static ls_obstacle spikes_obstacle(const ls_object *self, int32_t clock) {
    const ls_point slid = retreat(self, clock);
    const ls_rect whole = spikes_reach(self);
    const ls_rect box = {whole.left + ls_max(slid.x, 0), whole.top + ls_max(slid.y, 0),
                         whole.right + ls_min(slid.x, 0), whole.bottom + ls_min(slid.y, 0)};
    return (ls_obstacle){box.left <= box.right && box.top <= box.bottom ? LS_FIRM_ALL_ROUND : LS_GIVES_WAY,
                         box};
}

static void spikes_collide(ls_turn_context *turn, ls_object *self) {
    const ls_obstacle out = spikes_obstacle(self, ls_clock(turn));
    const ls_rect box = out.box;
    ls_direction way;
    if (out.firmness != LS_GIVES_WAY && ls_meets_solid(turn, box, &way)) {
        ls_stop_at_solid(turn, box, way);
        if (way == pointed_face(self)) {
            ls_hurt(turn, self->at.x);
        }
    }
}

static void spikes_show(const ls_display *display, const ls_object *self) {
    const bool upright_row = ls_is_horizontal(pointed_face(self));
    const ls_point slid = retreat(self, display->clock);
    const ls_rect whole = spikes_reach(self);
    for (int32_t i = 0; i < self->values[COUNT]; i++) {
        const ls_fixed offset = LS_PX(RADIUS * (2 * i + 1 - self->values[COUNT]));
        const ls_point at = {self->at.x + (upright_row ? 0 : offset),
                             self->at.y + (upright_row ? offset : 0)};
        const ls_angle angle = (ls_angle)pointed_face(self);
        display->put(display->context, (ls_sprite_use){.name = "spikes",
                                                       .at = {at.x + LS_PX(slid.x), at.y + LS_PX(slid.y)},
                                                       .angle = angle,
                                                       .clip = self->values[RETRACTS] ? &whole : NULL});
        if (self->values[RETRACTS]) {
            display->put(display->context, (ls_sprite_use){.name = "spike_socket", .at = at, .angle = angle});
        }
    }
}

static const ls_object_behaviour behaviour = {.reach = spikes_reach,
                                              .collide = spikes_collide,
                                              .obstacle = spikes_obstacle,
                                              .show = spikes_show,
                                              .stands = true};

const ls_object_type ls_spikes_type = {
    .name = "spikes",
    .doc = "A solid block, 32 pixels each way, that hurts on its pointed side.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
