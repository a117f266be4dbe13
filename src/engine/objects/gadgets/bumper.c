#include "engine/objects/gadgets/types.h"

enum { RADIUS = 14, BODY_RADIUS = 10, SPEED = LS_PX(7), FLASH_FRAMES = 12 };

static ls_rect bumper_reach(const ls_object *self) {
    return ls_rect_around(self->at, RADIUS, RADIUS);
}

static void bumper_touch(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    const ls_point away = {player->x - self->at.x, player->y - self->at.y};
    const int32_t distance = ls_length(away.x, away.y);
    if (player->carried || distance > LS_PX(RADIUS + BODY_RADIUS + 4) ||
        !ls_touches(turn, bumper_reach(self))) {
        return;
    }
    ls_end_move(&turn->body);
    ls_take_off(player);
    player->xsp = distance == 0 ? 0 : away.x * SPEED / distance;
    player->ysp = distance == 0 ? -SPEED : away.y * SPEED / distance;
    player->jumping = false;
    player->roll_jump = false;
    player->charging = false;
    player->ducking = false;
    turn->lost_footing = false;
    ls_emit(turn->body.events, LS_EVENT_BUMPED, self->at, self->id);
}

static void bumper_show(const ls_display *display, const ls_object *self) {
    ls_show(display, "bumper",
            display->since_event < FLASH_FRAMES ? 1 + ls_cycle(display->since_event, 3, 2) : 0, self->at);
}

static const ls_object_behaviour behaviour = {
    .reach = bumper_reach, .touch = bumper_touch, .show = bumper_show};

const ls_object_type ls_bumper_type = {
    .name = "bumper",
    .doc = "Round. Sends the player straight away from its centre at 7 pixels a frame, into the air.",
    .behaviour = &behaviour,
};
