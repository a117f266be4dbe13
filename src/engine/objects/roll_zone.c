// Starts and ends the forced roll of M13.
#include "engine/objects/line.h"

enum { FORWARD = LS_LINE_PROPERTY_COUNT, BACKWARD };
enum { ROLL, FREE, KEEP };

static const char *const effect_names[] = {[ROLL] = "roll", [FREE] = "free", [KEEP] = "keep", NULL};

static const ls_property properties[] = {
    LS_LINE_PROPERTIES,
    [FORWARD] = {.key = "forward",
                 .doc = "What crossing rightward or downward does.",
                 .initial = ROLL,
                 .choices = effect_names},
    [BACKWARD] = {.key = "backward",
                  .doc = "What crossing leftward or upward does.",
                  .initial = FREE,
                  .choices = effect_names},
};

static void force_roll(const ls_body *body) {
    ls_player *player = body->player;
    player->forced_roll = true;
    player->charging = false;
    if (!player->rolling) {
        ls_body_emit(body, LS_EVENT_ROLLED, 0);
    }
    if (!player->ball) { // A jump out of a roll has the standing hitbox, and a forced landing would keep it.
        ls_body_curl(body);
    }
    player->rolling = true;
}

static void zone_touch(ls_turn_context *turn, ls_object *self) {
    bool forward;
    if (!ls_crosses_line(turn, self, &forward)) {
        return;
    }
    const int32_t effect = self->values[forward ? FORWARD : BACKWARD];
    if (effect == FREE) {
        turn->body.player->forced_roll = false;
    } else if (effect == ROLL && turn->body.player->state == LS_PLAYER_NORMAL) {
        force_roll(&turn->body);
    }
}

static const ls_object_behaviour behaviour = {.reach = ls_line_reach, .touch = zone_touch};

const ls_object_type ls_roll_zone_type = {
    .name = "roll_zone",
    .doc = "An unseen line that forces a roll, or ends the forcing, when the centre crosses it. Put one at "
           "each end of a tunnel.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
};
