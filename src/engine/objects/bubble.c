// W16. A placed bubble waits; one from a vent rises, wobbles and bursts.
#include "engine/objects/turn.h"

enum { RADIUS = 16, GULP_LOCK = 35, WOBBLE = 4, WOBBLE_RATE = 2, LONGEST_LIFE = 1200 };

static ls_rect bubble_reach(const ls_object *self) {
    return ls_rect_around(self->at, RADIUS, RADIUS);
}

static void bubble_update(ls_turn_context *turn, ls_object *self) {
    self->speed.x = (ls_sin(self->age * WOBBLE_RATE) - ls_sin((self->age - 1) * WOBBLE_RATE)) * WOBBLE;
    self->at = (ls_point){self->at.x + self->speed.x, self->at.y + self->speed.y};
    const ls_sensor top = {
        ls_px(self->at.x), ls_px(self->at.y) - RADIUS / 2, LS_UP, self->layer, LS_SEEK_SIDES, 0, -1};
    if (top.y <= turn->body.water || self->age >= LONGEST_LIFE ||
        ls_terrain_sense(turn->body.terrain, &top).distance < 0) {
        self->spent = true;
        ls_emit(turn->body.events, LS_EVENT_BUBBLE_BURST, self->at, 0);
    }
}

static bool is_at_mouth(const ls_turn_context *turn, const ls_object *self) {
    if (turn->body.rules->bubbles_by_touch) {
        return ls_touches(turn, bubble_reach(self));
    }
    const ls_player *player = turn->body.player;
    return ls_abs(ls_px(player->x) - ls_px(self->at.x)) <= RADIUS &&
           ls_within(ls_px(player->y) - ls_px(self->at.y), 0, RADIUS);
}

static void bubble_touch(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    if (!player->underwater || !is_at_mouth(turn, self)) {
        return;
    }
    self->spent = true;
    ls_refill_breath(player);
    ls_body_uncurl(&turn->body);
    ls_halt(player);
    player->lock = GULP_LOCK;
    player->jumping = false;
    player->roll_jump = false;
    player->charging = false;
    ls_emit(turn->body.events, LS_EVENT_BREATHED, self->at, 0);
}

static void bubble_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "bubble", ls_cycle(display->frame, 16, 2), self->at);
}

static const ls_object_behaviour behaviour = {
    .reach = bubble_reach,
    .update = bubble_update,
    .touch = bubble_touch,
    .show = bubble_show,
    .seen = {-RADIUS, -RADIUS, RADIUS, RADIUS},
};

const ls_object_type ls_bubble_type = {
    .name = "bubble",
    .doc = "One large bubble, which waits until a player under water breathes it.",
    .behaviour = &behaviour,
};
