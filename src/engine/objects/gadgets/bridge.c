#include "engine/objects/gadgets/types.h"

enum { LOG = 16, SAG_PER_LOG = 1, DEEPEST = 24, SETTLING_FRAMES = 16 };
enum { LOGS };
enum {
    LOAD,
    WEIGHT_AT,
    BORNE
}; ///< Its memory: frames of weight, pixels from the left end, and whether it is stood on.

static const ls_property properties[] = {
    [LOGS] = {LS_WHOLE("logs", 12, 2, 64,
                       "How many, 16 pixels each. The middle sags a pixel for each, 24 at most.")},
};

static ls_rect bridge_body(const ls_object *self) {
    return ls_sized_box(self->at, self->values[LOGS] * LOG, LOG);
}

static ls_rect bridge_reach(const ls_object *self) {
    ls_rect box = bridge_body(self);
    box.bottom += DEEPEST;
    return box;
}

/// At `x` pixels from the left end: deepest under the weight, and curving up to each end.
static ls_fixed sag_at(const ls_object *self, int32_t x) {
    const int32_t length = self->values[LOGS] * LOG;
    const int32_t weight = ls_clamp(self->memory[WEIGHT_AT], 1, length - 1);
    const int32_t deepest = ls_min(self->values[LOGS] * SAG_PER_LOG, DEEPEST) * ls_sin(128 * weight / length);
    const int32_t share = ls_sin(x <= weight ? 64 * x / weight : 64 * (length - x) / (length - weight));
    return (deepest * share >> 8) * self->memory[LOAD] / SETTLING_FRAMES;
}

static void bridge_update(ls_turn_context *turn, ls_object *self) {
    self->memory[BORNE] &= turn->body.player->on_object;
    self->memory[LOAD] = ls_clamp(self->memory[LOAD] + (self->memory[BORNE] ? 1 : -1), 0, SETTLING_FRAMES);
}

static ls_obstacle bridge_obstacle(const ls_object *self, int32_t clock) {
    (void)clock;
    return (ls_obstacle){LS_FIRM_ON_TOP, bridge_body(self)};
}

static void bridge_collide(ls_turn_context *turn, ls_object *self) {
    const ls_player *player = turn->body.player;
    ls_rect deck = bridge_body(self);
    const int32_t x = ls_px(player->x) - deck.left;
    const int32_t length = self->values[LOGS] * LOG;
    const bool stays = self->memory[BORNE] && ls_within(x, 0, length);
    self->memory[WEIGHT_AT] = stays ? x : self->memory[WEIGHT_AT];
    deck.top += ls_px(sag_at(self, ls_clamp(x, 0, length)) + 128);
    deck.bottom = deck.top + LOG - 1;
    // One who has run off the end is level with it again, however deep the last place was.
    if (stays || (self->memory[BORNE] && ls_within(x, -2 * LOG, length + 2 * LOG))) {
        ls_stop_at_solid(turn, deck, LS_DOWN);
        self->memory[BORNE] = stays;
    } else if (ls_catch_on_top(turn, deck)) {
        self->memory[WEIGHT_AT] = ls_clamp(x, 0, length);
        self->memory[BORNE] = ls_within(x, 0, length);
    }
}

static void bridge_show(const ls_display *display, const ls_object *self) {
    const ls_rect box = bridge_body(self);
    for (int32_t x = LOG / 2; x < self->values[LOGS] * LOG; x += LOG) {
        ls_show(display, "log", x / LOG % 2,
                (ls_point){LS_PX(box.left + x), LS_PX(box.top + LOG / 2) + sag_at(self, x)});
    }
}

static const ls_object_behaviour behaviour = {.reach = bridge_reach,
                                              .update = bridge_update,
                                              .collide = bridge_collide,
                                              .obstacle = bridge_obstacle,
                                              .show = bridge_show,
                                              .wakes = ls_always,
                                              .body = bridge_body};

const ls_object_type ls_bridge_type = {
    .name = "bridge",
    .doc = "Jump-through logs that sag under the player, most in the middle. Place it 8 pixels below the "
           "floors that it joins.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
