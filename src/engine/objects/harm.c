#include "engine/objects/turn.h"

enum {
    MOST_LOST_RINGS = 32,
    RINGS_PER_CIRCLE = 16,
    LOST_RING_LOCK = 64,
    DEATH_SPEED = -LS_PX(7),
};

void ls_launch(const ls_body *body) {
    ls_player *player = body->player;
    ls_end_move(body);
    ls_body_uncurl(body);
    ls_take_off(player);
    if (player->state == LS_PLAYER_HURT) {
        player->state = LS_PLAYER_NORMAL;
    }
    player->angle = 0;
    player->ball = false;
    player->jumping = false;
    player->roll_jump = false;
    player->forced_roll = false;
    player->ducking = false;
    player->charging = false;
    player->carried = false;
}

void ls_kill(ls_turn_context *turn) {
    ls_player *player = turn->body.player;
    ls_launch(&turn->body);
    ls_revert(&turn->body);
    player->state = LS_PLAYER_DEAD;
    player->state_frames = 0;
    player->xsp = 0;
    player->gsp = 0;
    player->ysp = DEATH_SPEED;
    player->shield = LS_SHIELD_NONE;
    player->invincible = 0;
    player->invulnerable = 0;
    ls_body_emit(&turn->body, LS_EVENT_DIED, 0);
}

/// R4, R5.
static void scatter_rings(ls_turn_context *turn) {
    ls_player *player = turn->body.player;
    const int32_t count = ls_min(player->rings, MOST_LOST_RINGS);
    for (int32_t i = 0; i < count; i++) {
        const int32_t angle = 136 + 16 * (i % RINGS_PER_CIRCLE / 2);
        const int32_t speed = i < RINGS_PER_CIRCLE ? 4 : 2;
        const ls_point velocity = {ls_sin(angle) * (i % 2 == 0 ? speed : -speed), ls_cos(angle) * speed};
        ls_spawn(turn, &ls_scattered_ring_type, ls_centre(player), velocity);
    }
    player->rings = 0;
    player->lost_ring_lock = LOST_RING_LOCK;
    ls_body_emit(&turn->body, LS_EVENT_RINGS_LOST, count);
}

void ls_hurt(ls_turn_context *turn, ls_fixed hazard_x) {
    ls_player *player = turn->body.player;
    if (player->state != LS_PLAYER_NORMAL || player->invulnerable > 0 || ls_is_invincible(player) ||
        player->move == LS_MOVE_FLASH || player->carried) {
        return;
    }
    if (player->shield == LS_SHIELD_NONE && player->rings == 0) {
        ls_kill(turn);
        return;
    }
    ls_launch(&turn->body);
    player->state = LS_PLAYER_HURT;
    player->invulnerable = LS_INVULNERABLE_FRAMES;
    player->gsp = 0;
    player->xsp = LS_PX(player->underwater ? 1 : 2) * (ls_px(player->x) < ls_px(hazard_x) ? -1 : 1);
    player->ysp = -LS_PX(player->underwater ? 2 : 4);
    ls_body_emit(&turn->body, LS_EVENT_HURT, 0);
    if (player->shield != LS_SHIELD_NONE) {
        player->shield = LS_SHIELD_NONE;
    } else {
        scatter_rings(turn);
    }
}

void ls_harm(ls_turn_context *turn, ls_fixed hazard_x, ls_harm_kind kind) {
    const ls_shield shield = turn->body.player->shield;
    const bool proof = (kind == LS_HARM_FIRE && shield == LS_SHIELD_FIRE) ||
                       (kind == LS_HARM_ELECTRIC && shield == LS_SHIELD_LIGHTNING);
    if (!proof) {
        ls_hurt(turn, hazard_x);
    }
}
