#include "engine/objects/turn.h"

enum { RADIUS = 16 };
enum { DIRECTION, COUNT };

static const char *const direction_names[] = {"up", "right", "down", "left", NULL};

static const ls_property properties[] = {
    [DIRECTION] = {.key = "direction", .doc = "Which way they point.", .choices = direction_names},
    [COUNT] = {.key = "count",
               .doc = "How many stand in the row, 32 pixels each.",
               .kind = LS_PROPERTY_INTEGER,
               .initial = 1,
               .least = 1,
               .most = 256},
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

static void spikes_collide(ls_turn_context *turn, ls_object *self) {
    ls_direction way;
    if (ls_meets_solid(turn, spikes_reach(self), &way)) {
        ls_stop_at_solid(turn, spikes_reach(self), way);
        if (way == pointed_face(self)) {
            ls_hurt(turn, self->at.x);
        }
    }
}

static void spikes_show(const ls_display *display, const ls_object *self) {
    const bool upright_row = ls_is_horizontal(pointed_face(self));
    for (int32_t i = 0; i < self->values[COUNT]; i++) {
        const ls_fixed offset = LS_PX(RADIUS * (2 * i + 1 - self->values[COUNT]));
        const ls_point at = {self->at.x + (upright_row ? 0 : offset),
                             self->at.y + (upright_row ? offset : 0)};
        display->put(display->context,
                     (ls_sprite_use){.name = "spikes", .at = at, .angle = (ls_angle)pointed_face(self)});
    }
}

static const ls_object_behaviour behaviour = {
    .reach = spikes_reach, .collide = spikes_collide, .show = spikes_show, .stands = true};

const ls_object_type ls_spikes_type = {
    .name = "spikes",
    .doc = "A solid block, 32 pixels each way, that hurts on its pointed side.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
