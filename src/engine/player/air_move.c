// Starts, continues and ends whichever air move the character has. docs/characters.md describes them.
#include "engine/player/movement.h"

void ls_start_air_move(const ls_body *body) {
    if (body->super_form && body->player->rings >= LS_SUPER_RINGS && ls_transform(body)) {
        return;
    }
    switch (body->character->air_move) {
    case LS_AIR_MOVE_DASH:
        ls_start_dash(body);
        break;
    case LS_AIR_MOVE_FLY:
        ls_start_flight(body);
        break;
    case LS_AIR_MOVE_GLIDE:
        ls_start_glide(body);
        break;
    default:
        break;
    }
}

void ls_continue_air_move(const ls_body *body) {
    switch (body->player->move) {
    case LS_MOVE_SPENT:
    case LS_MOVE_FLASH:
    case LS_MOVE_FIRE_DASH:
    case LS_MOVE_BOUNCE:
        ls_continue_dash(body);
        break;
    case LS_MOVE_FLY:
        ls_continue_flight(body);
        break;
    case LS_MOVE_GLIDE:
        ls_continue_glide(body);
        break;
    case LS_MOVE_SLIDE:
        ls_let_go(body);
        break;
    default:
        break;
    }
}

void ls_forget_move(ls_player *player) {
    player->move = LS_MOVE_NONE;
    player->move_frames = 0;
    player->lift_frames = 0;
    player->drop_frames = 0;
    player->heading = 0;
    player->glide_speed = 0;
}

/// The free pixels under a glider. A steep face beside it is a wall, and does not count.
static int32_t room_below(const ls_body *body) {
    int32_t room = INT32_MAX;
    for (int32_t side = -1; side <= 1; side++) {
        const ls_reading ground =
            ls_body_sense(body, LS_DOWN, LS_GLIDE_RADIUS, side * body->character->standing_wide, LS_SEEK_TOP);
        if (!ground.buried && !ls_is_break(ground, 0) && ground.distance > -LS_GLIDE_RADIUS) {
            room = ls_min(room, ls_max(ground.distance, 0));
        }
    }
    return room;
}

void ls_end_move(const ls_body *body) {
    if (ls_has_glide_radii(body->player)) {
        const int32_t growth = body->character->standing_tall - LS_GLIDE_RADIUS;
        ls_body_shift(body, LS_UP, body->player->air ? growth - ls_min(room_below(body), growth) : growth);
    }
    ls_forget_move(body->player);
}

bool ls_land_move(const ls_body *body) {
    ls_player *player = body->player;
    const bool slides = player->move == LS_MOVE_GLIDE && ls_mode(player->angle) == LS_DOWN;
    const bool bounces = player->rolling && player->move == LS_MOVE_BOUNCE;
    const bool dashes = player->rolling && player->drop_frames >= LS_DROP_DASH_FRAMES;
    ls_end_move(body);
    if (slides) {
        player->move = LS_MOVE_SLIDE;
        player->gsp = player->xsp;
    } else if (bounces) {
        player->move = LS_MOVE_BOUNCE; // Until ls_bounce(), so that whoever lands it finds it on the ground.
    } else if (dashes) {
        ls_drop_dash(body);
    }
    if ((bounces || dashes) && !player->ball) {
        // A jump out of a roll has the standing hitbox.
        player->ball = true;
        ls_body_shift(body, ls_mode(player->angle),
                      body->character->standing_tall - body->character->ball_tall);
    }
    return bounces || dashes;
}
