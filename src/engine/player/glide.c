// Gliding, and the slide in which it ends on a floor. climb.c takes over at a wall.
#include "engine/player/movement.h"

enum {
    START_DROP = LS_PX(2),
    START_SPEED = LS_PX(4),
    TOP_SPEED = LS_PX(24),
    SLOW_GAIN = 8,
    GAIN = 4,
    HEADING_RIGHT = 0,
    HEADING_LEFT = 128,
    TURN_RATE = 2,
    SINK_SPEED = 128,
    SINK_STEP = 32,
    SLIDE_FRICTION = 32,
};

static ls_fixed sideways_speed(const ls_player *player) {
    return ls_cos(player->heading) * player->glide_speed / 256;
}

static bool is_turning(const ls_player *player) {
    return player->heading != HEADING_RIGHT && player->heading != HEADING_LEFT;
}

void ls_start_glide(const ls_body *body) {
    ls_player *player = body->player;
    player->move = LS_MOVE_GLIDE;
    player->rolling = false;
    player->ball = false;
    player->jumping = false;
    player->roll_jump = false;
    player->angle = 0;
    player->heading = (ls_angle)(player->facing < 0 ? HEADING_LEFT : HEADING_RIGHT);
    player->glide_speed = START_SPEED;
    player->xsp = sideways_speed(player);
    player->ysp = ls_max(player->ysp + START_DROP, 0);
    ls_body_emit(body, LS_EVENT_GLIDED, 0);
}

void ls_let_go(const ls_body *body) {
    ls_end_move(body);
    body->player->move = body->player->air ? LS_MOVE_FALL : LS_MOVE_NONE;
}

static void gain_speed(ls_player *player) {
    if (!is_turning(player)) {
        player->glide_speed = ls_abs(player->xsp); // Water or an object may have changed it.
    }
    if (player->glide_speed < START_SPEED) {
        player->glide_speed += SLOW_GAIN;
    } else if (!is_turning(player)) {
        player->glide_speed = ls_min(player->glide_speed + GAIN, TOP_SPEED);
    }
}

static void turn(const ls_body *body) {
    ls_player *player = body->player;
    const int32_t held = !!(body->held & LS_BUTTON_RIGHT) - !!(body->held & LS_BUTTON_LEFT);
    const int32_t bound_for = player->heading < HEADING_LEFT ? -1 : 1;
    if (is_turning(player) && held == -bound_for) {
        player->heading = (ls_angle)-player->heading; // The same speed sideways, turning the other way.
    }
    if (is_turning(player) || held == bound_for) {
        player->heading += TURN_RATE;
    }
    if (ls_cos(player->heading) != 0) {
        player->facing = (int8_t)ls_sign(ls_cos(player->heading));
    }
}

void ls_continue_glide(const ls_body *body) {
    ls_player *player = body->player;
    const int32_t way = ls_sign(sideways_speed(player));
    if (way != 0 && player->xsp * way <= 0) {
        ls_let_go(body); // Stopped or thrown back by something that it cannot hold on to.
    } else if (!(body->held & LS_BUTTON_JUMP)) {
        player->xsp /= 4;
        ls_let_go(body);
    } else {
        gain_speed(player);
        turn(body);
        player->xsp = sideways_speed(player);
        player->ysp = SINK_SPEED + ls_decay(player->ysp - SINK_SPEED, SINK_STEP);
    }
}

void ls_glide_frame(const ls_body *body) {
    const ls_point move = ls_drift(body);
    if (!ls_cling(body)) {
        ls_collide_in_air(body, move);
    }
}

void ls_slide_frame(const ls_body *body) {
    ls_player *player = body->player;
    const bool held = (body->held & LS_BUTTON_JUMP) != 0;
    player->gsp = held ? ls_decay(player->gsp, SLIDE_FRICTION) : player->gsp / 4;
    ls_project(player);
    ls_push(body);
    ls_travel(body);
    if (!held || player->gsp == 0 || player->air || ls_mode(player->angle) != LS_DOWN) {
        ls_let_go(body);
    }
}
