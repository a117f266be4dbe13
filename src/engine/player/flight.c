// Flying and swimming: a slow fall, which each press turns into a lift, until the flyer tires.
#include "engine/player/movement.h"

enum { FLIGHT_FRAMES = 480, FLIGHT_GRAVITY = 8, LIFT = 32, LIFT_FRAMES = 30, FASTEST_LIFT = -LS_PX(1) };

void ls_start_flight(const ls_body *body) {
    ls_player *player = body->player;
    ls_body_uncurl(body);
    player->move = LS_MOVE_FLY;
    player->jumping = false;
    player->roll_jump = false;
    ls_body_emit(body, LS_EVENT_FLEW, 0);
}

void ls_continue_flight(const ls_body *body) {
    ls_player *player = body->player;
    player->lift_frames = ls_decay(player->lift_frames, 1);
    if (++player->move_frames >= FLIGHT_FRAMES) {
        player->move = LS_MOVE_TIRED;
        player->lift_frames = 0;
    } else if (player->ysp < FASTEST_LIFT) {
        player->lift_frames = 0;
    } else if (body->jump_pressed) {
        player->lift_frames = LIFT_FRAMES;
        ls_body_emit(body, LS_EVENT_FLEW, 0);
    }
    if (player->lift_frames > 0) {
        player->ysp -= LIFT;
    }
}

ls_fixed ls_flight_gravity(const ls_player *player) {
    return player->lift_frames > 0 ? 0 : FLIGHT_GRAVITY;
}
