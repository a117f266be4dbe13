#include "engine/objects/gadgets/types.h"

enum { WIDTH = 40, HEIGHT = 16, LOCK = 15 };
enum { DIRECTION, SPEED };

static const ls_property properties[] = {
    [DIRECTION] = LS_SIDE_PROPERTY("Which way it sends the player."),
    [SPEED] = {LS_WHOLE("speed", 16, 1, 32, "Pixels a frame.")},
};

static ls_rect booster_reach(const ls_object *self) {
    return ls_sized_box(self->at, WIDTH, HEIGHT);
}

static void booster_touch(ls_turn_context *turn, ls_object *self) {
    ls_player *player = turn->body.player;
    if (player->air || !ls_touches(turn, booster_reach(self))) {
        return;
    }
    if (player->lock < LOCK - 1) {
        ls_emit(turn->body.events, LS_EVENT_BOOSTED, self->at, self->id);
    }
    player->facing = (int8_t)ls_side_of(self->values[DIRECTION]);
    player->gsp = LS_PX(self->values[SPEED]) * player->facing;
    player->lock = LOCK;
    player->charging = false;
    player->ducking = false;
    player->pushing = false;
}

static void booster_show(const ls_display *display, const ls_object *self) {
    display->put(display->context, (ls_sprite_use){"booster", ls_cycle(display->frame, 3, 4), self->at,
                                                   .mirrored = self->values[DIRECTION] == LS_LEFTWARD});
}

static const ls_object_behaviour behaviour = {
    .reach = booster_reach, .touch = booster_touch, .show = booster_show, .stands = true};

const ls_object_type ls_booster_type = {
    .name = "booster",
    .doc = "Sets the speed of a player on the ground, and locks the controls for 15 frames.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
